//! The result: rank, loot, news, the chart, and what to do with the rest of the ride.

pub mod card;
mod chart;
pub mod news;

use std::ops::RangeInclusive;

use canvas::{Colour, Fill, GOLD, Pose, SNOW, Style};
use macroquad::math::{Rect, Vec2, vec2};
use ride::{Ending, News, Profile, Ride};
use trip::{Approach, Correction};
use world::{Outcome, Rank, Rules};

use super::hud::TripView;
use crate::ui::motion::arrival;
use crate::ui::theme::{DUSK, LEMON, LILAC, PILL, PINK, ROSE, TEAL};
use crate::ui::{ROW, ROW_GAP, Symbol, TALL_ROW, Ui, cells, centred, take_row};
use crate::{Command, Sheet};

/// Of all but the news and the chart, gaps included.
const FIXED_HEIGHT: f32 = 526.0;
const CHART_HEIGHT: RangeInclusive<f32> = 190.0..=286.0;
const COUNT_SECONDS: f32 = 0.7;
/// With less of the ride left than this, it is time to put the phone away.
const VAULT_SECONDS: u32 = 45;

pub fn paint(ui: &mut Ui, ride: &Ride, trip: TripView, profile: &Profile, news: &[News], rules: &Rules) {
    let outcome = ride.outcome(rules);
    // The trip card stays in view, for the stop may be still to come. The chart takes what room is left.
    let room = ui.layout.column.h - if ui.layout.view.landscape { 20.0 } else { 210.0 };
    let news_height = if news.is_empty() { 0.0 } else { news.len() as f32 * news::LINE + 12.0 + ROW_GAP };
    let chart_height = (room - FIXED_HEIGHT - news_height - ROW_GAP).min(*CHART_HEIGHT.end());
    let chart_height = if CHART_HEIGHT.contains(&chart_height) { chart_height + ROW_GAP } else { 0.0 };
    ui.panel(FIXED_HEIGHT + news_height + chart_height, |ui, mut area| {
        let is_record = rank(ride).is_some()
            && profile.totals.rides > 0
            && profile.records.after(&outcome) != profile.records;
        headline(ui, take_row(&mut area, 168.0), ride, is_record);
        figures(ui, take_row(&mut area, 104.0), &outcome, profile.loot);
        if news_height > 0.0 {
            news::paint(ui, take_row(&mut area, news_height - ROW_GAP), news, &rules.content);
        }
        if chart_height > 0.0 {
            chart::paint(ui, take_row(&mut area, chart_height - ROW_GAP), ride.history());
        }
        let (mut choices, mut foot) = (take_row(&mut area, ROW), take_row(&mut area, TALL_ROW));
        if ride.is_in_vault() && ride.ending().is_none() && trip.outlook.forecast.likely >= VAULT_SECONDS {
            let left = trip.time_left(ui.texts);
            let face = ui.blank(Command::EnterVault, choices, TEAL);
            ui.icon("chest", vec2(face.x + 56.0, face.center().y), 64.0);
            let label = ui.texts.with("result-vault", &[("time", left.as_ref().into())]);
            ui.line(&label, face.center() + Vec2::X * 36.0, face.w - 140.0, Style::new(31.0, TEAL.text));
        } else if ride.daily().is_some() {
            ui.note("daily-again", choices);
        } else if !ride.is_encore() {
            ui.button(
                Command::Correct(Correction::StillRiding),
                ui.take_near(&mut choices, 240.0),
                DUSK,
                "result-still-riding",
            );
            ui.note(
                if trip.outlook.approach == Approach::Riding {
                    "result-on-the-way"
                } else {
                    "result-get-off"
                },
                choices,
            );
        }
        let done = ui.take_near(&mut foot, 480.0);
        ui.button(Command::Open(Sheet::Card), foot, DUSK, "result-share");
        ui.primary(Command::Done, done, Some(Symbol::Tick), "result-done");
    });
}

/// A run whose finale is held has none yet: a player who was not there has lost nothing.
pub fn rank(ride: &Ride) -> Option<Rank> {
    (!matches!(ride.ending(), Some(Ending::Held | Ending::Silence))).then(|| Rank::of(&ride.scene().tally))
}

