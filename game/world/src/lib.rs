//! The rules: combat, director and finale. One [`Input`] a tick goes in, and [`Event`]s come out.
//!
//! The same seed and inputs give the same run on every platform. There is no clock, file or thread
//! here, and nothing that draws.

mod dice;
pub mod director;
mod event;
mod geometry;
mod header;
mod input;
mod nemesis;
mod outcome;
mod play;
mod quest;
mod rules;
mod scene;
mod script;
mod space;
mod threat;
mod timer;
mod trial;
mod world;

pub use dice::Dice;
pub use event::{Event, Feat, Quality, Weapon};
pub use geometry::{Shape, distance_to_segment, heading, towards};
pub use header::Header;
pub use input::{Action, Approach, Controls, Input, Stick, TripStatus};
pub use nemesis::{Deed, Nemesis, Rivals};
pub use outcome::{Outcome, Rank};
pub use play::OwnRoom;
pub use quest::{Acquaintance, Chronicle, Dealing, Generator, Greeting, Past, Quest, QuestTag, Regard, Step};
pub use rules::{Rules, usual_hero};
pub use scene::*;
pub use space::Space;
pub use threat::{ASSIST_LEVELS, HEAT_LEVELS};
pub use timer::Timer;
pub use trial::Subject;
pub use world::{Setup, SnapshotError, World};

/// Ticks in a second of trip time. World time runs slower, or not at all, inside them.
pub const TICKS_A_SECOND: u32 = 30;
pub const TICK: f32 = 1.0 / TICKS_A_SECOND as f32;
