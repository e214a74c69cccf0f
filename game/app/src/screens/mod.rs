//! Each screen paints what it is given, and lists its buttons. None of them changes the game.

pub mod hud;
pub mod install;
pub mod invitation;
pub mod location;
pub mod notices;
pub mod offer;
pub mod pause;
pub mod result;
pub mod settings;
pub mod start;
