//! The parts of MOTIS's replies that are read, under the names that its OpenAPI file gives them.

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use trip::Point;

use super::{Call, Departure, Stop, Visit};
use crate::request::{one_line, readable};

/// An id goes into URLs and saves, so one of more bytes than this is not used.
const MAX_ID: usize = 512;
const NOT_ALLOWED: &str = "NOT_ALLOWED";

fn usable(id: String) -> Option<String> {
    (1..=MAX_ID).contains(&id.len()).then_some(id)
}

#[derive(Deserialize)]
pub struct Match {
    r#type: String,
    id: String,
    name: String,
    #[serde(default)]
    areas: Vec<Area>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Area {
    name: String,
    default: bool,
    unique: bool,
}

impl Match {
    pub fn stop(self) -> Option<Stop> {
        let telling = self.areas.iter().rev().filter(|area| area.default || area.unique);
        let whereabouts = one_line(&telling.map(|area| area.name.as_str()).collect::<Vec<_>>().join(", "));
        let id = usable(self.id).filter(|_| self.r#type == "STOP")?;
        Some(Stop { id, name: one_line(&self.name), whereabouts })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    pub stop_times: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StopTime {
    place: Place,
    trip_id: String,
    display_name: Option<String>,
    headsign: Option<String>,
    trip_to: Option<Place>,
    pickup_dropoff_type: Option<String>,
    #[serde(default)]
    real_time: bool,
    #[serde(default)]
    cancelled: bool,
}

impl StopTime {
    pub fn departure(self) -> Option<Departure> {
        if self.cancelled || self.pickup_dropoff_type.as_deref() == Some(NOT_ALLOWED) {
            return None;
        }
        let time = self.place.departure.or(self.place.scheduled_departure)?;
        let headsign = self.headsign.filter(|sign| !sign.is_empty()).or(self.trip_to.map(|end| end.name));
        Some(Departure {
            trip_id: usable(self.trip_id)?,
            from: self.place.visit(self.place.scheduled_departure.unwrap_or(time)),
            line: one_line(&self.display_name.unwrap_or_default()),
            headsign: one_line(&headsign.unwrap_or_default()),
            track: self.place.track.as_deref().map(one_line).filter(|track| !track.is_empty()),
            time,
            is_live: self.real_time,
        })
    }
}

#[derive(Deserialize)]
pub struct Itinerary {
    legs: Vec<Leg>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Leg {
    from: Value,
    to: Value,
    intermediate_stops: Option<Vec<Value>>,
    #[serde(default)]
    real_time: bool,
    #[serde(default)]
    cancelled: bool,
}

impl Itinerary {
    pub fn calls(self) -> Vec<Call> {
        self.legs.into_iter().flat_map(Leg::calls).collect()
    }
}

impl Leg {
    fn calls(self) -> impl Iterator<Item = Call> {
        let Self { from, to, intermediate_stops, real_time, cancelled } = self;
        let places = [from].into_iter().chain(intermediate_stops.into_iter().flatten()).chain([to]);
        readable(places.collect()).filter_map(move |place: Place| place.call(real_time, cancelled))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Place {
    name: String,
    stop_id: Option<String>,
    parent_id: Option<String>,
    lat: f64,
    lon: f64,
    arrival: Option<Timestamp>,
    departure: Option<Timestamp>,
    scheduled_arrival: Option<Timestamp>,
    scheduled_departure: Option<Timestamp>,
    track: Option<String>,
    dropoff_type: Option<String>,
    #[serde(default)]
    cancelled: bool,
}

impl Place {
    fn visit(&self, scheduled: Timestamp) -> Visit {
        let [stop_id, parent_id] = [&self.stop_id, &self.parent_id].map(|id| id.clone().and_then(usable));
        Visit { stop_id, parent_id, name: one_line(&self.name), scheduled }
    }

    /// The first stop of a leg has no arrival, and is a call only so that it can be found.
    fn call(self, is_live: bool, is_leg_cancelled: bool) -> Option<Call> {
        let arrival = self.arrival.or(self.scheduled_arrival);
        let time = arrival.or(self.departure).or(self.scheduled_departure)?;
        let visit = self.visit(self.scheduled_arrival.or(self.scheduled_departure).unwrap_or(time));
        let is_barred =
            is_leg_cancelled || self.cancelled || self.dropoff_type.as_deref() == Some(NOT_ALLOWED);
        Some(Call {
            place: trip::Place { name: visit.name.clone(), point: Point::new(self.lat, self.lon)? },
            visit,
            time,
            is_live,
            is_served: arrival.is_some() && !is_barred,
        })
    }
}
