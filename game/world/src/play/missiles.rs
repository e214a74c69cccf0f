//! Monsters' shots: how they set off, and those that do not fly straight.
//!
//! A shot's speed is all its memory: each kind of flight spends it, and ends when too little is left.

use content::{Effect, Flight};
use dungeon::Layer;
use glam::{Vec2, vec2};

use super::Play;
use crate::geometry::turned_towards;
use crate::{Blow, Body, Event, Shot, ShotKind, towards};

pub(super) const SHOT_RADIUS: f32 = 0.2;
const HOMING_RADIANS_A_SECOND: f32 = 1.25;
const HOMING_SECONDS: f32 = 3.6;
/// The share of its speed at which a homing shot gives up, and a bouncing one no longer bounces.
const SPENT: f32 = 0.7;
const KEPT_IN_A_BOUNCE: f32 = 0.88;
/// Until a boomerang turns back.
const OUTWARD_SECONDS: f32 = 1.4;
const SKIN: f32 = 0.05;

impl Play<'_> {
    pub(super) fn launch(&mut self, from: Vec2, direction: Vec2, blow: Blow) {
        let (speed, size) = match blow.attack.spec(self.content).effect {
            Effect::Shoot { speed, size, .. } => (speed, size),
            Effect::Rank { speed, .. } | Effect::Ring { speed, .. } => (speed, 1.0),
            _ => return,
        };
        let (id, body) = (self.backstage.next_id(), Body::new(from, direction, SHOT_RADIUS * size));
        self.scene.shots.push(Shot { id, body, speed, kind: ShotKind::Hostile(blow) });
    }

    /// Comes before they fly, so that one can turn from a wall in time.
    pub(super) fn steer_missiles(&mut self) {
        let mut shots = std::mem::take(&mut self.scene.shots);
        shots.retain_mut(|shot| {
            let ShotKind::Hostile(blow) = shot.kind else { return true };
            let Effect::Shoot { speed, flight, .. } = blow.attack.spec(self.content).effect else {
                return true;
            };
            let flies_on = self.steer(shot, flight, speed);
            if !flies_on {
                self.events.push(Event::ShotSpent { at: shot.body.at, hostile: true });
            }
            flies_on
        });
        self.scene.shots = shots;
    }

    fn steer(&self, Shot { body, speed, .. }: &mut Shot, flight: Flight, at_first: f32) -> bool {
        let clearance = |at| self.space.terrain.clearance(Layer::Air, at);
        let meets_wall = clearance(body.at + body.facing * *speed * self.dt) < SKIN;
        match flight {
            Flight::Straight => true,
            Flight::Homing => {
                let goal = towards(body.at, self.scene.hero.body.at);
                body.facing = turned_towards(body.facing, goal, HOMING_RADIANS_A_SECOND * self.dt);
                *speed -= at_first * (1.0 - SPENT) * self.dt / HOMING_SECONDS;
                *speed > at_first * SPENT
            }
            Flight::Boomerang => {
                *speed =
                    if meets_wall { -speed.abs() } else { *speed - at_first * self.dt / OUTWARD_SECONDS };
                *speed > -at_first
            }
            Flight::Bouncing => {
                let slope = |step: Vec2| clearance(body.at + step) - clearance(body.at - step);
                let normal = vec2(slope(Vec2::X * SKIN), slope(Vec2::Y * SKIN)).normalize_or(-body.facing);
                if meets_wall && *speed > at_first * SPENT && body.facing.dot(normal) < 0.0 {
                    body.facing -= 2.0 * body.facing.dot(normal) * normal;
                    *speed *= KEPT_IN_A_BOUNCE;
                }
                true
            }
        }
    }
}
