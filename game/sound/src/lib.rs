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

/// The JSON Schemas of this crate's files, each with its folder.
pub fn schemas() -> [(&'static str, schemars::Schema); 3] {
    [
        (bank::FOLDER, content::schema_of::<recipe::Recipe>()),
        (music::PIECES, content::schema_of::<music::Piece>()),
        (music::INSTRUMENTS, content::schema_of::<music::Instrument>()),
    ]
}
