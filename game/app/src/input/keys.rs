//! The keys that move the hero, and the focus in a menu.

use macroquad::input::KeyCode;
use macroquad::math::Vec2;

pub fn direction_of(key: KeyCode) -> Option<Vec2> {
    match key {
        KeyCode::Left | KeyCode::A => Some(Vec2::NEG_X),
        KeyCode::Right | KeyCode::D => Some(Vec2::X),
        KeyCode::Up | KeyCode::W => Some(Vec2::NEG_Y),
        KeyCode::Down | KeyCode::S => Some(Vec2::Y),
        _ => None,
    }
}

pub fn is_dash(key: KeyCode) -> bool {
    matches!(key, KeyCode::Space | KeyCode::LeftShift | KeyCode::RightShift)
}

#[derive(Default)]
pub struct HeldKeys(Vec<KeyCode>);

impl HeldKeys {
    pub fn press(&mut self, key: KeyCode) {
        self.release(key);
        self.0.push(key);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.0.retain(|&held| held != key);
    }

    pub fn push(&self) -> Vec2 {
        let sum: Vec2 = self.0.iter().copied().filter_map(direction_of).sum();
        sum.clamp(Vec2::NEG_ONE, Vec2::ONE).normalize_or_zero()
    }
}
