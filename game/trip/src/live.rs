use serde::{Deserialize, Serialize};

use crate::spread::Spread;
use crate::{Approach, Outlook, TripTime};

/// A feed counts down to the doors; the boss is laid open so many seconds before.
const LEAD: u32 = 30;
/// How far a live estimate tends to be out, as a factor.
const DOUBT: f64 = 1.1;
/// After so many seconds with no news, the countdown is a guess.
const STALE: f64 = 180.0;

/// The arrival time according to the vehicle or its timetable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Live {
    heard: TripTime,
    arrival: TripTime,
    /// The seconds that the player has added.
    correction: f64,
    /// It is the timetable's word, which knows of no delay.
    is_timetabled: bool,
}

impl Live {
    pub fn new(seconds_left: u32, is_timetabled: bool, now: TripTime, earlier: Option<&Self>) -> Self {
        let correction = earlier.map_or(0.0, |earlier| earlier.correction);
        Self { heard: now, arrival: now + f64::from(seconds_left), correction, is_timetabled }
    }

    /// Makes the forecast read `seconds` now, and keeps the difference for later news.
    pub fn correct_to(&mut self, seconds: f64, now: TripTime) {
        self.correction = now + seconds - self.arrival;
    }

    /// Whether a good fix at `now` knows better.
    pub fn yields_to_location(&self, is_under_way: bool, now: TripTime) -> bool {
        self.is_stale(now) || (self.is_timetabled && is_under_way)
    }

    fn is_stale(&self, now: TripTime) -> bool {
        now - self.heard > STALE
    }

    pub fn outlook(&self, now: TripTime) -> Outlook {
        let left = (self.arrival + self.correction - now).max(0.0);
        let forecast = Spread::around(left, 1.0 / DOUBT, DOUBT).forecast();
        let approach = Approach::counting_down(forecast.likely, LEAD);
        Outlook { forecast, approach, lead: LEAD, guessing: self.is_stale(now), ..Outlook::default() }
    }
}
