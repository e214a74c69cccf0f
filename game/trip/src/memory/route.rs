use serde::{Deserialize, Serialize};

use crate::navigator::STOP_RADIUS;
use crate::tracker::{Sighting, thin};
use crate::{Point, TripTime};

/// Positions are stored in whole hundred-thousandths of a degree: about a metre.
const PER_DEGREE: f64 = 1e5;

/// Latitude, longitude, and the seconds that the ride had to go there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Waypoint(i32, i32, u32);

/// How one ride went, from boarding to the stop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Route {
    seconds: u32,
    /// The seconds to go at each change.
    changes: Vec<u32>,
    /// Empty for a ride with no fixes.
    waypoints: Vec<Waypoint>,
}

impl Route {
    /// `stop` is where the player got off, if that is known, and `left` is when.
    pub fn new(
        boarded: TripTime,
        changes: &[TripTime],
        trace: &[Sighting],
        stop: Option<Point>,
        left: TripTime,
    ) -> Self {
        let mut way: Vec<Sighting> =
            trace.iter().copied().filter(|at| (boarded..=left).contains(&at.time)).collect();
        let mut end = left;
        if let Some(stop) = stop.filter(|_| !way.is_empty()) {
            end = cut_at_stop(&mut way, stop, left);
            thin(&mut way);
        }
        let to_go = |time: TripTime| (end - time).round() as u32;
        let stored = |degrees: f64| (degrees * PER_DEGREE).round() as i32;
        Self {
            seconds: to_go(boarded),
            changes: changes.iter().map(|&change| to_go(change)).filter(|&to_go| to_go > 0).collect(),
            waypoints: way
                .iter()
                .map(|at| Waypoint(stored(at.point.lat), stored(at.point.lon), to_go(at.time)))
                .collect(),
        }
    }

    pub fn seconds(&self) -> f64 {
        self.seconds.into()
    }

    pub fn changes(&self) -> impl Iterator<Item = f64> {
        self.changes.iter().map(|&to_go| to_go.into())
    }

    pub fn waypoints(&self) -> impl Iterator<Item = (Point, f64)> {
        let degrees = |stored: i32| f64::from(stored) / PER_DEGREE;
        self.waypoints.iter().map(move |&Waypoint(lat, lon, to_go)| {
            (Point { lat: degrees(lat), lon: degrees(lon) }, to_go.into())
        })
    }

    pub fn origin(&self) -> Option<Point> {
        self.waypoints().next().map(|(point, _)| point)
    }

    /// The way back, if it took as long as the way there, without the wait at the first stop.
    pub fn reversed(&self) -> Option<Self> {
        let origin = self.origin()?;
        let waited = self.waypoints().take_while(|(point, _)| point.metres_to(origin) <= STOP_RADIUS).count();
        let ridden = &self.waypoints[waited - 1..];
        let seconds = ridden[0].2;
        let back = |to_go: u32| seconds.saturating_sub(to_go);
        Some(Self {
            seconds,
            changes: self.changes.iter().rev().map(|&to_go| back(to_go)).collect(),
            waypoints: ridden
                .iter()
                .rev()
                .map(|&Waypoint(lat, lon, to_go)| Waypoint(lat, lon, back(to_go)))
                .collect(),
        })
    }
}

/// Ends the way where it last came within the stop's radius, and tells when that was. A way whose
/// fixes gave out before is carried on to the stop.
fn cut_at_stop(way: &mut Vec<Sighting>, stop: Point, left: TripTime) -> TripTime {
    let metres = |at: &Sighting| at.point.metres_to(stop);
    let approach = way.iter().rposition(|at| metres(at) > 2.0 * STOP_RADIUS).unwrap_or(0);
    match way[approach..].iter().position(|at| metres(at) <= STOP_RADIUS) {
        Some(inside) => way.truncate(approach + inside + 1),
        None => way.push(Sighting { time: left, point: stop, accuracy: STOP_RADIUS }),
    }
    way.last().map_or(left, |last| last.time)
}
