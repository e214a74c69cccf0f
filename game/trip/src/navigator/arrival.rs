//! Tells from the fixes alone that the stop is reached.

use serde::{Deserialize, Serialize};

use super::STOP_RADIUS;
use crate::tracker::{Sighting, Tracker};
use crate::{Point, TripTime};

/// Metres a second below which a vehicle is pulling in.
const SLOW: f64 = 3.0;
/// After so many seconds at one spot, the stop's radius starts to widen.
const LONG_HALT: f64 = 40.0;
/// Metres for each further second, and the most that it comes to. Having passed through the stop
/// and being this far from it again is riding past.
const WIDENING: f64 = 1.2;
const WIDEST: f64 = 400.0;
/// Having passed through the stop's radius, slowing within so many metres is pulling in.
const PULLING_IN: f64 = 150.0;
/// Fixes more seconds apart, or vaguer in metres, say nothing of the way between them.
const LONGEST_SEGMENT: f64 = 60.0;
const VAGUEST_SEGMENT: f64 = 70.0;
/// So many seconds of silence after a fix at the stop is a phone that has gone indoors.
const GONE_INDOORS: f64 = 20.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Arrival {
    place: Point,
    previous: Option<Sighting>,
    /// The way has led through the stop's radius.
    touched: bool,
    /// Where the trip began, or began again.
    start: Option<Point>,
    has_set_off: bool,
    /// The last fix was at the stop, at the end of the way.
    is_there: bool,
    /// The player has said that the start is not the stop, however near it is.
    is_start_ruled_out: bool,
}

impl Arrival {
    pub fn new(place: Point) -> Self {
        Self {
            place,
            previous: None,
            touched: false,
            start: None,
            has_set_off: false,
            is_there: false,
            is_start_ruled_out: false,
        }
    }

    pub fn place(&self) -> Point {
        self.place
    }

    pub fn is_touched(&self) -> bool {
        self.touched
    }

    pub fn has_set_off(&self) -> bool {
        self.has_set_off
    }

    pub fn has_fallen_silent_there(&self, now: TripTime) -> bool {
        self.is_there && self.previous.is_some_and(|last| now - last.time >= GONE_INDOORS)
    }

    pub fn rule_out_here(&mut self) {
        *self = Self { is_start_ruled_out: true, ..Self::new(self.place) };
    }

    /// Whether this fix shows the trip to be over: by pulling in, halting near, or riding past.
    /// No single fix does. While the way is known to go on, only a halt at the very place counts.
    pub fn is_reached(&mut self, here: Sighting, tracker: &Tracker, goes_on: bool) -> bool {
        if here.is_coarse() {
            return false;
        }
        let (start, metres) = (*self.start.get_or_insert(here.point), here.point.metres_to(self.place));
        let must_leave_by = if self.is_start_ruled_out { PULLING_IN } else { 2.0 * STOP_RADIUS };
        let is_under_way = self.has_set_off && !goes_on;
        self.has_set_off |= here.point.metres_to(start) > must_leave_by;
        let Some(previous) = self.previous.replace(here) else { return false };

        let is_slow = tracker.motion.speed().is_some_and(|speed| speed < SLOW);
        let has_come_through = self.touched && ((is_slow && metres <= PULLING_IN) || metres > WIDEST);
        let is_sharp = here.accuracy.max(previous.accuracy) <= VAGUEST_SEGMENT;
        self.touched |=
            is_under_way && is_sharp && nearest_between(previous, here, self.place) <= STOP_RADIUS;
        self.is_there = self.has_set_off && !goes_on && metres <= STOP_RADIUS;

        let overstay = tracker.halted_for() - LONG_HALT;
        let radius = if is_under_way { (STOP_RADIUS + WIDENING * overstay).min(WIDEST) } else { STOP_RADIUS };
        let may_halt_here = self.has_set_off || !self.is_start_ruled_out;
        has_come_through || (may_halt_here && overstay > 0.0 && metres <= radius)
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
