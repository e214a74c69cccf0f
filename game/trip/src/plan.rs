use std::{fmt, str::FromStr};

use jiff::civil;
use serde::{Deserialize, Serialize};

use crate::Point;

/// What the player says about the trip before it starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub goal: Goal,
    /// The player is still on the platform: the clock starts at "On board".
    pub waiting: bool,
    /// "Learn this ride": remember the route of a timed trip, and save its end under this name.
    pub learn_as: Option<String>,
}

impl From<Goal> for Plan {
    fn from(goal: Goal) -> Self {
        Self { goal, waiting: false, learn_as: None }
    }
}

impl Plan {
    /// Whether the platform should turn location on for this trip.
    pub fn uses_location(&self) -> bool {
        matches!(self.goal, Goal::Destination(_)) || self.learn_as.is_some()
    }
}

/// What ends the trip.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    Minutes(Legs),
    /// The next time that the local clock shows this.
    ArriveBy(civil::Time),
    Destination(Place),
}

/// Somewhere to go. The name is empty for bare coordinates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub name: String,
    pub point: Point,
}

impl From<Point> for Place {
    fn from(point: Point) -> Self {
        Self { name: String::new(), point }
    }
}

/// The minutes of each leg of a timed trip, written `8+12`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>")]
pub struct Legs(Vec<u32>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    #[error("`{0}` is not a whole number of minutes; write 12, or 8+12 for two legs")]
    NotMinutes(String),
    #[error("a leg lasts at least one minute")]
    TooShort,
    #[error("a trip lasts at most {} minutes", Legs::MAX_MINUTES)]
    TooLong,
    #[error("a trip has 1 to {} legs", Legs::MAX_LEGS)]
    LegCount,
}

impl Legs {
    pub const MAX_MINUTES: u32 = 24 * 60;
    pub const MAX_LEGS: usize = 8;

    /// A trip with no change, brought within the limits.
    pub fn single(minutes: u32) -> Self {
        Self(vec![minutes.clamp(1, Self::MAX_MINUTES)])
    }

    pub fn minutes(&self) -> &[u32] {
        &self.0
    }
}

impl TryFrom<Vec<u32>> for Legs {
    type Error = PlanError;

    fn try_from(minutes: Vec<u32>) -> Result<Self, PlanError> {
        if !(1..=Self::MAX_LEGS).contains(&minutes.len()) {
            Err(PlanError::LegCount)
        } else if minutes.contains(&0) {
            Err(PlanError::TooShort)
        } else if minutes.iter().copied().fold(0, u32::saturating_add) > Self::MAX_MINUTES {
            Err(PlanError::TooLong)
        } else {
            Ok(Self(minutes))
        }
    }
}

impl FromStr for Legs {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let leg = |leg: &str| leg.trim().parse().map_err(|_| PlanError::NotMinutes(text.into()));
        text.split('+').map(leg).collect::<Result<Vec<u32>, _>>()?.try_into()
    }
}

impl fmt::Display for Legs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let legs: Vec<String> = self.0.iter().map(u32::to_string).collect();
        f.write_str(&legs.join("+"))
    }
}
