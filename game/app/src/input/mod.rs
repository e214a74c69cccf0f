//! From fingers, a mouse and keys to what the hero is asked to do. Nothing here needs a window.

mod flick;
mod keys;
mod steering;
mod thumb;

use macroquad::input::KeyCode;
use macroquad::math::Vec2;

pub use keys::{direction_of, is_dash};
pub use steering::Steering;
pub use thumb::Thumb;

/// A finger, or the mouse. The number is opaque, and may be reused once the finger has lifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Finger(u64),
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    /// The system took the touch away: it is no tap and no flick.
    Cancelled,
}

/// One thing that the player did. Positions are in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer, Phase, Vec2),
    RightClick,
    KeyDown(KeyCode),
    /// A held key, repeating.
    KeyRepeat(KeyCode),
    KeyUp(KeyCode),
    Typed(char),
    Paste,
    FocusLost,
}

/// When a movement ended, and how long it took, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub end: f64,
    pub length: f64,
}

impl Beat {
    /// Events carry no time, so the `count` movements of a frame are spread over its end.
    pub fn spread(count: usize, now: f64, frame: f64) -> impl Iterator<Item = Self> {
        /// Screens report a moving finger at least this often, unless the system merges reports.
        const SLOWEST_REPORT: f64 = 1.0 / 60.0;
        let even = frame / count.max(1) as f64;
        let length = if count > 2 { even.min(SLOWEST_REPORT) } else { even };
        (0..count).rev().map(move |later| Self { end: now - later as f64 * length, length })
    }
}
