//! The screens, worked by touch and by keys through whole frames.

mod comfort;
mod device;
mod editor;
mod finale;
mod legibility;
mod menus;
mod music;
mod offers;
mod packs;
mod places;
mod player;
mod quests;
mod riding;
mod services;
mod station;
