use jiff::{ZonedDateTime, civil};
use serde::{Deserialize, Serialize};

use crate::{
    Approach, Fix, Forecast, Goal, Memory, Outlook, Place, Plan, Point, TripTime, alerts::Alerts,
    outlook::whole_seconds, timer::Timer,
};

/// The longest that the clock waits for "On board", in seconds, in case it is never pressed.
const LONGEST_WAIT: f64 = 20.0 * 60.0;
/// How long "We're stuck" holds the clock.
const STUCK_FOR: f64 = 3.0 * 60.0;
/// What "Still riding" adds.
const STILL_RIDING_FOR: f64 = 3.0 * 60.0;

/// The player's own word on the trip, which always wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Correction {
    /// "I'm here."
    Here,
    /// So many minutes more, or fewer.
    Minutes(i32),
    /// "We're stuck": holds the clock for a few minutes, or until [`Correction::OnBoard`].
    Stuck,
    /// The trip was declared over too soon.
    StillRiding,
    /// The wait is over, or the vehicle moves again.
    OnBoard,
    /// This leg ends now.
    Changing,
}

/// What a source of location or of arrival times has to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Fix(Fix),
    SecondsLeft(u32),
}

/// One trip in progress. It is saved with the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trip {
    plan: Plan,
    timer: Option<Timer>,
    position: Option<Point>,
    approach: Approach,
    alerts: Alerts,
}

impl Trip {
    /// A trip whose [`TripTime::ZERO`] is at `start`.
    pub fn new(plan: Plan, start: &ZonedDateTime, _memory: &Memory) -> Self {
        let timer = match &plan.goal {
            Goal::Minutes(legs) => {
                let seconds = legs.minutes().iter().map(|&minutes| f64::from(minutes) * 60.0);
                let mut timer = Timer::new(TripTime::ZERO, seconds);
                timer.hold(if plan.waiting { LONGEST_WAIT } else { 0.0 }, TripTime::ZERO);
                Some(timer)
            }
            Goal::ArriveBy(time) => Some(Timer::new(TripTime::ZERO, [seconds_until(*time, start)])),
            Goal::Destination(_) => None,
        };
        Self { plan, timer, position: None, approach: Approach::Riding, alerts: Alerts::default() }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn report(&mut self, report: Report, now: TripTime) {
        match report {
            Report::Fix(fix) => self.fix(fix, now),
            Report::SecondsLeft(seconds) => self.seconds_left(seconds, now),
        }
    }

    /// Takes a fix that is delivered at `now`.
    pub fn fix(&mut self, fix: Fix, _now: TripTime) {
        self.position = Some(fix.point);
    }

    /// Takes the time left from a source that knows better, such as the vehicle or its timetable.
    pub fn seconds_left(&mut self, seconds: u32, now: TripTime) {
        self.timer = Some(Timer::new(now, [f64::from(seconds)]));
    }

    pub fn correct(&mut self, correction: Correction, now: TripTime) {
        let likely = f64::from(self.outlook(now).forecast.likely);
        let timer = self.timer.get_or_insert_with(|| Timer::new(now, [likely]));
        match correction {
            Correction::Here => *timer = Timer::new(now, []),
            Correction::Minutes(minutes) => timer.add(f64::from(minutes) * 60.0, now),
            Correction::Stuck => timer.hold(STUCK_FOR, now),
            Correction::StillRiding => timer.add(STILL_RIDING_FOR, now),
            Correction::OnBoard => timer.hold(0.0, now),
            Correction::Changing => timer.change(now),
        }
        self.approach = Approach::Riding;
    }

    /// What the game should expect at `now`. Cheap enough to call every tick.
    pub fn outlook(&mut self, now: TripTime) -> Outlook {
        let mut outlook = match &self.timer {
            Some(timer) => timer.outlook(now),
            None => self.by_distance(),
        };
        self.approach = self.approach.max(outlook.approach);
        outlook.approach = self.approach;
        outlook.alerts = self.alerts.update(&outlook);
        outlook
    }

    /// The clock stands still until [`Correction::OnBoard`].
    pub fn is_waiting(&self, now: TripTime) -> bool {
        self.timer.as_ref().is_some_and(|timer| timer.is_held(now))
    }

    /// Whether fixes are still of use. After the run ends, keep passing them until this turns
    /// false, so that the memory learns the real stop; then call [`Trip::finish`].
    pub fn wants_fixes(&self, _now: TripTime) -> bool {
        self.plan.uses_location() && self.approach != Approach::Arrived
    }

    /// Adds what this trip has taught to the memory.
    pub fn finish(self, _now: TripTime, memory: &mut Memory) {
        if let (Some(name), Some(point)) = (self.plan.learn_as, self.position) {
            memory.save_place(Place { name, point });
        }
    }

    fn by_distance(&self) -> Outlook {
        let metres = match (&self.plan.goal, self.position) {
            (Goal::Destination(place), Some(here)) => here.metres_to(place.point),
            _ => 5000.0,
        };
        let [early, likely, late] = [10.0, 6.0, 3.0].map(|speed| whole_seconds(metres / speed));
        let approach = match metres {
            ..60.0 => Approach::Arrived,
            ..200.0 => Approach::Arriving,
            _ => Approach::Riding,
        };
        let forecast = Forecast { early, likely, late };
        Outlook { forecast, approach, lead: 20, guessing: self.position.is_none(), ..Outlook::default() }
    }
}

/// Seconds until the local clock next shows `time`, across any change of daylight saving.
fn seconds_until(time: civil::Time, start: &ZonedDateTime) -> f64 {
    let on = |day: &ZonedDateTime| day.with().time(time).build().ok();
    let next = on(start).filter(|today| today > start).or_else(|| on(&start.tomorrow().ok()?));
    next.map_or(0.0, |next| start.duration_until(&next).as_secs_f64())
}
