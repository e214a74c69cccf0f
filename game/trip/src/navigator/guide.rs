//! Follows today's position along one remembered ride.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::memory::Route;
use crate::tracker::Sighting;
use crate::{Point, TripTime};

/// Metres by which two traces of one road differ, before the fix's own error.
const ROAD_WIDTH: f32 = 15.0;
/// Where the remembered ride had no fixes, its line is only good to this share of the gap's length.
const GAP_BEND: f32 = 0.06;
/// Seconds by which progress may differ from the remembered ride's at once, and for each second
/// since the last fix.
const SLIP: f32 = 10.0;
const SLIP_PER_SECOND: f32 = 0.3;
/// A fix so many errors from the route is off it.
const OFF_ROUTE: f32 = 4.0;
/// Added to the cost of a stretch that runs against the way of travel.
const WRONG_WAY_COST: f32 = 6.0;
/// Trust follows the matches over about so many seconds.
const TRUST_SECONDS: f64 = 30.0;
/// While it is trusted, the route is searched only so many seconds around the expected point.
const SEARCH_SECONDS: f32 = 400.0;
/// Waiting within so many metres of the start says nothing of today's pace.
const FIRST_STOP: f32 = 100.0;
/// Today's pace counts for half after so many seconds of riding.
const PACE_SECONDS: f64 = 2000.0;

/// Saved as three whole numbers, as a run is saved often.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "[i32; 3]", into = "[i32; 3]")]
struct Mark {
    /// Metres from the stop.
    at: Vec2,
    to_go: f32,
}

impl From<[i32; 3]> for Mark {
    fn from([east, north, to_go]: [i32; 3]) -> Self {
        Self { at: Vec2::new(east as f32, north as f32), to_go: to_go as f32 }
    }
}

