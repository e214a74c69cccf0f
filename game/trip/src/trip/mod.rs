mod corrections;

use jiff::{ZonedDateTime, civil};
use serde::{Deserialize, Serialize};

pub use self::corrections::Correction;
use crate::alerts::Alerts;
use crate::live::Live;
use crate::log::Log;
use crate::navigator::Navigator;
use crate::sampling::{Sampler, Sampling};
use crate::timer::Timer;
use crate::tracker::Tracker;
use crate::{Approach, Clues, Fix, Forecast, Goal, Memory, Model, Outlook, Plan, Signal, TripTime};

/// The longest that the clock waits for "On board", in seconds, in case it is never pressed.
const LONGEST_WAIT: f64 = 20.0 * 60.0;
/// Seconds without a usable fix after which the player is asked for a rough length.
const ASK_AFTER: f64 = 20.0;
/// Moving at so many metres a second ends the wait for "On board".
const UNDER_WAY: f64 = 4.0;

/// What a source of location or of arrival times has to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Fix(Fix),
    SecondsLeft(u32),
    /// Seconds left by the timetable alone, which count only where location is of no use.
    Timetabled(u32),
    /// The feed's last word no longer holds: its vehicle is cancelled.
    Withdrawn,
}

/// Whether the player has been asked for a rough length.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum RoughLength {
    NotGiven,
    /// The timer holds it.
    Running,
    NotNeeded,
}

/// One trip in progress. It is saved with the run.
///
/// The forecast comes from the first there is of a live feed, a timer, and location.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trip {
    plan: Plan,
    live: Option<Live>,
    timer: Option<Timer>,
    navigator: Option<Navigator>,
    #[serde(default)]
    sampler: Sampler,
    tracker: Tracker,
    rough_length: RoughLength,
    awaits_boarding: bool,
    approach: Approach,
    alerts: Alerts,
    log: Log,
}

impl Trip {
    /// A trip whose [`TripTime::ZERO`] is at `start`.
    pub fn new(plan: Plan, start: &ZonedDateTime, memory: &Memory) -> Self {
        Self::with_model(plan, start, memory, Model::FITTED)
    }

