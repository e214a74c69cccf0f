//! Real time, or time that passes as fast as a simulation can use it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;
use std::{fs, thread};

use jiff::ZonedDateTime;

/// How often a run in real time is moved on when there is no display to set the pace.
const REAL_STEP: Duration = Duration::from_millis(100);
const SIMULATED_STEP: Duration = Duration::from_secs(1);

pub enum Clock {
    Real { boot: Option<u64> },
    Simulated { start: ZonedDateTime, elapsed: Duration },
}

impl Default for Clock {
    fn default() -> Self {
        let boot = fs::read("/proc/sys/kernel/random/boot_id").ok().map(|id| {
            let mut hasher = DefaultHasher::new();
            id.hash(&mut hasher);
            hasher.finish()
        });
        Self::Real { boot }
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

/// `Instant` stands still while a laptop sleeps, on Linux and macOS alike.
#[cfg(unix)]
fn uptime() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    #[cfg(target_os = "linux")]
    const COUNTS_SLEEP: ClockId = ClockId::Boottime;
    #[cfg(not(target_os = "linux"))]
    const COUNTS_SLEEP: ClockId = ClockId::Monotonic;
    clock_gettime(COUNTS_SLEEP).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn uptime() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}
