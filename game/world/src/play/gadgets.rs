//! Turrets, pets, mines, pools and falling things.

use std::f32::consts::TAU;

use content::{Deed, Perk, Volley};
use glam::Vec2;

use super::Play;
use crate::{Body, Cast, Event, Gadget, Shape, Timer, heading, towards};

const TURRETS: usize = 2;
/// Of any other one power. A further one takes the place of the oldest.
const MOST_GADGETS: usize = 8;
const FALL_SECONDS: f32 = 0.4;
const ARMING_SECONDS: f32 = 0.3;
const SECONDS_BETWEEN_SOAKS: f32 = 0.5;
/// The share of its radius within which a monster sets a mine off.
const MINE_TRIGGER: f32 = 0.6;
const MINE_PUSH: f32 = 0.6;
const PET_DISTANCE: f32 = 1.45;
/// The share of the way to its place that a pet covers each second.
const PET_RATE: f32 = 5.0;

impl Play<'_> {
    pub(super) fn set_down(&mut self, cast: Cast, more: u8, at: Vec2, aim: Vec2) {
        let lasting = 1.0 + self.scene.hero.build.perk(Perk::Lasting);
        match cast.power.spec(self.content).does {
            Deed::Drop { radius } => {
                let monsters = self.scene.monsters.iter().filter(|monster| self.is_fair_game(monster));
                let others = monsters.map(|monster| monster.body.at).filter(|at| at.distance(aim) > radius);
                let spots: Vec<_> = [aim].into_iter().chain(others).collect();
                for (order, &spot) in (0..=more).zip(spots.iter().cycle()) {
                    self.add_gadget(cast, spot, radius, FALL_SECONDS * (1.0 + f32::from(order) / 2.0));
                }
            }
            Deed::Pool { radius, seconds } | Deed::Mine { radius, seconds } => {
                self.add_gadget(cast, at, radius, seconds * lasting);
            }
            Deed::Turret { seconds, .. } => {
                // To the side and off the hero's feet, so that both can be seen, and each turret too.
                let turn = self.scene.hero.gadgets.len() as f32 * 2.4 + self.scene.room.age;
                let spot = self.space.terrain.slide(dungeon::Layer::Ground, at, heading(turn), 0.3);
                self.add_gadget(cast, spot, 0.0, seconds * lasting);
                self.events.push(Event::Boost { power: cast.power });
            }
            _ => (0..=more).for_each(|_| self.add_gadget(cast, at, 0.0, f32::MAX)),
        }
    }

    fn add_gadget(&mut self, cast: Cast, at: Vec2, radius: f32, seconds: f32) {
        let body = Body::new(at, Vec2::Y, radius * self.stretch());
        let hero = &mut self.scene.hero;
        let most = match cast.power.spec(self.content).does {
            Deed::Turret { .. } => TURRETS + hero.build.perk(Perk::Turrets) as usize,
            _ => MOST_GADGETS,
        };
        let is_alike = |gadget: &Gadget| gadget.cast.power == cast.power;
        if hero.gadgets.iter().filter(|gadget| is_alike(gadget)).count() >= most
            && let Some(oldest) = hero.gadgets.iter().position(is_alike)
        {
            hero.gadgets.remove(oldest);
        }
        hero.gadgets.push(Gadget {
            cast,
            body,
            life: Timer::new(seconds),
            pulse: Timer::new(ARMING_SECONDS),
        });
    }

    pub(super) fn work_gadgets(&mut self) {
        let mut gadgets = std::mem::take(&mut self.scene.hero.gadgets);
        let mut pets = 0.0;
        gadgets.retain_mut(|gadget| {
            let (is_over, is_ready) = (gadget.life.advance(self.dt), gadget.pulse.advance(self.dt));
            let Gadget { cast, body: Body { at, radius, .. }, .. } = *gadget;
            match cast.power.spec(self.content).does {
                Deed::Drop { .. } if is_over => self.blast(cast, at, radius, 0.0),
                Deed::Mine { .. } if is_ready && self.is_trodden(at, radius * MINE_TRIGGER) => {
                    self.blast(cast, at, radius, MINE_PUSH);
                    return false;
                }
                Deed::Pool { .. } if is_ready => {
                    gadget.pulse = Timer::new(SECONDS_BETWEEN_SOAKS);
                    self.strike_within(cast, Shape::Circle { at, radius }, 0.0);
                }
                Deed::Turret { reload, .. } if is_ready => {
                    if let Some(direction) = self.take_aim(gadget, reload) {
                        self.fire_extra_bolts(cast, Volley::default(), at, direction);
                    }
                }
                Deed::Pet { reload } => {
                    pets += 1.0;
                    self.follow_hero(gadget, pets);
                    if is_ready {
                        self.take_aim(gadget, reload);
                    }
                }
                _ => {}
            }
            !is_over
        });
        self.scene.hero.gadgets = gadgets;
    }

    fn is_trodden(&self, at: Vec2, radius: f32) -> bool {
        let is_near = |body: &Body| at.distance(body.at) < radius + body.radius;
        self.scene.monsters.iter().any(|monster| self.is_fair_game(monster) && is_near(&monster.body))
    }

    fn follow_hero(&self, pet: &mut Gadget, place: f32) {
        // By the golden angle, so that any number of them spread out.
        let spot = self.scene.hero.body.at + heading(place * TAU * 0.382 + 1.0) * PET_DISTANCE;
        pet.body.at = pet.body.at.lerp(spot, (PET_RATE * self.dt).min(1.0));
    }

    /// Shoots if there is a monster in sight, and returns which way.
    fn take_aim(&mut self, gadget: &mut Gadget, reload: f32) -> Option<Vec2> {
        let Some(aim) = self.aim_from(&gadget.body) else {
            gadget.pulse = Timer::new(ARMING_SECONDS);
            return None;
        };
        gadget.body.facing = towards(gadget.body.at, aim);
        gadget.pulse = Timer::new(reload / (1.0 + self.scene.hero.build.perk(Perk::FireRate)));
        self.fire(gadget.cast, Volley::default(), gadget.body.at, gadget.body.facing);
        Some(gadget.body.facing)
    }
}
