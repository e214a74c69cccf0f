//! Room layouts, the generator that makes them, and the space in which bodies move.
//!
//! An [`Order`] becomes a [`Layout`]. A [`Terrain`] answers where bodies fit in it, [`Routes`] how
//! they get about, and the [`Atlas`] where it lies in the dungeon. See `docs/generator.md`.

mod atlas;
mod dice;
mod field;
mod generator;
mod grid;
mod layout;
mod order;
mod painted;
mod placer;
mod routes;
mod shape;
mod terrain;
mod walls;
mod whole;

pub use atlas::{Atlas, Plot};
pub use generator::{GRACE, bare, furnish_around, furnish_hall, generate};
pub use layout::{Cut, DOORWAY, Layout, Prop, Spawn, Trap};
pub use order::{Order, Wish, expected_health, pick_kind};
pub use painted::{Bite, Boon, Gift, Painted, Zone};
pub use placer::LANE;
pub use routes::Routes;
pub use shape::Shape;
pub use terrain::{BODY, Layer, Terrain};
pub use walls::Wall;
pub use whole::{Door, Dungeon, Room};
