//! One run on one trip: time, fixes, corrections and controls go in, and events come out.

mod journey;
mod stored;
mod summary;
mod ticking;
mod vehicle;

use std::collections::VecDeque;
use std::time::Duration;

use jiff::{ZonedDateTime, civil};
use serde::{Deserialize, Serialize};
use trip::{Correction, Goal, Legs, Memory, Outlook, Plan, TripTime};
use world::{Act, Action, Controls, Event, Outcome, Rules, Scene, Setup, Stick, World};

use self::journey::Journey;
pub use self::stored::StoredRide;
use crate::crash::BlackBox;
use crate::history::{History, Sample};
use crate::metronome::Metronome;
use crate::pilot::{Autopilot, Pilot};
use crate::replay::{Recorder, Replay};
use crate::{Bestiary, Daily, Lookout};

/// The time given to finish a finale that was held.
const ENCORE_MINUTES: u32 = 1;

/// A run in progress, or its result. A [`Session`](crate::Session) drives it.
pub struct Ride {
    state: State,
    journey: Journey,
    world: World,
    stick: Option<Stick>,
    /// The world takes one a tick, so the rest wait their turn.
    actions: VecDeque<Action>,
    autopilot: Option<Autopilot>,
    recorder: Option<Recorder>,
    black_box: BlackBox,
    events: Vec<Event>,
    alert: bool,
}

/// The ride's own part of a save.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct State {
    /// Counts the rides on this device, so that none is banked or remembered twice.
    #[serde(deserialize_with = "crate::save::ride_number")]
    number: u64,
    seed: u64,
    metronome: Metronome,
    history: History,
    /// The world's clock when a held finale was taken up, which has a timer of its own.
    encore_from: Option<u32>,
    ended: Option<(TripTime, Ending)>,
    /// The player has left the result behind.
    dismissed: bool,
    #[serde(default)]
    heat: u8,
    #[serde(default)]
    daily: Option<Daily>,
    #[serde(default)]
    met: Bestiary,
    /// When and for where it set out, which an encore does not change. `None` keeps it out of the log.
    #[serde(default)]
    origin: Option<(civil::DateTime, Plan)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Victory,
    /// The duel was lost.
    Escaped,
    /// The boss still stands, and the finale waits to be finished or banked.
    Held,
    /// Held, because nothing was heard of the trip for an hour.
    Silence,
}

impl From<world::Ending> for Ending {
    fn from(ending: world::Ending) -> Self {
        match ending {
            world::Ending::Victory => Self::Victory,
            world::Ending::Escaped => Self::Escaped,
            world::Ending::Held => Self::Held,
        }
    }
}

/// What one tick brought.
#[derive(Clone, Copy)]
pub struct Tick<'a> {
    pub time: TripTime,
    pub scene: &'a Scene,
    pub events: &'a [Event],
    /// Give the get-off warning now. It can come after the run has ended.
    pub alert: bool,
    pub ride: &'a Ride,
}

impl Ride {
    pub fn scene(&self) -> &Scene {
        self.world.scene()
    }

    pub fn outlook(&self) -> Outlook {
        self.journey.outlook
    }

    pub fn plan(&self) -> &Plan {
        &self.journey.log.plan
    }

    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    pub fn now(&self) -> TripTime {
        self.state.metronome.now()
    }

    /// How far to draw things from the last tick's place to this one's, from 0 to 1.
    pub fn between(&self) -> f32 {
        if self.ending().is_some() { 1.0 } else { self.state.metronome.between() }
    }

    /// The trip's clock stands still until [`Correction::OnBoard`].
    pub fn is_waiting(&self) -> bool {
        self.journey.trip.is_waiting(self.now())
    }

    /// `None` for a trip that uses no location.
    pub fn signal(&self) -> Option<trip::Signal> {
        self.journey.trip.signal(self.now())
    }

    /// There is nothing to go by: offer to take a rough length, as [`Correction::About`].
    pub fn needs_minutes(&self) -> bool {
        self.ending().is_none() && self.journey.trip.needs_minutes(self.now())
    }

    /// The boss is dead and the stop is still to come: the rooms from here on are its vault.
    pub fn is_in_vault(&self) -> bool {
        self.ending().is_none() && self.scene().finale.act == Act::Fallen
    }

    /// This is a held finale being finished, with no real trip behind it.
    pub fn is_encore(&self) -> bool {
        self.state.encore_from.is_some()
    }

    /// It runs against a timer of the game's own, with no stop to warn of or to remember.
    pub fn has_no_stop(&self) -> bool {
        self.is_encore() || self.state.daily.is_some()
    }

    pub fn is_demo(&self) -> bool {
        self.journey.is_demo()
    }

    /// A bot is playing.
    pub fn is_piloted(&self) -> bool {
        self.autopilot.is_some()
    }

