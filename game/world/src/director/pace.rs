//! How long this player takes over a room, learnt as they play.

use content::Role;
use serde::{Deserialize, Serialize};

use crate::{RoomState, Scene, TICK};

/// How much of each figure the latest room replaces.
const LEARNING_RATE: f32 = 0.35;
/// One long look out of the window, or one dawdle, says little about the next room.
const LONGEST_WALK: f32 = 12.0;
const LONGEST_OVERHEAD: f32 = 12.0;
const LONGEST_STAY: f32 = 30.0;
const SHORTEST_FIGHT: f32 = 4.0;

/// What was measured in one room. Times are real seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomLog {
    pub fighting: f32,
    pub walking: f32,
    /// Reading cards, looking up, and waiting for doors.
    pub overhead: f32,
    /// From where the hero stood when the doors opened to the nearest of them.
    pub way_out: f32,
    pub damage_dealt: f32,
    /// As a share of full health.
    pub health_lost: f32,
}

impl RoomLog {
    pub(crate) fn count_tick(&mut self, scene: &Scene) {
        match scene.room.state {
            RoomState::Fighting if !scene.is_halted() => self.fighting += TICK,
            RoomState::Open if !scene.is_halted() => self.walking += TICK,
            _ => self.overhead += TICK,
        }
    }

    pub(crate) fn note_way_out(&mut self, scene: &Scene) {
        self.way_out = way_out(scene);
    }
}

fn way_out(scene: &Scene) -> f32 {
    let distances =
        scene.room.doors.iter().filter(|door| !door.hidden).map(|door| door.at.distance(scene.hero.body.at));
    distances.min_by(f32::total_cmp).unwrap_or(0.0)
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Pace {
    /// Tiles from the end of a fight to the door, and the seconds that they take, detours included.
    way_out: f32,
    walking: f32,
    /// Damage a second, as a share of the build's power.
    pub efficiency: f32,
    overhead: f32,
    /// Seconds from door to door in a puzzle, and in any other room without a fight.
    puzzling: f32,
    resting: f32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { way_out: 9.0, walking: 4.0, efficiency: 0.85, overhead: 2.0, puzzling: 14.0, resting: 7.5 }
    }
}

impl Pace {
    pub fn learn(&mut self, role: Role, log: &RoomLog, power: f32) {
        let learn = |figure: &mut f32, seen: f32| *figure += (seen - *figure) * LEARNING_RATE;
        if log.fighting > SHORTEST_FIGHT && log.damage_dealt > 0.0 {
            learn(&mut self.efficiency, (log.damage_dealt / log.fighting / power).clamp(0.25, 2.5));
        }
        if log.walking > 0.0 && role.is_calm() {
            let stay = if role == Role::Puzzle { &mut self.puzzling } else { &mut self.resting };
            learn(stay, (log.walking + log.overhead).min(LONGEST_STAY));
        } else if log.walking > 0.0 {
            learn(&mut self.way_out, log.way_out.max(1.0));
            learn(&mut self.walking, log.walking.min(LONGEST_WALK));
            learn(&mut self.overhead, log.overhead.min(LONGEST_OVERHEAD));
        }
    }

    /// Walking distance / pace + monster health / damage rate + overhead.
    pub fn seconds_for(&self, role: Role, health: f32, power: f32) -> f32 {
        match role {
            Role::Puzzle => self.puzzling,
            _ if role.is_calm() => self.resting,
            _ => self.walking + self.seconds_to_deal(health, power) + self.overhead,
        }
    }

    pub fn seconds_to_deal(&self, health: f32, power: f32) -> f32 {
        health / (power * self.efficiency)
    }

    /// The same, for what is left of the current room.
    pub fn seconds_left(&self, scene: &Scene, health: f32, power: f32) -> f32 {
        let (role, walk) = (scene.room.booking.role, way_out(scene) * self.walking / self.way_out);
        let whole = self.seconds_for(role, health, power);
        match scene.room.state {
            _ if role.is_calm() => walk.max(whole - scene.room.age),
            RoomState::Open => walk,
            _ => whole,
        }
    }
}
