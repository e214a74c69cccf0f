//! The greedy placer: rules score the candidate points, and the best one that fits is taken.

mod claims;
mod lanes;
mod ranking;

use content::{Placement, WallKind};
use glam::{Vec2, vec2};

pub(crate) use claims::{Band, Claims};
pub use lanes::LANE;
pub(crate) use lanes::Lanes;
pub(crate) use ranking::{Qualities, rank};

use crate::grid::Grid;
use crate::{Layout, Shape, Wall};

/// A candidate point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub at: Vec2,
    /// The wall on whose line it lies, by its place in [`Site::walls`].
    pub wall: Option<u16>,
}

impl Spot {
    pub fn free(at: Vec2) -> Self {
        Self { at, wall: None }
    }
}

/// A room that is being filled.
pub(crate) struct Site {
    pub layout: Layout,
    pub walls: Vec<Wall>,
    pub claims: Claims,
    pub lanes: Lanes,
    pub qualities: Qualities,
}

impl Site {
    pub fn new(layout: Layout) -> Self {
        let walls = layout.walls();
        Self {
            claims: Claims::new(&layout),
            lanes: Lanes::new(&layout),
            qualities: Qualities::new(&layout, &walls),
            walls,
            layout,
        }
    }

    /// Every point of the grid.
    pub fn floor_spots(&self) -> Vec<Spot> {
        let grid = self.lanes.open();
        let mut spots = Vec::with_capacity(grid.values.len());
        grid.whole().cells().for_each(|cell| spots.push(Spot::free(grid.point(cell))));
        spots
    }

    /// Points along the walls of these kinds, which divide each wall into equal parts.
    pub fn wall_spots(&self, rules: &Placement, takes: impl Fn(WallKind) -> bool) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (wall, index) in self.walls.iter().zip(0..).filter(|(wall, _)| takes(wall.kind)) {
            // At the finest, the number of parts is even, so that the very middle is a candidate.
            let finest = 2.0 * (wall.length() / Grid::<bool>::SPACING / 2.0).ceil();
            let parts = rules.rhythm.map_or(finest, |beat| (wall.length() / beat).ceil());
            let shares = (1..parts as u32).map(|part| part as f32 / parts);
            spots.extend(shares.map(|share| Spot { at: wall.from.lerp(wall.to, share), wall: Some(index) }));
        }
        spots
    }

    /// The same point on the other side of the room.
    pub fn mirrored(&self, point: Vec2) -> Vec2 {
        vec2(self.layout.size.x as f32 - point.x, point.y)
    }

    /// A spot on a wall has a twin only where there is a wall opposite.
    pub fn mirrored_spot(&self, spot: Spot) -> Option<Spot> {
        let at = self.mirrored(spot.at);
        let holds = |wall: &Wall| Shape::between(wall.from, wall.to).distance(at) < 0.01;
        match spot.wall {
            None => Some(Spot::free(at)),
            Some(_) => self.walls.iter().position(holds).map(|wall| Spot { at, wall: Some(wall as u16) }),
        }
    }
}

/// Keeps things of one kind their distance apart.
pub(crate) struct Spacing {
    apart: f32,
    /// Absent if they may touch.
    free: Option<Grid<bool>>,
}

impl Spacing {
    pub fn new(layout: &Layout, apart: f32) -> Self {
        Self { apart, free: (apart > 0.0).then(|| Grid::new(layout.size, true)) }
    }

    pub fn allows(&self, point: Vec2) -> bool {
        self.free.as_ref().is_none_or(|free| free[free.cell(point)])
    }

    pub fn add(&mut self, point: Vec2) {
        if let Some(free) = &mut self.free {
            free.close(Shape::disc(point, self.apart));
        }
    }
}
