//! The offer of a report, after a crash.

use super::location::statement;
use crate::Command;
use crate::ui::{TALL_ROW, Ui};

pub fn paint(ui: &mut Ui) {
    ui.sheet("crash-title", [120.0, 100.0, TALL_ROW], |ui, [about, holds, answers]| {
        statement(ui, &ui.texts.get("crash-about"), about);
        ui.note("crash-holds", holds);
        ui.pair((Command::Back, "crash-decline"), (Command::ExportReport, "crash-export"), answers);
    });
}
