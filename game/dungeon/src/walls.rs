//! The outline of a room as straight runs of wall.

use content::WallKind;
use glam::{IVec2, Vec2, ivec2};

use crate::Layout;

/// A straight stretch of the floor's edge. Doorways do not interrupt it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    /// The left or far end.
    pub from: Vec2,
    pub to: Vec2,
    /// The unit vector from the wall into the room.
    pub normal: Vec2,
    pub kind: WallKind,
}

impl Wall {
    pub fn length(&self) -> f32 {
        self.from.distance(self.to)
    }

    pub fn middle(&self) -> Vec2 {
        (self.from + self.to) / 2.0
    }

    /// The yaw of something that has its back to this wall.
    pub fn yaw(&self) -> f32 {
        yaw_towards(self.normal)
    }
}

/// The quarter turn that faces most nearly this way.
pub(crate) fn yaw_towards(way: Vec2) -> f32 {
    match (way.x.abs() > way.y.abs(), way.y < 0.0) {
        (true, _) => 90.0_f32.copysign(way.x),
        (false, true) => 180.0,
        (false, false) => 0.0,
    }
}

impl Layout {
    pub fn walls(&self) -> Vec<Wall> {
        let mut walls = Vec::new();
        for normal in [IVec2::Y, IVec2::X, IVec2::NEG_X, IVec2::NEG_Y] {
            let (across, along) = (normal.abs(), ivec2(normal.y, normal.x).abs());
            for line in 0..self.size.dot(across) {
                for tile in (0..self.size.dot(along)).map(|step| across * line + along * step) {
                    if self.is_floor(tile) && !self.is_floor(tile - normal) {
                        extend(&mut walls, self.edge(tile, normal, along));
                    }
                }
            }
        }
        walls
    }

    /// Whether masonry on this tile has floor behind it, and so must stay low.
    pub fn hides_floor(&self, tile: IVec2) -> bool {
        (0..tile.y).any(|y| self.is_floor(ivec2(tile.x, y)))
    }

    fn edge(&self, tile: IVec2, normal: IVec2, along: IVec2) -> Wall {
        let from = tile - normal.min(IVec2::ZERO);
        let kind = match (self.hides_floor(tile - normal), normal == IVec2::Y) {
            (true, _) => WallKind::Low,
            (false, true) => WallKind::Far,
            (false, false) => WallKind::Side,
        };
        Wall { from: from.as_vec2(), to: (from + along).as_vec2(), normal: normal.as_vec2(), kind }
    }
}

fn extend(walls: &mut Vec<Wall>, edge: Wall) {
    match walls.last_mut() {
        Some(last) if (last.to, last.normal, last.kind) == (edge.from, edge.normal, edge.kind) => {
            last.to = edge.to;
        }
        _ => walls.push(edge),
    }
}
