//! Shots in flight, the hero's and the monsters'.

use content::Perk;
use dungeon::Layer;

use super::Play;
use crate::{Blow, Event, Shot, ShotKind, Weapon, distance_to_segment, towards};

const RICOCHET_RANGE: f32 = 6.0;
/// The share of its damage that a shot keeps as it goes on to another monster.
const FOLLOW_THROUGH: f32 = 0.65;
/// The share of a heavy shot's damage that its burst deals.
const BURST: f32 = 0.5;
const CONTAINER_RADIUS: f32 = 0.75;

impl Play<'_> {
    pub(super) fn fly_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.scene.shots);
        shots.retain_mut(|shot| {
            shot.body.at += shot.body.facing * shot.speed * self.dt;
            let flies_on = match shot.kind {
                ShotKind::Hostile(blow) => self.misses_hero(shot, blow),
                ShotKind::Hero { .. } => self.passes_monsters(shot) && self.misses_containers(shot),
            };
            flies_on && self.misses_walls(shot)
        });
        self.scene.shots = shots;
    }

    fn misses_walls(&mut self, shot: &Shot) -> bool {
        let at = shot.body.at;
        // The boss rolls over furniture, and must be able to shoot and be shot from inside it.
        let within_boss = || self.scene.boss().is_some_and(|boss| boss.body.gap(&shot.body) < 0.0);
        let misses = self.space.terrain.clearance(Layer::Air, at) > 0.0 || within_boss();
        if !misses {
            self.events.push(Event::ShotSpent { at, hostile: matches!(shot.kind, ShotKind::Hostile(_)) });
        }
        misses
    }

    fn misses_hero(&mut self, shot: &Shot, blow: Blow) -> bool {
        let touches = self
            .touches_hero(|hero| distance_to_segment(hero, shot.body.was, shot.body.at) - shot.body.radius);
        !(touches && self.strike_hero(blow, shot.body.was))
    }

    fn misses_containers(&mut self, shot: &Shot) -> bool {
        let hit =
            self.scene.room.containers().find(|(_, prop)| prop.at.distance(shot.body.at) < CONTAINER_RADIUS);
        let Some((index, _)) = hit else { return true };
        self.smash(index);
        false
    }

    fn passes_monsters(&mut self, shot: &mut Shot) -> bool {
        let ShotKind::Hero { heavy, damage, pierces, ricochets, past } = &mut shot.kind else { return true };
        let body = &mut shot.body;
        let met = self.scene.monsters.iter().position(|monster| {
            distance_to_segment(monster.body.at, body.was, body.at) < monster.body.radius + body.radius
                && monster.is_present()
                && !past.contains(&Some(monster.id))
        });
        let Some(index) = met else { return true };
        let (id, at) = (self.scene.monsters[index].id, self.scene.monsters[index].body.at);
        self.hit_monster(index, *damage, if *heavy { Weapon::Heavy } else { Weapon::Bolt }, at - body.facing);
        if *heavy && past[0].is_none() {
            self.burst(index, *damage * BURST);
        }
        past.rotate_right(1);
        past[0] = Some(id);
        *damage *= FOLLOW_THROUGH;
        if *ricochets > 0
            && let Some(next) = self.nearest_monster(at, RICOCHET_RANGE, past)
        {
            *ricochets -= 1;
            body.facing = towards(body.at, self.scene.monsters[next].body.at);
            return true;
        }
        pierces.checked_sub(1).map(|left| *pierces = left).is_some()
    }

    fn burst(&mut self, struck: usize, damage: f32) {
        let perk = self.scene.hero.build.perk(Perk::HeavyBurst);
        if perk == 0.0 {
            return;
        }
        let (at, radius) = (self.scene.monsters[struck].body.at, 1.0 + perk / 2.0);
        self.events.push(Event::Burst { at, radius });
        for index in (0..self.scene.monsters.len()).filter(|&index| index != struck) {
            let other = self.scene.monsters[index].body;
            if at.distance(other.at) < radius + other.radius {
                self.hit_monster(index, damage, Weapon::Heavy, at);
            }
        }
    }
}