    /// A trip with other constants than the fitted ones, for cross-validation.
    pub fn with_model(plan: Plan, start: &ZonedDateTime, memory: &Memory, model: Model) -> Self {
        let awaits_boarding = plan.waiting && !matches!(plan.goal, Goal::ArriveBy(_));
        let (timer, navigator) = match &plan.goal {
            Goal::Minutes(legs) => {
                let seconds = legs.minutes().iter().map(|&minutes| f64::from(minutes) * 60.0);
                let mut timer = Timer::new(TripTime::ZERO, seconds);
                timer.hold(if awaits_boarding { LONGEST_WAIT } else { 0.0 }, TripTime::ZERO);
                (Some(timer), None)
            }
            Goal::ArriveBy(time) => (Some(Timer::new(TripTime::ZERO, [seconds_until(*time, start)])), None),
            Goal::Destination(place) => {
                (None, Some(Navigator::new(model, place.point, &memory.recall(place.point, start))))
            }
        };
        Self {
            plan,
            live: None,
            timer,
            navigator,
            sampler: Sampler::default(),
            tracker: Tracker::default(),
            rough_length: RoughLength::NotGiven,
            awaits_boarding,
            approach: Approach::Riding,
            alerts: Alerts::default(),
            log: Log::new(start.datetime()),
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn report(&mut self, report: Report, now: TripTime) {
        match report {
            Report::Fix(fix) => self.fix(fix, now),
            Report::SecondsLeft(seconds) => self.seconds_left(seconds, now),
            Report::Timetabled(seconds) => self.timetabled(seconds, now),
            Report::Withdrawn => self.withdraw_feed(now),
        }
    }

    /// Takes a fix that is delivered at `now`. A trip that uses no location ignores it.
    pub fn fix(&mut self, fix: Fix, now: TripTime) {
        if !self.plan.uses_location() || !self.sampler.takes(&fix, now) {
            return;
        }
        let trusted = self.tracker.add(fix, now);
        if let (Some(navigator), Some(glimpse)) = (&mut self.navigator, self.tracker.glimpse()) {
            navigator.glimpse(glimpse);
        }
        let Some(here) = trusted else { return };
        if !here.is_coarse() {
            if self.rough_length == RoughLength::Running {
                self.timer = None;
            }
            self.rough_length = RoughLength::NotNeeded;
            let is_under_way = self.tracker.motion.recent.headway(0.0) > UNDER_WAY;
            if self.awaits_boarding && is_under_way {
                self.correct(Correction::OnBoard, now);
            }
            self.live.take_if(|live| self.navigator.is_some() && live.yields_to_location(is_under_way, now));
        }
        self.log.follow(here, &self.tracker);
        if let Some(navigator) = &mut self.navigator {
            navigator.follow(here, &self.tracker);
            if navigator.has_arrived(here.time) {
                self.log.end(here.time, &self.tracker);
            }
        }
    }

    /// Takes the time left from a source that knows better, such as the vehicle or its timetable.
    pub fn seconds_left(&mut self, seconds: u32, now: TripTime) {
        self.live = Some(Live::new(seconds, false, now, self.live.as_ref()));
    }

    fn timetabled(&mut self, seconds: u32, now: TripTime) {
        // A timetable that has run out while location carried the forecast is a late vehicle's.
        if self.live.is_some() || (seconds > 0 && self.signal(now) != Some(Signal::Good)) {
            self.live = Some(Live::new(seconds, true, now, self.live.as_ref()));
        }
    }

    /// Tells whether the player is playing. Where play stops for good is a hint of the real stop.
    pub fn set_playing(&mut self, is_playing: bool, now: TripTime) {
        self.log.set_playing(is_playing, now, &self.tracker);
    }

    /// What the game should expect at `now`. Cheap enough to call every tick.
    pub fn outlook(&mut self, now: TripTime) -> Outlook {
        if self.awaits_boarding && now.seconds() >= LONGEST_WAIT {
            self.board(now);
        }
        let mut outlook = self.estimate(now);
        self.advance(outlook.approach, now);
        outlook.approach = self.approach;
        if self.approach == Approach::Arrived {
            (outlook.forecast, outlook.change_in) = (Forecast::exactly(0), None);
        }
        let changes_ahead = match (outlook.change_in, &self.timer, &self.navigator) {
            (Some(_), Some(timer), _) => timer.changes_ahead(now),
            (Some(_), _, Some(navigator)) => navigator.changes_ahead(now).count(),
            _ => 0,
        };
        if self.alerts.has_passed_change(changes_ahead, now) {
            self.log.assume_change(now);
        }
        self.sampler.sampling = Sampling::of(&outlook, &self.tracker.motion);
        Outlook { alerts: self.alerts.update(&outlook, changes_ahead, now), ..outlook }
    }

    /// Moves the approach on, by what the forecast's source says and by what the fixes show.
    fn advance(&mut self, by_source: Approach, now: TripTime) {
        self.approach = self.approach.max(by_source);
        let navigator = self.navigator.as_ref();
        let is_there = navigator.is_some_and(|navigator| navigator.has_arrived(now));
        let is_overdue = navigator.is_some_and(|navigator| navigator.is_long_overdue(now));
        let is_by_location = self.timer.is_none() && self.live.is_none();
        if is_there || by_source == Approach::Arrived {
            self.approach = Approach::Arrived;
            self.log.end(now, &self.tracker);
        } else if is_by_location && is_overdue && self.approach == Approach::Arriving {
            // An end that only the clock of a lost signal tells of is nothing to learn from.
            self.approach = Approach::Arrived;
            self.log.presume_end(now);
        }
    }

    fn estimate(&self, now: TripTime) -> Outlook {
        let guessing = self.signal(now).is_some_and(|signal| signal != Signal::Good);
        match (&self.live, &self.timer, &self.navigator) {
            (Some(live), ..) => live.outlook(now),
            (_, Some(timer), navigator) => {
                Outlook { guessing: guessing && navigator.is_some(), ..timer.outlook(now) }
            }
            (.., Some(navigator)) => Outlook {
                guessing,
                ..navigator.outlook(if self.awaits_boarding { TripTime::ZERO } else { now })
            },
            (None, None, None) => Outlook::default(),
        }
    }

    /// How often fixes are wanted, as of the last outlook.
    pub fn sampling(&self) -> Sampling {
        self.sampler.sampling
    }

    /// The clock stands still until [`Correction::OnBoard`].
    pub fn is_waiting(&self, now: TripTime) -> bool {
        self.awaits_boarding || self.timer.as_ref().is_some_and(|timer| timer.is_held(now))
    }

    /// `None` for a trip that uses no location.
    pub fn signal(&self, now: TripTime) -> Option<Signal> {
        self.plan.uses_location().then(|| self.tracker.signal(now))
    }

    /// There is nothing to go by: offer to take a rough number of minutes, as [`Correction::About`].
    pub fn needs_minutes(&self, now: TripTime) -> bool {
        self.is_blind() && now.seconds() >= ASK_AFTER
    }

    fn is_blind(&self) -> bool {
        let is_new_way = self.navigator.as_ref().is_some_and(|navigator| !navigator.knows_the_way());
        let has_other_source = self.live.is_some() || self.timer.is_some();
        is_new_way && !has_other_source && self.rough_length == RoughLength::NotGiven
    }

    /// What the forecast for a new route goes by at the last fix, for fitting the [`Model`].
    pub fn clues(&self) -> Option<(TripTime, Clues)> {
        let here = self.tracker.position()?;
        Some((here.time, self.navigator.as_ref()?.clues(here, &self.tracker.motion)))
    }

    /// Whether fixes are still of use. After the run ends, keep passing them until this turns
    /// false, so that the memory learns the real stop; then call [`Trip::finish`].
    pub fn wants_fixes(&self, now: TripTime) -> bool {
        self.plan.uses_location() && self.log.is_open(now)
    }

    /// Adds what this trip has taught to the memory. A trip that was given up teaches nothing.
    pub fn finish(mut self, now: TripTime, memory: &mut Memory) {
        if self.outlook(now).approach == Approach::Arriving && self.timer.is_some() {
            self.log.end(now, &self.tracker);
        }
        let destination = match (self.plan.goal, &self.navigator) {
            (Goal::Destination(place), Some(navigator)) => Some((place, navigator.stop())),
            _ => None,
        };
        self.log.teach(memory, destination, self.plan.learn_as, self.tracker.trace.points());
    }
}

/// Seconds until the local clock next shows `time`, across any change of daylight saving.
fn seconds_until(time: civil::Time, start: &ZonedDateTime) -> f64 {
    let on = |day: &ZonedDateTime| day.with().time(time).build().ok();
    let next = on(start).filter(|today| today > start).or_else(|| on(&start.tomorrow().ok()?));
    next.map_or(0.0, |next| start.duration_until(&next).as_secs_f64())
}
