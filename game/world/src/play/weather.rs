//! The biome's hazard: warned of, struck, and felt by both sides.

use content::HazardEffect;
use glam::{Vec2, vec2};

use super::Play;
use super::traps::BANE;
use crate::{Event, HazardPhase, Quality, RoomState, Shape, Space, Stance, Timer, Weapon};

const TRAIN_WIDTH: f32 = 2.1;
const STRIP_WIDTH: f32 = 1.6;
/// From one hot strip to the next, which leaves a gap that is easy to stand in.
const STRIP_PITCH: f32 = 3.8;
const HAVEN_RADIUS: f32 = 2.0;
/// How far from the hero the nearer and the further light of a blackout come down.
const HAVEN_DISTANCES: [f32; 2] = [3.0, -4.5];
/// How far to either side of the hero a train or a strip is aimed.
const STRAY: f32 = 0.6;

impl Play<'_> {
    pub(super) fn stir_hazard(&mut self) {
        let is_live = self.scene.room.state == RoomState::Fighting
            && !self.scene.room.ambush
            && !self.scene.finale.act.is_on_stage();
        let spec = &self.content.biomes[self.scene.room.biome].hazard;
        let Some(hazard) = &mut self.scene.room.hazard else { return };
        let is_over = hazard.timer.advance(self.dt);
        match hazard.phase {
            HazardPhase::Resting if is_over && is_live => self.warn_of_hazard(),
            HazardPhase::Warning if !is_live => hazard.phase = HazardPhase::Resting,
            HazardPhase::Warning if is_over => {
                (hazard.phase, hazard.timer, hazard.spent) =
                    (HazardPhase::Striking, Timer::new(spec.strike), false);
                self.events.push(Event::HazardStrikes);
                self.press_hazard(true);
            }
            HazardPhase::Striking if is_over => {
                (hazard.phase, hazard.timer) = (HazardPhase::Resting, Timer::new(spec.rest))
            }
            HazardPhase::Striking if is_live => self.press_hazard(false),
            _ => {}
        }
    }

    fn warn_of_hazard(&mut self) {
        let spec = &self.content.biomes[self.scene.room.biome].hazard;
        let zones = self.hazard_zones(&spec.effect);
        let direction = if self.backstage.dice.chance(0.5) { Vec2::X } else { Vec2::NEG_X };
        if let Some(hazard) = &mut self.scene.room.hazard {
            (hazard.phase, hazard.timer) = (HazardPhase::Warning, Timer::new(spec.warning));
            (hazard.zones, hazard.direction) = (zones, direction);
            hazard.rounds += 1;
            self.events.push(Event::HazardWarns);
        }
    }

    fn hazard_zones(&mut self, effect: &HazardEffect) -> Vec<Shape> {
        let (size, hero) = (self.scene.room.layout.size.as_vec2(), self.scene.hero.body.at);
        let aim = hero + self.backstage.dice.between(-STRAY, STRAY);
        let across = |y: f32, width| Shape::Lane { from: vec2(0.0, y), to: vec2(size.x, y), width };
        match effect {
            HazardEffect::Train { .. } => {
                // Clear of both ends, so that there is a way out on either side.
                vec![across(aim.y.min(size.y - TRAIN_WIDTH).max(TRAIN_WIDTH), TRAIN_WIDTH)]
            }
            HazardEffect::Tide { .. } => {
                vec![across(size.y * if hero.y < size.y / 2.0 { 0.25 } else { 0.75 }, size.y / 2.0)]
            }
            HazardEffect::Scorch { .. } => {
                let strips = (-2..=2).map(|strip| aim.x + strip as f32 * STRIP_PITCH);
                let strip = |x| Shape::Lane { from: vec2(x, 0.0), to: vec2(x, size.y), width: STRIP_WIDTH };
                strips.filter(|x| (0.0..size.x).contains(x)).map(strip).collect()
            }
            HazardEffect::Gale { .. } => vec![across(size.y / 2.0, size.y)],
            HazardEffect::Blackout { .. } => {
                let way = self.backstage.dice.direction();
                let clearance = |at| self.space.terrain.clearance(dungeon::Layer::Ground, at);
                let haven = |far: f32| Space::roomy_spot(hero + way * far, HAVEN_RADIUS / 2.0, clearance);
                HAVEN_DISTANCES.map(|far| Shape::Circle { at: haven(far), radius: HAVEN_RADIUS }).into()
            }
        }
    }

    fn press_hazard(&mut self, begins: bool) {
        let Some(hazard) = self.scene.room.hazard.clone() else { return };
        let dt = self.dt;
        match self.content.biomes[self.scene.room.biome].hazard.effect {
            HazardEffect::Train { damage, .. } | HazardEffect::Scorch { damage } => {
                self.burn(damage, begins, |at| hazard.covers(at))
            }
            HazardEffect::Blackout { damage, .. } if begins => {
                self.burn(damage, true, |at| !hazard.covers(at))
            }
            HazardEffect::Blackout { .. } => {}
            HazardEffect::Tide { drag } => self
                .drift(|body| if hazard.covers(body.at) { (body.was - body.at) * drag } else { Vec2::ZERO }),
            HazardEffect::Gale { speed } => self.drift(|_| hazard.direction * speed * dt),
        }
    }

    /// Hurts the hero once in a strike, and the monsters as it begins.
    fn burn(&mut self, damage: i32, begins: bool, is_exposed: impl Fn(Vec2) -> bool) {
        for index in 0..self.scene.monsters.len() {
            if begins && self.is_afoot(index) && is_exposed(self.scene.monsters[index].body.at) {
                self.wound(index, damage * BANE, Weapon::Trap, Quality::Plain);
            }
        }
        let hero = &self.scene.hero;
        let is_safe = hero.dodging.is_running() || hero.grace.is_running() || hero.stance != Stance::Standing;
        if let Some(hazard) = self.scene.room.hazard.as_mut().filter(|hazard| !hazard.spent)
            && !is_safe
            && is_exposed(hero.body.at)
        {
            hazard.spent = true;
            self.hurt_hero(damage, hero.body.at);
        }
    }
}
