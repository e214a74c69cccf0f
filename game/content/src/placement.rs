//! The rules by which the generator chooses a spot for a prop, a trap or a monster.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::{Fault, require, require_within};
use crate::{Content, limits};

/// Far beyond any sensible count, size or bonus, and far below where sums overflow.
const LARGEST_SPAN: i32 = 10_000;

/// A range with both ends included, written `[min, max]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "[i32; 2]")]
pub struct Span {
    pub min: i32,
    pub max: i32,
}

impl Span {
    pub fn mean(self) -> f32 {
        (self.min + self.max) as f32 / 2.0
    }

    pub fn contains(self, value: i32) -> bool {
        (self.min..=self.max).contains(&value)
    }
}

impl TryFrom<[i32; 2]> for Span {
    type Error = String;

    fn try_from([min, max]: [i32; 2]) -> Result<Self, String> {
        if 0 <= min && min <= max && max <= LARGEST_SPAN {
            Ok(Self { min, max })
        } else {
            Err(format!("[{min}, {max}] must be a minimum and then a maximum, from 0 to {LARGEST_SPAN}"))
        }
    }
}

/// How high a wall stands, which follows from what it would hide from the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WallKind {
    /// Faces the camera with nothing behind it: full height.
    Far,
    /// Faces left or right with nothing behind it: half height.
    Side,
    /// Has floor behind it, as the near wall does: knee high.
    Low,
}

/// Every candidate point gets a score, and the best one where the thing fits is taken.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Placement {
    /// Stands with its back to one of these walls. With none, it stands anywhere.
    pub walls: Vec<WallKind>,
    /// Along walls, takes only evenly spread spots, at most this far apart.
    pub rhythm: Option<f32>,
    pub prefer: Preferences,
    /// Score for being close to props of these kinds; below 0 it shuns them.
    pub near: BTreeMap<String, f32>,
    /// Loses a point for each tile from this share of the width, taken from either side.
    pub across: Option<f32>,
    /// Loses a point for each tile from this share of the depth, taken from the far wall.
    pub along: Option<f32>,
    /// The least distance from others of its kind.
    pub apart: f32,
    /// Free floor that it needs all round.
    pub margin: f32,
    /// Comes in pairs, left and right.
    pub mirror: bool,
    /// Degrees that it is turned when no wall decides: 0 faces the camera, 90 the room's middle.
    pub yaw: f32,
}

/// Weights for qualities of a point, each of which runs from 0 to 1.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    pub wall: f32,
    pub corner: f32,
    /// Towards the far wall.
    pub far: f32,
    /// Close to an exit.
    pub door: f32,
    /// Close to any solid prop.
    pub cover: f32,
    /// A random draw for each point.
    pub chance: f32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { wall: 0.0, corner: 0.0, far: 0.0, door: 0.0, cover: 0.0, chance: 1.0 }
    }
}

impl Placement {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let is_share = |share: Option<f32>| share.is_none_or(|share| (0.0..=1.0).contains(&share));
        require(self.rhythm.is_none_or(|tiles| tiles >= 0.5), "rhythm", "be at least 0.5")?;
        require(is_share(self.across), "across", "be from 0 to 1")?;
        require(is_share(self.along), "along", "be from 0 to 1")?;
        require_within(self.apart, 0.0..=20.0, "apart")?;
        require_within(self.margin, 0.0..=5.0, "margin")?;
        let Preferences { wall, corner, far, door, cover, chance } = self.prefer;
        for weight in [wall, corner, far, door, cover, chance] {
            require_within(weight, limits::WEIGHT, "prefer")?;
        }
        self.near.values().try_for_each(|&weight| require_within(weight, limits::WEIGHT, "near"))?;
        require(self.yaw.is_finite(), "yaw", "be a number of degrees")?;
        self.near.keys().try_for_each(|name| {
            content.props.find(name).map(drop).map_err(|fault| Fault { near: format!("{name} ="), ..fault })
        })
    }
}
