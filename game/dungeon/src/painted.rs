//! What a layout holds, beyond a generated one, when a person has painted it.

use content::Attribute;
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Painted {
    /// The length of a row of `zones`.
    pub width: i32,
    /// One for each tile, row by row.
    pub zones: Vec<Zone>,
    /// The tiles of the doors inside the room.
    pub gates: Vec<IVec2>,
    pub gifts: Vec<Gift>,
    /// What each of the layout's traps does, in place of what its kind does.
    pub bites: Vec<(IVec2, Bite)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    Wall,
    Open,
    /// A control area, by its number: a monster that starts in it stays in it.
    Area(u16),
}

/// Something that lies ready to be picked up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gift {
    pub at: Vec2,
    pub boon: Boon,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Boon {
    Treasure(u32),
    Health(i32),
    Buff { kind: String, attribute: Attribute, amount: i32, seconds: f32 },
}

/// What a trap does to whoever fails to slip through it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bite {
    pub threshold: i32,
    pub attribute: Attribute,
    pub amount: i32,
    pub lasts: f32,
}

impl Painted {
    /// All that is outside the room is wall.
    pub fn zone(&self, tile: IVec2) -> Zone {
        let index = usize::try_from(tile.y * self.width + tile.x).ok();
        let zone =
            index.filter(|_| (0..self.width).contains(&tile.x)).and_then(|index| self.zones.get(index));
        zone.copied().unwrap_or(Zone::Wall)
    }

    pub fn zone_at(&self, point: Vec2) -> Zone {
        self.zone(point.floor().as_ivec2())
    }
}
