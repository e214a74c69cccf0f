//! A phone as a [`Platform`](ride::Platform), with all that Android and iOS do alike.

mod duty;
mod game;
mod hub;
mod platform;
mod schedule;
mod speaker;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ride::{Buzz, File, Prompt};
use trip::Sampling;

pub use game::Game;
pub use hub::{Hub, Reading};
pub use speaker::Speaker;

/// The part of a phone that goes on working while the game is off screen.
pub trait Sentinel {
    /// Starts or stops fixes, as far as they are allowed. It asks the player nothing.
    fn listen(&self, sampling: Option<Sampling>);

    /// Lets fixes come off screen, under this notice.
    fn follow(&self, notice: Option<&str>);

    /// Replaces the notification that the system is to give from this slot.
    fn set_alarm(&self, slot: usize, alarm: Option<Alarm>);
}

#[derive(Clone, Copy, Debug)]
pub struct Alarm<'a> {
    /// By [`uptime`](crate::clock::uptime).
    pub at: Duration,
    pub title: &'a str,
    pub body: &'a str,
}

/// What only the system can do. No call blocks: answers go to the [`Hub`].
pub trait Device: Sentinel + 'static {
    /// Has [`Game::wake`] called soon.
    fn wake(&self);

    /// Puts the system's question, unless it is settled.
    fn ask_to_locate(&self);

    /// Puts the system's question, unless it is settled.
    fn ask_to_notify(&self);

    /// Opens the system's settings for this app.
    fn open_settings(&self);

    fn keep_awake(&self, on: bool);

    fn vibrates(&self) -> bool;

    fn vibrate(&self, buzz: Buzz);

    /// Plays what [`Speaker::fill`] gives, until it says to stop.
    fn start_sound(&self);

    /// Whether another app is playing sound. `None` if the system does not say.
    fn hears_other_audio(&self) -> Option<bool>;

    fn ask_text(&self, prompt: &Prompt);

    fn share(&self, text: &str);

    fn pick_file(&self);

    /// Offers the file on the share sheet.
    fn export(&self, file: &File);

    fn copy(&self, text: &str);

    fn paste(&self);

    fn fetch(&self, id: u32, url: &str);
}

/// A panic ends the process on a phone, so no lock is ever found half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
