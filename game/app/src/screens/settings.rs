//! The settings.

use canvas::{SNOW, Style};
use macroquad::math::{Rect, vec2};
use ride::{Abilities, Camera, DashGesture, OffScreen, Settings};
use world::HEAT_LEVELS;

use crate::ui::theme::{DUSK, LILAC, TEAL};
use crate::ui::{Ui, cells, take_end};
use crate::{Command, Setting, Sheet};

pub const SWITCH: [&str; 2] = ["setting-off", "setting-on"];
pub const ROW: f32 = 76.0;
const ROW_SIDEWAYS: f32 = 60.0;
const CONTROL_WIDTH: f32 = 400.0;

impl Setting {
    const ALL: [Self; 7] = [
        Self::Camera,
        Self::Dash,
        Self::LeftHand,
        Self::Sound,
        Self::Shake,
        Self::BatterySaver,
        Self::FollowOffScreen,
    ];

    /// The keys of its name, and of its two states.
    fn keys(self) -> (&'static str, [&'static str; 2]) {
        match self {
            Self::Camera => ("setting-camera", ["setting-overhead", "setting-first-person"]),
            Self::Dash => ("setting-dash", ["setting-flick", "setting-double-tap"]),
            Self::LeftHand => ("setting-hand", ["setting-left", "setting-right"]),
            Self::Sound => ("setting-sound", SWITCH),
            Self::Shake => ("setting-shake", SWITCH),
            Self::BatterySaver => ("setting-battery", SWITCH),
            Self::FollowOffScreen => ("setting-follow", SWITCH),
        }
    }

    /// Whether it is in the second of its states.
    pub fn get(self, settings: &Settings) -> bool {
        match self {
            Self::Camera => settings.camera == Camera::FirstPerson,
            Self::Dash => settings.dash == DashGesture::DoubleTap,
            Self::LeftHand => !settings.left_hand,
            Self::Sound => settings.sound,
            Self::Shake => settings.shake,
            Self::BatterySaver => settings.battery_saver,
            Self::FollowOffScreen => settings.follow_off_screen,
        }
    }

    pub fn set(self, settings: &mut Settings, second: bool) {
        match self {
            Self::Camera => settings.camera = if second { Camera::FirstPerson } else { Camera::Overhead },
            Self::Dash => settings.dash = if second { DashGesture::DoubleTap } else { DashGesture::Flick },
            Self::LeftHand => settings.left_hand = !second,
            Self::Sound => settings.sound = second,
            Self::Shake => settings.shake = second,
            Self::BatterySaver => settings.battery_saver = second,
            Self::FollowOffScreen => settings.follow_off_screen = second,
        }
    }
}

pub fn paint(ui: &mut Ui, settings: &Settings, abilities: Abilities) {
    let row = if ui.layout.view.landscape { ROW_SIDEWAYS } else { ROW };
    let follow = if abilities.off_screen == OffScreen::Follows { row } else { 0.0 };
    ui.sheet(
        "settings-title",
        [row, row, row, row, row, row, follow, row, row, 50.0],
        |ui, [switches @ .., heat, more, foot]| {
            for (setting, row) in Setting::ALL.into_iter().zip(switches).filter(|(_, row)| row.h > 0.0) {
                let (name, states) = setting.keys();
                let control = labelled(ui, row, name);
                switch(ui, control, states, setting.get(settings), |second| Command::Set(setting, second));
            }
            for (level, cell) in
                (0..HEAT_LEVELS).zip(cells(labelled(ui, heat, "setting-heat"), HEAT_LEVELS.into()))
            {
                let look = if settings.heat == level { TEAL } else { DUSK };
                let face = ui.blank(Command::Heat(level), cell, look);
                ui.canvas.text(
                    &ui.texts.number(u32::from(level) + 1),
                    face.center(),
                    Style::new(31.0, look.text),
                );
            }
            let pages = [(Sheet::Memory, "memory-title"), (Sheet::Servers, "servers-title")];
            for ((sheet, key), cell) in pages.into_iter().zip(cells(more, pages.len())) {
                ui.button(Command::Open(sheet), cell, DUSK, key);
            }
            ui.canvas.paragraph(
                &ui.texts.get("settings-foot"),
                foot.center(),
                foot.w,
                Style::new(22.0, LILAC),
            );
            ui.targets.prefer(Command::Back);
        },
    );
}

/// Two states side by side, by their keys. `set` is told whether the second is wanted.
pub fn switch(ui: &mut Ui, area: Rect, states: [&str; 2], is_second: bool, set: impl Fn(bool) -> Command) {
    for ((second, key), cell) in [false, true].into_iter().zip(states).zip(cells(area, 2)) {
        ui.button(set(second), cell, if is_second == second { TEAL } else { DUSK }, key);
    }
}

/// Returns the part of the row that is left for the control.
pub fn labelled(ui: &mut Ui, mut row: Rect, key: &str) -> Rect {
    let control = take_end(&mut row, CONTROL_WIDTH);
    ui.line(
        &ui.texts.get(key),
        vec2(row.x + 6.0, row.center().y - 3.0),
        row.w,
        Style::new(30.0, SNOW).left(),
    );
    control
}
