//! Small flat signs, made of strokes.

use std::f32::consts::TAU;

use canvas::{Canvas, Colour};
use macroquad::math::{Vec2, vec2};

#[derive(Clone, Copy)]
pub enum Symbol {
    Tick,
    Cross,
    Plus,
    Dots,
    Play,
    Pause,
    Gear,
    Clock,
    Pin,
    Erase,
    Bin,
    /// Pointing this way.
    Chevron(Vec2),
    /// Any lines, in a square from -0.5 to 0.5.
    Strokes(&'static [&'static [[f32; 2]]]),
}

impl Symbol {
    /// About `size` across.
    pub fn paint(self, canvas: &mut Canvas, at: Vec2, size: f32, colour: Colour) {
        let mut path = |width: f32, points: &[Vec2]| {
            for pair in points.windows(2) {
                canvas.line(at + pair[0] * size, at + pair[1] * size, width * size, colour);
            }
        };
        match self {
            Self::Tick => path(0.26, &[vec2(-0.37, 0.04), vec2(-0.1, 0.3), vec2(0.39, -0.27)]),
            Self::Cross => {
                [vec2(0.33, 0.33), vec2(0.33, -0.33)].into_iter().for_each(|end| path(0.25, &[-end, end]))
            }
            Self::Plus => Vec2::AXES.into_iter().for_each(|axis| path(0.24, &[axis * -0.38, axis * 0.38])),
            Self::Dots => [-0.38, 0.0, 0.38].into_iter().for_each(|x| path(0.25, &[vec2(x, 0.0); 2])),
            Self::Pause => [-0.3, 0.3].into_iter().for_each(|x| path(0.3, &[vec2(x, -0.33), vec2(x, 0.33)])),
            Self::Chevron(way) => {
                path(0.25, &[way.perp() * 0.38 - way * 0.17, way * 0.17, way.perp() * -0.38 - way * 0.17])
            }
            Self::Strokes(lines) => lines
                .iter()
                .flat_map(|line| line.windows(2))
                .for_each(|ends| path(0.15, &[ends[0].into(), ends[1].into()])),
            Self::Erase => {
                path(0.18, &[vec2(-0.1, -0.3), vec2(-0.42, 0.0), vec2(-0.1, 0.3)]);
                path(0.18, &[vec2(-0.42, 0.0), vec2(0.42, 0.0)]);
            }
            Self::Bin => {
                path(0.14, &[vec2(-0.38, -0.28), vec2(0.38, -0.28)]);
                path(0.14, &[vec2(-0.1, -0.4), vec2(0.1, -0.4)]);
                path(0.14, &[vec2(-0.28, -0.08), vec2(-0.22, 0.4), vec2(0.22, 0.4), vec2(0.28, -0.08)]);
            }
            Self::Play => {
                path(0.28, &[0.0, 1.0, 2.0, 0.0].map(|third| Vec2::from_angle(third * TAU / 3.0) * 0.44));
                canvas.disc(at, size * 0.22, colour);
            }
            Self::Gear => {
                for tooth in (0..8u8).map(|k| Vec2::from_angle(f32::from(k) * TAU / 8.0)) {
                    path(0.2, &[tooth * 0.3, tooth * 0.41]);
                }
                canvas.ring(at, size * 0.38, size * 0.21, colour);
            }
            Self::Clock => {
                path(0.12, &[vec2(0.0, -0.22), Vec2::ZERO, vec2(0.17, 0.1)]);
                canvas.ring(at, size * 0.5, size * 0.13, colour);
            }
            Self::Pin => {
                path(0.2, &[vec2(-0.23, 0.02), vec2(0.0, 0.4), vec2(0.23, 0.02)]);
                path(0.2, &[vec2(0.0, 0.12), vec2(0.0, 0.3)]);
                canvas.ring(at - vec2(0.0, size * 0.14), size * 0.38, size * 0.23, colour);
            }
        }
    }
}
