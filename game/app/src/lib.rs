//! Screens, gestures and sound cues.
//!
//! A shell opens a [`ride::Session`] and hands it to [`run`]. All but the window is an [`App`],
//! whose frames need no display: tests and benchmarks drive it with [`Input`]s of their own.

mod app;
mod command;
mod cues;
mod draft;
mod finder;
mod form;
mod input;
mod jukebox;
mod link;
mod screens;
mod studio;
mod text_box;
mod texts;
mod ui;
mod window;
mod wording;

pub use app::{App, Pace, Page, Picture, check};
pub use command::{
    Command, Consent, Entry, Erasure, Hall, JournalTab, Question, Service, Setting, SettingsTab, Sheet,
};
pub use input::{Control, Input, Phase, Pointer};
pub use link::read as read_link;
pub use macroquad::input::KeyCode;
pub use macroquad::math::Vec2;
pub use macroquad::miniquad::window::{clipboard_get, clipboard_set};
pub use macroquad::texture::Image;
pub use studio::{Deed, Panel, Pot, Shelf, Tool};
use texts::Texts;
pub use texts::check as check_texts;
pub use window::{Easel, Inspect, Launch, Shots, Window, conf, run};
pub use wording::read_quests;
