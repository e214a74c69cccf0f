//! Monsters' attacks, from the telegraph to the blow.

use std::f32::consts::TAU;

use content::{Aim, Effect};
use dungeon::Layer;
use glam::Vec2;

use super::Play;
use crate::geometry::turned;
use crate::space::WIDEST_BODY;
use crate::{
    Activity, AttackRef, Blow, Body, Event, Monster, Shape, Shot, ShotKind, Standing, Telegraph, Timer,
    Warning, distance_to_segment, heading, towards,
};

/// The last part of a leap's windup, which is spent in the air.
const SECONDS_ALOFT: f32 = 0.35;
const SHOT_RADIUS: f32 = 0.2;
/// How far a lone shot's lane is drawn, and how far each of a fan's.
const AIMED_LANE: f32 = 14.0;
const FAN_LANE: f32 = 3.5;
/// How far round its caster a ring or a summons is marked.
const AURA: f32 = 0.7;
const NEARBY: (f32, f32) = (2.2, 4.0);
/// A summons brings no more once the room holds this many.
const CROWD: usize = 6;
const DEGREES_BETWEEN_SUMMONED: f32 = 100.0;

/// The directions of `count` things that are `apart` degrees from each other.
fn fan(middle: Vec2, count: u8, apart: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| turned(middle, (f32::from(index) - f32::from(count - 1) / 2.0) * apart))
}

