//! The settings.

use std::rc::Rc;

use canvas::{SNOW, Style};
use macroquad::math::{Rect, vec2};
use ride::{Abilities, Camera, DashGesture, Language, OffScreen, Settings};
use world::ASSIST_LEVELS;

use crate::ui::theme::{DUSK, TEAL};
use crate::ui::{Ui, cells};
use crate::{Command, Setting, SettingsTab, Sheet};

pub const SWITCH: [&str; 2] = ["setting-off", "setting-on"];
pub const ROW: f32 = 76.0;
const ROW_SIDEWAYS: f32 = 60.0;
const CONTROL_WIDTH: f32 = 400.0;

impl Setting {
    /// The keys of its name, and of its two states.
    fn keys(self) -> (&'static str, [&'static str; 2]) {
        match self {
            Self::Camera => ("setting-camera", ["setting-overhead", "setting-first-person"]),
            Self::Dash => ("setting-dash", ["setting-flick", "setting-double-tap"]),
            Self::LeftHand => ("setting-hand", ["setting-left", "setting-right"]),
            Self::Sound => ("setting-sound", SWITCH),
            Self::Music => ("setting-music", SWITCH),
            Self::Shake => ("setting-shake", SWITCH),
            Self::BatterySaver => ("setting-battery", SWITCH),
            Self::FollowOffScreen => ("setting-follow", SWITCH),
            Self::LargeText => ("setting-text", ["setting-normal", "setting-large"]),
            Self::ReducedMotion => ("setting-motion", ["setting-full", "setting-reduced"]),
        }
    }

    /// Whether it is in the second of its states.
    pub fn get(self, settings: &Settings) -> bool {
        match self {
            Self::Camera => settings.camera == Camera::FirstPerson,
            Self::Dash => settings.dash == DashGesture::DoubleTap,
            Self::LeftHand => !settings.left_hand,
            Self::Sound => settings.sound,
            Self::Music => settings.music == Some(true),
            Self::Shake => settings.shake,
            Self::BatterySaver => settings.battery_saver,
            Self::FollowOffScreen => settings.follow_off_screen,
            Self::LargeText => settings.large_text,
            Self::ReducedMotion => settings.reduced_motion,
        }
    }

    pub fn set(self, settings: &mut Settings, second: bool) {
        match self {
            Self::Camera => settings.camera = if second { Camera::FirstPerson } else { Camera::Overhead },
            Self::Dash => settings.dash = if second { DashGesture::DoubleTap } else { DashGesture::Flick },
            Self::LeftHand => settings.left_hand = !second,
            Self::Sound => settings.sound = second,
            Self::Music => settings.music = Some(second),
            Self::Shake => settings.shake = second,
            Self::BatterySaver => settings.battery_saver = second,
            Self::FollowOffScreen => settings.follow_off_screen = second,
            Self::LargeText => settings.large_text = second,
            Self::ReducedMotion => settings.reduced_motion = second,
        }
    }
}

/// What a line of the sheet holds.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Switch(Setting),
    Assist,
    Language,
    Buttons(&'static [(Command, &'static str)]),
}

impl SettingsTab {
    const ALL: [(Self, &str); 3] = [
        (Self::Play, "settings-play"),
        (Self::Comfort, "settings-comfort"),
        (Self::Device, "settings-device"),
    ];

    fn rows(self) -> &'static [Row] {
        match self {
            Self::Play => &[
                Row::Switch(Setting::Camera),
                Row::Switch(Setting::Dash),
                Row::Switch(Setting::LeftHand),
                Row::Buttons(&[(Command::Open(Sheet::Keys), "keys-title")]),
                Row::Assist,
            ],
            Self::Comfort => &[
                Row::Switch(Setting::Sound),
                Row::Switch(Setting::Music),
                Row::Switch(Setting::Shake),
                Row::Switch(Setting::ReducedMotion),
                Row::Switch(Setting::LargeText),
                Row::Language,
            ],
            Self::Device => &[
                Row::Switch(Setting::BatterySaver),
                Row::Switch(Setting::FollowOffScreen),
                Row::Buttons(&[
                    (Command::Open(Sheet::Memory), "memory-title"),
                    (Command::Open(Sheet::Servers), "servers-title"),
                ]),
                Row::Buttons(&[
                    (Command::Open(Sheet::Packs), "packs-title"),
                    (Command::Open(Sheet::Transfer), "transfer-title"),
                ]),
                Row::Buttons(&[(Command::Open(Sheet::Credits), "credits-title")]),
            ],
        }
    }
}

