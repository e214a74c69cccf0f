//! The floor that is wide enough to dodge on. It is one piece, and no prop may split it.

use glam::Vec2;

use crate::grid::Grid;
use crate::{Layout, Shape};

/// Half the width of the narrowest way to a door, a monster or loot.
pub const LANE: f32 = 0.8;

pub(crate) struct Lanes {
    open: Grid<bool>,
    scratch: Grid<bool>,
}

impl Lanes {
    pub fn new(layout: &Layout) -> Self {
        let mut open = Grid::inside(layout.size, LANE);
        layout.cuts.iter().for_each(|cut| open.close(cut.shape().grown(LANE)));
        Self { scratch: open.clone(), open }
    }

    pub fn open(&self) -> &Grid<bool> {
        &self.open
    }

    /// Takes the obstacle in, unless it would cut a lane.
    ///
    /// If the points around it stay joined to each other nearby, every route that crossed its spot
    /// has a short way round. So the cost of the test does not depend on the size of the room.
    pub fn admit(&mut self, obstacle: Shape) -> bool {
        let zone = obstacle.grown(LANE);
        let around = zone.grown(Grid::<bool>::SPACING);
        let (mut left, mut last) = (0, Vec2::ZERO);
        self.scratch.paint(around, |open, point| {
            *open = self.open[self.open.cell(point)] && zone.distance(point) >= 0.0;
            if *open {
                (left, last) = (left + 1, point);
            }
        });
        let joined = left == 0 || self.scratch.drain(self.open.cell(last), self.open.under(around)) == left;
        if joined {
            self.open.close(zone);
        }
        joined
    }

    /// Whether a lane passes within this distance of the shape.
    pub fn come_near(&self, shape: Shape, distance: f32) -> bool {
        let zone = shape.grown(distance);
        self.open
            .under(zone)
            .cells()
            .any(|cell| self.open[cell] && zone.distance(self.open.point(cell)) <= 0.0)
    }
}
