//! Smooth-shaded skins of triangles, and the ways to make one.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::math::*;

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub at: Vec3,
    pub normal: Vec3,
}

/// The room that a surface takes up, for ambient occlusion.
#[derive(Clone, Copy, Debug)]
pub struct Bulk {
    /// Maps the cube -1..1 onto it.
    pub frame: Affine3A,
    pub round: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Surface {
    pub points: Vec<Point>,
    /// Anticlockwise, seen from outside.
    pub triangles: Vec<[u16; 3]>,
    pub bulk: Option<Bulk>,
}

/// The signs of x and z in each quarter turn.
const QUARTERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];

impl Surface {
    pub fn moved(&self, by: Affine3A) -> Self {
        let normals = by.matrix3.inverse().transpose();
        let mirrors = by.matrix3.determinant() < 0.0;
        let point = |point: &Point| Point {
            at: by.transform_point3(point.at),
            normal: (normals * point.normal).normalize_or_zero(),
        };
        Self {
            points: self.points.iter().map(point).collect(),
            triangles: self
                .triangles
                .iter()
                .map(|&[a, b, c]| if mirrors { [c, b, a] } else { [a, b, c] })
                .collect(),
            bulk: self.bulk.map(|bulk| Bulk { frame: by * bulk.frame, ..bulk }),
        }
    }

    pub fn filling(self, size: Vec3, round: bool) -> Self {
        Self { bulk: Some(Bulk { frame: Affine3A::from_scale(size / 2.0), round }), ..self }
    }

    /// Stitches closed loops of `around` points together, and caps the first and last if asked.
    pub fn skin(points: Vec<Point>, around: usize, caps: [bool; 2]) -> Self {
        let last = points.len() - around;
        let mut surface = Self { triangles: Vec::with_capacity(points.len() * 2), points, bulk: None };
        for row in (0..last).step_by(around) {
            for step in 0..around {
                let (a, b) = (row + step, row + (step + 1) % around);
                surface.add_triangle([a, b, b + around]);
                surface.add_triangle([a, b + around, a + around]);
            }
        }
        for (first, _) in [0, last].into_iter().zip(caps).filter(|&(_, capped)| capped) {
            for step in 1..around - 1 {
                surface.add_triangle([first, first + step, first + step + 1]);
            }
        }
        surface
    }

    /// Winds it to agree with its normals, and drops it if it has no area.
    fn add_triangle(&mut self, [a, b, c]: [usize; 3]) {
        let (p, q, r) = (self.points[a], self.points[b], self.points[c]);
        let face = (q.at - p.at).cross(r.at - p.at);
        if face.length_squared() > 1e-13 {
            let agrees = face.dot(p.normal + q.normal + r.normal) > 0.0;
            self.triangles.push(if agrees { [a, b, c] } else { [a, c, b] }.map(|index| index as u16));
        }
    }

    /// A box whose edges are rounded in `steps`.
    pub fn block(size: Vec3, bevel: f32, steps: usize) -> Self {
        let bevel = bevel.min(size.min_element() * 0.49);
        let core = size / 2.0 - bevel;
        let turn = |quarters: f32, step: usize| {
            Vec2::from_angle((quarters + step as f32 / steps as f32) * FRAC_PI_2)
        };
        let mut points = Vec::with_capacity(8 * (steps + 1) * (steps + 1));
        for (half, up) in [(-1.0, -1.0), (0.0, 1.0)] {
            for latitude in (0..=steps).map(|step| turn(half, step)) {
                for (quarter, corner) in QUARTERS.into_iter().enumerate() {
                    for longitude in (0..=steps).map(|step| turn(quarter as f32, step)) {
                        let normal = lift(longitude * latitude.x, latitude.y);
                        points.push(Point { at: core * lift(corner, up) + normal * bevel, normal });
                    }
                }
            }
        }
        Self::skin(points, 4 * (steps + 1), [true; 2]).filling(size, false)
    }

    /// A box too thin for a bevel to show, shaded as its broadest faces.
    pub fn sliver(size: Vec3) -> Self {
        let corners = [-1.0, 1.0].into_iter().flat_map(|up| QUARTERS.map(|corner| lift(corner, up)));
        let points =
            corners.map(|corner| Point { at: corner * size / 2.0, normal: (corner / size).normalize() });
        Self::skin(points.collect(), 4, [true; 2])
    }

    /// Only a top face at height 0 and the bevel that falls away from it: a paving stone, or a brick's face.
    pub fn slab(size: Vec2, bevel: f32) -> Self {
        let bevel = bevel.min(size.min_element() * 0.49);
        let rim = QUARTERS.map(|corner| Point {
            at: lift(corner * size / 2.0, -bevel),
            normal: lift(corner, 0.3).normalize(),
        });
        let top =
            QUARTERS.map(|corner| Point { at: lift(corner * (size / 2.0 - bevel), 0.0), normal: Vec3::Y });
        Self::skin([rim, top].concat(), 4, [false, true])
    }

    /// A level rectangle.
    pub fn quad(size: Vec2) -> Self {
        let points = QUARTERS.map(|corner| Point { at: lift(corner * size / 2.0, 0.0), normal: Vec3::Y });
        Self::skin(points.into(), 4, [true, false])
    }

    /// Spins rows of (radius and height, normal) about Y.
    pub fn lathe(profile: impl IntoIterator<Item = (Vec2, Vec2)>, sides: usize) -> Self {
        let mut points = Vec::new();
        for (at, normal) in profile {
            points.extend((0..sides).map(|side| Vec2::from_angle(side as f32 / sides as f32 * TAU)).map(
                |out| Point {
                    at: lift(out * at.x, at.y),
                    normal: lift(out * normal.x, normal.y).normalize_or_zero(),
                },
            ));
        }
        Self::skin(points, sides, [true; 2])
    }

    /// A tube along `path`, which gives a centre and a radius for 0..1.
    pub fn tube(path: impl Fn(f32) -> (Vec3, f32), steps: usize, sides: usize) -> Self {
        const NUDGE: f32 = 0.002;
        // A closed tube must not be capped, or its outline shows a seam.
        let open = path(0.0).0.distance(path(1.0).0) > 1e-3;
        let near = |t: f32| path(if open { t.clamp(0.0, 1.0) } else { t });
        let mut across = (path(NUDGE).0 - path(0.0).0).normalize_or_zero().any_orthonormal_vector();
        let mut points = Vec::with_capacity((steps + 1) * sides);
        for step in 0..=steps {
            let t = step as f32 / steps as f32;
            let ((centre, radius), before, after) = (path(t), near(t - NUDGE), near(t + NUDGE));
            let along = (after.0 - before.0).normalize_or_zero();
            let end = f32::from(open && step == steps) - f32::from(open && step == 0);
            let taper = (before.1 - after.1) / after.0.distance(before.0) + end * 0.2;
            across = (across - along * across.dot(along)).normalize_or_zero();
            points.extend((0..sides).map(|side| {
                let (sin, cos) = (side as f32 / sides as f32 * TAU).sin_cos();
                let out = across * cos + along.cross(across) * sin;
                Point { at: centre + out * radius, normal: (out + along * taper).normalize_or_zero() }
            }));
        }
        Self::skin(points, sides, [open; 2])
    }
}
