//! Trips on tracks and files of our own making.

mod hazards;
mod memory;
mod places;
mod recordings;
mod timers;
mod travel;
