//! The pause sheet, and the one on which the player corrects the trip.

use canvas::{SNOW, Style};
use content::Content;
use macroquad::math::{Rect, vec2};
use trip::Correction;
use world::Scene;

use super::hud::TripView;
use super::{offer, rough};
use crate::ui::theme::{DUSK, LILAC, TEAL};
use crate::ui::{Emblem, ROW, Symbol, TALL_ROW, Ui, cells};
use crate::{Command, JournalTab, Sheet};

const NUDGES: [i32; 4] = [-5, -1, 1, 5];

pub fn paint(ui: &mut Ui, content: &Content, scene: &Scene, trip: TripView) {
    ui.sheet(
        "pause-title",
        [36.0, offer::BUILD_HEIGHT, ROW, ROW, ROW, TALL_ROW],
        |ui, [note, build, journal, upper, lower, resume]| {
            ui.note("pause-note", note);
            offer::build(ui, build, content, &scene.hero.build);
            let open = Command::Open(Sheet::Journal(JournalTab::Quests));
            ui.tile(open, journal, Emblem::Model("quest_timetable"), &ui.texts.get("journal-title"), false);
            let (correction, word) = trip.word();
            let leave =
                if scene.finale.act == world::Act::Fallen { "pause-leave-vault" } else { "pause-end" };
            let tiles = [
                (Command::EndRun, Symbol::Cross, leave),
                (Command::Open(Sheet::Settings), Symbol::Gear, "settings-title"),
                (Command::Open(Sheet::Trip), Symbol::Clock, "pause-trip"),
                (Command::Correct(correction), Symbol::Pin, word),
            ];
            for ((command, symbol, key), cell) in
                tiles.into_iter().zip(cells(upper, 2).chain(cells(lower, 2)))
            {
                ui.tile(command, cell, Emblem::Sign(symbol), &ui.texts.get(key), false);
            }
            ui.primary(Command::Back, resume, Some(Symbol::Play), "pause-resume");
        },
    );
}

pub fn corrections(ui: &mut Ui, trip: TripView) {
    let title = if trip.needs_minutes { "rough-question" } else { "trip-title" };
    ui.sheet(title, [104.0, 100.0, ROW, TALL_ROW], |ui, [time, nudges, words, resume]| {
        ui.line(
            &trip.time_left(ui.texts),
            vec2(time.center().x, time.y + 26.0),
            time.w,
            Style::new(68.0, SNOW),
        );
        if let Some(until) = trip.until(ui.texts) {
            ui.name(&until, vec2(time.center().x, time.y + 84.0), time.w, Style::new(28.0, LILAC));
        }
        if trip.needs_minutes {
            rough::chips(ui, nudges);
        } else {
            nudge_chips(ui, nudges);
        }
        let hold = if trip.waiting {
            (Correction::OnBoard, "trip-moving")
        } else {
            (Correction::Stuck, "trip-stuck")
        };
        let change = (!trip.waiting).then_some((Correction::Changing, "trip-changing"));
        let choices = [Some(hold), change, Some((Correction::Here, "trip-here"))].into_iter().flatten();
        for ((correction, key), cell) in choices.clone().zip(cells(words, choices.count())) {
            ui.button(
                Command::Correct(correction),
                cell,
                if correction == Correction::Here { TEAL } else { DUSK },
                key,
            );
        }
        ui.primary(Command::Back, resume, Some(Symbol::Play), "pause-resume");
    });
}

fn nudge_chips(ui: &mut Ui, row: Rect) {
    for (minutes, cell) in NUDGES.into_iter().zip(cells(row, NUDGES.len())) {
        let label =
            ui.texts.count(if minutes < 0 { "trip-sooner" } else { "trip-later" }, minutes.unsigned_abs());
        ui.minutes_chip(Command::Correct(Correction::Minutes(minutes)), cell, DUSK, &label);
    }
}
