//! Shots in flight, the hero's and the monsters'.

use dungeon::Layer;

use super::Play;
use crate::{Blow, Body, Event, Shot, ShotKind, distance_to_segment};

const CONTAINER_RADIUS: f32 = 0.75;

impl Play<'_> {
    pub(super) fn fly_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.scene.shots);
        shots.retain_mut(|shot| {
            shot.body.at += shot.body.facing * shot.speed * self.dt;
            match &mut shot.kind {
                &mut ShotKind::Hostile(blow) => {
                    self.misses_hero(shot, blow) && self.misses_walls(&shot.body, true)
                }
                ShotKind::Hero(missile) => self.guide(&mut shot.body, missile),
            }
        });
        shots.append(&mut self.scene.shots);
        self.scene.shots = shots;
    }

    pub(super) fn is_in_the_open(&self, shot: &Body) -> bool {
        // The boss rolls over furniture, and must be able to shoot and be shot from inside it.
        let within_boss = || self.scene.boss().is_some_and(|boss| boss.body.gap(shot) < 0.0);
        self.space.terrain.clearance(Layer::Air, shot.at) > 0.0 || within_boss()
    }

    pub(super) fn misses_walls(&mut self, shot: &Body, hostile: bool) -> bool {
        let misses = self.is_in_the_open(shot);
        if !misses {
            self.events.push(Event::ShotSpent { at: shot.at, hostile });
        }
        misses
    }

    fn misses_hero(&mut self, shot: &Shot, blow: Blow) -> bool {
        let touches = self
            .touches_hero(|hero| distance_to_segment(hero, shot.body.was, shot.body.at) - shot.body.radius);
        !(touches && self.strike_hero(blow, shot.body.was))
    }

    pub(super) fn misses_containers(&mut self, shot: &Body) -> bool {
        let hit = self.scene.room.containers().find(|(_, prop)| prop.at.distance(shot.at) < CONTAINER_RADIUS);
        let Some((index, _)) = hit else { return true };
        self.smash(index);
        false
    }
}
