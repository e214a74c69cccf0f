//! The offer to put the web app on the home screen.

use macroquad::math::Rect;
use ride::Install;

use super::location::statement;
use crate::ui::theme::TEAL;
use crate::ui::{Symbol, TALL_ROW, Ui};
use crate::{Command, Hall, Sheet};

/// On the start screen, over the way to the station.
pub fn offer(ui: &mut Ui, install: Install) {
    let station = ui.targets.find(Command::Open(Sheet::Station(Hall::Concourse)));
    if let Some(station) = station.filter(|_| install != Install::Needless) {
        ui.button(
            Command::Install,
            Rect { y: station.y - station.h - 20.0, ..station },
            TEAL,
            "install-offer",
        );
    }
}

/// For a browser that has no prompt of its own.
pub fn steps(ui: &mut Ui) {
    ui.sheet("install-title", [100.0, 100.0, TALL_ROW], |ui, [how, why, done]| {
        statement(ui, &ui.texts.get("install-how"), how);
        ui.note("install-why", why);
        ui.primary(Command::Back, done, Some(Symbol::Tick), "result-done");
    });
}
