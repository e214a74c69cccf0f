//! What the game remembers of the player's rides, and erasing it.

use std::rc::Rc;

use trip::{Memory, Ride};

use super::location::statement;
use super::start::places::coordinates;
use crate::ui::theme::{DUSK, WELL};
use crate::ui::{ROW, Symbol, TALL_ROW, Ui};
use crate::{Command, Erasure, Sheet, Texts};

pub fn paint(ui: &mut Ui, memory: &Memory, leaf: usize) {
    let (rides, places) = (memory.rides(), memory.places());
    ui.sheet("memory-title", [96.0, ui.list_height(rides.len()), ROW], |ui, [about, body, foot]| {
        let counts = [("rides", rides.len()), ("places", places.len()), ("most", Memory::MAX_RIDES)];
        ui.remark(
            &ui.texts.with("memory-about", &counts.map(|(name, count)| (name, (count as u32).into()))),
            about,
        );
        if rides.is_empty() {
            statement(ui, &ui.texts.get("memory-none"), body);
        }
        ui.list(body, leaf, rides.iter().enumerate().rev(), |ui, mut row, index, ride| {
            let erase = Command::Open(Sheet::Erase(Erasure::Ride(index)));
            ui.sign_button(erase, ui.take_near(&mut row, 99.0), Symbol::Bin, 40.0);
            ui.canvas.plate(row, 22.0, WELL);
            ui.two_lines(row, &what(ride, ui.texts), &when(ride, ui.texts), DUSK);
        });
        if rides.len() + places.len() > 0 {
            ui.button(Command::Open(Sheet::Erase(Erasure::Everything)), foot, DUSK, "memory-erase-all");
        } else {
            ui.primary(Command::Back, foot, Some(Symbol::Tick), "result-done");
        }
    });
}

fn what(ride: &Ride, texts: &Texts) -> Rc<str> {
    let to = |name: &str| texts.with("memory-to", &[("place", name.into())]);
    match &ride.destination {
        Some(place) if place.name.is_empty() => to(&coordinates(place.point)),
        Some(place) => to(&place.name),
        None => texts.get("memory-timer"),
    }
}

fn when(ride: &Ride, texts: &Texts) -> Rc<str> {
    let started = jiff::fmt::strtime::format(texts.get("memory-date").as_bytes(), ride.started);
    texts.pair(&started.unwrap_or_default(), &texts.minutes(ride.minutes()))
}

/// Asks before anything is erased.
pub fn confirm(ui: &mut Ui, erasure: Erasure, memory: &Memory) {
    let texts = ui.texts;
    let question = match erasure {
        Erasure::Everything => Some(texts.get("erase-everything")),
        Erasure::Place(index) => memory
            .places()
            .get(index)
            .map(|place| texts.with("erase-place", &[("place", place.name.as_str().into())])),
        Erasure::Ride(index) => memory
            .rides()
            .get(index)
            .map(|ride| texts.with("erase-ride", &[("text", when(ride, texts).as_ref().into())])),
    };
    ui.sheet("erase-title", [120.0, TALL_ROW], |ui, [about, answers]| {
        statement(ui, &question.unwrap_or_default(), about);
        let yes = if matches!(erasure, Erasure::Place(_)) { "place-delete" } else { "erase-yes" };
        ui.pair((Command::Forget(erasure), yes), (Command::Back, "erase-no"), answers);
    });
}
