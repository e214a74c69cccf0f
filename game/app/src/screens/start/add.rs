//! Adding a place. One field takes a name, a link, a plus code or coordinates.

use macroquad::math::Rect;
use trip::Memory;

use super::places::coordinates;
use crate::draft::{Draft, PLACE_NAMES, Reading};
use crate::screens::search::{self, Searching};
use crate::ui::theme::DUSK;
use crate::ui::{ROW, Symbol, TALL_ROW, Ui, cells};
use crate::{Command, Question, Service, Sheet};

const VERDICT_HEIGHT: f32 = 100.0;

pub fn paint(ui: &mut Ui, draft: &Draft, memory: &Memory, searching: Searching) {
    let rows = [ROW, VERDICT_HEIGHT, ROW, TALL_ROW];
    ui.sheet("places-add", rows, |ui, [field, verdict, middle, go]| {
        ui.text_box(field, &draft.text, "places-example");
        let name = draft.name(memory, ui.texts);
        let is_taken = u32::from(memory.place_named(&name).is_some());
        let about = |key, text: &str| {
            ui.texts.with(
                key,
                &[("text", text.into()), ("name", name.as_ref().into()), ("taken", is_taken.into())],
            )
        };
        match draft.read() {
            Reading::Name(_) => {
                ui.remark(&searching.disclosure(Service::Search, ui.texts), verdict);
                search::near_me(ui, middle, searching);
                return ui.primary(Command::Search, go, None, "search-go");
            }
            Reading::Blank => {
                ui.remark(&about("places-learn-about", ""), verdict);
                ui.pair((Command::StandHere, "places-here"), (Command::LearnPlace, "places-learn"), go);
            }
            Reading::Found(point) => {
                ui.remark(&about("places-found", &coordinates(point)), verdict);
                ui.primary(Command::SavePlace, go, Some(Symbol::Tick), "places-save");
            }
            Reading::Refused(cause) => {
                ui.remark(&about("places-refused", &cause.to_string()), verdict);
                ui.button(Command::Back, go, DUSK, "prompt-cancel");
            }
        }
        names(ui, middle, &name);
    });
}

fn names(ui: &mut Ui, row: Rect, name: &str) {
    let mut cells = cells(row, PLACE_NAMES.len() + 1);
    let mut is_own = true;
    for ((index, (key, _)), cell) in PLACE_NAMES.into_iter().enumerate().zip(&mut cells) {
        let chosen = *ui.texts.get(key) == *name;
        ui.option(Command::NamePlace(index), cell, key, chosen);
        is_own &= !chosen;
    }
    let cell = cells.next().unwrap_or(row);
    ui.sign_chip(
        Command::Open(Sheet::Ask(Question::Name)),
        cell,
        Ui::look(is_own),
        Symbol::Dots,
        "start-other",
    );
    ui.tick(cell, is_own);
}
