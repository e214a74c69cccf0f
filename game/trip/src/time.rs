use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A moment of the trip, counted from the start of the run. It is real time: it runs on while
/// the world is halted and while the device sleeps.
///
/// Adding or subtracting an `f64` moves it by that many seconds, and the difference of two is in
/// seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TripTime(i64);

impl TripTime {
    pub const ZERO: Self = Self(0);

    pub const fn from_millis(millis: i64) -> Self {
        Self(millis)
    }

    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * 1000.0).round() as i64)
    }

    pub const fn millis(self) -> i64 {
        self.0
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }
}

impl Add<f64> for TripTime {
    type Output = Self;

    fn add(self, seconds: f64) -> Self {
        Self(self.0.saturating_add(Self::from_seconds(seconds).0))
    }
}

impl Sub<f64> for TripTime {
    type Output = Self;

    fn sub(self, seconds: f64) -> Self {
        self + -seconds
    }
}

impl Sub for TripTime {
    type Output = f64;

    fn sub(self, earlier: Self) -> f64 {
        Self(self.0.saturating_sub(earlier.0)).seconds()
    }
}
