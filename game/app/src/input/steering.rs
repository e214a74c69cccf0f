//! The thumb, the keys and the gamepad together, as the world's [`Controls`].

use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use ride::DashGesture;
use world::{Action, Controls, Stick};

use super::Thumb;
use super::keys::HeldKeys;
use super::pad::Pad;

#[derive(Default)]
pub struct Steering {
    pub thumb: Thumb,
    pub pad: Pad,
    /// Keys or buttons were used last, so the world runs on with none held.
    pub by_keys: bool,
    /// Of those two, it was the gamepad.
    pub by_pad: bool,
    keys: HeldKeys,
    dash: bool,
}

impl Steering {
    pub fn key_down(&mut self, key: KeyCode, way: Option<Vec2>) {
        if let Some(way) = way {
            self.keys.press(key, way);
        }
        self.take_up(false);
    }

    pub fn take_up(&mut self, pad: bool) {
        self.by_pad = pad;
        // A key that is pressed during a drag, such as the dash, leaves the drag in charge.
        self.by_keys |= self.thumb.push().is_none();
    }

    pub fn key_up(&mut self, key: KeyCode) {
        self.keys.release(key);
    }

    /// Whether the player has a hand on the game, so that the world runs.
    pub fn is_engaged(&self) -> bool {
        self.by_keys || self.thumb.push().is_some()
    }

    /// Dashes the way that the hero is being pushed.
    pub fn dash(&mut self) {
        self.dash = true;
    }

    /// Drops every touch and key, whose ends will never be reported.
    pub fn let_go(&mut self) {
        *self = Self { by_keys: self.by_keys, by_pad: self.by_pad, ..Self::default() };
    }

    /// Ends a frame. `to_room` turns a direction on the screen into one in the room.
    pub fn controls(
        &mut self,
        gesture: DashGesture,
        now: f64,
        seconds: f32,
        to_room: impl Fn(Vec2) -> Vec2,
    ) -> Controls {
        let gestured = self.thumb.settle(gesture, now, seconds);
        let held = if self.by_pad { self.pad.push() } else { self.keys.push() };
        let push = if self.by_keys { Some(held) } else { self.thumb.push() };
        let pressed = std::mem::take(&mut self.dash).then(|| push.unwrap_or_default().normalize_or_zero());
        let stick = |push| Stick::new(to_room(push));
        Controls { stick: push.map(stick), action: gestured.or(pressed).map(|way| Action::Dash(stick(way))) }
    }
}
