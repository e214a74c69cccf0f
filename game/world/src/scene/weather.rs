//! The biome's hazard, as it comes and goes in one room.

use content::{HazardSpec, Role};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Booking, Dice, Shape, Timer};

/// A peak always has the hazard.
const CHANCE_IN_A_FIGHT: f32 = 0.55;
/// The first rest is cut to this share, so that a quick fight meets it too.
const FIRST_REST: f32 = 0.6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    pub phase: HazardPhase,
    pub timer: Timer,
    /// What it strikes; in a blackout, what it spares. Fixed as the warning begins.
    pub zones: Vec<Shape>,
    /// Of the gale.
    pub direction: Vec2,
    /// How many warnings there have been.
    pub rounds: u32,
    /// This strike has hurt the hero.
    pub(crate) spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HazardPhase {
    Resting,
    Warning,
    Striking,
}

impl Hazard {
    pub(crate) fn brew(spec: &HazardSpec, booking: &Booking) -> Option<Self> {
        let is_due = match booking.role {
            Role::Peak => true,
            Role::Fight => Dice::new(booking.order.seed, "hazard").chance(CHANCE_IN_A_FIGHT),
            _ => false,
        };
        (is_due && booking.order.depth >= spec.min_depth).then(|| Self {
            phase: HazardPhase::Resting,
            timer: Timer::new(spec.rest * FIRST_REST),
            zones: Vec::new(),
            direction: Vec2::X,
            rounds: 0,
            spent: false,
        })
    }

    pub fn covers(&self, point: Vec2) -> bool {
        self.zones.iter().any(|zone| zone.distance(point) <= 0.0)
    }
}
