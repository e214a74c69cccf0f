//! The offer to put the web app on the home screen.

use macroquad::math::Rect;
use ride::Install;

use super::location::statement;
use crate::ui::theme::TEAL;
use crate::ui::{MARGIN, Symbol, TALL_ROW, Ui};
use crate::{Command, Sheet};

/// Across the start screen from the settings.
pub fn offer(ui: &mut Ui, install: Install) {
    let settings = ui.targets.find(Command::Open(Sheet::Settings));
    if let Some(settings) = settings.filter(|_| install != Install::Needless) {
        ui.button(
            Command::Install,
            Rect { x: ui.layout.column.x + MARGIN, w: 150.0, ..settings },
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
