//! The key light's shadows: for each spot of floor, the height of what stands between it and the light.

use super::grid::{Grid, widened};
use super::{KEY, SetVertex};
use crate::math::*;

/// Keeps a surface from shadowing itself.
const BIAS: f32 = 0.1;

pub struct Shadows(Grid<f32>);

/// Where a point's shadow would fall.
fn on_floor(point: Vec3) -> Vec2 {
    point.xz() - KEY.xz() / KEY.y * point.y
}

impl Shadows {
    pub fn new(area: Rect, density: f32) -> Self {
        // The shadows of the tallest things fall this far to the right and behind.
        Self(Grid::new(widened(area, vec2(1.0, 3.0), vec2(3.0, 1.0)), density, 0.0))
    }

    pub fn cast(&mut self, vertices: &[SetVertex], triangles: &[[u16; 3]]) {
        for triangle in triangles.iter().filter(|triangle| vertices[usize::from(triangle[0])].casts_shadow) {
            self.cast_triangle(triangle.map(|index| vertices[usize::from(index)].at.into()));
        }
    }

    fn cast_triangle(&mut self, corners: [Vec3; 3]) {
        let [a, b, c] = corners.map(|corner| self.0.locate(on_floor(corner)));
        let low = (a.min(b).min(c) + 1.0).as_ivec2().max(IVec2::ZERO);
        let high = a.max(b).max(c).as_ivec2().min(self.0.size - 1);
        let area = (b - a).perp_dot(c - a);
        if low.cmpgt(high).any() || area.abs() < 1e-4 {
            return;
        }
        // The corners' weights, which change by a fixed step from cell to cell.
        let heights = Vec3A::from(corners.map(|corner| corner.y));
        let (right, down) =
            (vec3a(b.y - c.y, c.y - a.y, a.y - b.y) / area, vec3a(c.x - b.x, a.x - c.x, b.x - a.x) / area);
        let first = low.as_vec2() - a;
        let mut row_start = Vec3A::X + right * first.x + down * first.y;
        for y in low.y..=high.y {
            let mut weights = row_start;
            for height in &mut self.0.row_mut(y)[low.x as usize..=high.x as usize] {
                if weights.cmpge(Vec3A::splat(-1e-3)).all() {
                    *height = height.max(weights.dot(heights));
                }
                weights += right;
            }
            row_start += down;
        }
    }

    /// The share of the key light that reaches a point.
    pub fn light(&self, point: Vec3) -> f32 {
        let cell = (self.0.locate(on_floor(point)) + 0.5).as_ivec2().clamp(IVec2::ONE, self.0.size - 2);
        let level = point.y.max(0.0) + BIAS;
        let lit_in = |y: i32| {
            self.0.row(y)[cell.x as usize - 1..][..3].iter().filter(|&&height| height < level).count()
        };
        (lit_in(cell.y - 1) + lit_in(cell.y) + lit_in(cell.y + 1)) as f32 / 9.0
    }
}
