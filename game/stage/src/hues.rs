//! The colours that carry meaning. Red is only ever an enemy or its attack.

use crate::math::{Vec3, rgb};

pub const INK: Vec3 = rgb(0x231A3D);
pub const VOID: Vec3 = rgb(0x1B1740);
pub const SHADOW: Vec3 = rgb(0x35235F);
pub const WHITE: Vec3 = Vec3::ONE;
pub const CREAM: Vec3 = rgb(0xFFF8E8);
pub const SMOKE: Vec3 = rgb(0xDCD4F5);

pub const DANGER: Vec3 = rgb(0xFF2E45);
pub const FIRE: Vec3 = rgb(0xFF7A2E);
pub const SPELL: Vec3 = rgb(0xB45CFF);

pub const HERO: Vec3 = rgb(0x14A8FF);
pub const BOLT: Vec3 = rgb(0x1466FF);
pub const ICE: Vec3 = rgb(0x9FEBFF);
pub const HEALING: Vec3 = rgb(0x7FE03A);

pub const GOLD: Vec3 = rgb(0xFFC22E);
pub const SPARK: Vec3 = rgb(0xFFDD3C);
