//! How closed-in each place is: a blurred grid of solid and empty.

use crate::math::*;
use crate::model::surface::Bulk;

const CELLS_A_TILE: f32 = 4.0;
const LOWEST: f32 = -1.0;
const HIGHEST: f32 = 5.75;

pub struct Occlusion {
    corner: Vec3,
    size: IVec3,
    /// From 0 for empty to 255 for solid.
    cells: Vec<u8>,
}

impl Occlusion {
    pub fn new(area: Rect, bulks: &[Bulk]) -> Self {
        let size = (lift(area.size(), HIGHEST - LOWEST) * CELLS_A_TILE).as_ivec3();
        let cells = vec![0; (size.x * size.y * size.z) as usize];
        let mut occlusion = Self { corner: lift(area.point(), LOWEST), size, cells };
        bulks.iter().for_each(|bulk| occlusion.fill(bulk));
        [1, size.x, size.x * size.y].into_iter().for_each(|stride| occlusion.blur(stride as usize));
        occlusion
    }

    fn index(&self, cell: IVec3) -> usize {
        ((cell.z * self.size.y + cell.y) * self.size.x + cell.x) as usize
    }

    fn fill(&mut self, &Bulk { frame, round }: &Bulk) {
        const SWELL: f32 = 1.1;
        let reach = Vec3::from(frame.x_axis.abs() + frame.y_axis.abs() + frame.z_axis.abs()) * SWELL;
        let centre = Vec3::from(frame.translation) - self.corner;
        let low = ((centre - reach) * CELLS_A_TILE).ceil().as_ivec3().max(IVec3::ZERO);
        let high = ((centre + reach) * CELLS_A_TILE).as_ivec3().min(self.size - 1);
        let inverse = frame.inverse();
        for z in low.z..=high.z {
            for y in low.y..=high.y {
                for cell in (low.x..=high.x).map(|x| ivec3(x, y, z)) {
                    let local = inverse.transform_point3(self.corner + cell.as_vec3() / CELLS_A_TILE);
                    if local.abs().max_element() < SWELL && (!round || local.xz().length_squared() < 1.0) {
                        let index = self.index(cell);
                        self.cells[index] = u8::MAX;
                    }
                }
            }
        }
    }

    fn blur(&mut self, stride: usize) {
        let old = self.cells.clone();
        let threes = old.iter().zip(&old[stride..]).zip(&old[2 * stride..]);
        for (cell, ((&a, &b), &c)) in self.cells[stride..].iter_mut().zip(threes) {
            *cell = ((u16::from(a) + u16::from(b) + u16::from(c)) / 3) as u8;
        }
    }

    /// From 0 in the open to 1 deep inside something.
    pub fn at(&self, point: Vec3) -> f32 {
        let place = ((point - self.corner) * CELLS_A_TILE).clamp(Vec3::ZERO, self.size.as_vec3() - 1.01);
        let cell = place.as_ivec3();
        let (within, first) = (place - cell.as_vec3(), self.index(cell));
        let (up, back) = (self.size.x as usize, (self.size.x * self.size.y) as usize);
        let face = |first: usize| {
            Vec4::from([0, up, back, up + back].map(|step| f32::from(self.cells[first + step])))
        };
        let across = face(first).lerp(face(first + 1), within.x);
        let upright = across.xy().lerp(across.zw(), within.z);
        upright.x.lerp(upright.y, within.y) / 255.0
    }
}
