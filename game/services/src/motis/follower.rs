//! Keeps asking when one vehicle reaches one stop.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use trip::Report;

use super::{Call, Departure, Visit, trip_url, wire};
use crate::{Failure, Reply, Request, Response, Server};

/// The wait between questions is this share of the time left, within the bounds below.
const SHARE_OF_TIME_LEFT: u32 = 8;
const SHORTEST_WAIT: Duration = Duration::from_secs(30);
/// Short of the three minutes after which a trip takes a feed to have gone quiet.
const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// Failures double the wait up to this, and a busy server gets it at once.
const LONGEST_BACK_OFF: Duration = Duration::from_secs(300);
/// A shell answers within its timeout, unless the game was suspended meanwhile.
const LOST_AFTER: Duration = Response::TIMEOUT.saturating_mul(2);
/// An arrival further than this from the timetable is a fault in the data.
const EARLIEST: SignedDuration = SignedDuration::from_mins(-30);
const LATEST: SignedDuration = SignedDuration::from_hours(12);

/// What the server has said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Due {
        seconds: u32,
        is_live: bool,
    },
    /// The trip is cancelled, or skips the player's stop.
    Cancelled,
}

impl From<News> for Report {
    fn from(news: News) -> Self {
        match news {
            News::Due { seconds, is_live: true } => Self::SecondsLeft(seconds),
            News::Due { seconds, is_live: false } => Self::Timetabled(seconds),
            News::Cancelled => Self::Withdrawn,
        }
    }
}

impl Call {
    /// What this call says at `now`.
    pub fn news(&self, now: Timestamp) -> News {
        if self.is_served {
            News::Due { seconds: self.seconds_from(now), is_live: self.is_live }
        } else {
            News::Cancelled
        }
    }

    pub fn seconds_from(&self, now: Timestamp) -> u32 {
        self.time.duration_since(now).as_secs().clamp(0, u32::MAX.into()) as u32
    }
}

/// Follows one vehicle. It is saved with the run, and asks at once when it is loaded.
///
/// Every `clock` is a reading of a clock that never goes back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Follower {
    server: Server,
    trip_id: String,
    stop: Visit,
    #[serde(skip)]
    polling: Polling,
}

#[derive(Clone, Copy, Debug, Default)]
struct Polling {
    /// The id of the request under way.
    awaited: Option<u32>,
    /// When to ask, or to give up waiting.
    due: Duration,
    /// How many in a row.
    failures: u32,
}

impl Follower {
    /// `call` is fresh at `clock`, so the first question waits.
    pub fn new(server: Server, departure: &Departure, call: &Call, clock: Duration) -> Self {
        let polling = Polling { due: clock + SHORTEST_WAIT, ..Polling::default() };
        Self { server, trip_id: departure.trip_id.clone(), stop: call.visit.clone(), polling }
    }

    /// If it is time to ask, has `fetch` start on a URL and give the request's id.
    pub fn poll(&mut self, clock: Duration, fetch: impl FnOnce(&str) -> u32) {
        if clock < self.polling.due {
            return;
        }
        match self.polling.awaited.take() {
            Some(_) => self.back_off(Failure::NoAnswer, clock),
            None => {
                self.polling.awaited = Some(fetch(self.request().url()));
                self.polling.due = clock + LOST_AFTER;
            }
        }
    }

    /// Takes a reply that has come at `now`. `None` if it is another's, or of no use.
    pub fn receive(&mut self, id: u32, reply: &Reply, clock: Duration, now: Timestamp) -> Option<News> {
        self.polling.awaited.take_if(|awaited| *awaited == id)?;
        let call = self.request().read(reply).and_then(|calls| self.find(calls).ok_or(Failure::Garbled));
        let call = call.map_err(|failure| self.back_off(failure, clock)).ok()?;
        let left = Duration::from_secs(call.seconds_from(now).into());
        let wait = if call.is_live { left / SHARE_OF_TIME_LEFT } else { LONGEST_WAIT };
        self.polling = Polling { due: clock + wait.clamp(SHORTEST_WAIT, LONGEST_WAIT), ..Polling::default() };
        Some(call.news(now))
    }

    fn request(&self) -> Request<Vec<Call>> {
        Request::json(trip_url(&self.server, &self.trip_id), wire::Itinerary::calls)
    }

    fn find(&self, mut calls: Vec<Call>) -> Option<Call> {
        let call = calls.swap_remove(self.stop.index_in(&calls)?);
        (EARLIEST..=LATEST).contains(&call.time.duration_since(self.stop.scheduled)).then_some(call)
    }

    fn back_off(&mut self, failure: Failure, clock: Duration) {
        let wait = match failure {
            Failure::Busy => LONGEST_BACK_OFF,
            _ => SHORTEST_WAIT.saturating_mul(2u32.saturating_pow(self.polling.failures)),
        };
        self.polling.failures = self.polling.failures.saturating_add(1);
        self.polling.due = clock + wait.min(LONGEST_BACK_OFF);
    }
}
