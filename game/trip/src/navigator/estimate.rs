//! The forecast as it stood at the last fix, and how the clock carries it on.

use serde::{Deserialize, Serialize};

use crate::TripTime;
use crate::spread::Spread;
use crate::tracker::Motion;

/// On a road, a silent phone has often halted: once a fix is overdue, the countdown slows to this.
const SILENT_RATE: f64 = 0.3;
/// Between these cruising speeds, in metres a second, silence comes to mean a tunnel instead.
const ROAD_SPEED: f64 = 10.0;
const RAIL_SPEED: f64 = 15.0;
/// The countdown stops at this share of the time since the last fix, so that a rough guess alone
/// never fells the boss. Remembered time is good for much longer.
const OVERDUE: f64 = 0.12;
const OVERDUE_ON_KNOWN_ROUTE: f64 = 0.008;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Estimate {
    pub made: TripTime,
    spread: Spread,
    /// The share that remembered rides have in it.
    pub known: f64,
    /// The seconds after which the next fix is overdue, and how fast the countdown runs from then.
    due_in: f64,
    overdue_rate: f64,
}

impl Estimate {
    /// A guess that does not count down, as the ride may not have begun.
    pub fn standing(spread: Spread) -> Self {
        Self { made: TripTime::ZERO, spread, known: 0.0, due_in: 0.0, overdue_rate: 0.0 }
    }

    pub fn new(made: TripTime, spread: Spread, known: f64, motion: &Motion) -> Self {
        let on_rails = (motion.sustained.cruise(0.0) - ROAD_SPEED) / (RAIL_SPEED - ROAD_SPEED);
        let overdue_rate = known.round().max(on_rails).clamp(SILENT_RATE, 1.0);
        Self { made, spread, known, due_in: motion.interval, overdue_rate }
    }

    pub fn knows_the_way(&self) -> bool {
        self.known > 0.5
    }

    /// The seconds by which the silence has outlasted the late forecast.
    pub fn overdue_by(&self, now: TripTime) -> f64 {
        now - self.made - self.spread.late
    }

    pub fn at(&self, now: TripTime) -> Spread {
        let age = (now - self.made).max(0.0);
        let counted = age.min(self.due_in) + (age - self.due_in).max(0.0) * self.overdue_rate;
        self.spread
            .after(counted, counted * if self.knows_the_way() { OVERDUE_ON_KNOWN_ROUTE } else { OVERDUE })
    }
}
