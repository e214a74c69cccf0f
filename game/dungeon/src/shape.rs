//! The one shape that walls, props and reserved floor are all made of.

use glam::{Vec2, vec2};

/// An upright box grown by a radius: with no box it is a disc, with no radius a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub centre: Vec2,
    pub half: Vec2,
    pub radius: f32,
}

impl Shape {
    pub fn disc(centre: Vec2, radius: f32) -> Self {
        Self { centre, half: Vec2::ZERO, radius }
    }

    pub fn block(centre: Vec2, size: Vec2) -> Self {
        Self { centre, half: size / 2.0, radius: 0.0 }
    }

    /// The block with these opposite corners.
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self::block((a + b) / 2.0, (a - b).abs())
    }

    pub fn grown(self, by: f32) -> Self {
        Self { radius: self.radius + by, ..self }
    }

    pub fn min(self) -> Vec2 {
        self.centre - self.half - self.radius
    }

    pub fn max(self) -> Vec2 {
        self.centre + self.half + self.radius
    }

    /// From the point to the edge; below 0 inside.
    #[inline]
    pub fn distance(self, point: Vec2) -> f32 {
        let beyond = (point - self.centre).abs() - self.half;
        let outside = vec2(positive(beyond.x), positive(beyond.y)).length();
        let depth = if outside > 0.0 { outside } else { beyond.max_element() };
        depth - self.radius
    }

    /// From edge to edge; below 0 if they overlap.
    #[inline]
    pub fn gap(self, other: Self) -> f32 {
        Self { half: self.half + other.half, ..self.grown(other.radius) }.distance(other.centre)
    }

    /// The unit vector along which the distance from the point grows fastest.
    pub fn away(self, point: Vec2) -> Vec2 {
        let offset = point - self.centre;
        let beyond = offset.abs() - self.half;
        let nearest_face = if beyond.x > beyond.y { Vec2::X } else { Vec2::Y };
        beyond.max(Vec2::ZERO).try_normalize().unwrap_or(nearest_face) * offset.signum()
    }
}

/// One instruction, where `f32::max` takes several to care for NaN.
#[inline]
pub(crate) fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
