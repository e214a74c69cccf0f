//! Room layouts, the generator that makes them, and the space in which bodies move.
//!
//! An [`Order`] becomes a [`Layout`]. A [`Terrain`] answers where bodies fit in it, [`Routes`] how
//! they get about, and the [`Atlas`] where it lies in the dungeon. See `docs/generator.md`.

mod atlas;
mod dice;
mod field;
mod grid;
mod layout;
mod order;
mod routes;
mod shape;
mod terrain;
mod walls;

pub use atlas::{Atlas, Plot, REMEMBERED};
pub use layout::{Cut, DOORWAY, Layout, Prop, Spawn, Trap};
pub use order::{Order, expected_health, pick_kind};
pub use routes::Routes;
pub use shape::Shape;
pub use terrain::{BODY, Layer, Terrain};
pub use walls::Wall;