fn headline(ui: &mut Ui, row: Rect, ride: &Ride, is_record: bool) {
    let (title, about, fill) = match ride.ending() {
        None | Some(Ending::Victory) => ("result-victory", "result-victory-about", GOLD),
        Some(Ending::Escaped) => ("result-escaped", "result-escaped-about", Fill::hex(0xFFB0C4, 0xFF5C8F)),
        Some(Ending::Held) => ("result-held", "result-held-about", SNOW.into()),
        Some(Ending::Silence) => ("result-held", "result-silence-about", SNOW.into()),
    };
    let (left, width) = (row.x + 206.0, row.w - 206.0);
    let title = ui.texts.get(title);
    ui.canvas.shout(
        &title,
        vec2(left, row.y + 54.0),
        Style::new(76.0, fill).left().fit(&title, width - 10.0),
    );
    let about = ui.texts.get(if is_record { "result-record" } else { about });
    let style = Style::new(26.0, if is_record { LEMON } else { LILAC }).left();
    ui.paragraph(&about, Rect::new(left, row.y + 100.0, width, 64.0), style);
    let emblem = vec2(row.x + 92.0, row.center().y);
    match rank(ride) {
        Some(rank) => medal(ui, emblem, rank, arrival((ui.page_age - 0.35) * 0.7)),
        None => {
            ui.canvas.badge(emblem, 74.0, ROSE);
            ui.icon("skull", emblem, 124.0);
        }
    }
}

/// The key of its letter, and its colours.
pub fn rank_look(rank: Rank) -> (&'static str, Fill) {
    match rank {
        Rank::S => ("rank-s", GOLD),
        Rank::A => ("rank-a", PINK.fill),
        Rank::B => ("rank-b", TEAL.face.fill),
        Rank::C => ("rank-c", Fill::hex(0x6FB4FF, 0x2B7BFF)),
        Rank::D => ("rank-d", DUSK.face.fill),
    }
}

/// It comes down as `stamped` goes from 0 to 1.
fn medal(ui: &mut Ui, at: Vec2, rank: Rank, stamped: f32) {
    let (letter, fill) = rank_look(rank);
    ui.posed(Pose::about(at, 2.0 - stamped, stamped.min(1.0)), |ui| {
        ui.canvas.glow(at, 150.0, fill.1.alpha(0.5));
        ui.canvas.star(at, 16, [102.0, 66.0], 0.0, fill.0.mix(Colour::hex(0xFFFFFF), 0.3));
        ui.canvas.badge(at, 74.0, fill);
        ui.canvas.ring(at, 63.0, 4.0, SNOW.alpha(0.6));
        ui.canvas.shout(&ui.texts.get(letter), at - Vec2::Y * 4.0, Style::new(96.0, SNOW));
        ui.canvas.plate(centred(at + Vec2::Y * 70.0, 92.0, 28.0), 14.0, PILL);
        ui.line(&ui.texts.get("result-rank"), at + Vec2::Y * 70.0, 80.0, Style::new(22.0, SNOW));
    });
}

fn figures(ui: &mut Ui, row: Rect, outcome: &Outcome, saved_loot: u64) {
    let tally = &outcome.tally;
    let purse = u32::try_from(saved_loot).unwrap_or(u32::MAX).saturating_add(tally.loot());
    let figures = [
        ("crown", tally.score, ui.texts.get("result-score")),
        (
            "coin",
            tally.loot(),
            if saved_loot > 0 { ui.texts.count("result-purse", purse) } else { ui.texts.get("result-loot") },
        ),
        ("lightning", tally.best_streak, ui.texts.get("result-streak")),
        ("heart", tally.hits_taken, ui.texts.get("result-hits")),
    ];
    let counted = f64::from((ui.page_age / COUNT_SECONDS).min(1.0));
    for ((model, value, label), cell) in figures.iter().zip(cells(row, figures.len())) {
        ui.canvas.plate(cell, 24.0, PILL);
        ui.icon(model, cell.point() + vec2(30.0, 36.0), 42.0);
        let number = ui.texts.number((f64::from(*value) * counted) as u32);
        ui.line(&number, vec2(cell.center().x + 22.0, cell.y + 37.0), cell.w - 64.0, Style::new(38.0, SNOW));
        ui.line(label, vec2(cell.center().x, cell.bottom() - 23.0), cell.w - 14.0, Style::new(22.0, LILAC));
    }
}
