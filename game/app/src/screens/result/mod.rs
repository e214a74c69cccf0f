//! The result: rank, loot, the chart, and what to do with the rest of the ride.

mod chart;

use canvas::{Colour, Fill, GOLD, Pose, SNOW, Style};
use macroquad::math::{Rect, Vec2, vec2};
use ride::{Ending, Profile, Ride};
use trip::{Approach, Correction};
use world::{Outcome, Rank};

use super::hud::TripView;
use crate::ui::motion::arrival;
use crate::ui::theme::{DUSK, LEMON, LILAC, PILL, PINK, ROSE, TEAL};
use crate::ui::{ROW, Symbol, TALL_ROW, Ui, cells, centred, take_end, take_row};
use crate::{Command, Texts};

const HEIGHT: f32 = 830.0;
const COUNT_SECONDS: f32 = 0.7;
/// With less of the ride left than this, it is time to put the phone away.
const VAULT_SECONDS: u32 = 45;

pub fn paint(ui: &mut Ui, ride: &Ride, outcome: &Outcome, trip: TripView, profile: &Profile) {
    // Up to here the trip card stays bright, for the stop may be still to come.
    ui.panel(HEIGHT, |ui, mut area| {
        let is_record = rank(ride).is_some()
            && profile.totals.rides > 0
            && profile.records.after(outcome) != profile.records;
        headline(ui, take_row(&mut area, 168.0), ride, is_record);
        figures(ui, take_row(&mut area, 104.0), outcome, profile.loot);
        chart::paint(ui, take_row(&mut area, 286.0), ride.history());
        let (mut choices, mut foot) = (take_row(&mut area, ROW), take_row(&mut area, TALL_ROW));
        if ride.is_in_vault() && ride.ending().is_none() && trip.outlook.forecast.likely >= VAULT_SECONDS {
            let left = trip.time_left(ui.texts);
            let face = ui.blank(Command::EnterVault, choices, TEAL);
            ui.icon("chest", vec2(face.x + 56.0, face.center().y), 64.0);
            let label = ui.texts.with("result-vault", &[("time", left.as_ref().into())]);
            ui.line(&label, face.center() + Vec2::X * 36.0, face.w - 140.0, Style::new(31.0, TEAL.text));
        } else if !ride.is_encore() {
            ui.button(
                Command::Correct(Correction::StillRiding),
                take_end(&mut choices, 240.0),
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
        let done = take_end(&mut foot, 480.0);
        ui.button(Command::Share, foot, DUSK, "result-share");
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
    ui.canvas.paragraph(
        &about,
        vec2(left, row.y + 132.0),
        width,
        Style::new(26.0, if is_record { LEMON } else { LILAC }).left(),
    );
    let emblem = vec2(row.x + 92.0, row.center().y);
    match rank(ride) {
        Some(rank) => medal(ui, emblem, rank),
        None => {
            ui.canvas.badge(emblem, 74.0, ROSE);
            ui.icon("skull", emblem, 124.0);
        }
    }
}

/// The result in a sentence to share, which gives no place away.
pub fn boast(ride: &Ride, texts: &Texts) -> String {
    let tally = &ride.scene().tally;
    let key = if rank(ride).is_some() { "result-boast" } else { "result-boast-held" };
    let rank = texts.get(rank_look(Rank::of(tally)).0);
    let minutes = (ride.history().last().map_or(0, |sample| sample.second + 30) / 60).max(1);
    let args = [("rank", rank.as_ref().into()), ("score", tally.score.into()), ("minutes", minutes.into())];
    texts.with(key, &args).to_string()
}

/// The key of its letter, and its colours.
fn rank_look(rank: Rank) -> (&'static str, Fill) {
    match rank {
        Rank::S => ("rank-s", GOLD),
        Rank::A => ("rank-a", PINK.fill),
        Rank::B => ("rank-b", TEAL.face.fill),
        Rank::C => ("rank-c", Fill::hex(0x6FB4FF, 0x2B7BFF)),
        Rank::D => ("rank-d", DUSK.face.fill),
    }
}

fn medal(ui: &mut Ui, at: Vec2, rank: Rank) {
    let (letter, fill) = rank_look(rank);
    let stamped = arrival((ui.page_age - 0.35) * 0.7);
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
