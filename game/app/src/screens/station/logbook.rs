//! The latest rides, and the record on each commute.

use std::rc::Rc;

use canvas::{SNOW, Style, grown};
use macroquad::math::{Rect, vec2};
use ride::{Commute, LoggedRide};
use world::Ending;

use super::{Visit, take_foot};
use crate::screens::result::rank_look;
use crate::ui::theme::{DUSK, LEMON, LILAC, WELL};
use crate::ui::{Symbol, Ui, cells, take_row};
use crate::{Command, Hall, Texts};

const ROWS: usize = 4;
const TABS: [(Hall, &str); 2] = [(Hall::Rides, "log-rides"), (Hall::Records, "log-records")];

pub fn commute_name(commute: &Commute, texts: &Texts) -> Rc<str> {
    match commute {
        Commute::To(place) if place.is_empty() => texts.get("log-to-a-pin"),
        Commute::To(place) => texts.with("memory-to", &[("place", place.as_str().into())]),
        Commute::Timer(minutes) => texts.count("log-timer", *minutes),
        Commute::Daily => texts.get("station-daily"),
    }
}

pub fn paint(ui: &mut Ui, mut board: Rect, visit: Visit) {
    for ((hall, key), cell) in TABS.into_iter().zip(cells(take_row(&mut board, 72.0), TABS.len())) {
        ui.button(Command::Walk(hall), cell, Ui::look(hall == visit.hall), key);
    }
    let logbook = &visit.profile.logbook;
    let listed = |ride: &&LoggedRide| visit.hall == Hall::Rides || logbook.holds_record(ride);
    let rides: Vec<_> = logbook.rides().iter().rev().filter(listed).collect();
    if rides.is_empty() {
        ui.primary(Command::Back, take_foot(&mut board), Some(Symbol::Tick), "result-done");
        ui.canvas.plate(board, 24.0, WELL);
        let mut inside = grown(board, -36.0);
        ui.icon("roundel", take_row(&mut inside, 170.0).center(), 170.0);
        return ui.paragraph(&ui.texts.get("log-none"), inside, Style::new(28.0, LILAC));
    }
    let leaves = rides.len().div_ceil(ROWS);
    let leaf = visit.leaf.min(leaves - 1);
    if leaves > 1 {
        ui.pager(Rect { y: board.bottom() - 64.0, h: 64.0, ..board }, leaf, leaves);
    }
    for ride in rides.into_iter().skip(leaf * ROWS).take(ROWS) {
        paint_ride(ui, take_row(&mut board, 93.0), ride, visit);
    }
}

fn paint_ride(ui: &mut Ui, row: Rect, ride: &LoggedRide, visit: Visit) {
    const FIGURES: f32 = 170.0;
    let (texts, middle) = (ui.texts, row.center().y);
    ui.canvas.plate(row, 24.0, WELL);
    let medal = vec2(row.x + 46.0, middle);
    if ride.ending == Ending::Victory {
        let (letter, fill) = rank_look(ride.rank);
        ui.canvas.badge(medal, 34.0, fill);
        ui.canvas.shout(&texts.get(letter), medal, Style::new(40.0, SNOW));
    } else {
        ui.icon(if ride.ending == Ending::Escaped { "skull" } else { "stopwatch" }, medal, 64.0);
    }
    if let Some(hero) = visit.content.heroes.get(&ride.hero) {
        ui.icon(&hero.portrait, vec2(row.x + 118.0, middle), 66.0);
    }
    let when = texts.pair(&texts.date(ride.started.date()), &texts.minutes(ride.minutes));
    let words = Rect { x: row.x + 138.0, w: row.w - 138.0 - FIGURES + 20.0, ..row };
    ui.two_lines(words, &commute_name(&ride.commute, texts), &when, DUSK);
    let colour = if visit.profile.logbook.holds_record(ride) { LEMON } else { SNOW };
    let (figure, unit) = match visit.hall {
        Hall::Records => (ride.pace, "log-pace"),
        _ => (ride.score, "result-score"),
    };
    let (right, width) = (row.right() - 22.0, FIGURES - 26.0);
    ui.line(&texts.number(figure), vec2(right, middle - 15.0), width, Style::new(33.0, colour).right());
    ui.line(&texts.get(unit), vec2(right, middle + 20.0), width, Style::new(22.0, LILAC).right());
}
