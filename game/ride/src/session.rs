//! Everything about one player on one device: the profile, the route memory and the ride.

mod banking;
mod crashing;
mod fetching;
mod locating;
mod repacking;
mod saving;
mod transfer;

use std::rc::Rc;
use std::time::Duration;

use editor::Library;
use trip::{Correction, Goal, Legs, Memory, Plan};
use world::{Action, Rules, Stick};

use self::fetching::Requests;
use self::locating::Locating;
pub use self::transfer::Transfer;
use crate::crash::{BlackBox, Crash};
use crate::save::{Document, Ledger, Notice, Store};
use crate::{Daily, Lookout, Packs, Pilot, Platform, Profile, Replay, Ride, Tick};

/// The most real time that one frame plays. Beyond it a person could not react to what they missed.
const CATCH_UP: Duration = Duration::from_millis(300);
/// Frames further apart than this mean that the game was not running.
const SUSPENDED: Duration = Duration::from_secs(10);
/// After an absence this long, the result of a trip that is over is no longer shown.
const STALE_RESULT: Duration = Duration::from_secs(30 * 60);

/// How runs are played, where that is not by a person in real time.
pub struct Options {
    /// For every run; otherwise each has its own.
    pub seed: Option<u64>,
    pub pilot: Option<Pilot>,
    pub wishes: crate::Wishes,
    /// Trip seconds to a second of the platform's clock. Positive and finite.
    pub speed: f64,
    /// The time between saves of a run, by the platform's clock.
    pub save_every: Duration,
    /// Those that the rules were loaded with.
    pub packs: Vec<content::AddOn>,
    /// Is given the run so far when it ends, and when the session closes.
    pub record: Option<Box<dyn FnMut(Replay)>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: None,
            pilot: None,
            wishes: crate::Wishes::default(),
            speed: 1.0,
            save_every: Duration::from_secs(3),
            packs: Vec::new(),
            record: None,
        }
    }
}

/// The game without its pictures.
///
/// Each frame, pass on the player's input, call [`Session::begin_frame`], and then
/// [`Session::next_tick`] until it gives `None`. Do that on every screen: saving, and following a
/// trip whose run is over, happen in those calls.
pub struct Session {
    rules: Rc<Rules>,
    options: Options,
    profile: Ledger<Profile>,
    memory: Ledger<Memory>,
    packs: Packs,
    levels: Library,
    /// On screen, held, or dismissed and still followed.
    ride: Option<Ride>,
    store: Store,
    black_box: BlackBox,
    /// Until its report has been offered.
    crash: Option<Crash>,
    /// The platform's clock when the ride's time last moved.
    clock: Duration,
    next_save: Duration,
    locating: Option<Locating>,
    requests: Requests,
    /// What the platform was last told.
    tracking: bool,
    awake: bool,
}

impl Session {
    pub fn rules(&self) -> &Rc<Rules> {
        &self.rules
    }

    pub fn profile(&self) -> &Profile {
        &self.profile.value
    }

    /// For a change, which is saved at the end of the frame.
    pub fn profile_mut(&mut self) -> &mut Profile {
        self.save_soon(Document::Profile);
        &mut self.profile.value
    }

    /// Saved places and earlier rides.
    pub fn memory(&self) -> &Memory {
        &self.memory.value
    }

    /// For a change, which is saved at the end of the frame.
    pub fn memory_mut(&mut self) -> &mut Memory {
        self.save_soon(Document::Memory);
        &mut self.memory.value
    }

    pub fn levels(&self) -> &Library {
        &self.levels
    }

    /// For a change, which is saved at the end of the frame.
    pub fn levels_mut(&mut self) -> &mut Library {
        self.save_soon(Document::Levels);
        &mut self.levels
    }

    /// The ride to show: in play, or its result. With none, show the start screen.
    pub fn ride(&self) -> Option<&Ride> {
        self.ride.as_ref().filter(|ride| !ride.is_dismissed())
    }

    /// A run whose finale waits to be finished or banked.
    pub fn held(&self) -> Option<&Ride> {
        self.ride.as_ref().filter(|ride| ride.is_held())
    }

    /// For a shell to warn by, while a person is on a real trip.
    pub fn lookout(&self) -> Option<Lookout> {
        let is_real = |ride: &&Ride| !ride.is_demo() && !ride.has_no_stop() && !ride.is_piloted();
        let ride = self.ride.as_ref().filter(is_real).filter(|ride| ride.is_following())?;
        Some(ride.lookout(self.clock))
    }

    /// The oldest thing that the player has yet to be told.
    pub fn take_notice(&mut self) -> Option<Notice> {
        (!self.store.notices.is_empty()).then(|| self.store.notices.remove(0))
    }

    /// Nothing will happen until the player acts, so frames may stop.
    pub fn is_idle(&self) -> bool {
        let is_live = |ride: &Ride| ride.is_following() || ride.ending().is_none();
        let is_busy = self.locating.is_some() || self.ride.as_ref().is_some_and(is_live);
        !is_busy && (self.store.is_settled() || self.unsaved().is_some())
    }

    /// Banks any earlier run and starts a new one. [`trip::demo::plan`] brings its own fixes.
    pub fn start(&mut self, plan: Plan, platform: &mut dyn Platform) {
        self.retire();
        let start = platform.wall_time();
        let seed = self.options.seed.unwrap_or(start.timestamp().as_millisecond() as u64);
        let (mut setup, content) = (self.profile().setup(seed), &self.rules.content);
        setup.biome = content.biomes.name(self.profile().next_biome(content)).to_owned();
        let number = self.next_number();
        let setup = self.options.wishes.over(setup);
        let setup = world::Setup { rooms: self.levels.ride_rooms(&self.rules.content), ..setup };
        let ride = Ride::new(&self.rules, number, &setup, plan, &start, self.memory());
        if !ride.is_demo() {
            self.profile_mut().last_trip = Some(ride.plan().clone());
        }
        self.seat(ride, platform);
    }

