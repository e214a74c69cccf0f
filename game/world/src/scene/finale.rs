//! Where the story of the boss stands.

use content::{BossSpec, Content, Id, MonsterSpec, Stall};
use serde::{Deserialize, Serialize};

use crate::{Deed, Ending, Nemesis, Timer};

/// The share of the boss's health that only the last blow takes.
pub const LAST_SEGMENT: f32 = 0.2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finale {
    pub boss: Id<MonsterSpec>,
    /// Who the boss is, if it has got away before.
    pub nemesis: Option<Nemesis>,
    pub act: Act,
    /// The boss's own share of health. It never rises.
    pub health: f32,
    /// The hero's falls in the duel; the second loses it.
    pub falls: u8,
    pub flights: u8,
    /// Rounds of the stand-off begun.
    pub rounds: u32,
    /// The trip's clock when the boss last came or went.
    pub since: u32,
    /// Set at its first entrance.
    pub(crate) full_health: Option<i32>,
    /// What last struck the hero down in the duel.
    pub(crate) deed: Deed,
}

impl Finale {
    pub const FALLS_TO_LOSE: u8 = 2;

    pub(crate) fn new(boss: Id<MonsterSpec>, nemesis: Option<Nemesis>) -> Self {
        Self {
            boss,
            nemesis,
            act: Act::Awaited,
            health: 1.0,
            falls: 0,
            flights: 0,
            rounds: 0,
            since: 0,
            full_health: None,
            deed: Deed::default(),
        }
    }

    pub fn spec<'a>(&self, content: &'a Content) -> &'a BossSpec {
        content.monsters[self.boss].boss.as_ref().expect("only a boss is cast")
    }

    /// What the boss raised for the latest round.
    pub fn stall<'a>(&self, content: &'a Content) -> &'a Stall {
        let stalls = &self.spec(content).stalls;
        &stalls[self.rounds.saturating_sub(1) as usize % stalls.len()]
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.falls >= Self::FALLS_TO_LOSE
    }

    /// How the run would end now.
    pub fn ending(&self) -> Ending {
        match self.act {
            Act::Fallen => Ending::Victory,
            Act::Escaped => Ending::Escaped,
            _ => Ending::Held,
        }
    }

    /// 0, 1 or 2, by thirds of the duel.
    pub fn phase(&self) -> u8 {
        ((1.0 - self.health) / (1.0 - LAST_SEGMENT) * 3.0).min(2.0) as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// Not seen yet.
    Awaited,
    Duel,
    StandOff(Round),
    /// It has fled wounded, and will be cornered again.
    Pursuit,
    /// A flick strikes. So does a push towards the boss, which fills `resolve` from 0 to 1.
    LaidOpen {
        age: f32,
        resolve: f32,
    },
    /// The hero is in the air.
    LastBlow,
    /// Rooms from here on are its vault.
    Fallen,
    /// The duel was lost.
    Escaped,
}

impl Act {
    pub fn is_on_stage(self) -> bool {
        matches!(self, Self::Duel | Self::StandOff(_) | Self::LaidOpen { .. } | Self::LastBlow)
    }

    /// Whether the boss cannot be hurt until its wards are down.
    pub fn is_domed(self) -> bool {
        matches!(self, Self::StandOff(Round { guard: Guard::Dome, .. }))
    }

    /// Whether the boss has yet to come, or to come back.
    pub fn is_ahead(self) -> bool {
        matches!(self, Self::Awaited | Self::Pursuit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub guard: Guard,
    /// Of the armour, or of all the wards together.
    pub health: i32,
    pub full_health: i32,
    /// The chest is lost when it runs out.
    pub timer: Timer,
    /// A fall costs the round's chest.
    pub forfeit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guard {
    Armour,
    /// Held up by the monsters whose standing is `Ward`.
    Dome,
}