    /// The trip is still watched, for the alert and the route memory. This outlasts the run.
    pub fn is_following(&self) -> bool {
        self.journey.is_followed()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.state.ended.map(|(_, ending)| ending)
    }

    /// What the run comes to, if it ends now.
    pub fn outcome(&self, rules: &Rules) -> Outcome {
        self.world.outcome(rules)
    }

    /// From the first tick to the last, in a bounded number of samples.
    pub fn history(&self) -> &[Sample] {
        self.state.history.samples()
    }

    pub fn state_hash(&self) -> u64 {
        self.world.state_hash()
    }
}

/// What only the session may do.
impl Ride {
    pub(crate) fn new(
        rules: &Rules,
        number: u64,
        setup: &Setup,
        plan: Plan,
        start: &ZonedDateTime,
        memory: &Memory,
    ) -> Self {
        let origin = (plan != trip::demo::plan()).then(|| (start.datetime(), plan.clone()));
        let state = State { number, seed: setup.seed, heat: setup.heat, origin, ..State::default() };
        Self::of(state, Journey::new(plan, start, memory), World::new(rules, setup))
    }

    fn of(state: State, journey: Journey, world: World) -> Self {
        Self {
            state,
            journey,
            world,
            stick: None,
            actions: VecDeque::new(),
            autopilot: None,
            recorder: None,
            black_box: BlackBox::default(),
            events: Vec::new(),
            alert: false,
        }
    }

    pub(crate) fn equip(&mut self, rules: &Rules, pilot: Option<Pilot>, record: bool, black_box: &BlackBox) {
        black_box.clear();
        self.black_box = black_box.clone();
        self.autopilot = pilot.map(|pilot| Autopilot::new(pilot, self.state.seed));
        self.recorder = record.then(|| Recorder::new(rules, &self.world));
    }

    pub(crate) fn number(&self) -> u64 {
        self.state.number
    }

    pub(crate) fn is_held(&self) -> bool {
        matches!(self.ending(), Some(Ending::Held | Ending::Silence))
    }

    pub(crate) fn is_dismissed(&self) -> bool {
        self.state.dismissed
    }

    /// `clock` is the platform's, as of the ride's present time.
    pub(crate) fn lookout(&self, clock: Duration) -> Lookout {
        Lookout::new(self.journey.trip.clone(), self.now(), clock)
    }

    /// While there is play to come, or a warning.
    pub(crate) fn wants_screen(&self) -> bool {
        self.ending().is_none() || (self.is_following() && !self.journey.has_arrived())
    }

    pub(crate) fn wants_location(&self) -> bool {
        self.is_following() && !self.is_demo() && self.plan().uses_location()
    }

    /// Whether the last tick changed anything that the clock alone would not bring back.
    pub(crate) fn has_news(&self) -> bool {
        let moves = self.ending().is_none() && !self.scene().is_halted();
        moves || self.alert || !self.events.is_empty() || self.journey.last_word() == self.now()
    }

    pub(crate) fn replay(&self) -> Option<Replay> {
        self.recorder.as_ref().map(|recorder| recorder.replay(&self.world))
    }

    pub(crate) fn steer(&mut self, stick: Option<Stick>) {
        self.stick = stick;
    }

    pub(crate) fn act(&mut self, action: Action) {
        if self.ending().is_none() {
            self.actions.push_back(action);
        }
    }

    pub(crate) fn correct(&mut self, correction: Correction) {
        if !self.takes(correction) {
            return;
        }
        if correction == Correction::StillRiding {
            self.journey.log.stopped = None;
            self.resume();
        }
        if self.is_following() {
            self.journey.correct(correction, self.now());
        }
    }

    /// Takes a held finale up again, against a short timer.
    pub(crate) fn encore(&mut self, start: &ZonedDateTime) {
        self.state.encore_from = Some(self.clock());
        self.state.metronome = Metronome::default();
        self.state.dismissed = false;
        self.journey =
            Journey::new(Goal::Minutes(Legs::single(ENCORE_MINUTES)).into(), start, &Memory::default());
        self.resume();
    }

    fn resume(&mut self) {
        if self.state.ended.take().is_some() {
            self.actions.push_back(Action::Resume);
        }
    }

    /// Ends the run at once, if it has not ended, and takes it off the screen.
    pub(crate) fn dismiss(&mut self, rules: &Rules) {
        if self.ending().is_none() {
            self.step(rules, Controls { stick: None, action: Some(Action::Leave) });
        }
        self.state.dismissed = true;
    }

    /// Stops following the trip, and tells the memory of it if it was a real one.
    pub(crate) fn teach(&mut self, memory: &mut Memory) {
        self.journey.stop(self.now());
        if let Some(end) = self.journey.log.stopped.filter(|_| !self.is_demo() && !self.has_no_stop()) {
            self.journey.trip.clone().finish(end, memory);
        }
    }
}
