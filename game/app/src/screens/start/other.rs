//! Any number of minutes, legs, or a time to arrive by.

use canvas::{SNOW, Style};
use macroquad::math::Rect;
use trip::Goal;

use crate::form::Form;
use crate::ui::theme::DUSK;
use crate::ui::{ROW, Symbol, TALL_ROW, Ui, cells};
use crate::{Command, Entry, Sheet};

const KEYS_A_ROW: usize = 6;

pub fn paint(ui: &mut Ui, form: &Form) {
    let rows = [ROW, 96.0, 30.0, ROW, ROW, TALL_ROW];
    ui.sheet("start-question", rows, |ui, [tabs, field, help, upper, lower, mut foot]| {
        let entries = [(Entry::Minutes, "other-minutes"), (Entry::ArriveBy, "other-time")];
        let mut cells = cells(tabs, entries.len() + 1);
        for ((entry, key), cell) in entries.into_iter().zip(&mut cells) {
            ui.option(Command::PickEntry(entry), cell, key, form.entry == entry);
        }
        ui.button(Command::Open(Sheet::Stops), cells.next().unwrap_or(tabs), DUSK, "other-departure");
        let example =
            if form.entry == Entry::Minutes { "other-minutes-example" } else { "other-time-example" };
        ui.field(field, &form.shown(), example, 60.0);
        let about = match form.typed_goal() {
            Ok(Goal::Minutes(legs)) => {
                let changes = legs.minutes().len() as u32 - 1;
                ui.texts.with(
                    "other-minutes-sum",
                    &[("n", super::total(&legs).into()), ("changes", changes.into())],
                )
            }
            Ok(_) => ui.texts.get("other-time-sum"),
            Err(key) => ui.texts.get(key),
        };
        ui.line(&about, help.center(), help.w, Style::new(25.0, DUSK.aside));
        keypad(ui, upper, lower, form.entry);
        let play = ui.take_near(&mut foot, 340.0);
        if form.entry == Entry::Minutes {
            super::waiting_tile(ui, foot, form);
        }
        ui.primary(
            Command::Play,
            if form.entry == Entry::Minutes { play } else { play.combine_with(foot) },
            Some(Symbol::Play),
            "start-play",
        );
    });
}

fn keypad(ui: &mut Ui, upper: Rect, lower: Rect, entry: Entry) {
    let keys = "12345<67890+".chars().zip(cells(upper, KEYS_A_ROW).chain(cells(lower, KEYS_A_ROW)));
    for (key, cell) in keys {
        match key {
            '<' => ui.sign_button(Command::Erase, cell, Symbol::Erase, 42.0),
            '+' if entry == Entry::ArriveBy => {}
            '+' => ui.sign_chip(Command::Type(key), cell, DUSK, Symbol::Plus, "other-leg"),
            _ => {
                let face = ui.blank(Command::Type(key), cell, DUSK);
                ui.canvas.text(key.encode_utf8(&mut [0; 4]), face.center(), Style::new(44.0, SNOW));
            }
        }
    }
}
