//! The trip card: time left, "I'm here", pause, and the metro line.

use std::rc::Rc;

use canvas::{Fill, INK, Style, VOID};
use macroquad::math::{Rect, vec2};
use trip::{Approach, Correction, Goal, Outlook};
use world::Act;

use super::metro::Metro;
use crate::ui::theme::{PAPER, SLATE, TEAL};
use crate::ui::{Symbol, Ui};
use crate::{Command, Sheet, Texts};

pub const HEIGHT: f32 = 166.0;
const SECONDS_SHOWN_BELOW: u32 = 100;

/// What the screens show of the trip.
#[derive(Clone, Copy)]
pub struct TripView<'a> {
    pub goal: &'a Goal,
    pub outlook: Outlook,
    /// The clock stands still until "On board".
    pub waiting: bool,
    /// There is nothing to go by, so a rough length would help.
    pub needs_minutes: bool,
    pub is_daily: bool,
    pub run_is_over: bool,
}

impl TripView<'_> {
    pub fn time_left(&self, texts: &Texts) -> Rc<str> {
        let seconds = self.outlook.change_in.unwrap_or(self.outlook.forecast.likely);
        match seconds {
            _ if self.outlook.approach == Approach::Arrived && !self.is_daily => texts.get("time-arrived"),
            ..SECONDS_SHOWN_BELOW => texts.count("time-seconds", seconds),
            _ => texts.minutes((seconds + 30) / 60),
        }
    }

    /// The words after the time.
    pub fn until(&self, texts: &Texts) -> Option<Rc<str>> {
        Some(match self.goal {
            _ if self.outlook.approach == Approach::Arrived => return None,
            _ if self.is_daily => texts.get("until-daily"),
            _ if self.waiting => texts.get("until-waiting"),
            _ if self.outlook.guessing => texts.get("until-guessing"),
            _ if self.outlook.change_in.is_some() => texts.get("until-change"),
            Goal::Destination(place) if !place.name.is_empty() => {
                texts.with("until-place", &[("place", place.name.as_str().into())])
            }
            _ => texts.get("until-stop"),
        })
    }

    /// What the player is most likely to want to say now, and the key of its label.
    pub fn word(&self) -> (Correction, &'static str) {
        match self.outlook.change_in {
            _ if self.waiting => (Correction::OnBoard, "trip-on-board"),
            Some(_) => (Correction::Changing, "trip-changing"),
            None => (Correction::Here, "trip-here"),
        }
    }
}

pub fn paint(ui: &mut Ui, trip: TripView, metro: &Metro, act: Act, has_buttons: bool) {
    let column = ui.layout.column;
    if !ui.layout.view.landscape {
        ui.canvas.band(ui.layout.between(0.0, column.y + 230.0), Fill(VOID, VOID.alpha(0.0)));
    }
    let card = Rect::new(column.x + 18.0, column.y, 684.0, HEIGHT);
    ui.canvas.button(card, 32.0, PAPER.face, 0.0);

    let word = Rect::new(card.right() - 250.0, card.y + 16.0, 156.0, 56.0);
    let end = ui.line(
        &trip.time_left(ui.texts),
        card.point() + vec2(24.0, 42.0),
        260.0,
        Style::new(46.0, INK).left(),
    );
    if let Some(until) = trip.until(ui.texts) {
        ui.name(&until, vec2(end + 12.0, card.y + 47.0), word.x - end - 26.0, Style::new(32.0, SLATE).left());
    }
    if has_buttons {
        buttons(ui, card, word, trip);
    }
    metro.paint(ui, card.point() + vec2(38.0, 116.0), card.point() + vec2(634.0, 116.0), act);
}

fn buttons(ui: &mut Ui, card: Rect, word: Rect, trip: TripView) {
    ui.targets.add(Command::Open(Sheet::Trip), Rect { w: word.x - card.x - 20.0, ..card });
    ui.targets.add(Command::Open(Sheet::Trip), Rect { y: card.y + 92.0, h: card.h - 92.0, ..card });
    if trip.outlook.approach != Approach::Arrived {
        let (correction, label) = trip.word();
        ui.button(Command::Correct(correction), word, TEAL, label);
    }
    let pause = Rect { x: word.right() + 18.0, w: 58.0, ..word };
    ui.sign_button(Command::Open(Sheet::Pause), pause, Symbol::Pause, 27.0);
}
