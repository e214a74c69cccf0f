//! What a trip notes for the memory: its legs, and where the player really got off.

use jiff::civil;
use serde::{Deserialize, Serialize};

use crate::memory::{Ride, Route};
use crate::tracker::{Sighting, Signal, Tracker};
use crate::{Legs, Memory, Place, Point, TripTime};

/// Seconds for which a trip is followed after it seems to be over.
const FOLLOWED_FOR: f64 = 180.0;
/// A halt of so many seconds is a candidate for the real stop, and one of so many settles it.
const NOTABLE_HALT: f64 = 20.0;
const FINAL_HALT: f64 = 90.0;
/// The real stop is within so many metres of the one that was aimed at.
const SETTLES_WITHIN: f64 = 250.0;
/// The player's own word is believed so many metres from the pin. Farther off, the trip was given up.
const TOLD_WITHIN: f64 = 1000.0;
/// Metres a second.
const FASTEST_WALK: f64 = 2.5;
const SLOWEST_VEHICLE: f64 = 5.0;
/// Metres on foot that show the vehicle to have been left.
const WALKED_OFF: f64 = 100.0;
/// Changes so few seconds apart are one.
const SAME_CHANGE: f64 = 150.0;
/// Anything shorter, in seconds, was a false start.
const SHORTEST_RIDE: f64 = 45.0;

/// A moment at which the player may have got off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Alighting {
    time: TripTime,
    /// `None` with no good signal.
    point: Option<Point>,
    from_vehicle: bool,
    /// Nothing faster than a walk has been seen since.
    on_foot_since: bool,
    has_moved_on: bool,
}

impl Alighting {
    fn new(time: TripTime, tracker: &Tracker) -> Self {
        let point =
            tracker.position().filter(|_| tracker.signal(time) == Signal::Good).map(|here| here.point);
        Self {
            time,
            point,
            from_vehicle: tracker.motion.recent.cruise(0.0) > SLOWEST_VEHICLE,
            on_foot_since: true,
            has_moved_on: false,
        }
    }

    fn follow(&mut self, here: Sighting, speed: f64) {
        self.on_foot_since &= speed <= SLOWEST_VEHICLE;
        self.has_moved_on |= self.point.is_some_and(|point| point.metres_to(here.point) > WALKED_OFF);
    }

