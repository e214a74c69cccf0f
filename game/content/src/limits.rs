//! What the numbers in content may be: far beyond the sensible, and far below where sums overflow.

use std::ops::RangeInclusive;

pub const HEALTH: RangeInclusive<i32> = 1..=10_000;
/// Of any other attribute, and of what raises or lowers one.
pub const POINTS: RangeInclusive<i32> = 0..=1_000;
pub const DAMAGE: RangeInclusive<f32> = 0.0..=1_000.0;
pub const SECONDS: RangeInclusive<f32> = 0.0..=600.0;
/// Seconds that something is divided by.
pub const PERIOD: RangeInclusive<f32> = 0.05..=600.0;
/// A player on a shaking bus needs the least of these seconds to read a telegraph.
pub const WINDUP: RangeInclusive<f32> = 0.7..=10.0;
pub const TILES: RangeInclusive<f32> = 0.1..=30.0;
pub const TILES_A_SECOND: RangeInclusive<f32> = 1.0..=30.0;
pub const DEGREES: RangeInclusive<f32> = 0.0..=180.0;
/// Of the shots, wedges or monsters of one attack.
pub const COUNT: RangeInclusive<u8> = 1..=32;
/// Of one quality of a spot, in a placement.
pub const WEIGHT: RangeInclusive<f32> = -100.0..=100.0;
/// Of what the station sells, in loot.
pub const PRICE: RangeInclusive<u32> = 0..=100_000;
