//! Music, kept as notes in `assets/music/` and synthesised a slice at a time.

mod band;
mod notation;
mod piece;

pub use band::{Band, Direction};
pub use piece::{INSTRUMENTS, Instrument, PIECES, Piece, Tension};
