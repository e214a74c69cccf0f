//! The one record a tick through which anything reaches the rules. It holds only integers, so a
//! replay is exact and gives no place away.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub controls: Controls,
    pub trip: TripStatus,
}

/// What a thumb, a keyboard or a bot does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    /// `None` while the thumb is lifted or the game is paused: the world eases to a halt.
    pub stick: Option<Stick>,
    pub action: Option<Action>,
}

/// A push in the room's axes: x to the right, y towards the near wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stick([i8; 2]);

impl Stick {
    /// A thumb that is down and still.
    pub const REST: Self = Self([0, 0]);
    const FULL: f32 = 127.0;

    /// Anything longer than 1 is a full push.
    pub fn new(push: Vec2) -> Self {
        Self((push.clamp_length_max(1.0) * Self::FULL).to_array().map(|axis| axis as i8))
    }

    pub fn push(self) -> Vec2 {
        (vec2(self.0[0].into(), self.0[1].into()) / Self::FULL).clamp_length_max(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Towards the push, or straight ahead if there is none. It also strikes a boss that is laid open.
    Dash(Stick),
    /// Takes this card of the offer, or gives this reply to a character.
    Choose(u8),
    /// Declines the offer.
    Pass,
    /// Ends the run now. A boss that has neither fallen nor escaped is held.
    Leave,
    /// Takes up an ended run again: "Still riding", or finishing a held finale.
    Resume,
}

/// All that the dungeon knows of the trip, in whole seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TripStatus {
    /// Since the run began. It jumps when the phone has slept.
    pub clock: u32,
    /// The 10th, 50th and 90th percentile of the time until the stop.
    pub early: u32,
    pub likely: u32,
    pub late: u32,
    /// How long before the stop `approach` is expected to turn to `Arriving`.
    pub lead: u32,
    pub approach: Approach,
    /// Until the end of this leg, if another follows.
    pub change_in: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Approach {
    Riding,
    /// It is time for the last blow.
    Arriving,
    Arrived,
}

impl TripStatus {
    /// A trip that is known to end at second `end`.
    pub fn timer(clock: u32, end: u32) -> Self {
        const LEAD: u32 = 3;
        let left = end.saturating_sub(clock);
        let approach = match left {
            0 => Approach::Arrived,
            1..=LEAD => Approach::Arriving,
            _ => Approach::Riding,
        };
        Self { clock, early: left, likely: left, late: left, lead: LEAD, approach, change_in: None }
    }

    /// The time to the stop that the finale goes by. `early` alone would keep the boss waiting for
    /// minutes on most rides.
    pub fn soonest_stop(&self) -> u32 {
        self.early.midpoint(self.likely)
    }

    /// The soonest that the last blow is likely to be called for.
    pub fn soonest_blow(&self) -> f32 {
        self.soonest_stop().saturating_sub(self.lead) as f32
    }
}
