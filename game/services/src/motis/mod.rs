//! Timetables and live arrivals, from a [MOTIS](https://github.com/motis-project/motis) server.
//!
//! [`stops`] finds where the player gets on, [`departures`] what leaves there, and [`calls`] where
//! that goes. A [`Follower`] then keeps asking when it reaches the player's stop.

mod follower;
mod wire;

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use trip::Place;

pub use self::follower::{Follower, News};
use crate::request::readable;
use crate::{Query, Request, Server};

/// Transitous.
pub const PUBLIC_SERVER: &str = "https://api.transitous.org";
/// Transitous asks for a visible link to this list of its sources.
pub const CREDIT: &str = "https://transitous.org/sources/";
const MAX_STOPS: usize = 8;
const DEPARTURES_ASKED: usize = 20;
const MAX_DEPARTURES: usize = 60;
/// The player may be on board already, so departures are listed from this long ago.
const JUST_LEFT: Duration = Duration::from_secs(3 * 60);
/// Calls at one stop that are timetabled further apart than this are two turns of a loop.
const SAME_CALL: SignedDuration = SignedDuration::from_mins(5);

/// A stop that was found by name.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    id: String,
    pub name: String,
    /// Its town, to tell it from others of its name.
    pub whereabouts: String,
}

/// One vehicle's leaving of a stop.
#[derive(Clone, Debug, PartialEq)]
pub struct Departure {
    trip_id: String,
    from: Visit,
    pub line: String,
    pub headsign: String,
    pub track: Option<String>,
    pub time: Timestamp,
    /// The time comes from the vehicle, and not from the timetable alone.
    pub is_live: bool,
}

/// A vehicle's arrival at a stop.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    visit: Visit,
    pub place: Place,
    pub time: Timestamp,
    pub is_live: bool,
    /// The player can get off here: it is not cancelled, skipped or for boarding only.
    is_served: bool,
}

/// Tells one call of a trip from the rest, though its platform changes or the line is a loop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Visit {
    stop_id: Option<String>,
    parent_id: Option<String>,
    name: String,
    scheduled: Timestamp,
}

impl Visit {
    fn is_at_stop_of(&self, other: &Self) -> bool {
        let ids = |visit: &'_ Self| [visit.stop_id.clone(), visit.parent_id.clone()].into_iter().flatten();
        self.name == other.name || ids(self).any(|id| ids(other).any(|other| other == id))
    }

    fn index_in(&self, calls: &[Call]) -> Option<usize> {
        let here = calls.iter().enumerate().filter(|(_, call)| call.visit.is_at_stop_of(self));
        let apart =
            here.map(|(index, call)| (call.visit.scheduled.duration_since(self.scheduled).abs(), index));
        apart.min().filter(|&(apart, _)| apart <= SAME_CALL).map(|(_, index)| index)
    }
}

/// The best matches first.
pub fn stops(server: &Server, query: &Query) -> Request<Vec<Stop>> {
    let near = query.near.map(|near| near.degrees().join(","));
    let bias = near.as_deref().map(|near| ("place", near));
    let url =
        server.url("/v1/geocode", [("text", query.text.as_str()), ("type", "STOP")].into_iter().chain(bias));
    Request::json(url, |found| readable(found).filter_map(wire::Match::stop).take(MAX_STOPS).collect())
}

/// What has just left the stop and what leaves next, apart from what is cancelled.
pub fn departures(server: &Server, stop: &Stop, now: Timestamp) -> Request<Vec<Departure>> {
    let from = format!("{:.0}", now.checked_sub(JUST_LEFT).unwrap_or(now));
    let count = DEPARTURES_ASKED.to_string();
    let pairs = [("stopId", stop.id.as_str()), ("time", &from), ("n", &count), ("withAlerts", "false")];
    Request::json(server.url("/v6/stoptimes", pairs), |board: wire::Board| {
        readable(board.stop_times).filter_map(wire::StopTime::departure).take(MAX_DEPARTURES).collect()
    })
}

/// The stops after the departure at which the player can get off, in order.
pub fn calls(server: &Server, departure: &Departure) -> Request<Vec<Call>> {
    let from = departure.from.clone();
    Request::json(trip_url(server, &departure.trip_id), move |itinerary: wire::Itinerary| {
        let calls = itinerary.calls();
        let behind = from.index_in(&calls);
        let is_ahead = |index, call: &Call| {
            behind.map_or(call.visit.scheduled > from.scheduled, |behind| index > behind)
        };
        let ahead =
            calls.into_iter().enumerate().filter(|(index, call)| call.is_served && is_ahead(*index, call));
        ahead.map(|(_, call)| call).collect()
    })
}

fn trip_url(server: &Server, trip_id: &str) -> String {
    server.url("/v6/trip", [("tripId", trip_id), ("detailedLegs", "false")])
}
