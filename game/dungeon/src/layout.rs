//! A finished room, as plain data.
//!
//! One unit is one tile. `x` runs right and `y` towards the camera, from the room's far left corner.

use content::{Attributes, Mount, PropSpec};
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::{Painted, Shape, Zone};

/// The width of the opening of every door.
pub const DOORWAY: f32 = 2.0;
/// How far inside a door a body stands when it has just come through.
const THRESHOLD: f32 = 1.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The room type's id.
    pub kind: String,
    pub seed: u64,
    pub size: IVec2,
    /// The parts of the rectangle that are not floor.
    pub cuts: Vec<Cut>,
    /// The middle of the doorway in the near wall.
    pub entrance: Vec2,
    /// The middles of the doorways in the far wall, from left to right, but a secret one last.
    pub exits: Vec<Vec2>,
    /// The last exit is walled up, until the hero finds it.
    pub secret: bool,
    /// An open spot for the room's reward or shrine.
    pub centre: Vec2,
    pub props: Vec<Prop>,
    pub traps: Vec<Trap>,
    pub spawns: Vec<Spawn>,
    /// Only in a room that a person has made.
    #[serde(default)]
    pub painted: Option<Painted>,
}

/// A block of solid tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cut {
    pub corner: IVec2,
    pub size: IVec2,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub kind: String,
    pub at: Vec2,
    /// The height of the model's origin: above 0 on a wall, or on top of another prop.
    pub lift: f32,
    /// Degrees: 0 faces the camera, 90 faces right.
    pub yaw: f32,
    pub scale: f32,
    /// Above 0, the hero can smash or open it for this many coins.
    pub loot: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    pub kind: String,
    pub tile: IVec2,
    /// Where in its cycle it starts, from 0 to 1.
    pub offset: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    pub kind: String,
    pub at: Vec2,
    /// Counted from 0.
    pub wave: u8,
    pub attributes: Attributes,
    pub loot: u32,
}

impl Layout {
    pub fn is_floor(&self, tile: IVec2) -> bool {
        if let Some(painted) = &self.painted {
            return painted.zone(tile) != Zone::Wall;
        }
        let whole = Cut { corner: IVec2::ZERO, size: self.size };
        whole.contains(tile) && !self.cuts.iter().any(|cut| cut.contains(tile))
    }

    /// Where the hero stands on coming in.
    pub fn start(&self) -> Vec2 {
        self.entrance - Vec2::Y * THRESHOLD
    }

    /// The spot in front of each exit.
    pub fn doorsteps(&self) -> impl Iterator<Item = Vec2> {
        self.exits.iter().map(|exit| *exit + Vec2::Y * THRESHOLD)
    }
}

impl Cut {
    pub fn contains(self, tile: IVec2) -> bool {
        tile.cmpge(self.corner).all() && tile.cmplt(self.corner + self.size).all()
    }

    pub fn shape(self) -> Shape {
        Shape::between(self.corner.as_vec2(), (self.corner + self.size).as_vec2())
    }
}

impl Prop {
    /// The floor that it covers.
    pub fn shape(&self, spec: &PropSpec) -> Shape {
        footprint(spec, self.at, self.yaw, self.scale)
    }
}

impl Trap {
    pub fn shape(&self) -> Shape {
        Cut { corner: self.tile, size: IVec2::ONE }.shape()
    }

    /// Towards the room's middle line.
    pub fn facing(&self, layout: &Layout) -> IVec2 {
        if 2 * self.tile.x < layout.size.x { IVec2::X } else { IVec2::NEG_X }
    }

    /// How much of `length` it has floor for, the way that it faces.
    pub fn run(&self, layout: &Layout, length: f32) -> f32 {
        let ahead = (1..=length.ceil() as i32).map(|step| self.tile + self.facing(layout) * step);
        length.min(ahead.take_while(|&tile| layout.is_floor(tile)).count() as f32)
    }
}

/// Footprints turn by whole quarters: the few degrees that a prop stands askew are only for the eye.
pub(crate) fn footprint(spec: &PropSpec, at: Vec2, yaw: f32, scale: f32) -> Shape {
    let [width, depth] = spec.footprint.map(|side| side * scale);
    let front = facing(yaw);
    let centre = if spec.mount == Mount::Wall { at + front * depth / 2.0 } else { at };
    match (spec.round, front.x == 0.0) {
        (true, _) => Shape::disc(centre, width.max(depth) / 2.0),
        (false, true) => Shape::block(centre, vec2(width, depth)),
        (false, false) => Shape::block(centre, vec2(depth, width)),
    }
}

/// The axis nearest to the way that a yaw faces.
pub(crate) fn facing(yaw: f32) -> Vec2 {
    [Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_X][((yaw / 90.0).round() as i32).rem_euclid(4) as usize]
}
