//! The keys, and what the player has bound them to.

use std::collections::BTreeMap;

use macroquad::input::KeyCode;
use macroquad::math::Vec2;

/// What a key or a button does in a ride.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Up,
    Left,
    Down,
    Right,
    Dash,
    Pause,
    Trip,
    Here,
    Camera,
}

impl Control {
    pub const ALL: [Self; 9] = [
        Self::Up,
        Self::Left,
        Self::Down,
        Self::Right,
        Self::Dash,
        Self::Pause,
        Self::Trip,
        Self::Here,
        Self::Camera,
    ];

    /// Its name in the saves and the texts, and the key that it has at first.
    fn standard(self) -> (&'static str, &'static str) {
        match self {
            Self::Up => ("up", "W"),
            Self::Left => ("left", "A"),
            Self::Down => ("down", "S"),
            Self::Right => ("right", "D"),
            Self::Dash => ("dash", "Space"),
            Self::Pause => ("pause", "P"),
            Self::Trip => ("trip", "T"),
            Self::Here => ("here", "H"),
            Self::Camera => ("camera", "C"),
        }
    }

    pub fn name(self) -> &'static str {
        self.standard().0
    }

    pub fn direction(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::NEG_Y),
            Self::Left => Some(Vec2::NEG_X),
            Self::Down => Some(Vec2::Y),
            Self::Right => Some(Vec2::X),
            _ => None,
        }
    }

    /// The name of its key. `bindings` holds those that the player has changed.
    pub fn key(self, bindings: &Bindings) -> &str {
        bindings.get(self.name()).map_or(self.standard().1, String::as_str)
    }

    /// The arrows and Escape cannot be taken away, so that no binding locks the player out.
    pub fn of(key: KeyCode, bindings: &Bindings) -> Option<Self> {
        match key {
            KeyCode::Up => Some(Self::Up),
            KeyCode::Left => Some(Self::Left),
            KeyCode::Down => Some(Self::Down),
            KeyCode::Right => Some(Self::Right),
            KeyCode::Escape | KeyCode::Back => Some(Self::Pause),
            _ => Self::bound_to(key, bindings)
                .or(matches!(key, KeyCode::LeftShift | KeyCode::RightShift).then_some(Self::Dash)),
        }
    }

    fn bound_to(key: KeyCode, bindings: &Bindings) -> Option<Self> {
        let name = format!("{key:?}");
        Self::ALL.into_iter().find(|control| control.key(bindings) == name)
    }

    /// A control that had the key takes this one's in exchange. A key that the menus need is refused.
    pub fn bind(self, key: KeyCode, bindings: &mut Bindings) {
        use KeyCode::{Back, Down, Enter, Escape, KpEnter, Left, Right, Tab, Unknown, Up};
        if matches!(key, Up | Left | Down | Right | Escape | Back | Enter | KpEnter | Tab | Unknown) {
            return;
        }
        if let Some(other) = Self::bound_to(key, bindings) {
            bindings.insert(other.name().into(), self.key(bindings).into());
        }
        bindings.insert(self.name().into(), format!("{key:?}"));
    }
}

pub type Bindings = BTreeMap<String, String>;

/// The keys that are down, each with the way that it pushes.
#[derive(Default)]
pub struct HeldKeys(Vec<(KeyCode, Vec2)>);

impl HeldKeys {
    pub fn press(&mut self, key: KeyCode, way: Vec2) {
        self.release(key);
        self.0.push((key, way));
    }

    pub fn release(&mut self, key: KeyCode) {
        self.0.retain(|held| held.0 != key);
    }

    pub fn push(&self) -> Vec2 {
        let sum: Vec2 = self.0.iter().map(|held| held.1).sum();
        sum.clamp(Vec2::NEG_ONE, Vec2::ONE).normalize_or_zero()
    }
}
