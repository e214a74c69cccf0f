//! Taking progress to another device.

use ride::{Profile, Transfer};

use super::location::statement;
use super::settings::{labelled, switch};
use crate::Command;
use crate::ui::theme::DUSK;
use crate::ui::{ROW, TALL_ROW, Ui, cells};

pub fn paint(ui: &mut Ui, with_places: bool) {
    ui.sheet("transfer-title", [120.0, ROW, 66.0, ROW], |ui, [about, places, warning, buttons]| {
        statement(ui, &ui.texts.get("transfer-about"), about);
        let control = labelled(ui, places, "transfer-places");
        switch(ui, control, ["transfer-without", "transfer-with"], with_places, Command::ExportPlaces);
        ui.note(if with_places { "transfer-places-in" } else { "transfer-places-out" }, warning);
        let choices = [(Command::ExportProfile, "transfer-export"), (Command::Import, "transfer-import")];
        for ((command, key), cell) in choices.into_iter().zip(cells(buttons, 2)) {
            ui.button(command, cell, DUSK, key);
        }
        ui.targets.prefer(Command::Back);
    });
}

pub fn confirm(ui: &mut Ui, own: &Profile, offered: &Transfer) {
    ui.sheet("transfer-question", [70.0, 70.0, 100.0, TALL_ROW], |ui, [before, after, how, buttons]| {
        for (key, profile, row) in
            [("transfer-own", own, before), ("transfer-offered", &offered.profile, after)]
        {
            let [rides, loot] =
                [profile.totals.rides, profile.loot].map(|n| u32::try_from(n).unwrap_or(u32::MAX));
            statement(ui, &ui.texts.with(key, &[("rides", rides.into()), ("loot", loot.into())]), row);
        }
        ui.note("transfer-how", how);
        ui.pair((Command::Back, "transfer-cancel"), (Command::TakeProfile, "transfer-add"), buttons);
    });
}
