//! Shapes on the floor, and turns that come out the same on every platform.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The unit vector at this angle in radians, through `libm` so that every platform agrees.
pub fn heading(radians: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(radians);
    vec2(cos, sin)
}

pub(crate) fn turned(direction: Vec2, degrees: f32) -> Vec2 {
    heading(degrees.to_radians()).rotate(direction)
}

/// The unit vector from one point to another; towards the camera if they are the same.
pub fn towards(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).try_normalize().unwrap_or(Vec2::Y)
}

/// Turns a unit vector by at most `radians`.
pub(crate) fn turned_towards(facing: Vec2, goal: Vec2, radians: f32) -> Vec2 {
    let step = heading(radians.copysign(facing.perp_dot(goal)));
    if facing.dot(goal) >= step.x { goal } else { step.rotate(facing).normalize() }
}

pub fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(f32::EPSILON);
    point.distance(from + along * share.clamp(0.0, 1.0))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Circle {
        at: Vec2,
        radius: f32,
    },
    /// A circle with a safe middle.
    Band {
        at: Vec2,
        inner: f32,
        outer: f32,
    },
    /// With round ends.
    Lane {
        from: Vec2,
        to: Vec2,
        width: f32,
    },
    /// `half_arc` is in radians, at most a right angle.
    Wedge {
        at: Vec2,
        direction: Vec2,
        reach: f32,
        half_arc: f32,
    },
}

impl Shape {
    /// How far a point is outside the shape; negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        match *self {
            Self::Circle { at, radius } => point.distance(at) - radius,
            Self::Band { at, inner, outer } => (point.distance(at) - outer).max(inner - point.distance(at)),
            Self::Lane { from, to, width } => distance_to_segment(point, from, to) - width / 2.0,
            Self::Wedge { at, direction, reach, half_arc } => {
                // Mirrored about its axis, so that one edge serves for both.
                let local = vec2((point - at).dot(direction), direction.perp_dot(point - at).abs());
                let edge = heading(half_arc);
                let from_edge = distance_to_segment(local, Vec2::ZERO, edge * reach);
                if edge.perp_dot(local) > 0.0 { from_edge } else { (local.length() - reach).max(-from_edge) }
            }
        }
    }

    /// Where the attack comes from.
    pub fn origin(&self) -> Vec2 {
        match *self {
            Self::Circle { at, .. } | Self::Band { at, .. } | Self::Wedge { at, .. } => at,
            Self::Lane { from, .. } => from,
        }
    }
}
