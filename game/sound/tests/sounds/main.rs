//! Effects and music, as the samples that they come to.

mod effects;
mod music;
