//! Saved places and earlier rides.

mod ride;
mod route;

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};

pub use self::ride::Ride;
pub(crate) use self::route::Route;
use crate::{Goal, Place, PlaceError, Point};

/// Pins within so many metres mean the same destination.
const SAME_DESTINATION: f64 = 120.0;
/// Rides that begin within so many metres begin at the same place.
const SAME_ORIGIN: f64 = 500.0;
/// A trip follows at most so many remembered rides, and so many from any one origin.
const GUIDES: usize = 12;
const GUIDES_PER_ORIGIN: usize = 7;
/// What a ride at quite another hour is worth, beside one at this hour.
const AT_ANY_HOUR: f64 = 0.6;
/// What a ride in the other direction is worth.
const REVERSED: f64 = 0.1;
/// The least likeness for which a trip is offered.
const WORTH_OFFERING: f64 = 0.35;
/// From another device, at one time.
const MOST_PLACES_TAKEN: usize = 200;

/// Saved places and earlier rides. It is bounded, and stays on the device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    places: Vec<Place>,
    /// Oldest first.
    rides: Vec<Ride>,
}

/// What the memory knows of the way to one destination.
pub(crate) struct Recollection {
    pub stop: Point,
    /// With the weight that each deserves.
    pub routes: Vec<(Route, f64)>,
}

impl Memory {
    /// Beyond this many, old rides are forgotten.
    pub const MAX_RIDES: usize = 200;

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The saved place of this name, in any case, or else the point that the text describes.
    pub fn resolve(&self, text: &str) -> Result<Place, PlaceError> {
        match self.place_named(text) {
            Some(saved) => Ok(self.places[saved].clone()),
            None => text.parse::<Point>().map(Place::from),
        }
    }

    /// Saves a place, instead of any other of that name.
    pub fn save_place(&mut self, place: Place) {
        self.places.retain(|saved| !same_name(&saved.name, &place.name));
        self.places.push(place);
    }

    /// Renames a saved place where it stands, and in the rides to it. False if the name is another's.
    pub fn rename_place(&mut self, index: usize, name: &str) -> bool {
        let is_taken = self.place_named(name).is_some_and(|other| other != index);
        let Some(place) = self.places.get_mut(index).filter(|_| !is_taken) else { return false };
        let destinations = self.rides.iter_mut().filter_map(|ride| ride.destination.as_mut());
        destinations.filter(|destination| *destination == place).for_each(|old| old.name = name.into());
        place.name = name.into();
        true
    }

    /// The index of the saved place of this name, in any case.
    pub fn place_named(&self, name: &str) -> Option<usize> {
        self.places.iter().position(|place| same_name(&place.name, name))
    }

