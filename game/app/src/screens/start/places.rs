//! Saved places, and adding one.

use macroquad::math::Rect;
use trip::{Memory, Place};

use crate::form::{Form, PLACE_NAMES};
use crate::ui::theme::DUSK;
use crate::ui::{Emblem, ROW, Symbol, TALL_ROW, Ui, cells, take_end};
use crate::{Command, Sheet};

/// The end of a long link is shown, since that is where typing goes on.
const LETTERS_SHOWN: usize = 30;

pub fn tile(ui: &mut Ui, cell: Rect, index: usize, place: &Place, form: &Form) {
    let named = PLACE_NAMES.iter().find(|(key, _)| ui.texts.get(key).eq_ignore_ascii_case(&place.name));
    let emblem = named.map_or(Emblem::Sign(Symbol::Pin), |&(_, model)| Emblem::Model(model));
    ui.tile(Command::PickPlace(index), cell, emblem, &place.name, form.is_going_to(place));
}

pub fn list(ui: &mut Ui, form: &Form, places: &[Place]) {
    ui.sheet("places-title", [ROW, ROW, ROW, ROW, TALL_ROW], |ui, [first, second, third, extras, add]| {
        let grid = [first, second, third].into_iter().flat_map(|row| cells(row, 2));
        for ((index, place), cell) in places.iter().enumerate().zip(grid) {
            tile(ui, cell, index, place, form);
        }
        let mut left = extras;
        super::demo_tile(ui, take_end(&mut left, (extras.w - crate::ui::GAP) / 2.0));
        super::waiting_tile(ui, left, form);
        ui.primary(Command::Open(Sheet::AddPlace), add, Some(Symbol::Plus), "places-add");
    });
}

pub fn add(ui: &mut Ui, form: &Form, memory: &Memory, has_text_field: bool) {
    ui.sheet("places-add", [ROW, 66.0, ROW, 66.0, TALL_ROW], |ui, [names, why, mut field, verdict, go]| {
        for ((index, (key, _)), cell) in
            PLACE_NAMES.into_iter().enumerate().zip(cells(names, PLACE_NAMES.len()))
        {
            ui.option(Command::NamePlace(index), cell, key, form.place_name == index);
        }
        ui.note("places-why", why);
        let button = take_end(&mut field, 140.0);
        let start = form.place_text.char_indices().nth_back(LETTERS_SHOWN).map_or(0, |(index, _)| index);
        ui.field(field, &form.place_text[start..], "places-example", 29.0);
        if has_text_field {
            ui.targets.add(Command::EditPlace, field);
        }
        if form.place_text.is_empty() {
            ui.button(Command::Paste, button, DUSK, "places-paste");
            ui.note("places-learn-about", verdict);
            ui.pair((Command::StandHere, "places-here"), (Command::LearnPlace, "places-learn"), go);
            return;
        }
        ui.button(Command::ClearPlace, button, DUSK, "places-clear");
        let about = match form.typed_place(memory, "") {
            Ok(place) => ui.texts.with("places-found", &[("point", place.point.to_string().as_str().into())]),
            Err(error) => ui.texts.with("places-refused", &[("cause", error.to_string().as_str().into())]),
        };
        ui.remark(&about, verdict);
        ui.primary(Command::SavePlace, go, None, "places-save");
    });
}
