//! Bakes a set's light, in slices that each take a small part of a frame.
//!
//! Colour = paint × (ambient + key × shadow + pools of lamplight) × occlusion.

use std::collections::VecDeque;
use std::ops::Range;

use super::draft::Draft;
use super::grid::{Grid, tiles, widened};
use super::occlusion::Occlusion;
use super::shadows::Shadows;
use super::{KEY, Mood, Set, SetVertex, Shell};
use crate::math::*;
use crate::model::Light;

const TEXELS_A_TILE: f32 = 16.0;
/// All but the shadows changes slowly over the floor, and is worked out this often.
const SAMPLES_A_TILE: f32 = 4.0;
const GLOW: f32 = 1.15;

const TRIANGLES_A_SLICE: usize = 6000;
const VERTICES_A_SLICE: usize = 3500;
const ROWS_A_SLICE: usize = 64;

enum Slice {
    Shadows { mesh: usize, triangles: Range<usize> },
    FloorSamples,
    Floor { rows: Range<usize> },
    Body { mesh: usize, vertices: Range<usize> },
}

pub struct Bake {
    set: Set,
    open_tiles: Grid<bool>,
    lighting: Lighting,
    shadows: Shadows,
    floor_samples: Grid<Sample>,
    slices: VecDeque<Slice>,
}

impl Bake {
    pub fn new(Draft { mut set, bulks, open_tiles, .. }: Draft) -> Self {
        let area = widened(open_tiles.area(), Vec2::ONE, vec2(1.0, 2.0));
        set.light_map = Grid::new(area, TEXELS_A_TILE, [0; 4]);
        let body = || set.meshes(Shell::Body).iter().enumerate();
        let shadows = body().flat_map(|(mesh, all)| {
            ranges(all.triangles.len(), TRIANGLES_A_SLICE)
                .map(move |triangles| Slice::Shadows { mesh, triangles })
        });
        let floor = ranges(set.light_map.size.y as usize, ROWS_A_SLICE).map(|rows| Slice::Floor { rows });
        let lit = body().flat_map(|(mesh, all)| {
            ranges(all.vertices.len(), VERTICES_A_SLICE).map(move |vertices| Slice::Body { mesh, vertices })
        });
        Self {
            slices: shadows.chain([Slice::FloorSamples]).chain(floor).chain(lit).collect(),
            lighting: Lighting {
                mood: set.mood,
                floor: set.floor,
                lights: set.lights.iter().map(|&(light, _)| light).collect(),
                occlusion: Occlusion::new(widened(area, Vec2::ONE, Vec2::ONE), &bulks),
            },
            shadows: Shadows::new(area, TEXELS_A_TILE),
            floor_samples: Grid::new(area, SAMPLES_A_TILE, Sample::default()),
            open_tiles,
            set,
        }
    }

    /// Bakes one slice. Returns false once none is left.
    pub fn step(&mut self) -> bool {
        let body = &mut self.set.meshes[Shell::Body as usize];
        match self.slices.pop_front() {
            Some(Slice::Shadows { mesh, triangles }) => {
                self.shadows.cast(&body[mesh].vertices, &body[mesh].triangles[triangles]);
            }
            Some(Slice::FloorSamples) => self.sample_floor(),
            Some(Slice::Floor { rows }) => rows.for_each(|row| self.light_row(row as i32)),
            Some(Slice::Body { mesh, vertices }) => {
                for vertex in &mut body[mesh].vertices[vertices] {
                    self.lighting.light_vertex(vertex, &self.shadows);
                }
            }
            None => return false,
        }
        true
    }

    pub fn finish(mut self) -> Set {
        while self.step() {}
        self.set
    }

    fn sample_floor(&mut self) {
        let size = self.floor_samples.size;
        for cell in tiles(IVec2::ZERO, size) {
            // The rim's light is stretched over all that lies beyond, so it must be even.
            let on_rim = cell.cmpeq(IVec2::ZERO).any() || cell.cmpeq(size - 1).any();
            let sample = if on_rim {
                self.lighting.outside()
            } else {
                self.lighting.on_floor(self.floor_samples.middle(cell))
            };
            self.floor_samples.row_mut(cell.y)[cell.x as usize] = sample;
        }
    }

