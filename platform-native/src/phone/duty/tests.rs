use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use ride::Lookout;
use trip::demo::Track;
use trip::{Goal, Memory, Place, Point, Trip, TripTime};

use super::*;

/// A system that gives each alarm when its time comes.
#[derive(Default)]
struct System {
    listening: Cell<Option<Sampling>>,
    following: Cell<bool>,
    alarms: RefCell<BTreeMap<usize, u64>>,
}

impl Sentinel for System {
    fn listen(&self, sampling: Option<Sampling>) {
        self.listening.set(sampling);
    }

    fn follow(&self, notice: Option<&str>) {
        self.following.set(notice.is_some());
    }

    fn set_alarm(&self, slot: usize, alarm: Option<Alarm>) {
        match alarm {
            Some(alarm) => self.alarms.borrow_mut().insert(slot, alarm.at.as_secs()),
            None => self.alarms.borrow_mut().remove(&slot),
        };
    }
}

/// A ride that began when the clock read zero.
struct Ride {
    duty: Duty,
    system: System,
    now: u64,
    warned_at: Vec<u64>,
}

impl Ride {
    fn new(minutes: &str, follow: bool) -> Self {
        Self::to(Goal::Minutes(minutes.parse().unwrap()), follow)
    }

    fn to(goal: Goal, follow: bool) -> Self {
        let start = ZonedDateTime::new(Timestamp::UNIX_EPOCH, TimeZone::UTC);
        let trip = Trip::new(goal.into(), &start, &Memory::default());
        let lookout = Lookout::new(trip, TripTime::from_seconds(0.0), Duration::ZERO);
        let [title, change_title, body, following] = ["Off", "Change", "Soon", "On"].map(String::from);
        let watch = Watch { lookout, follow, title, change_title, body, following };
        let duty = Duty { tracking: true, watch: Some(watch), ..Duty::default() };
        let mut ride = Self { duty, system: System::default(), now: 0, warned_at: Vec::new() };
        ride.show(true);
        ride
    }

    fn show(&mut self, shown: bool) {
        self.duty.on_screen = shown;
        self.duty.settle(&self.system, Duration::from_secs(self.now));
    }

    /// Nothing of the game runs.
    fn sleep_until(&mut self, time: u64) {
        let mut alarms = self.system.alarms.borrow_mut();
        self.warned_at.extend(alarms.extract_if(.., |_, at| *at <= time).map(|(_, at)| at));
        self.now = time;
    }

    /// Each second brings news of how many are left.
    fn hear_until(&mut self, time: u64, left: impl Fn(u64) -> u64) {
        while self.now < time {
            self.sleep_until(self.now + 1);
            let now = Duration::from_secs(self.now);
            self.duty.report(Report::SecondsLeft(left(self.now) as u32), now);
            self.duty.settle(&self.system, now);
        }
    }

    fn system(&self) -> (bool, bool) {
        (self.system.listening.get().is_some(), self.system.following.get())
    }
}

#[test]
fn leaving_stops_location_and_leaves_a_warning_for_every_stop() {
    let mut ride = Ride::new("5+20+3", false);
    assert_eq!(ride.system(), (true, false));
    ride.show(false);
    assert_eq!(ride.system(), (false, false));
    ride.sleep_until(9000);
    assert_eq!(ride.warned_at, [240, 1440, 1620]);
}

#[test]
fn a_doubtful_forecast_gives_one_warning_and_not_one_for_each_time_it_is_outlived() {
    let place = Place { name: String::new(), point: Point { lat: 51.5, lon: 0.0 } };
    let mut ride = Ride::to(Goal::Destination(place), false);
    ride.show(false);
    ride.sleep_until(90_000);
    assert_eq!(ride.warned_at.len(), 1, "{:?}", ride.warned_at);
}

#[test]
fn coming_back_withdraws_the_warnings() {
    let mut ride = Ride::new("5+20", false);
    ride.show(false);
    ride.sleep_until(100);
    ride.show(true);
    ride.sleep_until(9000);
    assert_eq!((ride.system(), &ride.warned_at[..]), ((true, false), &[][..]));
}

#[test]
fn a_new_process_withdraws_the_warnings_of_the_last() {
    let mut ride = Ride::new("5+20", false);
    ride.show(false);
    ride.duty = Duty::default();
    ride.show(true);
    assert!(ride.system.alarms.borrow().is_empty());
}

#[test]
fn leaving_in_the_last_minute_warns_at_once_and_after_the_stop_never() {
    for (leaves, warnings) in [(570, vec![570]), (601, vec![])] {
        let mut ride = Ride::new("10", false);
        ride.sleep_until(leaves);
        ride.show(false);
        ride.sleep_until(9000);
        assert_eq!(ride.warned_at, warnings);
    }
}

#[test]
fn a_followed_ride_warns_once_by_the_news_and_lets_go_on_arrival() {
    let mut ride = Ride::new("10", true);
    assert_eq!(ride.system(), (true, true));
    ride.show(false);
    ride.hear_until(890, |now| 900 - now);
    assert_eq!(ride.system(), (true, true));
    ride.hear_until(960, |now| 900_u64.saturating_sub(now));
    assert_eq!(ride.system(), (false, false));
    assert!(matches!(ride.warned_at[..], [800..=843]), "{:?}", ride.warned_at);
}

#[test]
fn a_jam_just_short_of_the_stop_does_not_nag_or_track_for_ever() {
    let mut ride = Ride::new("10", true);
    ride.show(false);
    ride.hear_until(3000, |now| 600_u64.saturating_sub(now).max(40));
    assert_eq!((ride.system(), ride.warned_at.len()), ((false, false), 1));
}

#[test]
fn a_stop_that_moves_far_off_is_warned_of_again() {
    let mut ride = Ride::new("10", true);
    ride.show(false);
    ride.hear_until(560, |now| 600 - now);
    ride.hear_until(1190, |now| 1200 - now);
    assert_eq!(ride.warned_at.len(), 2, "{:?}", ride.warned_at);
}

#[test]
fn off_screen_location_is_sampled_slowly_until_the_stop_is_near() {
    let track = Track::new(Point { lat: 51.5, lon: 0.0 }, Timestamp::UNIX_EPOCH).ride(20_000.0, 90.0, 12.0);
    let mut ride = Ride::to(Goal::Destination(track.position().into()), true);
    ride.show(false);
    let mut asked_for = Vec::new();
    for fix in track.into_fixes() {
        let now = Duration::from_secs(fix.time.as_second() as u64);
        ride.duty.report(Report::Fix(fix), now);
        ride.duty.settle(&ride.system, now);
        asked_for.extend(ride.system.listening.get());
    }
    asked_for.dedup();
    assert_eq!(asked_for[..3], [Sampling::Fast, Sampling::Slow, Sampling::Fast]);
    assert_eq!(asked_for.last(), Some(&Sampling::Fast));
}
