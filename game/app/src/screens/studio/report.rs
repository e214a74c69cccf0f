//! What is wrong with a level, and what the bots make of it, in plain words.

use std::rc::Rc;

use canvas::{SNOW, Style};
use editor::{Difficulty, Flaw, Rating, Report};

use crate::Texts;
use crate::studio::{Deed, Work};
use crate::ui::Ui;

pub fn flaw_text(flaw: Flaw, texts: &Texts) -> Rc<str> {
    texts.get(match flaw {
        Flaw::NoStart => "flaw-no-start",
        Flaw::NoTreasure => "flaw-no-treasure",
        Flaw::StartBlocked => "flaw-start-blocked",
        Flaw::OutOfReach => "flaw-out-of-reach",
        Flaw::UnknownKind => "flaw-unknown-kind",
        Flaw::UnknownLook => "flaw-unknown-look",
        Flaw::NoWall => "flaw-no-wall",
        Flaw::RideSize => "flaw-ride-size",
        Flaw::RideStart => "flaw-ride-start",
        Flaw::RideDoors => "flaw-ride-doors",
        Flaw::RideEnemies => "flaw-ride-enemies",
    })
}

fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Fair => "fair",
        Difficulty::Hard => "hard",
        Difficulty::Brutal => "brutal",
    }
}

pub fn duration(seconds: u32, texts: &Texts) -> Rc<str> {
    match seconds {
        ..100 => texts.count("time-seconds", seconds),
        _ => texts
            .with("level-time", &[("minutes", (seconds / 60).into()), ("seconds", (seconds % 60).into())]),
    }
}

pub fn rating_text(rating: Rating, texts: &Texts) -> Rc<str> {
    let time = texts.with("report-time", &[("text", duration(rating.seconds, texts).as_ref().into())]);
    texts.pair(&texts.of(&["report", difficulty_name(rating.difficulty)]), &time)
}

fn bots_say(work: &Work, texts: &Texts) -> Rc<str> {
    match work.report {
        Some(Report::Won(rating)) => rating_text(rating, texts),
        Some(Report::Deadly) => texts.get("report-deadly"),
        Some(Report::Stuck) => texts.get("report-stuck"),
        None if work.can_be_won() => texts.get("report-trying"),
        None => texts.get("report-waiting"),
    }
}

/// One line. `is_tried` where the bots set to work on it unasked.
pub fn summary(work: &Work, is_tried: bool, texts: &Texts) -> Rc<str> {
    match work.problems.first() {
        Some(problem) => flaw_text(problem.flaw, texts),
        None if work.report.is_none() && !is_tried => texts.get("report-ready"),
        None => bots_say(work, texts),
    }
}

pub fn paint(ui: &mut Ui, work: &Work, leaf: usize) {
    let (texts, count) = (ui.texts, work.problems.len());
    let list = if count == 0 { 40.0 } else { ui.list_height(count) };
    ui.sheet("report-title", [56.0, 66.0, list], |ui, [verdict, about, list]| {
        ui.line(&bots_say(work, texts), verdict.center(), verdict.w, Style::new(38.0, SNOW));
        match work.report {
            Some(Report::Won(rating)) => {
                ui.remark(&texts.of(&["report", difficulty_name(rating.difficulty), "about"]), about)
            }
            _ => ui.note("report-about", about),
        }
        if count == 0 {
            ui.note("report-clean", list);
        }
        ui.list(list, leaf, work.problems.iter().enumerate(), |ui, row, index, problem| {
            let place = problem.at.map(|at| {
                texts.with("report-place", &[("x", (at.x as u32).into()), ("y", (at.y as u32).into())])
            });
            ui.entry(
                Deed::Find(index).into(),
                row,
                &flaw_text(problem.flaw, texts),
                place.as_deref().unwrap_or(""),
                "",
            );
        });
    });
}