impl Play<'_> {
    pub(super) fn wind_up(&mut self, index: usize, attack: AttackRef) {
        let (spec, hero) = (attack.spec(self.content), self.scene.hero.body.at);
        let monster = &mut self.scene.monsters[index];
        monster.body.facing = towards(monster.body.at, hero);
        monster.attacks_made += 1;
        monster.shove = Vec2::ZERO;
        let aloft = if matches!(spec.effect, Effect::Leap { .. }) { SECONDS_ALOFT } else { 0.0 };
        monster.activity = Activity::WindingUp { attack, timer: Timer::new(spec.windup - aloft) };
        self.events.push(Event::Telegraph { who: monster.id, attack });
        self.mark_floor(&self.scene.monsters[index].clone(), attack);
    }

    fn mark_floor(&mut self, monster: &Monster, attack: AttackRef) {
        let Body { at, facing, radius: girth, .. } = monster.body;
        let (blow, size, layer) =
            (self.blow(monster, attack), monster.standing.scale().sqrt(), self.layer_of(monster));
        let aura = Shape::Circle { at, radius: girth + AURA };
        match attack.spec(self.content).effect {
            Effect::Leap { reach, radius } => {
                let aim = at + (self.scene.hero.body.at - at).clamp_length_max(reach);
                let at = self.space.terrain.nearest_open(layer, aim, girth.min(WIDEST_BODY));
                self.mark(Shape::Circle { at, radius: radius * size }, Warning::Blow, blow, 0.0);
            }
            Effect::Lob { ref aims, radius, interval } => {
                for (order, &aim) in aims.iter().enumerate() {
                    let shape = Shape::Circle { at: self.bomb_target(aim), radius };
                    self.mark(shape, Warning::Bomb { from: at }, blow, order as f32 * interval);
                }
            }
            Effect::Sweep { reach, arc, count, apart } => {
                for direction in fan(facing, count, apart) {
                    let shape =
                        Shape::Wedge { at, direction, reach: reach * size, half_arc: arc.to_radians() / 2.0 };
                    self.mark(shape, Warning::Blow, blow, 0.0);
                }
            }
            Effect::Charge { reach, .. } => {
                let run = self.space.walk(layer, &monster.body, at + facing * reach);
                let to = at + facing * (run - (girth - WIDEST_BODY).max(0.0)).max(0.0);
                self.mark(Shape::Lane { from: at, to, width: 2.0 * girth }, Warning::Charge, blow, 0.0);
            }
            Effect::Shoot { count, apart, .. } => {
                for direction in fan(facing, count, apart) {
                    let from = at + direction * girth * 0.8;
                    let far = from + direction * if count == 1 { AIMED_LANE } else { FAN_LANE };
                    // Never of no length, since the lane also gives the shot its direction.
                    let to = from + direction * self.space.terrain.reach(Layer::Air, from, far, 0.0).max(0.5);
                    self.mark(Shape::Lane { from, to, width: 2.0 * SHOT_RADIUS }, Warning::Shot, blow, 0.0);
                }
            }
            Effect::Ring { count, ripples, interval, .. } => {
                let start = self.backstage.dice.between(0.0, TAU);
                for ripple in (0..ripples).map(f32::from) {
                    // Each ripple fills the gaps of the last, so that no one spot is safe.
                    let first = start + ripple * TAU / f32::from(count) / 2.0;
                    self.mark(aura, Warning::Ring { first }, blow, ripple * interval);
                }
            }
            Effect::Summon { .. } | Effect::Mend { .. } => self.mark(aura, Warning::Spell, blow, 0.0),
        }
    }

    fn blow(&self, monster: &Monster, attack: AttackRef) -> Blow {
        let damage = attack.spec(self.content).damage * monster.threat;
        Blow { owner: monster.id, attack, damage, skill: monster.attributes.attack }
    }

    fn mark(&mut self, shape: Shape, warning: Warning, blow: Blow, delay: f32) {
        let timer = Timer::new(blow.attack.spec(self.content).windup + delay);
        self.scene.telegraphs.push(Telegraph { id: self.backstage.next_id(), shape, timer, warning, blow });
    }

    fn bomb_target(&mut self, aim: Aim) -> Vec2 {
        let (hero, dice) = (&self.scene.hero, &mut self.backstage.dice);
        let offset = match aim {
            Aim::Ahead if hero.velocity.length() > 1.0 => hero.velocity * 0.9,
            Aim::Ahead | Aim::Nearby => dice.direction() * dice.between(NEARBY.0, NEARBY.1),
            Aim::AtHero => Vec2::ZERO,
        };
        self.space.terrain.slide(Layer::Walls, hero.body.at, offset, WIDEST_BODY)
    }

    /// Carries a windup, a leap or a charge forward.
    pub(super) fn press_attack(&mut self, index: usize) {
        let monster = &mut self.scene.monsters[index];
        match &mut monster.activity {
            Activity::WindingUp { attack, timer } => {
                let attack = *attack;
                if timer.advance(self.dt) {
                    self.release(index, attack);
                }
            }
            Activity::Leaping { from, to, timer, .. } => {
                timer.advance(self.dt);
                monster.body.at = from.lerp(*to, timer.progress());
            }
            &mut Activity::Charging { attack, to, into_wall, spent } => {
                self.charge(index, attack, to, into_wall, spent)
            }
            _ => {}
        }
    }

    fn recover(&mut self, index: usize, attack: AttackRef) {
        let timer = Timer::new(attack.spec(self.content).recover);
        self.scene.monsters[index].activity = Activity::Recovering { attack, timer };
    }

    /// The windup is over: what the monster's own body does next.
    fn release(&mut self, index: usize, attack: AttackRef) {
        let monster = self.scene.monsters[index].clone();
        let is_mine = |mark: &&Telegraph| mark.blow.owner == monster.id && mark.blow.attack == attack;
        let mark = self.scene.telegraphs.iter().find(is_mine).map(|mark| mark.shape);
        self.recover(index, attack);
        match (&attack.spec(self.content).effect, mark) {
            (Effect::Leap { .. }, Some(Shape::Circle { at: to, .. })) => {
                let timer = Timer::new(SECONDS_ALOFT);
                self.scene.monsters[index].activity =
                    Activity::Leaping { attack, from: monster.body.at, to, timer };
            }
            (&Effect::Charge { reach, .. }, Some(Shape::Lane { from, to, width })) => {
                let into_wall = from.distance(to) + width < reach;
                self.scene.monsters[index].activity =
                    Activity::Charging { attack, to, into_wall, spent: false };
            }
            (Effect::Summon { monster: name, count }, _) => {
                let room_for = CROWD.saturating_sub(self.scene.monsters.len());
                for direction in fan(monster.body.facing, *count, DEGREES_BETWEEN_SUMMONED).take(room_for) {
                    self.spawn_offspring(
                        name,
                        &monster,
                        monster.body.at + direction * (monster.body.radius + 1.0),
                    );
                }
            }
            (&Effect::Mend { radius, share }, _) => self.mend(&monster, radius, share),
            _ => {}
        }
    }

    fn mend(&mut self, healer: &Monster, radius: f32, share: f32) {
        for other in &mut self.scene.monsters {
            let can_be_mended =
                other.is_present() && !matches!(other.standing, Standing::Boss | Standing::Ward);
            // By its kind's health, so that a guardian is not mended faster than it can be hurt.
            let usual = other.attributes.health as f32 / other.standing.toughness();
            let amount = ((usual * share) as i32).min(other.attributes.health - other.health);
            if can_be_mended && amount > 0 && other.id != healer.id && other.body.gap(&healer.body) < radius {
                other.health += amount;
                self.events.push(Event::Mended { who: other.id, at: other.body.at, amount });
            }
        }
    }

    fn charge(&mut self, index: usize, attack: AttackRef, to: Vec2, into_wall: bool, spent: bool) {
        let Effect::Charge { speed, daze, .. } = attack.spec(self.content).effect else { return };
        let blow = self.blow(&self.scene.monsters[index], attack);
        let monster = &mut self.scene.monsters[index];
        let (from, girth) = (monster.body.at, monster.body.radius);
        let arrives = from.distance(to) <= speed * self.dt;
        monster.velocity = towards(from, to) * speed;
        monster.body.at = if arrives { to } else { from + monster.velocity * self.dt };
        let at = monster.body.at;
        if !spent && self.touches_hero(|hero| distance_to_segment(hero, from, at) - girth) {
            self.scene.monsters[index].activity = Activity::Charging { attack, to, into_wall, spent: true };
            self.strike_hero(blow, from);
        }
        if arrives && matches!(self.scene.monsters[index].activity, Activity::Charging { .. }) {
            self.recover(index, attack);
            if into_wall && daze > 0.0 {
                self.daze(index, daze);
            }
        }
    }

    /// Comes before the monsters act, so that a mark keeps step with the windup that made it.
    pub(super) fn advance_telegraphs(&mut self) {
        for mark in &mut self.scene.telegraphs {
            mark.timer.advance(self.dt);
        }
    }

    /// Comes after they act, so that a charge still finds its lane.
    pub(super) fn strike_what_is_due(&mut self) {
        // One at a time, since a dodge calls the rest of an attack off.
        while let Some(index) = self.scene.telegraphs.iter().position(|mark| !mark.timer.is_running()) {
            let mark = self.scene.telegraphs.remove(index);
            self.events.push(Event::Strike { attack: mark.blow.attack, shape: mark.shape });
            self.land(mark.blow);
            self.come_due(mark);
        }
    }

    /// A leap ends with its telegraph, in the very tick.
    fn land(&mut self, blow: Blow) {
        if let Some(index) = self.scene.index_of(blow.owner)
            && let Activity::Leaping { attack, to, .. } = self.scene.monsters[index].activity
            && attack == blow.attack
        {
            self.scene.monsters[index].body.at = to;
            self.recover(index, attack);
        }
    }

    fn come_due(&mut self, Telegraph { shape, warning, blow, .. }: Telegraph) {
        match (warning, shape, &blow.attack.spec(self.content).effect) {
            (Warning::Blow | Warning::Bomb { .. }, ..) if self.touches_hero(|hero| shape.distance(hero)) => {
                self.strike_hero(blow, shape.origin());
            }
            (Warning::Shot, Shape::Lane { from, to, .. }, &Effect::Shoot { speed, .. }) => {
                self.launch(from, towards(from, to), speed, blow);
            }
            (Warning::Ring { first }, Shape::Circle { at, radius }, &Effect::Ring { speed, count, .. }) => {
                for shot in 0..count {
                    let direction = heading(first + TAU * f32::from(shot) / f32::from(count));
                    self.launch(at + direction * (radius - AURA), direction, speed, blow);
                }
            }
            _ => {}
        }
    }

    fn launch(&mut self, from: Vec2, direction: Vec2, speed: f32, blow: Blow) {
        let body = Body::new(from, direction, SHOT_RADIUS);
        self.scene.shots.push(Shot {
            id: self.backstage.next_id(),
            body,
            speed,
            kind: ShotKind::Hostile(blow),
        });
    }
}
