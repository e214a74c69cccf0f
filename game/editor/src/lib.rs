//! A level as a document: edits, undo, checks, files and links. Nothing here draws.
//!
//! A [`Level`] is a grid of cells, and a [`Document`] is one with its history. [`Level::layout`]
//! turns it into the same room layout that the generator writes. See `docs/levels.md`.

mod document;
mod edits;
mod file;
mod furnish;
mod layout;
mod level;
mod library;
pub mod limits;
pub mod link;
mod problems;
mod thing;
mod trial;

pub use document::Document;
pub use edits::Ink;
pub use file::{EXTENSION, LevelError};
pub use level::{Block, Cell, Ground, Level};
pub use library::{Entry, Library, shipped};
pub use problems::{Flaw, Problem};
pub use thing::{ATTRIBUTES, Dial, Sort, Thing};
pub use trial::{Difficulty, Rating, Report, Trial};
