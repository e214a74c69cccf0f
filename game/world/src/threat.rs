//! How dangerous monsters are. It follows how well the player fights, and never the clock.

use serde::{Deserialize, Serialize};

use crate::director::RoomLog;

/// The least and the most threat at each heat level.
const BANDS: [(f32, f32); 6] = [(0.4, 3.0), (1.2, 3.6), (2.0, 4.2), (2.4, 4.6), (2.8, 5.0), (3.2, 5.4)];
pub const HEAT_LEVELS: u8 = BANDS.len() as u8;
pub const ASSIST_LEVELS: u8 = 3;

/// The share of health that a second of fighting should cost: a little more than hearts give back.
const FAIR_COST: f32 = 0.009;
/// A fight of this many seconds without a scratch raises the threat by `RISE`.
const USUAL_FIGHT: f32 = 18.0;
const RISE: f32 = 0.18;
const STEEPEST_FALL: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Threat {
    heat: u8,
    level: f32,
}

impl Threat {
    pub fn new(heat: u8) -> Self {
        Self { heat: heat.min(HEAT_LEVELS - 1), level: 1.0 }.within_band()
    }

    /// What monsters' damage is multiplied by.
    pub fn level(self) -> f32 {
        self.level
    }

    pub fn heat(self) -> u8 {
        self.heat
    }

    /// How many monsters may wind up at once.
    pub fn attackers(self) -> usize {
        (1.4 + self.level * 1.2) as usize
    }

    pub fn after(self, room: &RoomLog) -> Self {
        let spared = room.fighting * FAIR_COST - room.health_lost;
        let change = RISE * spared / (USUAL_FIGHT * FAIR_COST);
        Self { level: self.level * (1.0 + change.clamp(-STEEPEST_FALL, 1.5 * RISE)), ..self }.within_band()
    }

    fn within_band(self) -> Self {
        let (least, most) = BANDS[usize::from(self.heat)];
        Self { level: self.level.clamp(least, most), ..self }
    }
}
