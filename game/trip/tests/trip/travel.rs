//! Rides a trip second by second.

use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};
use laststop_trip::demo::Track;
use laststop_trip::{Approach, Correction, Fix, Goal, Memory, Outlook, Plan, Point, Trip, TripTime};

/// Monday 3 March 2025, 08:00 UTC.
pub const MONDAY: Timestamp = Timestamp::constant(1_740_988_800, 0);
pub const HOME: Point = Point { lat: 52.52, lon: 13.405 };
pub const NORTH: f64 = 0.0;
pub const EAST: f64 = 90.0;
pub const SOUTH: f64 = 180.0;
pub const WEST: f64 = 270.0;

pub fn at(second: u32) -> TripTime {
    TripTime::from_seconds(second.into())
}

pub fn in_utc(time: Timestamp) -> ZonedDateTime {
    time.to_zoned_datetime(TimeZone::UTC)
}

pub fn from_home() -> Track {
    Track::new(HOME, MONDAY)
}

/// A bus that calls every 500 m, which takes it about 75 s.
pub fn by_bus(track: Track, stops: u32, bearing: f64) -> Track {
    (0..stops).fold(track, |track, _| track.wait(20).ride(500.0, bearing, 12.0))
}

/// A trip, and what will be delivered to it at which second.
#[derive(Clone)]
pub struct Journey {
    pub plan: Plan,
    pub fixes: Vec<(u32, Fix)>,
    pub words: Vec<(u32, Correction)>,
    pub pocketed_at: u32,
    /// When the doors open.
    pub arrival: u32,
    pub seconds: u32,
}

impl Journey {
    /// To the end of a track, and a few minutes of standing there.
    pub fn along(track: Track) -> Self {
        let (stop, arrival) = (track.position(), track.seconds());
        Self::to(stop, arrival, track.wait(200))
    }

    pub fn to(pin: Point, arrival: u32, track: Track) -> Self {
        let (seconds, fixes) = (track.seconds(), track.into_fixes());
        let on_time = |fix: Fix| ((fix.time.as_second() - MONDAY.as_second()) as u32, fix);
        let (plan, fixes) = (Goal::Destination(pin.into()).into(), fixes.into_iter().map(on_time).collect());
        Self { plan, fixes, words: Vec::new(), pocketed_at: u32::MAX, arrival, seconds }
    }

    pub fn timed(legs: &str, seconds: u32) -> Self {
        let plan = Goal::Minutes(legs.parse().unwrap()).into();
        Self { plan, fixes: Vec::new(), ..Self::to(HOME, seconds, from_home().wait(seconds)) }
    }

    pub fn saying(mut self, second: u32, word: Correction) -> Self {
        self.words.push((second, word));
        self
    }

    /// Changes the fixes that are delivered in these seconds.
    pub fn spoilt(mut self, seconds: std::ops::Range<u32>, mut spoil: impl FnMut(&mut Fix)) -> Self {
        self.fixes.iter_mut().filter(|(due, _)| seconds.contains(due)).for_each(|(_, fix)| spoil(fix));
        self
    }

    pub fn keeping(mut self, keep: impl Fn(u32) -> bool) -> Self {
        self.fixes.retain(|&(due, _)| keep(due));
        self
    }

    pub fn first_ride(&self) -> Seen {
        self.ride(&mut Memory::default())
    }

    pub fn ride(&self, memory: &mut Memory) -> Seen {
        let mut trip = Trip::new(self.plan.clone(), &in_utc(MONDAY), memory);
        let seen = Seen((0..=self.seconds).map(|second| self.step(&mut trip, second)).collect());
        trip.finish(at(self.seconds), memory);
        seen
    }

    pub fn step(&self, trip: &mut Trip, second: u32) -> Outlook {
        let first = self.fixes.partition_point(|&(due, _)| due < second);
        for &(_, fix) in self.fixes[first..].iter().take_while(|&&(due, _)| due == second) {
            trip.fix(fix, at(second));
        }
        for &(_, word) in self.words.iter().filter(|&&(due, _)| due == second) {
            trip.correct(word, at(second));
        }
        trip.set_playing(second < self.pocketed_at, at(second));
        trip.outlook(at(second))
    }

    /// The boss is laid open in the last 70 s, after a warning, and the trip ends within a minute of the doors.
    #[track_caller]
    pub fn assert_on_time(&self, seen: &Seen) {
        let before = |second: u32| i64::from(self.arrival) - i64::from(second);
        let [arriving, arrived] =
            [Approach::Arriving, Approach::Arrived].map(|step| seen.first(step).map(before));
        assert!(arriving.is_some_and(|lead| (5..=70).contains(&lead)), "arriving {arriving:?} s before");
        assert!(arrived.is_some_and(|lead| (-60..=20).contains(&lead)), "arrived {arrived:?} s before");
        assert!(
            seen.alerts().into_iter().any(|alert| (10..=120).contains(&before(alert))),
            "{:?}",
            seen.alerts()
        );
    }
}

/// The outlook at each second.
#[derive(Debug, PartialEq)]
pub struct Seen(pub Vec<Outlook>);

impl Seen {
    pub fn first(&self, step: Approach) -> Option<u32> {
        (0..).zip(&self.0).find(|(_, outlook)| outlook.approach >= step).map(|(second, _)| second)
    }

    pub fn likely(&self, second: u32) -> u32 {
        self.0[second as usize].forecast.likely
    }

    pub fn alerts(&self) -> Vec<u32> {
        (1..)
            .zip(self.0.windows(2))
            .filter(|(_, pair)| pair[1].alerts > pair[0].alerts)
            .map(|(at, _)| at)
            .collect()
    }
}
