//! The exact distance to the nearest obstacle, in constant time.

use std::ops::Range;

use glam::{IVec2, Vec2};

use crate::Shape;
use crate::grid::{Grid, Window};

/// Obstacles are sifted for this many tiles each way at once, which keeps a large level quick to load.
const BLOCK: i32 = 8;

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
        let blocks = Window { min: IVec2::ZERO, max: (size - 1).max(IVec2::ZERO) / BLOCK }.cells();
        let (mut nearby, mut distances) = (Vec::new(), Vec::new());
        for corner in blocks.map(|block| (block * BLOCK).as_vec2()) {
            let block = Shape::between(corner + 0.5, corner + BLOCK as f32 - 0.5);
            nearby.clear();
            nearby.extend(rivals(room, obstacles, block.centre, BLOCK as f32, &mut distances));
            tiles.paint(block, |listed, middle| {
                let start = shapes.len();
                shapes.extend(rivals(room, &nearby, middle, 1.0, &mut distances));
                *listed = start..shapes.len();
            });
        }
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

/// The obstacles that can be the nearest to some point of the square with this middle and side.
fn rivals<'a>(
    room: Shape,
    obstacles: &'a [Shape],
    middle: Vec2,
    side: f32,
    distances: &'a mut Vec<f32>,
) -> impl Iterator<Item = Shape> + 'a {
    distances.clear();
    distances.extend(obstacles.iter().map(|obstacle| obstacle.distance(middle)));
    let nearest =
        distances.iter().fold(-room.distance(middle), |least, &next| if next < least { next } else { least });
    // Within the square each distance changes by half a diagonal at most.
    let limit = nearest + side * std::f32::consts::SQRT_2;
    obstacles.iter().zip(&*distances).filter(move |pair| *pair.1 <= limit).map(|pair| *pair.0)
}
