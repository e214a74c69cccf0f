//! The trip's side of a ride: what is known of it, and for how long it is followed.

use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};
use services::motis::Follower;
use trip::{Approach, Correction, Goal, Memory, Outlook, Plan, Report, Trip, TripTime};

/// After this many seconds with no word from a feed or the player, a destination is given up.
const LONGEST_SILENCE: f64 = 60.0 * 60.0;
/// A destination that was due this many seconds ago, with no word since, is past.
const LONG_OVERDUE: f64 = 10.0 * 60.0;

pub struct Journey {
    pub log: Log,
    pub trip: Trip,
    pub outlook: Outlook,
    /// From the follower, since the last tick.
    pub pending: Option<Report>,
    /// The demo brings its own fixes, so that it plays and resumes on any platform.
    demo: Option<trip::Replay>,
    /// There has been word since the last look ahead.
    has_heard: bool,
}

/// The part of a journey whose stored form is stable. A trip can be made again from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Log {
    pub plan: Plan,
    began: Timestamp,
    utc_offset: i32,
    corrections: Vec<(TripTime, Correction)>,
    alerts_given: u8,
    last_word: TripTime,
    /// The late forecast as of the last word.
    due_by: TripTime,
    /// When the trip stopped being followed.
    pub stopped: Option<TripTime>,
    /// Of the vehicle that the player has chosen.
    #[serde(default)]
    pub follower: Option<Follower>,
}

impl Journey {
    pub fn new(plan: Plan, start: &ZonedDateTime, memory: &Memory) -> Self {
        let log = Log {
            plan: plan.clone(),
            began: start.timestamp(),
            utc_offset: start.offset().seconds(),
            corrections: Vec::new(),
            alerts_given: 0,
            last_word: TripTime::ZERO,
            due_by: TripTime::ZERO,
            stopped: None,
            follower: None,
        };
        Self::of(log, Trip::new(plan, start, memory), TripTime::ZERO)
    }

    /// Takes a saved journey up at `now`. With no `trip`, it is made again from the log.
    pub fn restore(log: Log, trip: Option<Trip>, memory: &Memory, now: TripTime) -> Self {
        let trip = trip.unwrap_or_else(|| {
            let zone = TimeZone::fixed(Offset::from_seconds(log.utc_offset).unwrap_or(Offset::UTC));
            let mut trip = Trip::new(log.plan.clone(), &ZonedDateTime::new(log.began, zone), memory);
            log.corrections.iter().for_each(|&(time, correction)| trip.correct(correction, time));
            trip
        });
        let mut journey = Self::of(log, trip, now);
        while journey.demo.as_mut().and_then(|demo| demo.poll(now)).is_some() {}
        journey
    }

    fn of(log: Log, trip: Trip, now: TripTime) -> Self {
        let demo = (log.plan == trip::demo::plan()).then(|| trip::Replay::new(trip::demo::fixes()));
        let has_heard = log.last_word == now;
        // Asking moves a trip on, and only a tick may do that.
        Self {
            outlook: trip.clone().outlook(log.stopped.unwrap_or(now)),
            log,
            trip,
            pending: None,
            demo,
            has_heard,
        }
    }

    pub fn is_demo(&self) -> bool {
        self.demo.is_some()
    }

    pub fn is_followed(&self) -> bool {
        self.log.stopped.is_none()
    }

    pub fn has_arrived(&self) -> bool {
        self.outlook.approach == Approach::Arrived
    }

    /// Takes the reports that are due and looks ahead. True if a get-off warning is due.
    pub fn follow(&mut self, now: TripTime, mut poll: impl FnMut(TripTime) -> Option<Report>) -> bool {
        while let Some(report) = match &mut self.demo {
            Some(demo) => demo.poll(now).map(Report::Fix),
            None => self.pending.take().or_else(|| poll(now)),
        } {
            self.trip.report(report, now);
            self.hear(now);
        }
        self.outlook = self.trip.outlook(now);
        if std::mem::take(&mut self.has_heard) {
            self.log.due_by = now + f64::from(self.outlook.forecast.late);
        }
        let given = std::mem::replace(&mut self.log.alerts_given, self.outlook.alerts);
        self.outlook.alerts > given
    }

    pub fn correct(&mut self, correction: Correction, now: TripTime) {
        self.log.corrections.push((now, correction));
        self.trip.correct(correction, now);
        self.hear(now);
    }

    /// Notes a sign that the trip goes on.
    pub fn hear(&mut self, now: TripTime) {
        self.log.last_word = now;
        self.has_heard = true;
    }

    pub fn last_word(&self) -> TripTime {
        self.log.last_word
    }

    pub fn has_gone_silent(&self, now: TripTime) -> bool {
        self.has_destination() && now - self.log.last_word >= LONGEST_SILENCE
    }

    pub fn is_overdue(&self, now: TripTime) -> bool {
        self.has_destination() && now - self.log.due_by > LONG_OVERDUE
    }

    /// Whether the trip is over at `now`, which may be long after it was last followed.
    pub fn is_past(&self, now: TripTime) -> bool {
        self.is_overdue(now) || self.trip.clone().outlook(now).approach == Approach::Arrived
    }

    pub fn stop(&mut self, now: TripTime) {
        self.log.stopped.get_or_insert(now);
    }

    fn has_destination(&self) -> bool {
        matches!(self.log.plan.goal, Goal::Destination(_))
    }
}
