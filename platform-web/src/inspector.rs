//! Tells a script what is on screen, since a canvas has no elements to query.
//!
//! It works only while the page defines `inspectGame`, and changes nothing in the game.

use app::App;
use bots::{Bot, Skill};
use ride::Ride;
use serde_json::json;
use trip::TripTime;
use world::{Action, Controls, Rules, TICK};

use crate::page::{self, Call};

/// The most ticks that the adviser thinks through at one look.
const MOST_TICKS: u32 = 10;

#[derive(Default)]
pub struct Inspector {
    adviser: Option<Bot>,
    advised: TripTime,
}

impl Inspector {
    pub fn inspect(&mut self, app: &App) {
        if !page::page_is_inspected() {
            return;
        }
        let mut description = app.describe();
        if let Some(ride) = app.session().ride() {
            let advice = self.advice(ride, app.session().rules());
            description["ride"]["push"] = json!(advice.stick.unwrap_or_default().push());
            if let Some(Action::Dash(way)) = advice.action {
                description["ride"]["dash"] = json!(way.push());
            }
        }
        page::call(Call::Inspect(description));
    }

    /// What an expert would do now, so that a test's thumb plays well whatever the rules become.
    fn advice(&mut self, ride: &Ride, rules: &Rules) -> Controls {
        let adviser = self.adviser.get_or_insert_with(|| Bot::new(Skill::Expert, ride.seed()));
        let passed = ride.now() - std::mem::replace(&mut self.advised, ride.now());
        let ticks = ((passed as f32 / TICK).round() as u32).clamp(1, MOST_TICKS);
        (0..ticks).fold(Controls::default(), |earlier, _| {
            let controls = adviser.play(rules, ride.scene());
            Controls { action: earlier.action.or(controls.action), ..controls }
        })
    }
}
