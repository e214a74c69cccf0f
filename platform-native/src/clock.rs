//! The system's clocks.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

/// Counts sleep, in which `Instant` stands still on Linux, Android and Apple's systems alike.
#[cfg(unix)]
pub fn uptime() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    #[cfg(any(target_os = "linux", target_os = "android"))]
    const COUNTS_SLEEP: ClockId = ClockId::Boottime;
    #[cfg(not(any(target_os = "linux", target_os = "android")))]
    const COUNTS_SLEEP: ClockId = ClockId::Monotonic;
    clock_gettime(COUNTS_SLEEP).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
pub fn uptime() -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
}

/// Names the zero of [`uptime`], where the system tells.
pub fn boot_id() -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    fs::read("/proc/sys/kernel/random/boot_id").ok()?.hash(&mut hasher);
    Some(hasher.finish())
}

/// By the C library, which knows where each phone keeps its zone.
#[cfg(unix)]
pub(crate) fn local_time() -> jiff::ZonedDateTime {
    use jiff::tz::{Offset, TimeZone};
    let now = jiff::Timestamp::now();
    let mut local = std::mem::MaybeUninit::uninit();
    // SAFETY: the call fills `local` and returns a pointer to it, or returns null.
    let local = unsafe { libc::localtime_r(&(now.as_second() as libc::time_t), local.as_mut_ptr()).as_ref() };
    let offset = local.and_then(|local| Offset::from_seconds(local.tm_gmtoff as i32).ok());
    jiff::ZonedDateTime::new(now, TimeZone::fixed(offset.unwrap_or(Offset::UTC)))
}
