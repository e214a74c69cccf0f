use jiff::{ZonedDateTime, civil};
use serde::{Deserialize, Serialize};

use super::Route;
use crate::{Goal, Legs, Place, Point};

/// Rides that start so many hours apart by the clock are half as alike.
const HALF_ALIKE_HOURS: f64 = 1.5;
/// How alike a weekday and a day of the weekend are.
const OTHER_KIND_OF_DAY: f64 = 0.3;

/// One remembered ride.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ride {
    /// When it began, by the local clock.
    pub started: civil::DateTime,
    /// Where the player meant to go; `None` for a ride on a timer.
    pub destination: Option<Place>,
    /// Where the player really got off.
    pub stop: Option<Point>,
    pub(crate) route: Route,
}

impl Ride {
    pub fn minutes(&self) -> u32 {
        (self.route.seconds() / 60.0).round() as u32
    }

    /// The goal that repeats this ride: its destination, or else its legs as they really were.
    pub fn goal(&self) -> Goal {
        if let Some(place) = &self.destination {
            return Goal::Destination(place.clone());
        }
        let ends = self
            .route
            .changes()
            .chain([0.0])
            .map(|to_go| ((self.route.seconds() - to_go) / 60.0).round() as u32);
        let legs = ends.scan(0, |start, end| Some(end.saturating_sub(std::mem::replace(start, end))));
        let legs: Vec<u32> = legs.filter(|&minutes| minutes > 0).collect();
        Goal::Minutes(legs.try_into().unwrap_or_else(|_| Legs::single(self.minutes())))
    }

    /// How much its hour and kind of day resemble those of `now`, from 0 to 1.
    pub(super) fn likeness(&self, now: &ZonedDateTime) -> f64 {
        let hours = self.started.time().duration_until(now.time()).as_secs_f64().abs() / 3600.0;
        let is_weekend = |day| matches!(day, civil::Weekday::Saturday | civil::Weekday::Sunday);
        let same_kind = is_weekend(self.started.weekday()) == is_weekend(now.weekday());
        let by_hour = 0.5_f64.powf((hours.min(24.0 - hours) / HALF_ALIKE_HOURS).powi(2));
        if same_kind { by_hour } else { by_hour * OTHER_KIND_OF_DAY }
    }
}
