//! Sound effects and music, synthesised from `assets/sounds/` and `assets/music/`.
//!
//! [`Sounds`] renders every recipe once, and answers a [`Cue`] with the [`Clip`] to hand to the
//! platform's speaker. A [`Band`] plays the music a slice at a time. A platform with
//! no mixer of its own uses [`Mixer`].

mod bank;
mod clip;
mod cue;
mod mixer;
mod music;
mod recipe;
mod synth;

pub use bank::Sounds;
pub use clip::{Clip, SAMPLE_RATE};
pub use cue::Cue;
pub use mixer::Mixer;
pub use music::{Band, Direction, Tension};