    /// The index of the saved place that is the same destination as `pin`.
    pub fn place_at(&self, pin: Point) -> Option<usize> {
        let metres = self.places.iter().map(|place| place.point.metres_to(pin)).enumerate();
        let nearest = metres.min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, metres)| metres <= SAME_DESTINATION).map(|(index, _)| index)
    }

    /// The median length of the latest rides to `pin`.
    pub fn usual_minutes(&self, pin: Point) -> Option<u32> {
        let latest = self.rides.iter().rev().filter(|ride| leads_to(ride, pin)).take(GUIDES_PER_ORIGIN);
        let mut minutes: Vec<u32> = latest.map(Ride::minutes).collect();
        minutes.sort_unstable();
        minutes.get(minutes.len() / 2).copied()
    }

    /// Erases a saved place, and every ride to it.
    pub fn forget_place(&mut self, name: &str) {
        for place in self.places.extract_if(.., |place| same_name(&place.name, name)) {
            self.rides.retain(|ride| !leads_to(ride, place.point));
        }
    }

    /// Oldest first.
    pub fn rides(&self) -> &[Ride] {
        &self.rides
    }

    /// Erases the ride at this index of [`Memory::rides`].
    pub fn forget_ride(&mut self, index: usize) {
        if index < self.rides.len() {
            self.rides.remove(index);
        }
    }

    /// Takes in another device's places, under a new name if theirs is taken, and
    /// the newest of its rides that there is room for. Returns how many of either are left.
    pub fn absorb(&mut self, mut other: Self) -> usize {
        let places_left = other.places.drain(other.places.len().min(MOST_PLACES_TAKEN)..).len();
        for Place { name, point } in other.places {
            if self.place_at(point).is_none() {
                let mut names =
                    [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
                let free = names.find(|name| self.place_named(name).is_none());
                self.places.extend(free.map(|name| Place { name, point }));
            }
        }
        let is_known = |ride: &Ride| {
            self.rides.iter().any(|own| (own.started, &own.route) == (ride.started, &ride.route))
        };
        other.rides.retain(|ride| !is_known(ride));
        let left = other.rides.len().saturating_sub(Self::MAX_RIDES.saturating_sub(self.rides.len()));
        self.rides.extend(other.rides.drain(left..));
        self.rides.sort_by_key(|ride| ride.started);
        places_left + left
    }

    pub fn forget_all(&mut self) {
        *self = Self::default();
    }

    /// The trip that the player most often takes at this hour, and from here if that is known.
    pub fn suggestion(&self, now: &ZonedDateTime, here: Option<Point>) -> Option<Goal> {
        let vote = |ride: &Ride| match here.zip(ride.route.origin()) {
            Some((here, origin)) if here.metres_to(origin) > SAME_ORIGIN => 0.0,
            Some(_) => WORTH_OFFERING + ride.likeness(now),
            None => ride.likeness(now),
        };
        let voters: Vec<(&Ride, f64)> = self
            .rides
            .iter()
            .map(|ride| (ride, vote(ride)))
            .filter(|(_, vote)| *vote >= WORTH_OFFERING)
            .collect();
        let support = |ride: &Ride| -> f64 {
            voters.iter().filter(|(other, _)| is_same_trip(ride, other)).map(|(_, vote)| vote).sum()
        };
        let ranked = voters.iter().map(|(ride, _)| (ride, support(ride)));
        ranked.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(ride, _)| ride.goal())
    }

    /// Rides on a timer hold no route, so they are the first to make room.
    pub(crate) fn remember(&mut self, ride: Ride) {
        if self.rides.len() >= Self::MAX_RIDES {
            let older_half = &self.rides[..Self::MAX_RIDES / 2];
            self.rides.remove(older_half.iter().position(|old| old.destination.is_none()).unwrap_or(0));
        }
        self.rides.push(ride);
    }

    pub(crate) fn recall(&self, pin: Point, now: &ZonedDateTime) -> Recollection {
        let there = || self.rides.iter().rev().filter(|ride| leads_to(ride, pin));
        let is_back =
            |ride: &&Ride| ride.route.origin().is_some_and(|from| from.metres_to(pin) <= SAME_DESTINATION);
        let forward =
            there().map(|ride| (ride.route.clone(), AT_ANY_HOUR + (1.0 - AT_ANY_HOUR) * ride.likeness(now)));
        let back = self
            .rides
            .iter()
            .rev()
            .filter(is_back)
            .filter_map(|ride| Some((ride.route.reversed()?, REVERSED)));
        let mut routes: Vec<(Route, f64)> = Vec::new();
        for (route, weight) in forward.chain(back) {
            let alike = routes.iter().filter(|(other, _)| starts_alike(&route, other)).count();
            if routes.len() < GUIDES && alike < GUIDES_PER_ORIGIN {
                routes.push((route, weight));
            }
        }
        let stops: Vec<Point> = there().filter_map(|ride| ride.stop).take(GUIDES_PER_ORIGIN).collect();
        Recollection { stop: most_central(&stops).unwrap_or(pin), routes }
    }
}

fn same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

fn leads_to(ride: &Ride, pin: Point) -> bool {
    ride.destination.as_ref().is_some_and(|place| place.point.metres_to(pin) <= SAME_DESTINATION)
}

fn starts_alike(one: &Route, other: &Route) -> bool {
    match (one.origin(), other.origin()) {
        (Some(one), Some(other)) => one.metres_to(other) <= SAME_ORIGIN,
        (one, other) => one == other,
    }
}

/// To the same place, or else on a timer and within a fifth as long.
fn is_same_trip(one: &Ride, other: &Ride) -> bool {
    match &one.destination {
        Some(place) => leads_to(other, place.point),
        None => other.destination.is_none() && one.minutes().abs_diff(other.minutes()) * 5 <= one.minutes(),
    }
}

/// The point that is nearest to all the others, so that one odd day does not move the stop.
fn most_central(points: &[Point]) -> Option<Point> {
    let remoteness = |point: &Point| points.iter().map(|other| point.metres_to(*other)).sum::<f64>();
    points.iter().copied().min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
}
