//! Where a player would go if nothing were about to hit them.

use dungeon::Layer;
use glam::Vec2;
use world::{Dice, Loot, Monster, Pickup, RoomState, Scene, Space, Standing, towards};

use crate::skill::Traits;

/// Nearer than the first is too close for comfort; beyond the second, shots take too long.
const COMFORT: (f32, f32) = (1.2, 6.5);
const ELBOW_ROOM: f32 = 1.3;
const MOOD_SECONDS: (f32, f32) = (0.9, 1.8);
/// Seconds after a fight by which a player who is getting nowhere tries another way.
const PATIENCE: f32 = 6.0;
/// Under this share of health, a heart is worth leaving a fight for.
const NEEDY: f32 = 0.6;

#[derive(Default)]
pub(crate) struct Plans {
    pub dawdles: bool,
    room: u32,
    /// The room's age when the fight was last seen to be on.
    fought_until: f32,
    /// Which of the doors it fancies, from 0 to 1.
    fancy: f32,
    /// How it moves while all is well: 0 stands, and ±1 circles. It holds until the room's `mood_until`.
    circling: f32,
    mood_until: f32,
    /// Where it stood when that mood began, and another way to try if it has got nowhere since.
    stood_at: Vec2,
    detour: Option<Vec2>,
    forage: crate::forage::Forage,
}

impl Plans {
    pub fn wanted(&mut self, scene: &Scene, space: &mut Space, traits: &Traits, dice: &mut Dice) -> Vec2 {
        let (room, hero) = (&scene.room, &scene.hero);
        if self.room != room.number {
            *self = Self {
                dawdles: self.dawdles,
                room: room.number,
                fancy: dice.between(0.0, 1.0),
                ..Self::default()
            };
        }
        if room.age >= self.mood_until {
            self.mood_until = room.age + dice.between(MOOD_SECONDS.0, MOOD_SECONDS.1);
            let is_stuck =
                room.age > self.fought_until + PATIENCE && self.stood_at.distance(hero.body.at) < 1.0;
            self.detour = (is_stuck && self.detour.is_none()).then(|| dice.direction());
            self.stood_at = hero.body.at;
            self.circling = if dice.chance(traits.resting) { 0.0 } else { dice.between(-1.0, 1.0).signum() };
        }
        if let Some(goal) = self.forage.goal(scene, space) {
            return self.detour.unwrap_or_else(|| space.way(Layer::Ground, &hero.body, goal));
        }
        let is_fighting = room.state == RoomState::Fighting;
        if is_fighting {
            self.fought_until = room.age;
        } else if room.age < self.fought_until + traits.gazing {
            return Vec2::ZERO;
        }
        let is_wanted = |pickup: &&Pickup| match pickup.loot {
            Loot::Coin(_) | Loot::Gem(_) => false,
            Loot::Heart => hero.health_share() < if is_fighting { NEEDY } else { 1.0 },
            Loot::Chest(_) | Loot::Buff(_) | Loot::Shrine => !is_fighting,
        };
        let goal = match scene.pickups.iter().find(is_wanted) {
            Some(pickup) => Some(pickup.body.at),
            None if is_fighting => return self.fight(scene, space),
            None => self.door(scene),
        };
        goal.map_or(Vec2::ZERO, |goal| {
            self.detour.unwrap_or_else(|| space.way(Layer::Ground, &hero.body, goal))
        })
    }

    fn door(&self, scene: &Scene) -> Option<Vec2> {
        let room = &scene.room;
        let mut open = room.doors.iter().filter(|door| room.is_open(door) && !self.dawdles);
        let door = open.nth((self.fancy * open.clone().count() as f32) as usize)?;
        Some(door.at + Vec2::Y * scene.hero.body.radius)
    }

    fn fight(&self, scene: &Scene, space: &mut Space) -> Vec2 {
        let hero = &scene.hero.body;
        let is_domed = scene.finale.act.is_domed();
        let can_be_hurt = |monster: &&Monster| !(is_domed && monster.standing == Standing::Boss);
        let foes = scene.monsters.iter().filter(can_be_hurt).map(|monster| &monster.body);
        let Some(foe) = foes.min_by(|a, b| hero.gap(a).total_cmp(&hero.gap(b))) else { return Vec2::ZERO };
        let (gap, ahead) = (hero.gap(foe), towards(hero.at, foe.at));
        if gap > COMFORT.1 || (gap > COMFORT.0 && !space.sees(hero.at, foe.at - ahead * foe.radius)) {
            return space.way(Layer::Ground, hero, foe.at);
        }
        let away = if gap < COMFORT.0 { -ahead } else { Vec2::ZERO };
        // Nobody likes their back to a wall.
        let is_cramped = space.terrain.clearance(Layer::Ground, hero.at) < ELBOW_ROOM;
        let inwards = if is_cramped { towards(hero.at, scene.room.layout.centre) } else { Vec2::ZERO };
        (ahead.perp() * self.circling + (away + inwards) * self.circling.abs()).normalize_or_zero()
    }
}
