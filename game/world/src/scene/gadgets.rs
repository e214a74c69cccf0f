//! What the hero's powers put into the room.

use content::Trajectory;
use serde::{Deserialize, Serialize};

use crate::{ActorId, Body, PowerRef, Timer, Weapon};

/// One use of a power.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub power: PowerRef,
    pub weapon: Weapon,
    pub(crate) damage: f32,
}

/// A shot of the hero's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missile {
    pub cast: Cast,
    pub flight: Trajectory,
    /// Tiles left to fly. Below 0, a returning one is on its way back.
    pub(crate) reach: f32,
    pub(crate) burst: f32,
    pub(crate) pierces: u8,
    pub(crate) ricochets: u8,
    pub(crate) rebounds: u8,
    /// The last monsters that it hit, which it passes on through.
    pub(crate) past: [Option<ActorId>; 3],
}

/// A turret, pet, mine, pool or falling thing; its power's deed says which.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gadget {
    pub cast: Cast,
    /// Its radius is that of the harm it does.
    pub body: Body,
    pub life: Timer,
    /// Until it next shoots or hurts, or is armed.
    pub pulse: Timer,
}
