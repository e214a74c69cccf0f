//! From the tracker's positions to the time left to a destination.

mod arrival;
mod estimate;
mod fitted;
mod guide;
mod guides;
mod model;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use self::arrival::Arrival;
use self::estimate::Estimate;
use self::guides::Guides;
pub use self::model::{Clues, Model};
use crate::memory::Recollection;
use crate::outlook::whole_seconds;
use crate::spread::Spread;
use crate::tracker::{Motion, Sighting, Tracker};
use crate::{Approach, Outlook, Point, TripTime};

/// The forecast counts down to the moment of coming within so many metres of the stop, which is
/// some 25 s before the doors open.
pub const STOP_RADIUS: f64 = 50.0;
/// The forecast while there is nothing at all to go by.
const BLIND_GUESS: Spread = Spread { early: 300.0, likely: 900.0, late: 2400.0 };
/// The boss is laid open when the stop is likely so many seconds away. On a new route the
/// surprises are delays, so it pays to wait a little longer.
const LEAD: f64 = 21.0;
const LEAD_ON_KNOWN_ROUTE: f64 = 33.0;
/// It is also laid open when the present speed would reach the stop in so many seconds, as the next
/// fix may come too late. That speed is trusted for no longer than the second figure.
const UNCHECKED_LEAD: f64 = 18.0;
const SPEED_HOLDS_FOR: f64 = 40.0;
/// Silence that outlasts even the late forecast of a near stop by so many seconds ends the trip.
const LONG_OVERDUE: f64 = 75.0;
/// A first fix, which may be stale, is gone by only if it puts the stop so many seconds away.
const SAFELY_FAR: f64 = 100.0;
/// With so many seconds of a known route to go, passing the stop is not arriving.
const LOOP_AHEAD: f64 = 150.0;
/// A vehicle at this speed, in metres a second, on a course that misses the stop by so many
/// metres, is passing by.
const PASSING_SPEED: f32 = 8.0;
const PASSING_BY: f32 = 100.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Navigator {
    model: Model,
    guides: Guides,
    /// Where the player gets off: the pin, until the memory knows better.
    at_stop: Arrival,
    /// On an unknown route, which may miss the remembered stop, the pin counts too.
    at_pin: Arrival,
    has_arrived: bool,
    estimate: Estimate,
    /// Whether the estimate is good enough to lay the boss open by.
    is_firm: bool,
    /// On a new route: when the stop is reached if nothing slows the vehicle, once that is soon.
    unchecked_arrival: Option<TripTime>,
    /// The player's corrections, as a factor, so that they fade as the stop comes into view.
    stretch: f64,
}

impl Navigator {
    pub fn new(model: Model, pin: Point, known: &Recollection) -> Self {
        let mut navigator = Self {
            model,
            guides: Guides::new(known),
            at_stop: Arrival::new(known.stop),
            at_pin: Arrival::new(pin),
            has_arrived: false,
            estimate: Estimate::standing(BLIND_GUESS),
            is_firm: false,
            unchecked_arrival: None,
            stretch: 1.0,
        };
        navigator.rely_on_memory(TripTime::ZERO);
        navigator
    }

    pub fn stop(&self) -> Point {
        self.at_stop.place()
    }

    pub fn knows_the_way(&self) -> bool {
        self.estimate.knows_the_way()
    }

    /// Whether the fixes show the stop to be reached.
    pub fn has_arrived(&self, now: TripTime) -> bool {
        self.has_arrived || self.at_stop.has_fallen_silent_there(now)
    }

    pub fn is_long_overdue(&self, now: TripTime) -> bool {
        self.estimate.overdue_by(now) > LONG_OVERDUE
    }

    pub fn clues(&self, here: Sighting, motion: &Motion) -> Clues {
        Clues::new(here, self.stop(), motion)
    }

    /// Makes a first guess from a fix that no other has borne out yet.
    pub fn glimpse(&mut self, here: Sighting) {
        let spread = self.model.spread(&self.clues(here, &Motion::default()));
        if !self.knows_the_way() && spread.early > SAFELY_FAR {
            self.estimate = Estimate::standing(spread);
        }
    }

