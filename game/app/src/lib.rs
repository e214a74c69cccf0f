//! Screens, gestures and sound cues.
//!
//! A shell opens a [`ride::Session`] and hands it to [`run`]. All but the window is an [`App`],
//! whose frames need no display: tests and benchmarks drive it with [`Input`]s of their own.

mod app;
mod command;
mod cues;
mod form;
mod input;
mod link;
mod screens;
mod texts;
mod ui;
mod window;

pub use app::{App, Pace, Page};
pub use command::{Command, Entry, Setting, Sheet};
pub use input::{Input, Phase, Pointer};
pub use macroquad::input::KeyCode;
pub use macroquad::math::Vec2;
pub use macroquad::miniquad::window::{clipboard_get, clipboard_set};
pub use macroquad::texture::Image;
use texts::Texts;
pub use window::{Inspect, Launch, Shots, Window, conf, run};
