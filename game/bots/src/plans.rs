//! Where a player would go if nothing were about to hit them.

use content::Content;
use dungeon::Layer;
use glam::Vec2;
use world::{Dice, Loot, Pickup, RoomState, Scene, Space};

use crate::pastimes::Pastimes;
use crate::skill::Traits;
use crate::surroundings;

const MOOD_SECONDS: (f32, f32) = (0.9, 1.8);
/// Seconds after a fight by which a player who is getting nowhere tries another way.
const PATIENCE: f32 = 6.0;
/// Under this share of health, a heart is worth leaving a fight for.
const NEEDY: f32 = 0.6;
/// A player slows from the first distance to a spot that they mean to stop on, and stops at the second.
const APPROACH: (f32, f32) = (1.8, 0.35);
/// How many times likelier a cracked wall is to be overlooked than a lone danger.
const OVERSIGHT: f32 = 3.0;

#[derive(Default)]
pub(crate) struct Plans {
    pub dawdles: bool,
    room: u32,
    /// The room's age when the fight was last seen to be on.
    fought_until: f32,
    /// Which of the doors it fancies, from 0 to 1.
    fancy: f32,
    spots_secret: bool,
    pastimes: Pastimes,
    /// The room's age at which it next asks itself whether it is getting anywhere.
    mood_until: f32,
    /// Where it stood when it last asked, and another way to try if it has got nowhere since.
    stood_at: Vec2,
    detour: Option<Vec2>,
    forage: crate::forage::Forage,
}

impl Plans {
    /// `None` if there is nothing for it but to fight.
    pub fn wanted(
        &mut self,
        content: &Content,
        scene: &Scene,
        space: &mut Space,
        traits: &Traits,
        dice: &mut Dice,
    ) -> Option<Vec2> {
        let (room, hero) = (&scene.room, &scene.hero);
        if self.room != room.number {
            *self = Self {
                dawdles: self.dawdles,
                room: room.number,
                fancy: dice.between(0.0, 1.0),
                spots_secret: !dice.chance(OVERSIGHT * traits.lapse),
                ..Self::default()
            };
        }
        if room.age >= self.mood_until {
            self.mood_until = room.age + dice.between(MOOD_SECONDS.0, MOOD_SECONDS.1);
            let is_stuck =
                room.age > self.fought_until + PATIENCE && self.stood_at.distance(hero.body.at) < 1.0;
            self.detour = (is_stuck && self.detour.is_none()).then(|| dice.direction());
            self.stood_at = hero.body.at;
        }
        if let Some(goal) = self.forage.goal(scene, space) {
            return Some(self.detour.unwrap_or_else(|| space.way(Layer::Ground, &hero.body, goal)));
        }
        let is_fighting = room.state == RoomState::Fighting;
        if is_fighting {
            self.fought_until = room.age;
        } else if room.age < self.fought_until + traits.gazing {
            return Some(Vec2::ZERO);
        }
        let spot = match is_fighting {
            true if room.ambush => Some(room.layout.centre),
            true => surroundings::shelter(content, scene, traits),
            false => self.pastimes.goal(content, scene, traits, dice),
        };
        if let Some(spot) = spot {
            let distance = spot.distance(hero.body.at);
            let pace = if distance < APPROACH.1 { 0.0 } else { (distance / APPROACH.0).min(1.0) };
            return Some(space.way(Layer::Ground, &hero.body, spot) * pace);
        }
        let is_wanted = |pickup: &&Pickup| match pickup.loot {
            Loot::Coin(_) | Loot::Gem(_) => false,
            Loot::Heart => hero.health_share() < if is_fighting { NEEDY } else { 1.0 },
            Loot::Chest(_) | Loot::Buff(_) | Loot::Shrine | Loot::Card => !is_fighting,
        };
        let goal = match scene.pickups.iter().find(is_wanted) {
            Some(pickup) => Some(pickup.body.at),
            None if is_fighting => return None,
            None => self.door(scene),
        };
        Some(goal.map_or(Vec2::ZERO, |goal| {
            self.detour.unwrap_or_else(|| space.way(Layer::Ground, &hero.body, goal))
        }))
    }

    fn door(&self, scene: &Scene) -> Option<Vec2> {
        let room = &scene.room;
        let mut open = room.doors.iter().filter(|door| room.is_open(door));
        let secret =
            room.doors.last().filter(|door| room.layout.secret && door.way.is_some() && self.spots_secret);
        // The first door is the safer one.
        let fancy = if scene.hero.health_share() < NEEDY / 2.0 { 0.0 } else { self.fancy };
        let door =
            secret.or(open.nth((fancy * open.clone().count() as f32) as usize)).filter(|_| !self.dawdles)?;
        Some(door.at + Vec2::Y * scene.hero.body.radius)
    }
}
