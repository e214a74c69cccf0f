//! How often a position is worth its battery.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::tracker::Motion;
use crate::{Fix, Outlook, TripTime};

/// Until the next stop may be so many seconds away, a fix now and then says as much as one a second.
const NEAR: u32 = 300;
/// The first seconds of fixes tell the kind of vehicle, and which of them to believe.
const SETTLING: f64 = 60.0;
/// A receiver keeps to its interval only roughly.
const SLACK: f64 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sampling {
    #[default]
    Fast,
    Slow,
}

impl Sampling {
    pub(crate) fn of(outlook: &Outlook, motion: &Motion) -> Self {
        let is_settled = !outlook.guessing && motion.sustained.seconds() >= SETTLING;
        if is_settled && outlook.next_stop() > NEAR { Self::Slow } else { Self::Fast }
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs(if self == Self::Slow { 10 } else { 1 })
    }
}

/// Leaves out the fixes that were not asked for, so that a recording plays as a phone would ride it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sampler {
    pub sampling: Sampling,
    /// When the last fix was taken, and its accuracy.
    taken: Option<(TripTime, f64)>,
}

impl Sampler {
    pub fn takes(&mut self, fix: &Fix, now: TripTime) -> bool {
        let accuracy = fix.accuracy.unwrap_or_default();
        // A position from the network must not crowd out the satellites'.
        let is_spare = |(then, had): (TripTime, f64)| {
            now - then < SLACK * self.sampling.interval().as_secs_f64() && 2.0 * accuracy >= had
        };
        let takes = self.sampling == Sampling::Fast || !self.taken.is_some_and(is_spare);
        if takes {
            self.taken = Some((now, accuracy));
        }
        takes
    }
}
