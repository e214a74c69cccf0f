//! See-through shapes that are made anew each frame: marks on the floor, and trails in the air.

use crate::math::*;
use crate::mesh::Mesh;

/// What the GPU's buffers hold. Shapes past it are left out.
pub const MAX_FLAT_VERTICES: usize = 16_384;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct FlatVertex {
    at: [f32; 3],
    /// A place on the unit disc, the radius of the disc's hole, and the softness of its edges.
    disc: [f32; 4],
    colour: [u8; 4],
}

/// Colours are premultiplied, so one with no alpha adds light.
#[derive(Debug, Default)]
pub struct Flats {
    pub mesh: Mesh<FlatVertex>,
}

const SOLID: [f32; 4] = [0.0, 0.0, -1.0, 0.5];
const CRISP: f32 = 0.025;

impl Flats {
    fn strip(&mut self, steps: usize, pair: impl Fn(f32) -> [FlatVertex; 2]) {
        if self.mesh.vertices.len() + 2 * (steps + 1) <= MAX_FLAT_VERTICES {
            let vertices = (0..=steps).flat_map(|step| pair(step as f32 / steps as f32));
            let quad =
                |step: u16| [[0, 1, 2], [1, 3, 2]].map(|triangle| triangle.map(|index| index + step * 2));
            self.mesh.extend(vertices, (0..steps as u16).flat_map(quad));
        }
    }

    /// A strip whose cross-section at 0..1 runs between two coloured points.
    pub fn ribbon(&mut self, steps: usize, section: impl Fn(f32) -> [(Vec3, Vec4); 2]) {
        self.strip(steps, |t| {
            section(t).map(|(at, colour)| FlatVertex { at: at.into(), disc: SOLID, colour: bytes(colour) })
        });
    }

    /// A level ring between two radii, whose edges fade over `soft`.
    pub fn soft_ring(&mut self, at: Vec3, [inner, outer]: [f32; 2], soft: f32, colour: Vec4) {
        if outer > 0.0 {
            self.strip(1, |t| {
                [-1.0, 1.0].map(|x| vec2(x, t * 2.0 - 1.0)).map(|corner| FlatVertex {
                    at: (at + lift(corner * outer, 0.0)).into(),
                    disc: [corner.x, corner.y, inner / outer, soft / outer],
                    colour: bytes(colour),
                })
            });
        }
    }

    pub fn ring(&mut self, at: Vec3, radii: [f32; 2], colour: Vec4) {
        self.soft_ring(at, radii, CRISP, colour);
    }

    pub fn disc(&mut self, at: Vec3, radius: f32, colour: Vec4) {
        self.ring(at, [0.0, radius], colour);
    }

    /// Part of a level ring, between two yaws, shading from its inner to its outer edge.
    pub fn arc(&mut self, at: Vec3, [inner, outer]: [f32; 2], [from, to]: [f32; 2], [near, far]: [Vec4; 2]) {
        let steps = ((to - from).abs() * 5.5).clamp(2.0, 36.0) as usize;
        self.ribbon(steps, |t| {
            let out = heading(from.lerp(to, t));
            [(at + out * inner, near), (at + out * outer, far)]
        });
    }

    /// A level line with square ends.
    pub fn stroke(&mut self, from: Vec3, to: Vec3, width: f32, colour: Vec4) {
        let side = (to - from).cross(Vec3::Y).normalize_or_zero() * width / 2.0;
        self.ribbon(1, |t| [-side, side].map(|side| (from.lerp(to, t) + side, colour)));
    }

    pub fn chevron(&mut self, at: Vec3, along: Vec3, size: f32, colour: Vec4) {
        self.ribbon(2, |t| {
            let across = t * 2.0 - 1.0;
            let back = at + (along.cross(Vec3::Y) * across - along * across.abs() * 0.7) * size;
            [(back, colour), (back + along * size * 0.6, colour)]
        });
    }

    /// A tail that faces `eye`, and narrows and fades from its head to its tip.
    pub fn tail(&mut self, eye: Vec3, [head, tip]: [Vec3; 2], width: f32, colour: Vec4) {
        let side = (tip - head).cross(eye - head).normalize_or_zero() * width / 2.0;
        self.ribbon(3, |t| {
            [-side, side].map(|side| (head.lerp(tip, t) + side * (1.0 - t * t), colour * (1.0 - t)))
        });
    }
}
