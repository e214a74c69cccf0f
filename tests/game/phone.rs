//! A session on a fake device, and what it has shown so far.

use std::rc::Rc;
use std::time::Duration;

use bots::Skill;
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ride::{Ending, FakePlatform, Notice, Options, Pilot, Ride, Session};
use trip::demo::Track;
use trip::{Goal, Legs, Place, Plan, Point};
use world::{Event, Rules};

pub const FRAME: Duration = Duration::from_millis(100);

pub struct Phone {
    pub platform: FakePlatform,
    pub session: Session,
    /// Each with its second of the trip.
    pub events: Vec<(f64, Event)>,
    pub alerts: Vec<f64>,
}

impl Phone {
    pub fn new(options: Options) -> Self {
        Self::open(FakePlatform::default(), options)
    }

    pub fn open(platform: FakePlatform, options: Options) -> Self {
        Self::under(rules(), platform, options)
    }

    pub fn under(rules: Rc<Rules>, mut platform: FakePlatform, options: Options) -> Self {
        let session = Session::open(rules, options, &mut platform);
        Self { platform, session, events: Vec::new(), alerts: Vec::new() }
    }

    pub fn riding(plan: Plan, options: Options) -> Self {
        let mut phone = Self::new(options);
        phone.start(plan);
        phone
    }

    /// Kills the game with no warning, and opens it again later.
    pub fn reopen(mut self, after: Duration, options: Options) -> Self {
        self.platform.sleep(after);
        (self.platform.tracking, self.platform.awake) = (false, false);
        Self::open(self.platform, options)
    }

    pub fn start(&mut self, plan: Plan) {
        self.session.start(plan, &mut self.platform);
    }

    /// Starts a trip to the end of a track, whose fixes the device then gives.
    pub fn follow(&mut self, track: Track) {
        let plan = Goal::Destination(Place::from(track.position())).into();
        self.platform.fixes = Some(trip::Replay::new(track.into_fixes()));
        self.start(plan);
    }

    /// Gives the number of ticks in the frame.
    pub fn frame(&mut self, length: Duration) -> usize {
        self.platform.sleep(length);
        self.session.begin_frame(&mut self.platform);
        let mut ticks = 0;
        while let Some(tick) = self.session.next_tick(&mut self.platform) {
            ticks += 1;
            self.events.extend(tick.events.iter().map(|&event| (tick.time.seconds(), event)));
            self.alerts.extend(tick.alert.then_some(tick.time.seconds()));
        }
        ticks
    }

    pub fn play(&mut self, seconds: u32) {
        for _ in 0..seconds * 10 {
            self.frame(FRAME);
        }
    }

    pub fn play_until(&mut self, done: impl Fn(&Self) -> bool) {
        let limit = self.platform.clock + minutes(180);
        while !done(self) {
            assert!(self.platform.clock < limit, "it has not happened in three hours");
            self.frame(FRAME);
        }
    }

    pub fn play_out(&mut self) -> Ending {
        self.play_until(|phone| phone.ride().ending().is_some());
        self.ride().ending().unwrap()
    }

    pub fn ride(&self) -> &Ride {
        self.session.ride().expect("a ride is on screen")
    }

    pub fn now(&self) -> f64 {
        self.ride().now().seconds()
    }

    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|(_, event)| wanted(event)).count()
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        std::iter::from_fn(|| self.session.take_notice()).collect()
    }
}

pub fn rules() -> Rc<Rules> {
    thread_local!(static RULES: Rc<Rules> = Rc::new(Rules::built_in().unwrap()));
    RULES.with(Rc::clone)
}

pub fn timer(minutes: u32) -> Plan {
    Goal::Minutes(Legs::single(minutes)).into()
}

pub fn minutes(count: u64) -> Duration {
    Duration::from_secs(60 * count)
}

/// Four minutes on a bus, and then a wait at the stop.
pub fn bus_ride() -> Track {
    let start = Track::new(Point { lat: -33.86, lon: -70.65 }, Timestamp::constant(1_750_000_000, 0));
    start.ride(1000.0, 30.0, 11.0).wait(20).ride(1200.0, 60.0, 11.0).wait(300)
}

pub fn person(seed: u64) -> Options {
    Options { seed: Some(seed), ..Options::default() }
}

pub fn bot(pilot: impl Into<Pilot>, seed: u64) -> Options {
    Options { pilot: Some(pilot.into()), ..person(seed) }
}

pub fn any_skill() -> impl Strategy<Value = Skill> {
    prop::sample::select(&Skill::NAMES[..]).prop_map(|name| name.parse().unwrap())
}

/// The same cases on every run.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 32,
        ..ProptestConfig::default()
    }
}
