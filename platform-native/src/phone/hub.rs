//! Where the system's callbacks, on any thread, leave what the game will poll for.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use jiff::Timestamp;
use ride::{Insets, Location, Signal};
use trip::{Fix, Point, Report};

use super::duty::Duty;
use super::{Device, Speaker, lock};
use crate::clock;

/// A fix older than this is a cached one, from wherever the phone last looked.
const STALE_FIX: Duration = Duration::from_secs(15);
/// Over an hour of following. Beyond that the oldest are dropped.
const MAX_FIXES: usize = 8192;

/// There is one, for the life of the process.
pub struct Hub<D> {
    pub device: D,
    pub speaker: Speaker,
    pub(super) saves: PathBuf,
    pub(super) inbox: Mutex<Inbox>,
    duty: Mutex<Duty>,
    /// The date at the clock's zero. Fixes are dated from it, so that setting the date moves none.
    boot: Timestamp,
}

#[derive(Default)]
pub(super) struct Inbox {
    pub signals: VecDeque<Signal>,
    pub fixes: VecDeque<Fix>,
    pub location: Location,
    pub insets: Insets,
    pub catches_back: bool,
}

/// A position as both systems give it.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// Seconds since it was measured.
    pub age: f64,
    pub lat: f64,
    pub lon: f64,
    /// Metres. Negative if unknown.
    pub accuracy: f64,
    /// Metres a second. Negative if unknown.
    pub speed: f64,
}

impl Reading {
    fn fix(self, now: Timestamp) -> Option<Fix> {
        let age = Duration::try_from_secs_f64(self.age.max(0.0)).ok().filter(|&age| age <= STALE_FIX)?;
        let known = |value: f64| (value >= 0.0).then_some(value);
        let fix = Fix::new(now.checked_sub(age).ok()?, Point::new(self.lat, self.lon)?);
        Some(Fix { accuracy: known(self.accuracy), speed: known(self.speed), ..fix })
    }
}

impl<D: Device> Hub<D> {
    /// `saves` is a folder that no backup reaches.
    pub fn new(device: D, saves: PathBuf) -> Self {
        let boot = Timestamp::now().checked_sub(clock::uptime()).unwrap_or_default();
        Self {
            device,
            speaker: Speaker::default(),
            saves,
            inbox: Mutex::default(),
            duty: Mutex::default(),
            boot,
        }
    }

    /// On hiding, call it after [`Game::show`](super::Game::show), which leaves the latest forecast here.
    pub fn show(&self, shown: bool) {
        self.change_duty(|duty, _| duty.on_screen = shown);
    }

    /// Lets time pass for a trip that is followed off screen.
    pub fn tick(&self) {
        self.change_duty(|_, _| ());
    }

    pub fn locate(&self, reading: Reading) {
        let now = self.boot.checked_add(clock::uptime()).ok();
        let Some(fix) = now.and_then(|now| reading.fix(now)) else { return };
        self.change_duty(|duty, now| duty.report(Report::Fix(fix), now));
        self.deliver(|inbox| {
            if inbox.fixes.len() == MAX_FIXES {
                inbox.fixes.pop_front();
            }
            inbox.fixes.push_back(fix);
        });
    }

    pub fn set_location(&self, location: Location) {
        self.deliver(|inbox| inbox.location = location);
    }

    pub fn set_insets(&self, insets: Insets) {
        self.deliver(|inbox| inbox.insets = insets);
    }

    pub fn signal(&self, signal: Signal) {
        self.deliver(|inbox| inbox.signals.push_back(signal));
    }

    /// Passes the back gesture on. `false` if the game has no use for it.
    pub fn back(&self) -> bool {
        let is_caught = lock(&self.inbox).catches_back;
        if is_caught {
            self.signal(Signal::Back);
        }
        is_caught
    }

    pub(super) fn change_duty(&self, change: impl FnOnce(&mut Duty, Duration)) {
        let (mut duty, now) = (lock(&self.duty), clock::uptime());
        change(&mut duty, now);
        duty.settle(&self.device, now);
    }

    fn deliver(&self, change: impl FnOnce(&mut Inbox)) {
        change(&mut lock(&self.inbox));
        self.device.wake();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const READING: Reading = Reading { age: 2.0, lat: 51.5, lon: 0.0, accuracy: 8.0, speed: -1.0 };

    #[test]
    fn a_fix_is_dated_by_its_age_and_states_only_what_is_known() {
        let fix = READING.fix(Timestamp::from_second(100).unwrap()).unwrap();
        assert_eq!((fix.time.as_second(), fix.accuracy, fix.speed), (98, Some(8.0), None));
    }

    #[test]
    fn cached_and_impossible_readings_are_dropped() {
        for reading in [
            Reading { age: 9.0 * 3600.0, ..READING },
            Reading { age: f64::INFINITY, ..READING },
            Reading { lat: 91.0, ..READING },
            Reading { lon: f64::NAN, ..READING },
        ] {
            assert_eq!(reading.fix(Timestamp::UNIX_EPOCH), None, "{reading:?}");
        }
    }
}
