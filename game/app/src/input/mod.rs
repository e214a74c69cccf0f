//! From fingers, a mouse, keys and a gamepad to what the hero is asked to do. Nothing here needs a window.

mod flick;
mod keys;
mod pad;
mod steering;
mod thumb;

use macroquad::input::KeyCode;
use macroquad::math::Vec2;

pub use keys::{Bindings, Control};
pub use pad::BUTTONS;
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
    /// A key pressed with Control or Command held.
    Chord {
        key: KeyCode,
        shift: bool,
    },
    /// Notches of the mouse wheel, away from the player.
    Wheel(f32),
    Paste,
    FocusLost,
}

/// When a movement ended, and how long it took, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub end: f64,
    pub length: f64,
}

/// Events carry no time, so this guesses when in its frame each movement came.
#[derive(Default)]
pub struct Timing {
    was_moving: bool,
}

impl Timing {
    /// Screens report a moving finger at least this often, unless the system merges reports.
    const SLOWEST_REPORT: f64 = 1.0 / 60.0;

    /// For the `count` movements of a frame that ends `now`. If they are too few to fill it, they
    /// carry on from the last frame's, or else lead up to the next's.
    pub fn beats(&mut self, count: usize, now: f64, frame: f64) -> impl Iterator<Item = Beat> + use<> {
        let even = frame / count.max(1) as f64;
        let length = if count > 2 { even.min(Self::SLOWEST_REPORT) } else { even };
        let carries_on = std::mem::replace(&mut self.was_moving, count > 0);
        let start = now - if carries_on { frame } else { count as f64 * length };
        (1..=count).map(move |index| Beat { end: start + index as f64 * length, length })
    }
}
