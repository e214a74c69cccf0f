//! Why location is wanted, the wait for it, and what to do when there is none.

use canvas::{SNOW, Style};
use macroquad::math::Rect;
use ride::Location;

use crate::Command;
use crate::form::MINUTE_CHIPS;
use crate::ui::theme::DUSK;
use crate::ui::{TALL_ROW, Ui, cells};

const WORDS_HEIGHT: f32 = 130.0;
const CHIP_HEIGHT: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Asking {
    pub location: Location,
    /// The player has agreed, and fixes are awaited.
    pub is_locating: bool,
    /// For a ride, and not to save a place.
    pub is_for_ride: bool,
    pub has_settings: bool,
}

type Button = (Command, &'static str);

impl Asking {
    /// The key of what there is to say, and the ways on, of which the last is the likeliest.
    fn offer(self) -> (&'static str, [Option<Button>; 2]) {
        let anyway = self.is_for_ride.then_some((Command::RideAnyway, "location-anyway"));
        let settings = self.has_settings.then_some((Command::OpenSettings, "location-settings"));
        let again = Some((Command::Locate, "location-again"));
        match self.location {
            Location::Unasked if !self.is_locating => {
                ("location-why", [None, Some((Command::Locate, "location-allow"))])
            }
            Location::Unasked | Location::Asking | Location::Precise => ("location-finding", [None, anyway]),
            Location::Denied => ("location-denied", [settings, again]),
            Location::SwitchedOff => ("location-off", [anyway, settings.or(again)]),
            Location::Coarse => ("location-coarse", [anyway, settings.or(again)]),
            Location::Unavailable => ("location-unavailable", [None, None]),
        }
    }
}

pub fn paint(ui: &mut Ui, asking: Asking) {
    let (words, buttons) = asking.offer();
    let state = |ui: &mut Ui, about: Rect, foot: Rect| {
        statement(ui, &ui.texts.get(words), about);
        match buttons {
            [Some(lesser), Some(main)] => ui.pair(lesser, main, foot),
            [Some((command, key)), None] | [None, Some((command, key))] => {
                ui.primary(command, foot, None, key)
            }
            [None, None] => ui.button(Command::Back, foot, DUSK, "prompt-cancel"),
        }
    };
    if !asking.is_for_ride {
        return ui
            .sheet("location-title", [WORDS_HEIGHT, TALL_ROW], |ui, [about, foot]| state(ui, about, foot));
    }
    ui.sheet(
        "location-title",
        [WORDS_HEIGHT, TALL_ROW, 34.0, CHIP_HEIGHT],
        |ui, [about, middle, or, chips]| {
            state(ui, about, middle);
            ui.note("location-minutes", or);
            for (minutes, cell) in MINUTE_CHIPS.into_iter().zip(cells(chips, MINUTE_CHIPS.len())) {
                ui.minutes_chip(Command::RideFor(minutes), cell, DUSK, &ui.texts.number(minutes));
            }
        },
    );
}

/// The main words of a sheet.
pub fn statement(ui: &mut Ui, text: &str, area: Rect) {
    ui.paragraph(text, area, Style::new(29.0, SNOW));
}
