//! From a gamepad's states to its push and its presses.

use macroquad::math::Vec2;
use ride::{Button, Gamepad};

use super::Control;

/// A worn stick rests this far out.
const DEAD_ZONE: f32 = 0.22;
const FULL_PUSH: f32 = 0.85;
/// In a menu the stick steps once it is pushed this far, and again only after coming back.
const STEP: f32 = 0.7;

/// What each button does in a ride.
pub const BUTTONS: [(Button, Control); 8] = [
    (Button::South, Control::Dash),
    (Button::East, Control::Dash),
    (Button::LeftShoulder, Control::Dash),
    (Button::RightShoulder, Control::Dash),
    (Button::West, Control::Trip),
    (Button::North, Control::Camera),
    (Button::Select, Control::Here),
    (Button::Start, Control::Pause),
];

#[derive(Default)]
pub struct Pad {
    now: Gamepad,
    before: Gamepad,
    /// The way that the last step went, until the push ends.
    stepped: Option<Vec2>,
}

impl Pad {
    pub fn change(&mut self, to: Gamepad) {
        self.before = std::mem::replace(&mut self.now, to);
    }

    /// In the last change.
    pub fn was_pressed(&self, button: Button) -> bool {
        self.now.holds(button) && !self.before.holds(button)
    }

    pub fn is_in_use(&self) -> bool {
        self.now.buttons != 0 || self.push() != Vec2::ZERO
    }

    /// At most 1 long. The cross outranks the stick.
    pub fn push(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.now.holds(more)) - f32::from(self.now.holds(less));
        let cross = Vec2::new(axis(Button::Left, Button::Right), axis(Button::Up, Button::Down));
        let stick = Vec2::from(self.now.stick.map(f32::from)) / 100.0;
        let strength = ((stick.length() - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE)).clamp(0.0, 1.0);
        cross.try_normalize().unwrap_or(stick.normalize_or_zero() * strength)
    }

    /// The way to move a menu's focus, once for each push.
    pub fn step(&mut self) -> Option<Vec2> {
        let push = self.push();
        self.stepped.take_if(|way| push.dot(*way) < STEP / 2.0);
        let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let way = ways.into_iter().find(|way| push.dot(*way) > STEP).filter(|_| self.stepped.is_none());
        self.stepped = self.stepped.or(way);
        way
    }
}