    /// A ride up to here, and a walk from here on.
    fn walked_away(&self) -> bool {
        self.from_vehicle && self.on_foot_since && self.has_moved_on
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Log {
    started: civil::DateTime,
    boarded: TripTime,
    changes: Vec<TripTime>,
    ended: Option<Alighting>,
    /// The end is the player's "I'm here".
    is_told: bool,
    /// When the trip was taken to be over, for want of any news.
    presumed_over: Option<TripTime>,
    /// Where play stopped, unless it has gone on since.
    pocketed: Option<Alighting>,
    /// The longest halt since the end, and its seconds.
    settled: Option<(Sighting, f64)>,
}

impl Log {
    pub fn new(started: civil::DateTime) -> Self {
        let boarded = TripTime::ZERO;
        Self {
            started,
            boarded,
            changes: Vec::new(),
            ended: None,
            is_told: false,
            presumed_over: None,
            pocketed: None,
            settled: None,
        }
    }

    pub fn board(&mut self, now: TripTime) {
        self.boarded = now;
    }

    /// Notes a change. One that was noted moments ago is the same change.
    pub fn change(&mut self, now: TripTime) {
        self.changes.pop_if(|last| now - *last < SAME_CHANGE);
        if self.changes.len() + 1 < Legs::MAX_LEGS {
            self.changes.push(now);
        }
    }

    /// Notes a change that fell due, so that legs are kept without "Changing" being pressed daily.
    pub fn assume_change(&mut self, now: TripTime) {
        if self.changes.last().is_none_or(|&last| now - last >= SAME_CHANGE) {
            self.change(now);
        }
    }

    pub fn set_playing(&mut self, is_playing: bool, now: TripTime, tracker: &Tracker) {
        if is_playing {
            self.pocketed = None;
        } else if self.pocketed.is_none() && self.ended.is_none() {
            self.pocketed = Some(Alighting::new(now, tracker));
        }
    }

    pub fn end(&mut self, now: TripTime, tracker: &Tracker) {
        self.ended.get_or_insert_with(|| Alighting::new(now, tracker));
    }

    pub fn presume_end(&mut self, now: TripTime) {
        self.presumed_over.get_or_insert(now);
    }

    pub fn end_as_told(&mut self, now: TripTime, tracker: &Tracker) {
        (self.ended, self.is_told) = (Some(Alighting::new(now, tracker)), true);
    }

    pub fn ride_on(&mut self) {
        (self.ended, self.is_told, self.presumed_over, self.settled) = (None, false, None, None);
    }

    pub fn follow(&mut self, here: Sighting, tracker: &Tracker) {
        let (speed, halt) = (tracker.motion.speed().unwrap_or_default(), tracker.halted_for());
        for alighting in self.ended.iter_mut().chain(&mut self.pocketed) {
            alighting.follow(here, speed);
        }
        if self.ended.is_some() && halt > self.settled.map_or(NOTABLE_HALT, |(_, longest)| longest) {
            self.settled = Some((here, halt));
        }
        // A phone is put away as the vehicle slows: the stop is where the slowing ends.
        if self.ended.is_none() && self.pocketed.is_some() && speed > FASTEST_WALK {
            self.pocketed = Some(Alighting::new(here.time, tracker));
        }
    }

    /// Whether more fixes could still move the stop.
    pub fn is_open(&self, now: TripTime) -> bool {
        let is_settled = self.is_told || self.settled.is_some_and(|(_, seconds)| seconds >= FINAL_HALT);
        let ended = self.ended.map(|ended| ended.time).or(self.presumed_over);
        ended.is_none_or(|ended| !is_settled && now - ended < FOLLOWED_FOR)
    }

    /// When and where the player got off, by the best evidence there is.
    fn alighting(&self, aim: Option<Point>) -> Option<(TripTime, Option<Point>)> {
        let is_within = |metres: f64, point: Point| aim.is_none_or(|aim| aim.metres_to(point) <= metres);
        let is_plausible = |at: &Alighting| at.point.is_none_or(|point| is_within(TOLD_WITHIN, point));
        let pocketed = self.pocketed.filter(|at| !self.is_told && aim.is_some() && at.walked_away());
        let best = pocketed.filter(is_plausible).or(self.ended).filter(is_plausible)?;
        let may_have_ridden_on = !self.is_told && !best.walked_away();
        match self.settled.filter(|(at, _)| may_have_ridden_on && is_within(SETTLES_WITHIN, at.point)) {
            Some((at, _)) => Some((at.time, Some(at.point))),
            None => Some((best.time, best.point)),
        }
    }

    /// `aim` is the stop that a trip to `destination` was making for.
    pub fn teach(
        &self,
        memory: &mut Memory,
        destination: Option<(Place, Point)>,
        learn_as: Option<String>,
        trace: &[Sighting],
    ) {
        let (place, aim) = destination.unzip();
        let Some((left, stop)) =
            self.alighting(aim).filter(|(left, _)| *left - self.boarded >= SHORTEST_RIDE)
        else {
            return;
        };
        let learnt = learn_as
            .zip(stop.or(trace.last().map(|last| last.point)))
            .map(|(name, point)| Place { name, point });
        if let Some(place) = &learnt {
            memory.save_place(place.clone());
        }
        let destination = place.or(learnt);
        let end = stop.or(aim).or(destination.as_ref().map(|place| place.point));
        let route = Route::new(self.boarded, &self.changes, trace, end, left);
        memory.remember(Ride { started: self.started, destination, stop, route });
    }
}
