//! A simulated commute, for trying the game at a desk, and the [`Track`] that draws it.

use jiff::{SignedDuration, Timestamp};

use crate::{Fix, Goal, Place, Plan, Point};

/// Monday 3 March 2025, 08:10 UTC.
const DEPARTURE: Timestamp = Timestamp::constant(1_740_989_400, 0);
const FIRST_STOP: Point = Point { lat: 47.3769, lon: 8.5417 };
/// Metres a second squared, speeding up and slowing down.
const ACCELERATION: f64 = 1.0;
const ACCURACY: f64 = 8.0;

/// A tram ride of about five minutes, with two stops, a tunnel and a hold-up at a signal.
fn commute() -> Track {
    Track::new(FIRST_STOP, DEPARTURE)
        .wait(5)
        .ride(450.0, 20.0, 13.0)
        .wait(15)
        .in_tunnel(|track| track.ride(550.0, 45.0, 15.0))
        .ride(150.0, 45.0, 10.0)
        .wait(15)
        .ride(350.0, 80.0, 13.0)
        .wait(40)
        .ride(700.0, 60.0, 13.0)
        .wait(120)
}

pub fn plan() -> Plan {
    Goal::Destination(Place::from(commute().position())).into()
}

pub fn fixes() -> Vec<Fix> {
    commute().into_fixes()
}

/// Draws a journey as a receiver would report it: a fix a second, with a few metres of wander.
#[derive(Clone, Debug)]
pub struct Track {
    departure: Timestamp,
    seconds: u32,
    position: Point,
    fixes: Vec<Fix>,
}

impl Track {
    pub fn new(position: Point, departure: Timestamp) -> Self {
        let mut track = Self { departure, seconds: 0, position, fixes: Vec::new() };
        track.report(0.0);
        track
    }

    pub fn wait(mut self, seconds: u32) -> Self {
        for _ in 0..seconds {
            self.step(0.0, 0.0);
        }
        self
    }

    /// From rest to rest, on a bearing in degrees.
    pub fn ride(mut self, metres: f64, bearing: f64, top_speed: f64) -> Self {
        let (mut left, mut speed) = (metres, 0.0_f64);
        while left > 0.0 && top_speed > 0.0 {
            let can_stop_from = (2.0 * ACCELERATION * left).sqrt();
            speed = (speed + ACCELERATION).min(top_speed).min(can_stop_from).min(left);
            left -= speed;
            self.step(speed, bearing);
        }
        self
    }

    /// At a steady speed, with no stop at either end.
    pub fn cruise(mut self, metres: f64, bearing: f64, speed: f64) -> Self {
        let seconds = (metres / speed).round().max(1.0);
        for _ in 0..seconds as u32 {
            self.step(metres / seconds, bearing);
        }
        self
    }

    /// Travels a stretch with no fixes.
    pub fn in_tunnel(self, stretch: impl FnOnce(Self) -> Self) -> Self {
        let reported = self.fixes.len();
        let mut track = stretch(self);
        track.fixes.truncate(reported);
        track
    }

    pub fn position(&self) -> Point {
        self.position
    }

    /// How long the journey has lasted so far.
    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    pub fn into_fixes(self) -> Vec<Fix> {
        self.fixes
    }

    fn step(&mut self, speed: f64, bearing: f64) {
        self.seconds += 1;
        self.position = self.position.moved(speed, bearing);
        self.report(speed);
    }

    fn report(&mut self, speed: f64) {
        let t = f64::from(self.seconds);
        self.fixes.push(Fix {
            time: self.departure + SignedDuration::from_secs(self.seconds.into()),
            point: self.position.moved(2.0 + (t / 5.0).sin(), t * 11.0),
            accuracy: Some(ACCURACY),
            speed: Some(speed),
        });
    }
}