impl From<Mark> for [i32; 3] {
    fn from(mark: Mark) -> Self {
        [mark.at.x, mark.at.y, mark.to_go].map(|value| value as i32)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Guide {
    marks: Vec<Mark>,
    /// The seconds that the remembered ride had to go at each change.
    changes: Vec<f64>,
    /// How much this ride resembles today's by hour, day and direction.
    likeness: f64,
    /// How well today's fixes lie on the route, from 0 to 1.
    trust: f64,
    /// The seconds that the remembered ride had to go where today's was last seen.
    to_go: f64,
    seen: TripTime,
    /// The seconds that today's ride and the remembered one took over the way that they shared.
    shared: [f64; 2],
    has_had_fix: bool,
}

impl Guide {
    pub fn new(route: &Route, stop: Point, likeness: f64) -> Self {
        let mark =
            |(point, to_go): (Point, f64)| Mark { at: point.offset_from(stop).round(), to_go: to_go as f32 };
        Self {
            marks: route.waypoints().map(mark).collect(),
            changes: route.changes().collect(),
            likeness,
            trust: 1.0,
            to_go: route.seconds(),
            seen: TripTime::ZERO,
            shared: [0.0; 2],
            has_had_fix: false,
        }
    }

    pub fn trust(&self) -> f64 {
        self.trust
    }

    pub fn weight(&self) -> f64 {
        self.likeness * self.trust * self.trust
    }

    /// Seconds to go at the last fix, at today's pace.
    pub fn seconds_left(&self) -> f64 {
        self.to_go * self.pace()
    }

    /// How many seconds before the stop each change comes, in order.
    pub fn changes(&self) -> impl Iterator<Item = f64> {
        self.changes.iter().map(|to_go| to_go * self.pace())
    }

    fn pace(&self) -> f64 {
        (PACE_SECONDS + self.shared[0]) / (PACE_SECONDS + self.shared[1])
    }

    /// The remembered clock starts now.
    pub fn board(&mut self, now: TripTime) {
        self.seen = now;
    }

    /// The player is at a change: at the remembered one that is most nearly due, if there is one.
    pub fn change(&mut self, now: TripTime) {
        let expected = self.expected(now);
        let off = |to_go: &f64| (to_go - expected).abs();
        self.to_go =
            self.changes.iter().copied().min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or(expected);
        self.seen = now;
    }

    fn expected(&self, now: TripTime) -> f64 {
        (self.to_go - (now - self.seen).max(0.0)).max(0.0)
    }

    /// `at` is the sighting in metres from the stop.
    pub fn follow(&mut self, here: Sighting, at: Vec2, velocity: Vec2) {
        let gap = (here.time - self.seen).max(0.0);
        let expected = self.expected(here.time);
        let probe = Probe {
            at,
            velocity,
            error: ROAD_WIDTH + here.accuracy as f32,
            to_go: expected as f32,
            slip: SLIP + SLIP_PER_SECOND * gap as f32,
        };
        let is_locked = self.has_had_fix && self.trust > 0.5;
        let reach = if is_locked { SEARCH_SECONDS + gap as f32 } else { f32::INFINITY };
        let found = self.best_match(&probe, reach).filter(|found| found.errors_off < OFF_ROUTE);
        let to_go = found.map_or(expected, |found| found.to_go.into());
        let has_set_off = self.marks.first().is_some_and(|first| first.at.distance(at) > FIRST_STOP);
        if is_locked && has_set_off && found.is_some() {
            self.shared = [self.shared[0] + gap, (self.shared[1] + self.to_go - to_go).max(0.0)];
        }
        // The first fix settles whether this is the route, unless the ride was remembered with none.
        let settles = !self.has_had_fix && !self.marks.is_empty();
        let kept = if settles { 0.0 } else { (-gap.min(TRUST_SECONDS / 2.0) / TRUST_SECONDS).exp() };
        self.trust = kept * self.trust + (1.0 - kept) * f64::from(u8::from(found.is_some()));
        (self.to_go, self.seen, self.has_had_fix) = (to_go, here.time, true);
    }

    fn best_match(&self, probe: &Probe, reach: f32) -> Option<Match> {
        let first = self.marks.partition_point(|mark| mark.to_go > probe.to_go + reach).saturating_sub(1);
        let stretches =
            self.marks[first..].windows(2).take_while(|pair| pair[0].to_go >= probe.to_go - reach);
        stretches.filter_map(|pair| probe.onto(pair[0], pair[1])).min_by(|a, b| a.cost.total_cmp(&b.cost))
    }
}

/// Today's position and expected progress, each with its error.
struct Probe {
    at: Vec2,
    velocity: Vec2,
    error: f32,
    to_go: f32,
    slip: f32,
}

#[derive(Clone, Copy)]
struct Match {
    to_go: f32,
    errors_off: f32,
    cost: f32,
}

impl Probe {
    /// The nearest point of a stretch in space and time together. Time tells the passes of a loop
    /// apart, and carries progress through a halt.
    fn onto(&self, from: Mark, to: Mark) -> Option<Match> {
        let (way, offset) = (to.at - from.at, self.at - from.at);
        let length = way.length();
        let error = self.error + GAP_BEND * length;
        if offset.length_squared() > (length + OFF_ROUTE * error).powi(2) {
            return None;
        }
        let stretch = (way / error).extend((to.to_go - from.to_go) / self.slip);
        let probe = (offset / error).extend((self.to_go - from.to_go) / self.slip);
        let along = |probe: f32, stretch: f32| (probe / stretch.max(f32::EPSILON)).clamp(0.0, 1.0);
        let miss_at = |share: f32| probe - stretch * share;
        let in_place = along(probe.truncate().dot(stretch.truncate()), stretch.truncate().length_squared());
        // Far from the expected time, as after a detour, only the place counts.
        let time_weight = 1.0 / (1.0 + miss_at(in_place).z.powi(2) / 4.0);
        let weighted = stretch * Vec3::new(1.0, 1.0, time_weight);
        let share = along(probe.dot(weighted), stretch.dot(weighted));
        let miss = miss_at(share);
        let errors_off = miss.truncate().length();
        let is_wrong_way = length > error && way.dot(self.velocity) < -2.0 * length;
        let cost = errors_off * errors_off
            + miss.z.powi(2).ln_1p()
            + if is_wrong_way { WRONG_WAY_COST } else { 0.0 };
        Some(Match { to_go: from.to_go + share * (to.to_go - from.to_go), errors_off, cost })
    }
}