    /// Banks any earlier run and starts today's dungeon, to which the profile brings nothing.
    pub fn start_daily(&mut self, platform: &mut dyn Platform) {
        self.retire();
        let (daily, plan) = (Daily::today(platform), Goal::Minutes(Legs::single(Daily::MINUTES)).into());
        let (setup, start) = (daily.setup(&self.rules.content), platform.wall_time());
        let ride = Ride::new(&self.rules, self.next_number(), &setup, plan, &start, &Memory::default());
        self.seat(ride.into_daily(daily), platform);
    }

    fn next_number(&self) -> u64 {
        self.profile.last_ride.max(self.memory.last_ride) + 1
    }

    /// Starts a trip that was named at launch, unless a person is already on it: repeating the
    /// command after a crash, or reloading the page, then goes on with the run.
    pub fn launch(&mut self, plan: Plan, platform: &mut dyn Platform) {
        let is_under_way = self.ride().is_some_and(|ride| {
            let same_seed = self.options.seed.is_none_or(|seed| seed == ride.seed());
            *ride.plan() == plan
                && same_seed
                && ride.is_following()
                && ride.ending().is_none()
                && !ride.is_piloted()
        });
        if !is_under_way {
            self.start(plan, platform);
        }
    }

    /// Where the thumb is from now on. `None` is lifted or paused, and halts the world.
    pub fn steer(&mut self, stick: Option<Stick>) {
        if let Some(ride) = &mut self.ride {
            ride.steer(stick);
        }
    }

    /// Does something once, in the next tick that is free. [`Action::Leave`] gives the run up.
    pub fn act(&mut self, action: Action) {
        if let Some(ride) = &mut self.ride {
            ride.act(action);
        }
    }

    /// Takes the player's word on the trip. [`Correction::StillRiding`] also reopens an ended run.
    pub fn correct(&mut self, correction: Correction) {
        if let Some(ride) = self.ride.as_mut().filter(|ride| !ride.is_dismissed()) {
            ride.correct(correction);
            self.save_soon(Document::Run);
        }
    }

    /// Lets the time since the last frame pass.
    pub fn begin_frame(&mut self, platform: &mut dyn Platform) {
        let now = platform.clock();
        let passed = now.saturating_sub(std::mem::replace(&mut self.clock, now));
        // A bot misses nothing in a long frame, so a slow display does not change its run.
        let catch_up = if self.options.pilot.is_some() { SUSPENDED } else { CATCH_UP };
        self.pass(passed, catch_up);
    }

    /// Runs the next tick of this frame. When there is none left, it ends the frame.
    ///
    /// A dismissed ride still ticks while its trip is followed, with no events but the alert.
    pub fn next_tick(&mut self, platform: &mut dyn Platform) -> Option<Tick<'_>> {
        if self.tick(platform).is_some() {
            return self.ride.as_ref().map(Ride::last_tick);
        }
        self.settle();
        self.instruct(platform);
        self.take_spare_fixes(platform);
        self.poll_vehicle(platform);
        self.autosave(platform);
        None
    }

    fn tick(&mut self, platform: &mut dyn Platform) -> Option<()> {
        let ride = self.ride.as_mut()?;
        let was_playing = ride.ending().is_none();
        ride.tick(&self.rules, |now| Locating::poll(&mut self.locating, platform, now))?;
        if was_playing && ride.ending().is_some() {
            self.save_soon(Document::Run);
            self.hand_over_replay();
        } else if ride.has_news() {
            self.store.touch(Document::Run);
        }
        Some(())
    }

    fn seat(&mut self, mut ride: Ride, platform: &mut dyn Platform) {
        ride.equip(&self.rules, self.options.pilot.clone(), self.options.record.is_some(), &self.black_box);
        self.ride = Some(ride);
        self.clock = platform.clock();
        self.save_soon(Document::Run);
        self.instruct(platform);
    }

    /// Lets real time pass, of which the last `catch_up` is played unless the game was suspended.
    fn pass(&mut self, time: Duration, catch_up: Duration) {
        let Some(ride) = &mut self.ride else { return };
        let speed = self.options.speed;
        if time > SUSPENDED {
            ride.skip(time.mul_f64(speed));
        } else {
            ride.advance(time.mul_f64(speed), catch_up.mul_f64(speed));
        }
        if time > STALE_RESULT && !ride.is_following() {
            self.dismiss();
        }
    }

    fn hand_over_replay(&mut self) {
        if let Some(record) = &mut self.options.record
            && let Some(replay) = self.ride.as_ref().and_then(Ride::replay)
        {
            record(replay);
        }
    }

    /// Has location and the screen on for exactly as long as the ride needs them.
    fn instruct(&mut self, platform: &mut dyn Platform) {
        let tracking = self.locating.is_some() || self.ride.as_ref().is_some_and(Ride::wants_location);
        if std::mem::replace(&mut self.tracking, tracking) != tracking {
            platform.track_location(tracking);
        }
        let awake = self.ride().is_some_and(Ride::wants_screen);
        if std::mem::replace(&mut self.awake, awake) != awake {
            platform.keep_awake(awake);
        }
    }
}
