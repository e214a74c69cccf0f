//! Small geometry, colour and easing helpers.

use std::f32::consts::{PI, TAU};

pub use macroquad::math::*;

/// Y is up, so a room's `y` is the stage's `z`.
pub fn lift(at: Vec2, height: f32) -> Vec3 {
    vec3(at.x, height, at.y)
}

/// Turns about Z, then X, then Y.
pub fn euler(degrees: Vec3) -> Quat {
    let radians = degrees * (PI / 180.0);
    Quat::from_euler(EulerRot::YXZ, radians.y, radians.x, radians.z)
}

/// Stands something at `at`, turned by `yaw` degrees.
pub fn place(at: Vec3, yaw: f32, scale: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(scale), Quat::from_rotation_y(yaw.to_radians()), at)
}

/// The floor direction of a yaw in radians: 0 faces the overhead camera.
pub fn heading(yaw: f32) -> Vec3 {
    let (sin, cos) = yaw.sin_cos();
    vec3(sin, 0.0, cos)
}

pub fn yaw_of(direction: Vec2) -> f32 {
    direction.x.atan2(direction.y)
}

/// The short way round from one angle to another.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// The share of a gap that closes in `dt`, at any frame rate.
pub fn approach(rate: f32, dt: f32) -> f32 {
    1.0 - (-rate * dt).exp()
}

/// Where `value` lies between `from` and `to`, held to 0..1.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

pub fn ease_in_out(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Rises to 1 by way of a little more.
pub fn overshoot(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0) - 1.0;
    1.0 + t * t * (2.7 * t + 1.7)
}

/// 0 at both ends of 0..1, and 1 in the middle.
pub fn arch(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    4.0 * t * (1.0 - t)
}

pub fn wave(time: f32, hertz: f32) -> f32 {
    (time * hertz * TAU).sin()
}

/// A repeatable value in 0..1 for a pair of numbers.
pub fn noise(a: f32, b: f32) -> f32 {
    let mut hash = ((a * 97.0) as i32 as u32).wrapping_mul(0x9E37_79B1)
        ^ ((b * 89.0) as i32 as u32).wrapping_mul(0x85EB_CA6B);
    hash = (hash ^ (hash >> 15)).wrapping_mul(0x2C1B_3C6D);
    ((hash ^ (hash >> 13)) & 0xFFFF) as f32 / 65536.0
}

pub const fn rgb(hex: u32) -> Vec3 {
    let [_, r, g, b] = hex.to_be_bytes();
    vec3(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
}

/// Four values in 0..1 as a vertex stores them.
#[inline]
pub fn bytes(values: Vec4) -> [u8; 4] {
    (values * 255.0 + 0.5).to_array().map(|value| value as u8)
}

/// A unit vector and a spare byte as a vertex stores them.
#[inline]
pub fn normal_bytes(normal: Vec3, spare: u8) -> [u8; 4] {
    let [x, y, z] = (normal * 127.0 + 127.5).to_array().map(|value| value as u8);
    [x, y, z, spare]
}

/// The least and the greatest corner of the box round some points.
pub fn bounds(points: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    points.fold((Vec2::MAX, Vec2::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

/// A colour with its alpha multiplied in, as the blending expects.
pub fn sheer(colour: Vec3, alpha: f32) -> Vec4 {
    (colour * alpha).extend(alpha)
}
