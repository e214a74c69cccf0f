//! The director of "Dead on Arrival" (von Öhsen and Loviscach), as a yardstick for the game's own.
//!
//! The dungeon starts at a size that only a very good player could finish. Once a second, the time
//! to finish is set against the time to arrive. For a player who lags, the last room is weakened;
//! once it is weaker than the one before, that one is removed and the last is strengthened again.
//! For one who is ahead, rooms are added. The boss waits in the last room and dies when its health
//! is gone: there is no stand-off, and it seeks nobody out.

use content::Role;
use dungeon::{Order, Wish, expected_health, pick_kind};
use world::director::{Cue, Director, RoomLog, Situation};
use world::{Act, Booking, Dice, LAST_SEGMENT, Line, Prize, RoomState};

/// The fixed walking speed, in tiles a second, and the usual distance from door to door.
const SPEED: f32 = 4.0;
const DOOR_TO_DOOR: f32 = 15.0;
/// A very good player's damage, as a share of the build's power: the estimate before any fight.
const VERY_GOOD: f32 = 1.5;
const LEARNING_RATE: f32 = 0.35;
/// The last room at its strongest, in rooms like the one before it.
const STRONGEST: f32 = 2.0;
const WAVES: u8 = 2;

pub struct Published {
    dice: Dice,
    /// The rooms between the hero and the last one, nearest first.
    rooms: Vec<Booking>,
    /// The health that the last room holds, as now adapted.
    last_room: f32,
    efficiency: f32,
}

impl Published {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed, "published"), rooms: Vec::new(), last_room: 0.0, efficiency: VERY_GOOD }
    }

    fn draft(&mut self, Situation { content, scene, .. }: Situation, role: Role, prize: Prize) -> Booking {
        let before = self.rooms.last().unwrap_or(&scene.room.booking).order;
        let (depth, waves) = (before.depth + 1, if role == Role::Terminus { 0 } else { WAVES });
        let kind = pick_kind(
            content,
            Wish { role, biome: scene.chapter.biome, depth },
            &[before.kind],
            self.dice.rng(),
        );
        Booking {
            order: Order { kind, depth, strength: 1.0, waves, exits: 1, seed: self.dice.seed() },
            role,
            prize,
        }
    }

    /// The health that there is time to remove in the last room, after all else.
    fn affordable(&self, situation: Situation) -> f32 {
        let Situation { content, scene, trip } = situation;
        let to_door = scene.room.doors.first().map_or(0.0, |door| door.at.distance(scene.hero.body.at));
        let (distance, health) = match scene.boss() {
            Some(_) => (0.0, 0.0),
            None => (
                to_door + DOOR_TO_DOOR * self.rooms.len() as f32,
                situation.health_left_in_room()
                    + self.rooms.iter().map(|room| expected_health(content, &room.order)).sum::<f32>(),
            ),
        };
        let to_arrive = trip.likely.saturating_sub(trip.lead) as f32;
        (to_arrive - distance / SPEED) * situation.power() * self.efficiency - health
    }

    /// The health of the room before the last.
    fn one_before(&self, Situation { content, scene, .. }: Situation) -> f32 {
        expected_health(content, &self.rooms.last().unwrap_or(&scene.room.booking).order)
    }
}

fn damage_to_boss(situation: Situation) -> f32 {
    situation.scene.boss().map_or(0, |boss| boss.attributes.health - boss.health) as f32
}

impl Director for Published {
    fn replan(&mut self, situation: Situation) -> Line {
        let room = &situation.scene.room;
        self.rooms.retain(|ahead| ahead.order.depth > room.booking.order.depth);
        let next = room.doors.first().and_then(|door| door.way.as_ref()).map(|way| way.booking.role);
        if ![Some(room.booking.role), next].contains(&Some(Role::Terminus)) {
            let entered = usize::from(room.state == RoomState::Open);
            while self.affordable(situation) > (1.0 + STRONGEST) * self.one_before(situation) {
                let added = self.draft(situation, Role::Fight, Prize::Heart);
                self.rooms.push(added);
            }
            while self.affordable(situation) < self.one_before(situation) && self.rooms.len() > entered {
                self.rooms.pop();
            }
        }
        self.last_room = damage_to_boss(situation) + self.affordable(situation).max(0.0);
        Line { stations: Vec::new(), rooms_ahead: self.rooms.len() as u32, strength: 1.0 }
    }

    fn book(&mut self, situation: Situation) -> Vec<Booking> {
        vec![
            self.rooms.first().copied().unwrap_or_else(|| self.draft(situation, Role::Terminus, Prize::Boss)),
        ]
    }

    fn learn(&mut self, situation: Situation, log: &RoomLog) {
        if log.damage_dealt > 0.0 {
            self.efficiency +=
                (log.damage_dealt / log.fighting / situation.power() - self.efficiency) * LEARNING_RATE;
        }
    }

    /// The world's boss falls only to a last blow, so that is called for once the room's health is gone.
    fn cue(&self, situation: Situation) -> Option<Cue> {
        let is_beaten = match situation.scene.finale.act {
            Act::Duel => damage_to_boss(situation) >= self.last_room.max(1.0),
            Act::StandOff(_) => true,
            _ => false,
        };
        is_beaten.then_some(Cue::LayOpen)
    }

    fn boss_health(&self, situation: Situation) -> i32 {
        (self.last_room.max(situation.power()) / (1.0 - LAST_SEGMENT)) as i32
    }
}
