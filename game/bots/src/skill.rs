//! What sets one player apart from another.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Casual,
    Expert,
    /// Keeps a thumb down and never moves it.
    Idle,
}

#[derive(Clone, Copy)]
pub(crate) struct Traits {
    /// Seconds from a danger's appearing to its being noticed.
    pub reaction: f32,
    /// The chance that a lone danger is never noticed. It grows with a busy floor.
    pub lapse: f32,
    /// Seconds between changes of mind.
    pub thinking: f32,
    /// The most, in radians, by which the thumb is off.
    pub wobble: f32,
    /// The chance of standing for a heavy shot when it is safe to.
    pub resting: f32,
    /// The chance of thinking of the dash when there is no walking out.
    pub dashing: f32,
    /// Seconds to read the cards.
    pub reading: f32,
    /// Seconds to look round a room that has gone quiet.
    pub gazing: f32,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no bot `{0}`; there are {names}", names = Skill::NAMES.join(", "))]
pub struct UnknownSkill(String);

impl Skill {
    pub const ALL: [Self; 4] = [Self::Novice, Self::Casual, Self::Expert, Self::Idle];
    pub const NAMES: [&str; 4] = ["novice", "casual", "expert", "idle"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn traits(self) -> Option<Traits> {
        let [reaction, lapse, thinking, wobble, resting, dashing, reading, gazing] = match self {
            Self::Novice => [0.52, 0.24, 0.30, 0.45, 0.12, 0.10, 4.0, 2.0],
            Self::Casual => [0.40, 0.13, 0.22, 0.28, 0.45, 0.40, 2.6, 1.0],
            Self::Expert => [0.28, 0.06, 0.14, 0.14, 0.95, 0.85, 1.3, 0.2],
            Self::Idle => return None,
        };
        Some(Traits { reaction, lapse, thinking, wobble, resting, dashing, reading, gazing })
    }
}

impl FromStr for Skill {
    type Err = UnknownSkill;

    fn from_str(name: &str) -> Result<Self, UnknownSkill> {
        let known = Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| UnknownSkill(name.into()))
    }
}
