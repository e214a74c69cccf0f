//! From raw fixes to where the traveller is and how they move. It knows nothing of the destination.

mod clock;
mod filter;
mod motion;
mod trace;

use serde::{Deserialize, Serialize};

use self::clock::ReceiverClock;
use self::filter::{Filter, Verdict};
pub(crate) use self::motion::Motion;
pub(crate) use self::trace::{Trace, thin};
use crate::{Fix, Point, TripTime};

/// Metres, for a fix that states none.
const USUAL_ACCURACY: f64 = 15.0;
const BEST_ACCURACY: f64 = 5.0;
/// A fix vaguer than this tells the district, not the stop.
const COARSE: f64 = 250.0;
/// Seconds without a trusted fix after which the signal counts as lost.
const LOST_AFTER: f64 = 40.0;
/// Staying within so many metres is standing still.
const HALT_RADIUS: f64 = 20.0;

/// What location has to offer at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// There has been no usable fix yet.
    Searching,
    Good,
    /// Fixes are only approximate, as when precise location is not permitted.
    Coarse,
    Lost,
}

/// A fix in trip time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub time: TripTime,
    pub point: Point,
    pub accuracy: f64,
}

impl Sighting {
    pub fn is_coarse(&self) -> bool {
        self.accuracy > COARSE
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tracker {
    clock: ReceiverClock,
    filter: Filter,
    /// The first fix at the spot where the traveller still is.
    halt: Option<Sighting>,
    pub motion: Motion,
    pub trace: Trace,
}

impl Tracker {
    /// Gives the new position, if the fix is believed.
    pub fn add(&mut self, fix: Fix, now: TripTime) -> Option<Sighting> {
        let point = Point::new(fix.point.lat, fix.point.lon).filter(|at| at.lat != 0.0 || at.lon != 0.0)?;
        let stated = fix.accuracy.filter(|accuracy| accuracy.is_finite() && *accuracy > 0.0);
        let accuracy = stated.unwrap_or(USUAL_ACCURACY).max(BEST_ACCURACY);
        let next = Sighting { time: self.clock.measured(fix.time, now)?, point, accuracy };
        match self.filter.judge(next, self.motion.speed()) {
            Verdict::Rejected => return None,
            Verdict::Trusted => self.motion.add(next),
            Verdict::FreshStart => self.motion.restart(next),
        }
        let here = self.position()?;
        if self.halt.is_none_or(|halt| halt.point.metres_to(here.point) > HALT_RADIUS) {
            self.halt = Some(here);
        }
        if !here.is_coarse() {
            self.trace.add(here);
        }
        Some(here)
    }

    pub fn position(&self) -> Option<Sighting> {
        self.filter.position()
    }

    /// The first fix, while no other has borne it out.
    pub fn glimpse(&self) -> Option<Sighting> {
        self.filter.glimpse()
    }

    /// For how many seconds the fixes have shown the traveller at one spot.
    pub fn halted_for(&self) -> f64 {
        self.position().zip(self.halt).map_or(0.0, |(here, halt)| here.time - halt.time)
    }

    pub fn signal(&self, now: TripTime) -> Signal {
        match self.position() {
            None => Signal::Searching,
            Some(here) if here.is_coarse() => Signal::Coarse,
            Some(here) if now - here.time > LOST_AFTER => Signal::Lost,
            Some(_) => Signal::Good,
        }
    }
}