    pub fn follow(&mut self, here: Sighting, tracker: &Tracker) {
        let (at, motion) = (here.point.offset_from(self.stop()), &tracker.motion);
        self.guides.follow(here, at, motion.velocity.unwrap_or_default());
        let formula = self.model.spread(&self.clues(here, motion));
        let (remembered, known) = self.guides.verdict(Some(formula.likely)).unwrap_or((formula, 0.0));
        self.estimate = Estimate::new(here.time, formula.blend(remembered, known), known, motion);

        let is_known = self.knows_the_way();
        self.unchecked_arrival = unchecked_arrival(here, at, motion).filter(|_| !is_known);
        self.has_arrived |=
            self.at_stop.is_reached(here, tracker, is_known && remembered.likely > LOOP_AHEAD);
        self.has_arrived |= self.at_pin.is_reached(here, tracker, is_known) && !is_known;
        self.is_firm =
            is_known || (self.at_stop.has_set_off() && !here.is_coarse() && !is_passing(at, motion));
    }

    pub fn board(&mut self, now: TripTime) {
        self.guides.board(now);
        self.rely_on_memory(now);
    }

    pub fn change(&mut self, now: TripTime) {
        self.guides.change(now);
        self.rely_on_memory(now);
    }

    fn rely_on_memory(&mut self, now: TripTime) {
        let estimate = |(spread, known)| Estimate::new(now, spread, known, &Motion::default());
        if let Some(estimate) = self.guides.verdict(None).map(estimate).filter(Estimate::knows_the_way) {
            (self.estimate, self.is_firm) = (estimate, true);
        }
    }

    /// Makes the forecast read `seconds` now.
    pub fn stretch_to(&mut self, seconds: f64, now: TripTime) {
        self.stretch = seconds / self.estimate.at(now).likely.max(1.0);
    }

    /// The player says that this is not the stop.
    pub fn ride_on(&mut self) {
        self.at_stop.rule_out_here();
        self.at_pin.rule_out_here();
        (self.has_arrived, self.is_firm) = (false, false);
    }

    pub fn outlook(&self, now: TripTime) -> Outlook {
        let spread = self.estimate.at(now).scaled(self.stretch);
        let lead = LEAD + self.estimate.known * (LEAD_ON_KNOWN_ROUTE - LEAD);
        let is_rushing_in =
            self.unchecked_arrival.is_some_and(|at| (at - now).max(1.0) * self.stretch <= UNCHECKED_LEAD);
        let is_near = self.at_stop.is_touched() || (self.is_firm && (spread.likely <= lead || is_rushing_in));
        Outlook {
            forecast: spread.forecast(),
            approach: if is_near { Approach::Arriving } else { Approach::Riding },
            lead: whole_seconds(lead),
            change_in: self.changes_ahead(now).next(),
            ..Outlook::default()
        }
    }

    /// Seconds to each remembered change from here on.
    pub fn changes_ahead(&self, now: TripTime) -> impl Iterator<Item = u32> {
        let age = (now - self.estimate.made).max(0.0);
        let ahead = self.guides.changes().map(move |seconds| (seconds - age) * self.stretch);
        ahead.filter(|&seconds| seconds > 0.0).map(whole_seconds)
    }
}

/// `at` is in metres from the stop.
fn unchecked_arrival(here: Sighting, at: Vec2, motion: &Motion) -> Option<TripTime> {
    let closing = f64::from(-motion.velocity?.dot(at.normalize_or_zero()));
    let metres = (f64::from(at.length()).hypot(here.accuracy) - STOP_RADIUS).max(0.0);
    (!motion.is_slowing() && metres < closing * SPEED_HOLDS_FOR).then(|| here.time + metres / closing)
}

fn is_passing(at: Vec2, motion: &Motion) -> bool {
    let velocity = motion.velocity.unwrap_or_default();
    velocity.length() > PASSING_SPEED
        && !motion.is_slowing()
        && velocity.normalize().perp_dot(at).abs() > PASSING_BY
}
