//! The exact distance to the nearest obstacle, in constant time.

use std::ops::Range;

use glam::{IVec2, Vec2};

use crate::Shape;
use crate::grid::Grid;

/// Each tile lists the few obstacles that can be the nearest to some point in it.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    room: Shape,
    tiles: Grid<Range<usize>, 1>,
    shapes: Vec<Shape>,
}

impl Field {
    pub fn new(size: IVec2, obstacles: &[Shape]) -> Self {
        let room = Shape::between(Vec2::ZERO, size.as_vec2());
        let mut tiles = Grid::<_, 1>::new(size, 0..0);
        let mut shapes = Vec::with_capacity(tiles.values.len() * obstacles.len().min(6));
        let mut distances = vec![0.0; obstacles.len()];
        tiles.paint(room, |listed, middle| {
            let mut nearest = -room.distance(middle);
            for (distance, obstacle) in distances.iter_mut().zip(obstacles) {
                *distance = obstacle.distance(middle);
                nearest = if *distance < nearest { *distance } else { nearest };
            }
            // Within the tile each distance changes by half a diagonal at most.
            let limit = nearest + std::f32::consts::SQRT_2;
            let start = shapes.len();
            shapes
                .extend(obstacles.iter().zip(&distances).filter(|pair| *pair.1 <= limit).map(|pair| pair.0));
            *listed = start..shapes.len();
        });
        Self { room, tiles, shapes }
    }

    /// Below 0 inside an obstacle, or outside the room.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.nearest(point).0
    }

    /// The way out from the nearest obstacle.
    pub fn away(&self, point: Vec2) -> Vec2 {
        self.nearest(point).1.map_or_else(|| -self.room.away(point), |shape| shape.away(point))
    }

    /// No shape means the room's own edge.
    #[inline]
    fn nearest(&self, point: Vec2) -> (f32, Option<&Shape>) {
        let listed = &self.shapes[self.tiles[self.tiles.cell(point)].clone()];
        listed.iter().fold((-self.room.distance(point), None), |best, shape| {
            let distance = shape.distance(point);
            if distance < best.0 { (distance, Some(shape)) } else { best }
        })
    }
}
