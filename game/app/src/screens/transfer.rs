//! Taking progress to another device.

use ride::Profile;

use super::location::statement;
use crate::Command;
use crate::ui::theme::DUSK;
use crate::ui::{ROW, TALL_ROW, Ui, cells};

pub fn paint(ui: &mut Ui) {
    ui.sheet("transfer-title", [190.0, ROW], |ui, [about, buttons]| {
        statement(ui, &ui.texts.get("transfer-about"), about);
        let choices = [(Command::ExportProfile, "transfer-export"), (Command::Import, "transfer-import")];
        for ((command, key), cell) in choices.into_iter().zip(cells(buttons, 2)) {
            ui.button(command, cell, DUSK, key);
        }
        ui.targets.prefer(Command::Back);
    });
}

pub fn confirm(ui: &mut Ui, own: &Profile, offered: &Profile) {
    ui.sheet("transfer-question", [70.0, 70.0, TALL_ROW], |ui, [before, after, buttons]| {
        for (key, profile, row) in [("transfer-own", own, before), ("transfer-offered", offered, after)] {
            let [rides, loot] =
                [profile.totals.rides, profile.loot].map(|n| u32::try_from(n).unwrap_or(u32::MAX));
            statement(ui, &ui.texts.with(key, &[("rides", rides.into()), ("loot", loot.into())]), row);
        }
        ui.pair((Command::TakeProfile, "transfer-replace"), (Command::Back, "erase-no"), buttons);
    });
}
