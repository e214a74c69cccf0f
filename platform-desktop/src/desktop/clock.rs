//! Real time, or time that passes as fast as a simulation can use it.

use std::thread;
use std::time::Duration;

use jiff::ZonedDateTime;
use native::clock::{boot_id, uptime};

/// How often a run in real time is moved on when there is no display to set the pace.
const REAL_STEP: Duration = Duration::from_millis(100);
const SIMULATED_STEP: Duration = Duration::from_secs(1);

pub enum Clock {
    Real { boot: Option<u64> },
    Simulated { start: ZonedDateTime, elapsed: Duration },
}

impl Default for Clock {
    fn default() -> Self {
        Self::Real { boot: boot_id() }
    }
}

impl Clock {
    pub fn now(&self) -> Duration {
        match self {
            Self::Real { .. } => uptime(),
            Self::Simulated { elapsed, .. } => *elapsed,
        }
    }

    pub fn epoch(&self) -> Option<u64> {
        match self {
            Self::Real { boot } => *boot,
            Self::Simulated { .. } => None,
        }
    }

    pub fn date(&self) -> ZonedDateTime {
        match self {
            Self::Real { .. } => ZonedDateTime::now(),
            Self::Simulated { start, elapsed } => {
                start.checked_add(*elapsed).unwrap_or_else(|_| start.clone())
            }
        }
    }

    /// Lets a frame's worth of time pass.
    pub fn step(&mut self) {
        match self {
            Self::Real { .. } => thread::sleep(REAL_STEP),
            Self::Simulated { elapsed, .. } => *elapsed += SIMULATED_STEP,
        }
    }
}
