//! A bot in the player's seat.

use std::ops::Range;

use bots::{Bot, Skill};
use trip::TripTime;
use world::{Controls, Rules, Scene};

/// Who plays in place of a person, and with what lapses. Times are seconds of the trip.
#[derive(Clone, Debug)]
pub struct Pilot {
    pub skill: Skill,
    /// The thumb is lifted.
    pub away: Vec<Range<f64>>,
    /// It fights what comes, but takes no door.
    pub dawdle: Vec<Range<f64>>,
    /// It presses "I'm here".
    pub here_at: Option<f64>,
}

impl From<Skill> for Pilot {
    fn from(skill: Skill) -> Self {
        Self { skill, away: Vec::new(), dawdle: Vec::new(), here_at: None }
    }
}

/// A pilot during one ride.
pub struct Autopilot {
    pilot: Pilot,
    bot: Bot,
}

impl Autopilot {
    pub fn new(pilot: Pilot, seed: u64) -> Self {
        Self { bot: Bot::new(pilot.skill, seed), pilot }
    }

    /// True once, when the time has come.
    pub fn presses_here(&mut self, now: TripTime) -> bool {
        self.pilot.here_at.take_if(|second| now.seconds() >= *second).is_some()
    }

    pub fn controls(&mut self, rules: &Rules, scene: &Scene, now: TripTime) -> Controls {
        let is_within = |spans: &[Range<f64>]| spans.iter().any(|span| span.contains(&now.seconds()));
        if is_within(&self.pilot.away) {
            return Controls::default();
        }
        self.bot.dawdle(is_within(&self.pilot.dawdle));
        self.bot.play(rules, scene)
    }
}