pub fn paint(ui: &mut Ui, tab: SettingsTab, settings: &Settings, abilities: Abilities) {
    let height = if ui.layout.view.landscape { ROW_SIDEWAYS } else { ROW };
    let applies = |row: &&Row| {
        **row != Row::Switch(Setting::FollowOffScreen) || abilities.off_screen == OffScreen::Follows
    };
    // The sheet keeps its height from tab to tab, with the tabs at its foot, under the thumb.
    ui.sheet("settings-title", [height; 8], |ui, [lines @ .., foot, tabs]| {
        for (&row, line) in tab.rows().iter().filter(applies).zip(lines) {
            paint_row(ui, row, line, settings);
        }
        let note = match tab {
            SettingsTab::Play => ui.texts.of(&["assist", &settings.assist.to_string(), "about"]),
            SettingsTab::Comfort => ui.texts.get("settings-translations"),
            SettingsTab::Device => ui.texts.get("settings-credits"),
        };
        ui.remark(&note, foot);
        for ((other, key), cell) in SettingsTab::ALL.into_iter().zip(cells(tabs, SettingsTab::ALL.len())) {
            ui.button(Command::Tab(other), cell, Ui::look(other == tab), key);
        }
        ui.targets.prefer(Command::Back);
    });
}

fn paint_row(ui: &mut Ui, row: Row, line: Rect, settings: &Settings) {
    match row {
        Row::Switch(setting) => {
            let (name, states) = setting.keys();
            let control = labelled(ui, line, name);
            switch(ui, control, states, setting.get(settings), |second| Command::Set(setting, second));
        }
        Row::Assist => {
            let control = labelled(ui, line, "setting-assist");
            let levels = (0..ASSIST_LEVELS)
                .map(|level| (Command::Assist(level), ui.texts.of(&["assist", &level.to_string()])));
            choice(ui, control, levels, Command::Assist(settings.assist));
        }
        Row::Language => {
            let name = |language: Option<Language>| {
                ui.texts.of(&["language", language.map_or("device", Language::tag)])
            };
            let [first, second, third] = Language::ALL.map(Some);
            let languages =
                [None, first, second, third].map(|language| (Command::Speak(language), name(language)));
            choice(ui, line, languages.into_iter(), Command::Speak(settings.language));
        }
        Row::Buttons(buttons) => {
            for (&(command, key), cell) in buttons.iter().zip(cells(line, buttons.len())) {
                ui.button(command, cell, DUSK, key);
            }
        }
    }
}

/// Labelled buttons side by side, of which one is lit.
fn choice(
    ui: &mut Ui,
    area: Rect,
    options: impl ExactSizeIterator<Item = (Command, Rc<str>)>,
    chosen: Command,
) {
    for (cell, (command, label)) in cells(area, options.len()).zip(options) {
        ui.labelled_button(command, cell, if command == chosen { TEAL } else { DUSK }, &label);
    }
}

/// Two states side by side, by their keys. `set` is told whether the second is wanted.
pub fn switch(ui: &mut Ui, area: Rect, states: [&str; 2], is_second: bool, set: impl Fn(bool) -> Command) {
    let options = [false, true].into_iter().zip(states).map(|(second, key)| (set(second), ui.texts.get(key)));
    choice(ui, area, options, set(is_second));
}

/// Returns the part of the row that is left for the control.
pub fn labelled(ui: &mut Ui, mut row: Rect, key: &str) -> Rect {
    let control = ui.take_near(&mut row, CONTROL_WIDTH);
    ui.line(
        &ui.texts.get(key),
        vec2(row.x + 6.0, row.center().y - 3.0),
        row.w - 6.0,
        Style::new(30.0, SNOW).left(),
    );
    control
}
