//! Traps: each is set on one tile, and catches heroes and walking monsters alike.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::{Attribute, Content, limits};

/// `assets/traps/*.toml`. A trap goes through rest, warning and strike.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TrapSpec {
    pub model: String,
    /// Agility plus a roll must reach this to slip through.
    pub threshold: i32,
    /// What the trap lowers, and by how much; by 0 if it only has a `force`.
    pub attribute: Attribute,
    pub amount: i32,
    /// Seconds until an attribute other than health recovers.
    #[serde(default)]
    pub lasts: f32,
    /// Seconds in each part of the cycle. With no rest and no warning it is always set.
    pub rest: f32,
    pub warning: f32,
    pub strike: f32,
    /// It rests until someone treads on its tile.
    #[serde(default)]
    pub waits: bool,
    #[serde(default)]
    pub reach: Reach,
    pub force: Option<Force>,
}

/// What a trap strikes. One that has a direction faces the room's middle line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Reach {
    #[default]
    Tile,
    Blast {
        radius: f32,
    },
    /// A lane, cut short by a wall.
    Jet {
        length: f32,
    },
    /// Its model goes there and back in `period` seconds.
    Track {
        length: f32,
        period: f32,
    },
    /// Its part `arm` goes round in `period` seconds.
    Arm {
        length: f32,
        period: f32,
    },
}

/// How a trap moves whoever it strikes. No roll escapes it. Speeds are tiles a second.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Force {
    /// To the right on even rows of tiles, and to the left on odd ones.
    Carry { speed: f32 },
    /// Towards its middle, from as far as `radius`.
    Pull { radius: f32, speed: f32 },
    /// Away from its middle.
    Fling { distance: f32 },
    /// To the next trap of its kind.
    Warp,
}

impl TrapSpec {
    pub(crate) fn check(&self, _: &Content) -> Result<(), Fault> {
        require_within(self.threshold, limits::POINTS, "threshold")?;
        require_within(self.amount, limits::POINTS, "amount")?;
        require(self.amount > 0 || self.force.is_some(), "amount", "be above 0 unless there is a `force`")?;
        require_within(self.lasts, limits::SECONDS, "lasts")?;
        require_within(self.rest, limits::SECONDS, "rest")?;
        require_within(self.warning, limits::SECONDS, "warning")?;
        require_within(self.strike, limits::PERIOD, "strike")?;
        match self.reach {
            Reach::Tile => {}
            Reach::Blast { radius } => require_within(radius, limits::TILES, "radius")?,
            Reach::Jet { length } => require_within(length, limits::TILES, "length")?,
            Reach::Track { length, period } | Reach::Arm { length, period } => {
                require_within(length, limits::TILES, "length")?;
                require_within(period, limits::PERIOD, "period")?;
            }
        }
        match self.force {
            None | Some(Force::Warp) => Ok(()),
            Some(Force::Carry { speed }) => require_within(speed, limits::TILES_A_SECOND, "speed"),
            Some(Force::Pull { radius, speed }) => {
                require_within(radius, limits::TILES, "radius")?;
                require_within(speed, limits::TILES_A_SECOND, "speed")
            }
            Some(Force::Fling { distance }) => require_within(distance, limits::TILES, "distance"),
        }
    }

    /// Whether a row of them from wall to wall can be crossed unhurt.
    pub(crate) fn can_be_crossed(&self) -> bool {
        match self.force {
            Some(Force::Fling { .. } | Force::Warp) => false,
            _ => self.rest > 0.0 || self.amount == 0,
        }
    }
}
