//! Saved places: all of them, and one by itself.

use canvas::Style;
use macroquad::math::{Rect, vec2};
use trip::{Memory, Place, Point};

use crate::draft::PLACE_NAMES;
use crate::form::Form;
use crate::ui::theme::DUSK;
use crate::ui::{Emblem, ROW, Symbol, TALL_ROW, Ui, cells};
use crate::{Command, Erasure, Question, Sheet};

/// The share of their size to which a tile's minutes may shrink.
const SMALLEST_MINUTES: f32 = 0.8;

/// With how long the ride there usually takes, where there is room for that.
pub fn tile(ui: &mut Ui, cell: Rect, command: Command, place: &Place, form: &Form, memory: &Memory) {
    let named = PLACE_NAMES.iter().find(|(key, _)| ui.texts.get(key).eq_ignore_ascii_case(&place.name));
    let emblem = Emblem::Model(named.map_or("pin", |&(_, model)| model));
    let (unnamed, chosen) = (ui.texts.get("place-unnamed"), form.is_going_to(place));
    let end =
        ui.tile(command, cell, emblem, if place.name.is_empty() { &unnamed } else { &place.name }, chosen);
    if let Some(minutes) = memory.usual_minutes(place.point) {
        let (minutes, style) =
            (ui.texts.count("time-minutes", minutes), Style::new(23.0, Ui::look(chosen).aside));
        let room = cell.right() - end.x - 18.0;
        if room > style.width(&minutes) * SMALLEST_MINUTES {
            ui.line(&minutes, end + vec2(8.0, 3.0), room, style.left());
        }
    }
}

/// To about a metre.
pub fn coordinates(point: Point) -> String {
    format!("{:.5}, {:.5}", point.lat, point.lon)
}

pub fn list(ui: &mut Ui, form: &Form, memory: &Memory, leaf: usize) {
    let places = memory.places();
    ui.sheet("places-title", [ui.list_height(places.len()), ROW, TALL_ROW], |ui, [body, extras, add]| {
        if places.is_empty() {
            ui.note("places-none", body);
        }
        ui.list(body, leaf, places.iter().enumerate(), |ui, mut row, index, place| {
            ui.sign_button(
                Command::Open(Sheet::Place(index)),
                ui.take_near(&mut row, 99.0),
                Symbol::Dots,
                45.0,
            );
            tile(ui, row, Command::PickPlace(index), place, form, memory);
        });
        let mut cells = cells(extras, 2);
        cells.next().inspect(|&cell| super::waiting_tile(ui, cell, form));
        cells.next().inspect(|&cell| super::demo_tile(ui, cell));
        ui.primary(Command::Open(Sheet::AddPlace), add, Some(Symbol::Plus), "places-add");
    });
}

pub fn one(ui: &mut Ui, index: usize, memory: &Memory) {
    let Some(place) = memory.places().get(index) else { return };
    ui.sheet_named(&place.name, [66.0, ROW, TALL_ROW], |ui, [about, changes, go]| {
        let point = coordinates(place.point);
        let minutes = memory.usual_minutes(place.point).unwrap_or(0);
        ui.remark(
            &ui.texts.with("place-about", &[("point", point.as_str().into()), ("n", minutes.into())]),
            about,
        );
        let choices = [
            (Sheet::Erase(Erasure::Place(index)), "place-delete"),
            (Sheet::Ask(Question::Rename(index)), "place-rename"),
        ];
        for ((sheet, key), cell) in choices.into_iter().zip(cells(changes, 2)) {
            ui.button(Command::Open(sheet), cell, DUSK, key);
        }
        ui.primary(Command::PickPlace(index), go, None, "place-choose");
    });
}
