//! How the run is going: the metro line, the counts, and the cards on offer.

use content::{BiomeSpec, Id, Role, UpgradeSpec};
use serde::{Deserialize, Serialize};

/// A stretch of a ride in one biome, which a guardian ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// Counted from 1.
    pub number: u32,
    pub biome: Id<BiomeSpec>,
    /// The trip's clock at its first room.
    pub(crate) began: u32,
}

/// The rooms between the hero and the boss, as now planned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The next few, nearest first.
    pub stations: Vec<Station>,
    /// All of them, with those too far off to be planned singly.
    pub rooms_ahead: u32,
    /// Of the monsters in the next room; 1 is their kind's own.
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Station {
    /// The number that the room will have.
    pub id: u32,
    pub role: Role,
    /// If a guardian waits there, the biome that lies beyond.
    pub guards: Option<Id<BiomeSpec>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub upgrade: Id<UpgradeSpec>,
    /// The level that taking it gives.
    pub level: u8,
    /// With every slot full, the upgrade that it takes the place of.
    pub replaces: Option<Id<UpgradeSpec>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    /// Kills and feats build it, a hit halves it, and a fall ends it.
    pub streak: u32,
    pub best_streak: u32,
    /// Loot of which a fall drops a part.
    pub carried: u32,
    /// Loot that a shrine or a victory has made safe.
    pub banked: u32,
    pub rooms: u32,
    pub kills: u32,
    pub feats: u32,
    pub hits_taken: u32,
    pub falls: u32,
    /// Won in the stand-off.
    pub chests: u32,
    /// Ticks in which the world was not halted.
    pub ticks_played: u32,
}

impl Tally {
    const STREAK_A_STEP: u32 = 8;
    const TOP_MULTIPLIER: u32 = 5;

    /// What the streak multiplies points by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / Self::STREAK_A_STEP).min(Self::TOP_MULTIPLIER)
    }

    /// What the streak adds to the hero's attack, so that fighting cleanly pays at once.
    pub fn momentum(&self) -> i32 {
        self.multiplier() as i32 - 1
    }

    pub fn loot(&self) -> u32 {
        self.carried + self.banked
    }

    pub fn seconds_played(&self) -> u32 {
        self.ticks_played / crate::TICKS_A_SECOND
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Victory,
    /// The duel was lost.
    Escaped,
    /// The last blow was never struck: the finale waits for the next start.
    Held,
}
