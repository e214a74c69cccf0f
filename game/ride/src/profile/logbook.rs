//! The latest rides, and the best on each commute. It names places, but holds no coordinates.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};
use trip::{Goal, Plan};
use world::{Ending, Rank};

/// Rides on a timer count as one commute if they round to the same number of these.
const MINUTES_ALIKE: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Commute {
    /// By its name, which is empty for bare coordinates.
    To(String),
    /// Of about so many minutes.
    Timer(u32),
    Daily,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedRide {
    /// By the local clock, as the route memory has it.
    pub started: DateTime,
    pub commute: Commute,
    pub minutes: u32,
    pub hero: String,
    pub ending: Ending,
    pub rank: Rank,
    pub score: u32,
    /// What records go by, so that a traffic jam sets none: score a minute played.
    pub pace: u32,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logbook(Vec<LoggedRide>);

impl Commute {
    /// Of a trip that took so many minutes.
    pub(crate) fn of(plan: &Plan, minutes: u32) -> Self {
        let timer = |minutes: u32| {
            Self::Timer(((minutes + MINUTES_ALIKE / 2) / MINUTES_ALIKE).max(1) * MINUTES_ALIKE)
        };
        match (&plan.goal, &plan.learn_as) {
            (Goal::Destination(place), _) => Self::To(place.name.clone()),
            (_, Some(name)) => Self::To(name.clone()),
            (Goal::Minutes(legs), None) => timer(legs.minutes().iter().sum()),
            (Goal::ArriveBy(_), None) => timer(minutes),
        }
    }
}

impl Logbook {
    /// Beyond this many, the oldest ride that holds no record is forgotten.
    pub const MAX_RIDES: usize = 100;

    pub fn rides(&self) -> &[LoggedRide] {
        &self.0
    }

    /// Of two with the same pace, the earlier holds the record.
    pub fn best_on(&self, commute: &Commute) -> Option<&LoggedRide> {
        self.0
            .iter()
            .rev()
            .filter(|ride| ride.commute == *commute && ride.pace > 0)
            .max_by_key(|ride| ride.pace)
    }

    pub fn holds_record(&self, ride: &LoggedRide) -> bool {
        self.best_on(&ride.commute).is_some_and(|best| std::ptr::eq(best, ride))
    }

    pub fn add(&mut self, ride: LoggedRide) {
        if self.0.len() >= Self::MAX_RIDES {
            self.0.remove(self.0.iter().position(|old| !self.holds_record(old)).unwrap_or(0));
        }
        self.0.push(ride);
    }

    /// Takes the newest of the other's rides that there is room for. Returns how many are left.
    pub(super) fn absorb(&mut self, Self(mut others): Self) -> usize {
        others.retain(|ride| !self.0.contains(ride));
        let left = others.len().saturating_sub(Self::MAX_RIDES.saturating_sub(self.0.len()));
        self.0.extend(others.drain(left..));
        self.0.sort_by_key(|ride| ride.started);
        left
    }

    pub fn forget(&mut self, is_erased: impl Fn(&LoggedRide) -> bool) {
        self.0.retain(|ride| !is_erased(ride));
    }

    pub fn rename_place(&mut self, old: &str, new: &str) {
        for ride in self.0.iter_mut().filter(|ride| matches!(&ride.commute, Commute::To(name) if name == old))
        {
            ride.commute = Commute::To(new.into());
        }
    }
}
