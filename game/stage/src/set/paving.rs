//! The floor of a room and its motif.

use std::f32::consts::TAU;

use content::{Look, Motif, Paving};
use dungeon::Layout;

use super::draft::{Draft, Paint};
use super::grid::middle;
use crate::kit::Kit;
use crate::math::*;
use crate::model::surface::{Point, Surface};

const SLEEPER_PITCH: f32 = 0.72;
/// Each ring of the compass: its outer radius, its stones, and every how-manyth is glazed.
const COMPASS: [(f32, u32, u32); 4] = [(0.4, 8, 1), (1.3, 16, 2), (1.62, 28, 1), (2.15, 20, u32::MAX)];

pub struct Paver<'a> {
    pub(super) draft: &'a mut Draft,
    kit: &'a Kit,
    pub(super) layout: &'a Layout,
    pub(super) light: Vec3,
    pub(super) dark: Vec3,
    pub(super) grout: Vec3,
    glaze: Vec3,
    motif: Motif,
    pub(super) paving: Paving,
    /// Makes each room's cracks its own.
    salt: f32,
}

impl<'a> Paver<'a> {
    pub fn new(draft: &'a mut Draft, kit: &'a Kit, layout: &'a Layout, look: Look) -> Self {
        let [light, dark] = look.floor.map(rgb);
        let (grout, glaze, salt) = (rgb(look.grout), rgb(look.glaze), (layout.seed % 1000) as f32);
        Self { draft, kit, layout, light, dark, grout, glaze, motif: look.motif, paving: look.paving, salt }
    }

    /// From the top down, so that the depth test spares the pixels of what lies under.
    pub fn floor(&mut self) {
        match self.motif {
            Motif::Compass => self.compass(),
            Motif::Rails => self.rails(),
            Motif::Plain | Motif::Runner => {}
        }
        for tile in self.draft.tiles(IVec2::ZERO, self.layout.size) {
            let is_floor = self.layout.is_floor(tile);
            let cell = tile - self.draft.open_tiles.corner.as_ivec2();
            self.draft.open_tiles.row_mut(cell.y)[cell.x as usize] = is_floor;
            if is_floor {
                self.pave(tile);
            }
        }
        for tile in self.draft.tiles(IVec2::ZERO, self.layout.size).filter(|&tile| self.layout.is_floor(tile))
        {
            let bed = Surface::quad(Vec2::splat(1.2));
            self.draft.add(&bed, place(middle(tile, -0.03), 0.0, 1.0), Paint::FLOOR.of(self.grout));
        }
        self.rubble();
    }

    /// The colour that a share of the way from the light paving to the dark has at a point.
    pub(super) fn shade(&self, at: Vec2, darkness: f32) -> Vec3 {
        let is_runner = self.motif == Motif::Runner && (at.x - self.layout.entrance.x).abs() < 1.2;
        let colour =
            self.light.lerp(self.dark, darkness).lerp(self.glaze, if is_runner { 0.28 } else { 0.0 });
        colour * (0.975 + self.chance(at, 0.0) * 0.05)
    }

    pub(super) fn chance(&self, at: Vec2, question: f32) -> f32 {
        noise(at.x + self.salt, at.y + question * 31.0)
    }

    /// Low in contrast, so that it never competes with a fight, and as large as the floor allows.
    fn compass(&mut self) {
        let centre = self.layout.centre;
        let fits = |scale: &f32| {
            let rim = (0..16).map(|step| centre + Vec2::from_angle(step as f32 / 16.0 * TAU) * 2.3 * *scale);
            rim.into_iter().all(|at| self.layout.is_floor(at.floor().as_ivec2()))
        };
        let Some(scale) = [1.0, 0.8, 0.62].into_iter().find(fits) else { return };
        let (plain, glazed) =
            (self.light.lerp(self.kit.palette.cream, 0.25), self.light.lerp(self.glaze, 0.42));
        let mut inner = 0.02;
        for (outer, stones, every) in COMPASS {
            for stone in 0..stones {
                let sweep = [stone, stone + 1].map(|edge| (edge as f32 + 0.5) / stones as f32 * TAU);
                let colour = if (stone + 1) % every == 0 { glazed } else { plain };
                let paint = Paint::FLOOR.of(colour * (0.97 + 0.06 * noise(stone as f32, outer)));
                let joint = if inner < 0.1 { -0.03 } else { 0.012 };
                self.draft.add(
                    &ring_stone([inner, outer], sweep, joint),
                    place(lift(centre, 0.04), 0.0, scale),
                    paint,
                );
            }
            inner = outer;
        }
        let bed = Surface::lathe([(vec2(inner + 0.04, 0.0), Vec2::Y), (Vec2::ZERO, Vec2::Y)], 40);
        let paint = Paint::FLOOR.of(self.grout.lerp(self.dark, 0.4));
        self.draft.add(&bed, place(lift(centre, 0.014), 0.0, scale), paint);
    }

    fn rails(&mut self) {
        let x = self.layout.entrance.x;
        let sleepers = (0..).map(|sleeper| vec2(x, (sleeper as f32 + 0.5) * SLEEPER_PITCH));
        for at in sleepers
            .take_while(|at| at.y < self.layout.size.y as f32)
            .filter(|at| self.layout.is_floor(at.as_ivec2()))
        {
            let rails = &self.kit.library[self.kit.stock.rails];
            self.draft.put(rails, place(lift(at, 0.0), 0.0, 1.0), Paint::FLOOR);
        }
    }

    fn rubble(&mut self) {
        for wall in self.layout.walls() {
            for step in 0..(wall.length() * 0.9) as i32 {
                let chance = |question| self.chance(wall.from + step as f32 * 0.37, question);
                let at =
                    wall.from.lerp(wall.to, chance(6.0)) + wall.normal * (0.2 + chance(7.0).powi(2) * 1.2);
                let size = 0.1 + chance(8.0) * 0.14;
                if self.layout.is_floor(at.floor().as_ivec2()) && wall.normal.y == 0.0 && self.draft.takes(at)
                {
                    let stone = Surface::block(vec3(size * 1.3, size, size), 0.04, 1);
                    self.draft.add(
                        &stone,
                        place(lift(at, size * 0.3), chance(9.0) * 360.0, 1.0),
                        Paint::BODY.of(self.dark),
                    );
                }
            }
        }
    }
}

/// A flat stone cut from a ring, `joint` smaller on every side.
fn ring_stone([inner, outer]: [f32; 2], [from, to]: [f32; 2], joint: f32) -> Surface {
    let corners =
        [(outer, 0.0, 1.0), (outer, 0.5, 1.0), (outer, 1.0, 1.0), (inner, 1.0, -1.0), (inner, 0.0, -1.0)];
    let mut points = Vec::new();
    for (inset, height, slope) in [(joint, -0.03, 1.0), (joint + 0.03, 0.0, 0.0)] {
        points.extend(corners.map(|(radius, along, side)| {
            let radius = radius - inset * side;
            let out = heading((from + inset / radius).lerp(to - inset / radius, along));
            Point { at: out * radius + Vec3::Y * height, normal: (out * side * slope + Vec3::Y).normalize() }
        }));
    }
    Surface::skin(points, corners.len(), [false, true])
}
