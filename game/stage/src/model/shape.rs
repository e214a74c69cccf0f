//! The shapes that model files are written in.

use std::f32::consts::{FRAC_PI_2, PI};

use super::Detail;
use super::surface::{Point, Surface};
use crate::math::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Box,
    Tile,
    Ball,
    Dome,
    Cylinder,
    Cone,
    Torus,
    Horn,
    Polygon,
}

impl Form {
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "box" => Self::Box,
            "tile" => Self::Tile,
            "ball" => Self::Ball,
            "dome" => Self::Dome,
            "cyl" => Self::Cylinder,
            "cone" => Self::Cone,
            "torus" => Self::Torus,
            "horn" => Self::Horn,
            "poly" => Self::Polygon,
            _ => return None,
        })
    }
}

#[derive(Debug, Default)]
pub struct Shape {
    pub form: Form,
    pub size: Vec3,
    pub bevel: Option<f32>,
    pub tip: Option<f32>,
    pub diameter: Option<f32>,
    pub arc: Option<f32>,
    pub bend: Vec3,
    pub fat: bool,
    pub outline: Vec<Vec2>,
}

impl Detail {
    /// How many straight pieces stand in for a curve that is coarse with `count`.
    fn cuts(self, count: f32) -> usize {
        match self {
            Self::Coarse => count as usize,
            Self::Fine => (count * 1.8) as usize,
        }
    }

    fn sides(self, width: f32) -> usize {
        self.cuts((6.0 + width.max(0.0) * 12.0).min(22.0))
    }
}

impl Shape {
    pub fn check(&self) -> Result<(), &'static str> {
        match self.form {
            Form::Horn if self.size == Vec3::ZERO => Err("a horn needs a length"),
            Form::Horn => Ok(()),
            Form::Polygon if self.outline.is_empty() => Err("a poly needs an outline, `p=`"),
            _ if self.size.min_element() <= 0.0 => Err("each size must be above 0"),
            _ => Ok(()),
        }
    }

    pub fn surface(&self, detail: Detail) -> Surface {
        let sides = detail.sides(self.size.x.max(self.size.z));
        match self.form {
            Form::Box => self.block(detail),
            Form::Tile => Surface::slab(self.size.xz(), self.bevel.unwrap_or(0.03).min(self.size.y / 2.0))
                .moved(Affine3A::from_translation(Vec3::Y * self.size.y / 2.0)),
            Form::Ball => self.ball(-FRAC_PI_2, self.size, sides),
            Form::Dome => self.ball(0.0, self.size * vec3(1.0, 2.0, 1.0), sides),
            Form::Cylinder => self.cylinder(self.tip.unwrap_or(1.0), sides),
            Form::Cone => self.cylinder(self.tip.unwrap_or(0.06), sides),
            Form::Torus => self.torus(sides + 4, detail),
            Form::Horn => self.horn(detail),
            Form::Polygon => self.polygon(),
        }
    }

    fn block(&self, detail: Detail) -> Surface {
        let bevel = self.bevel.unwrap_or(0.03);
        let (too_thin, rounded) = match detail {
            Detail::Coarse => (0.061, 0.085),
            Detail::Fine => (0.031, 0.03),
        };
        if self.size.min_element() < too_thin {
            Surface::sliver(self.size)
        } else {
            Surface::block(self.size, bevel, if bevel > rounded { detail.cuts(2.0) } else { 1 })
        }
    }

    /// From the latitude `from` up to the pole.
    fn ball(&self, from: f32, size: Vec3, sides: usize) -> Surface {
        let rows = (sides * 3 / 5).max(4);
        let normals = (0..=rows).map(|row| Vec2::from_angle(from.lerp(FRAC_PI_2, row as f32 / rows as f32)));
        let unit = Surface::lathe(normals.map(|normal| (normal / 2.0, normal)), sides);
        unit.moved(Affine3A::from_scale(size)).filling(self.size, true)
    }

    fn cylinder(&self, tip: f32, sides: usize) -> Surface {
        let (radius, half) = (self.size.x / 2.0, self.size.y / 2.0);
        let top = radius * tip;
        let bevel = self.bevel.unwrap_or(0.025).min(half * 0.9).min(radius * 0.5);
        let side = vec2(self.size.y, radius - top).normalize();
        let profile = [
            (vec2(radius - bevel, -half), Vec2::NEG_Y),
            (vec2(radius, bevel - half), side),
            (vec2(top, half - bevel), side),
            (vec2((top - bevel).max(0.0), half), Vec2::Y),
        ];
        let squash = Affine3A::from_scale(vec3(1.0, 1.0, self.size.z / self.size.x));
        Surface::lathe(profile, sides).moved(squash).filling(self.size, true)
    }

    fn torus(&self, steps: usize, detail: Detail) -> Surface {
        let (arc, radius) = (self.arc.unwrap_or(360.0).to_radians(), self.size.y / 2.0);
        let reach = self.size.xz() / 2.0 - radius;
        let path = |t: f32| (lift(Vec2::from_angle(-t * arc) * reach, 0.0), radius);
        Surface::tube(path, steps, detail.sides(radius))
    }

    fn horn(&self, detail: Detail) -> Surface {
        let radius = self.diameter.unwrap_or(0.1) / 2.0;
        let path = |t: f32| {
            let swell = 0.06 + (t.powf(0.7) * PI).sin().max(0.0) * 0.94;
            let width = if self.fat { swell } else { 1f32.lerp(self.tip.unwrap_or(0.1), t) };
            (self.size * t + self.bend * arch(t), radius * width)
        };
        let straight = !self.fat && self.bend == Vec3::ZERO;
        Surface::tube(path, if straight { 2 } else { detail.cuts(6.0) }, detail.sides(radius * 1.5))
    }

    /// Rings from the middle of the back face, out over the rim, to the middle of the front.
    fn polygon(&self) -> Surface {
        let bevel = self.bevel.unwrap_or(0.02);
        let mut points = Vec::new();
        for (spread, side) in [(0.0, -1.0), (1.0, -1.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0f32)] {
            points.extend(self.outline.iter().map(|&corner| {
                let corner = corner * self.size.xy();
                let out = corner.normalize_or_zero();
                Point {
                    at: ((corner - out * bevel * side.abs()) * spread).extend(side * self.size.z / 2.0),
                    normal: if side == 0.0 { out.extend(0.0) } else { Vec3::Z * side },
                }
            }));
        }
        Surface::skin(points, self.outline.len(), [false; 2])
    }
}
