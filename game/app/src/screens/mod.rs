//! Each screen paints what it is given, and lists its buttons. None of them changes the game.

pub mod crash;
pub mod hud;
pub mod install;
pub mod invitation;
pub mod journal;
pub mod keys;
pub mod location;
pub mod memory;
pub mod nemesis;
pub mod notices;
pub mod offer;
pub mod packs;
pub mod pause;
pub mod question;
pub mod result;
pub mod rough;
pub mod search;
pub mod servers;
pub mod settings;
pub mod start;
pub mod station;
pub mod studio;
pub mod talk;
pub mod transfer;
pub mod transit;
pub mod transition;
