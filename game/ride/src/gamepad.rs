//! A gamepad, as every shell reports it.

use serde::Deserialize;

/// All that is held at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Gamepad {
    /// The left stick, to the right and down, in percent.
    pub stick: [i8; 2],
    /// A bit for each [`Button`].
    pub buttons: u16,
}

/// By their places on the pad, and numbered as the W3C's standard gamepad has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    South = 0,
    East = 1,
    West = 2,
    North = 3,
    LeftShoulder = 4,
    RightShoulder = 5,
    Select = 8,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl Gamepad {
    /// `tilt` is from -1 to 1.
    pub fn tilt(&mut self, axis: usize, tilt: f32) {
        self.stick[axis] = (tilt.clamp(-1.0, 1.0) * 100.0) as i8;
    }

    pub fn set(&mut self, button: Button, is_held: bool) {
        self.buttons = self.buttons & !(1 << button as u16) | u16::from(is_held) << button as u16;
    }

    pub fn holds(&self, button: Button) -> bool {
        self.buttons & 1 << button as u16 != 0
    }
}
