//! Sound effects, synthesised from the recipes in `assets/sounds/`.
//!
//! [`Sounds`] renders every recipe once, and answers a [`Cue`] with the [`Clip`] to hand to the
//! platform's speaker. A platform with no mixer of its own uses [`Mixer`].

mod bank;
mod clip;
mod cue;
mod mixer;
mod recipe;
mod synth;

pub use bank::Sounds;
pub use clip::{Clip, SAMPLE_RATE};
pub use cue::Cue;
pub use mixer::Mixer;
