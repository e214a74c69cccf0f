//! The barrel vault, with its windows and chandeliers, that only the first-person camera sees.

use std::f32::consts::PI;

use content::Masonry;
use dungeon::Layout;

use super::draft::{Draft, Paint};
use crate::kit::Kit;
use crate::math::*;
use crate::model::surface::Surface;

/// The height at which the vault leaves the side walls.
const SPRING: f32 = 4.2;
const RISE: f32 = 2.9;
const RIB_EVERY: i32 = 3;
const CHANDELIER_EVERY: usize = 6;

fn half_span(layout: &Layout) -> f32 {
    layout.size.x as f32 / 2.0 + 0.1
}

/// How high a wall in this column of tiles has to be to meet the vault.
pub fn height_over(layout: &Layout, column: i32) -> f32 {
    let off_centre = ((column as f32 + 0.5 - layout.size.x as f32 / 2.0).abs() - 0.5).max(0.0);
    SPRING + 0.3 + RISE * (1.0 - (off_centre / half_span(layout)).powi(2)).max(0.0).sqrt()
}

pub fn build(draft: &mut Draft, kit: &Kit, layout: &Layout, style: &Masonry) {
    let (middle, reach) = (layout.size.x as f32 / 2.0, vec2(half_span(layout), RISE));
    let stones = layout.size.x + 4;
    for row in 0..layout.size.y {
        for stone in 0..=stones {
            let around = Vec2::from_angle((stone as f32 + 0.5 * (row % 2) as f32) / stones as f32 * PI);
            let (at, tangent) = (around * reach, around.perp() * reach);
            let length = tangent.length() * PI / stones as f32;
            let (surface, colour) = match row % RIB_EVERY {
                0 => (Surface::block(vec3(length, 0.7, 0.98), 0.07, 1), rgb(style.pillar)),
                _ => (Surface::slab(vec2(length + 0.02, 1.0), 0.07), rgb(style.stone)),
            };
            let centre = vec3(middle + at.x, SPRING + at.y, row as f32 + 0.5);
            let placement =
                Affine3A::from_rotation_translation(Quat::from_rotation_z(tangent.to_angle()), centre);
            draft.add(
                &surface,
                placement,
                Paint::ALOFT.of(colour * (0.9 + 0.2 * noise(stone as f32, row as f32))),
            );
        }
    }
    let over_floor = |at: Vec3| layout.is_floor(at.xz().as_ivec2());
    for (z, yaw) in [(0.05, 0.0), (layout.size.y as f32 - 0.05, 180.0)] {
        let window = vec3(middle, 5.3, z);
        if over_floor(window) {
            draft.put(&kit.library[kit.stock.window], place(window, yaw, 1.05), Paint::ALOFT);
        }
    }
    for row in (4..layout.size.y - 2).step_by(CHANDELIER_EVERY) {
        let hooks = [-1.0, 1.0].map(|side| vec3(middle + side * reach.x * 0.46, 4.7, row as f32 + 0.5));
        for hook in hooks.into_iter().filter(|&hook| over_floor(hook)) {
            draft.put(&kit.library[kit.stock.chandelier], place(hook, 15.0, 1.1), Paint::ALOFT);
        }
    }
}
