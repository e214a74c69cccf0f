//! Tells from the fixes alone that the stop is reached.

use serde::{Deserialize, Serialize};

use super::STOP_RADIUS;
use crate::Point;
use crate::tracker::{Sighting, Tracker};

/// Metres a second below which a vehicle is pulling in.
const SLOW: f64 = 3.0;
/// After so many seconds at one spot, the stop's radius starts to widen.
const LONG_HALT: f64 = 40.0;
/// Metres for each further second, and the most that it comes to.
const WIDENING: f64 = 1.2;
const WIDEST: f64 = 400.0;
/// Having been at the stop and being so many metres from it again is riding past.
const PAST: f64 = 150.0;
/// Fixes more seconds apart than this say nothing of the way between them.
const LONGEST_SEGMENT: f64 = 60.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Arrival {
    previous: Option<Sighting>,
    /// The way has led through the stop's radius.
    touched: bool,
    /// Where the trip began, or the player said that it goes on. Halting there is not arriving.
    not_here: Option<Point>,
    has_left: bool,
}

impl Arrival {
    pub fn has_touched(&self) -> bool {
        self.touched
    }

    /// Whether this fix shows the trip to be over. No single fix does.
    pub fn is_reached(&mut self, here: Sighting, stop: Point, tracker: &Tracker) -> bool {
        if here.is_coarse() {
            return false;
        }
        let not_here = *self.not_here.get_or_insert(here.point);
        self.has_left |= here.point.metres_to(not_here) > STOP_RADIUS;
        let Some(previous) = self.previous.replace(here) else { return false };
        let metres = here.point.metres_to(stop);
        let was_touched = self.touched;
        self.touched |= self.has_left && nearest_between(previous, here, stop) <= STOP_RADIUS;
        let is_slow = tracker.motion.speed().is_some_and(|speed| speed < SLOW);
        let widened = (STOP_RADIUS + WIDENING * (tracker.halted_for() - LONG_HALT)).min(WIDEST);
        let has_pulled_in = was_touched && is_slow && metres <= PAST;
        let has_halted_near = tracker.halted_for() > LONG_HALT
            && metres <= if self.has_left { widened } else { widened.min(STOP_RADIUS) };
        has_pulled_in || has_halted_near || (was_touched && metres > PAST)
    }
}

fn nearest_between(from: Sighting, to: Sighting, stop: Point) -> f64 {
    let [start, end] = [from, to].map(|sighting| sighting.point.offset_from(stop));
    if to.time - from.time > LONGEST_SEGMENT {
        return end.length().into();
    }
    let way = end - start;
    let share = (-start.dot(way) / way.length_squared().max(1.0)).clamp(0.0, 1.0);
    (start + way * share).length().into()
}