    fn light_row(&mut self, y: i32) {
        let (samples, map, tiles) = (&self.floor_samples, &mut self.set.light_map, &self.open_tiles);
        for x in 0..map.size.x {
            let at = map.middle(ivec2(x, y));
            let place = samples.locate(at).clamp(Vec2::ZERO, samples.size.as_vec2() - 1.001);
            let cell = place.as_ivec2();
            let (within, sun) = (place - cell.as_vec2(), self.shadows.light(lift(at, 0.0)));
            let along = |row: &[Sample]| {
                row[cell.x as usize].lit(sun).lerp(row[cell.x as usize + 1].lit(sun), within.x)
            };
            let light = along(samples.row(cell.y)).lerp(along(samples.row(cell.y + 1)), within.y);
            let tile = (at - tiles.corner).as_ivec2();
            let is_open = tiles.area().contains(at) && tiles.row(tile.y)[tile.x as usize];
            map.row_mut(y)[x as usize] = bytes((light / 2.0).extend(f32::from(is_open)));
        }
    }
}

fn ranges(count: usize, each: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(each).map(move |start| start..count.min(start + each))
}

/// The light in shadow, and what the key adds out of it.
#[derive(Clone, Copy, Default)]
struct Sample {
    shade: Vec3A,
    sun: Vec3A,
}

impl Sample {
    fn lit(self, share: f32) -> Vec3A {
        self.shade + self.sun * share
    }
}

struct Lighting {
    mood: Mood,
    floor: Rect,
    lights: Vec<Light>,
    occlusion: Occlusion,
}

impl Lighting {
    fn outside(&self) -> Sample {
        Sample { shade: (self.mood.ambient + self.mood.key * 0.25).into(), sun: Vec3A::ZERO }
    }

    fn on_floor(&self, at: Vec2) -> Sample {
        self.sample(lift(at, 0.0), Vec3::Y, [1.3, 0.9])
    }

    fn light_vertex(&self, vertex: &mut SetVertex, shadows: &Shadows) {
        let unpack = |[x, y, z, _]: [u8; 4]| Vec3A::from([x, y, z].map(f32::from));
        let (at, normal) = (Vec3::from(vertex.at), Vec3::from(unpack(vertex.normal) / 127.0 - 1.0));
        let light = if vertex.glows {
            Vec3A::splat(GLOW)
        } else {
            let grounded = 0.84 + 0.16 * ramp(at.y, 0.0, 0.6);
            self.sample(at, normal, [0.55, 0.6]).lit(shadows.light(at + normal * 0.14)) * grounded
        };
        let [r, g, b] = (unpack(vertex.colour) * light / 2.0).to_array().map(|channel| channel as u8);
        vertex.colour = [r, g, b, vertex.colour[3]];
    }

    /// `near` and `far` weigh what stands close over the surface, and a little further off.
    fn sample(&self, at: Vec3, normal: Vec3, [near, far]: [f32; 2]) -> Sample {
        let closed = self.occlusion.at(at + normal * 0.2) * near + self.occlusion.at(at + normal * 0.5) * far;
        let open = Vec3::ONE - vec3(0.78, 0.82, 0.6) * closed.min(0.75);
        // The key is strongest mid-room, which leaves the edges cool for the torches.
        let off_centre = (at.xz() - self.floor.center()) / (self.floor.size() * vec2(0.55, 1.15));
        let spot = 1.0 - 0.6 * off_centre.length_squared().min(1.0) * ramp(at.y, 1.0, 0.0);
        let shade = self.mood.ambient * (0.86 + 0.14 * normal.y) + self.pools(at, normal);
        let sun = self.mood.key * normal.dot(KEY).max(0.0) * spot;
        Sample { shade: (shade * open).into(), sun: (sun * open).into() }
    }

    fn pools(&self, at: Vec3, normal: Vec3) -> Vec3 {
        let in_reach =
            self.lights.iter().filter(|light| light.at.distance_squared(at) < light.radius * light.radius);
        let sum = in_reach.fold(Vec3::ZERO, |sum, light| {
            let distance = light.at.distance(at).max(0.01);
            let fall = 1.0 - distance / light.radius;
            let facing = (normal.dot(light.at - at) / distance * 0.65 + 0.35).max(0.0);
            // Taking a little blue away keeps a pool orange on violet stone.
            sum + (light.colour * 1.25 - 0.35) * (light.power * fall * fall * facing * 2.2)
        });
        // However many pools overlap, they must not bleach what they light.
        sum / (1.0 + sum.max_element().max(0.0) * 0.45)
    }
}
