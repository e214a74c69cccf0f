//! How dangerous monsters are. It follows how well the player fights, and never the clock.

use serde::{Deserialize, Serialize};

use crate::director::RoomLog;
use crate::{Setup, Standing};

struct Heat {
    /// The least and the most threat.
    band: (f32, f32),
    /// The share of health that a second of fighting should cost.
    fair_cost: f32,
    /// So that fighting badly on the way never makes the duel a formality.
    least_for_boss: f32,
}

/// The first costs a little more than hearts give back.
const HEATS: [Heat; 6] = [
    Heat { band: (0.35, 4.0), fair_cost: 0.009, least_for_boss: 1.7 },
    Heat { band: (1.4, 4.4), fair_cost: 0.012, least_for_boss: 2.4 },
    Heat { band: (1.9, 4.8), fair_cost: 0.014, least_for_boss: 3.5 },
    Heat { band: (2.4, 5.2), fair_cost: 0.016, least_for_boss: 5.0 },
    Heat { band: (3.0, 5.6), fair_cost: 0.018, least_for_boss: 7.0 },
    Heat { band: (4.0, 6.0), fair_cost: 0.020, least_for_boss: 9.5 },
];
pub const HEAT_LEVELS: u8 = HEATS.len() as u8;

/// Each holds from the heat level of its number upwards.
#[derive(Clone, Copy)]
pub(crate) enum Twist {
    /// More monsters attack at once.
    Crush = 1,
    PartingBomb,
    /// Healing is halved.
    NoBuffet,
    /// The dash returns slowly, or with a kill.
    SignalFailure,
    /// One fall before the boss loses, even in the stand-off.
    LastTrain,
}

/// Help that the player has asked for.
#[derive(Clone, Copy)]
pub(crate) struct Assist {
    /// What damage to the hero is multiplied by.
    pub damage: f32,
    /// Further seconds in which a dash dodges.
    pub leeway: f32,
    /// How fast fights run.
    pub tempo: f32,
}

const ASSISTS: [Assist; 3] = [
    Assist { damage: 1.0, leeway: 0.0, tempo: 1.0 },
    Assist { damage: 0.6, leeway: 0.15, tempo: 1.0 },
    Assist { damage: 0.35, leeway: 0.25, tempo: 0.75 },
];
pub const ASSIST_LEVELS: u8 = ASSISTS.len() as u8;

impl Assist {
    pub fn at(level: u8) -> Self {
        ASSISTS[usize::from(level.min(ASSIST_LEVELS - 1))]
    }
}

/// For a player who has not been seen to fight.
const USUAL_PERCENT: u16 = 120;
/// A fight of this many seconds without a scratch raises the threat by `RISE`.
const USUAL_FIGHT: f32 = 18.0;
const RISE: f32 = 0.18;
const STEEPEST_FALL: f32 = 0.3;
/// A boss that has to fetch a hero who has played for this many seconds before an open door is angrier
/// by this much: keeping out of fights is no way to keep the threat low.
const LOITERING: f32 = 30.0;
const KEPT_WAITING: f32 = 1.1;
/// The share more health that the boss has for each heat level.
const BOSS_HEALTH_A_HEAT: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Threat {
    heat: u8,
    level: f32,
    is_fixed: bool,
    has_loitered: bool,
}

impl Threat {
    pub fn new(setup: &Setup) -> Self {
        let threat = Self {
            heat: setup.heat.min(HEAT_LEVELS - 1),
            level: 0.0,
            is_fixed: setup.fixed_threat,
            has_loitered: false,
        };
        threat.at_percent(setup.threat.unwrap_or(USUAL_PERCENT))
    }

    /// What a monster's damage is multiplied by.
    pub fn level_of(self, standing: Standing) -> f32 {
        let anger = if self.has_loitered { KEPT_WAITING } else { 0.0 };
        let least = HEATS[usize::from(self.heat)].least_for_boss + anger;
        if standing == Standing::Boss { self.level.max(least) } else { self.level }
    }

    pub fn percent(self) -> u16 {
        (self.level * 100.0 + 0.5) as u16
    }

    /// Where the player's next ride should start: halfway back, since that begins with no build.
    pub fn measured(self) -> Option<u16> {
        (!self.is_fixed && self.heat == 0).then(|| self.percent().midpoint(USUAL_PERCENT))
    }

    pub fn at_percent(self, percent: u16) -> Self {
        self.at(f32::from(percent) / 100.0)
    }

    pub fn heat(self) -> u8 {
        self.heat
    }

    pub fn has(self, twist: Twist) -> bool {
        self.heat >= twist as u8
    }

    /// How many monsters may wind up at once.
    pub fn attackers(self) -> usize {
        let polite = (1.4 + self.level * 1.2).min(4.0) as usize;
        if self.has(Twist::Crush) { 2 * polite } else { polite }
    }

    pub fn boss_health(self, usual: i32) -> i32 {
        (usual as f32 * (1.0 + BOSS_HEALTH_A_HEAT * f32::from(self.heat))) as i32
    }

    pub fn after(mut self, room: &RoomLog) -> Self {
        self.has_loitered = room.walking > LOITERING;
        if self.is_fixed {
            return self;
        }
        let fair_cost = HEATS[usize::from(self.heat)].fair_cost;
        let spared = room.fighting * fair_cost - room.health_lost;
        let change = RISE * spared / (USUAL_FIGHT * fair_cost);
        self.at(self.level * (1.0 + change.clamp(-STEEPEST_FALL, 1.5 * RISE)))
    }

    fn at(self, level: f32) -> Self {
        let (least, most) = HEATS[usize::from(self.heat)].band;
        Self { level: level.clamp(least, most), ..self }
    }
}
