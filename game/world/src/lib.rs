//! The rules: combat, director and finale. One [`Input`] a tick goes in, and [`Event`]s come out.
//!
//! The same seed and inputs give the same run on every platform. There is no clock, file or thread
//! here, and nothing that draws.

mod event;
mod geometry;
mod input;
mod scene;
mod timer;

pub use event::{Event, Feat, Quality, Weapon};
pub use geometry::{Shape, distance_to_segment, heading, towards};
pub use input::{Action, Approach, Controls, Input, Stick, TripStatus};
pub use scene::*;
pub use timer::Timer;

/// Ticks in a second of trip time. World time runs slower, or not at all, inside them.
pub const TICKS_A_SECOND: u32 = 30;
pub const TICK: f32 = 1.0 / TICKS_A_SECOND as f32;
