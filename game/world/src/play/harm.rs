//! Damage to the hero, dodging it, going down and getting up.

use content::{Occasion, Perk};
use glam::Vec2;

use super::Play;
use super::hits::{clash, whole};
use crate::{AttackRef, Blow, Event, Feat, Stance, Timer, towards};

/// Less than the hero's body, so that a near miss is a miss.
const HURT_RADIUS: f32 = 0.22;
const GRACE_AFTER_HIT: f32 = 0.7;
const GRACE_AFTER_FALL: f32 = 1.5;
const SECONDS_DOWN: f32 = 1.4;
const SHARE_DROPPED_IN_A_FALL: f32 = 0.3;
const SHOCKWAVE_RADIUS: f32 = 4.5;
const SHOCKWAVE_PUSH: f32 = 2.5;
const STAGGER_SECONDS: f32 = 1.4;
const DODGE_SLOW_MOTION: f32 = 0.22;
const STREAK_FOR_A_DODGE: u32 = 2;
const HURT_STOP_SECONDS: f32 = 0.07;
const FALL_SLOW_MOTION: f32 = 0.45;
/// Each hit in a row that is taken within this many tiles of the last hurts this share more, so that
/// no build can simply stand there.
const SAME_SPOT: f32 = 0.6;
const BATTERING: f32 = 1.0;
const MOST_BATTERINGS: u8 = 8;
const MOST_BRACE: f32 = 0.6;
const FEAT_POINTS: u32 = 15;

impl Play<'_> {
    /// Whether a shape, given as its distance from a point, reaches the hero.
    pub(super) fn touches_hero(&self, distance_from: impl Fn(Vec2) -> f32) -> bool {
        let hero = &self.scene.hero;
        // A dash out from under a blow at the last moment is a dodge too.
        let left_just_now = hero.dodging.is_running() && distance_from(hero.dashed_from) < HURT_RADIUS;
        left_just_now || distance_from(hero.body.at) < HURT_RADIUS
    }

    /// An attack has reached the hero. Returns whether it hurt.
    pub(super) fn strike_hero(&mut self, blow: Blow, from: Vec2) -> bool {
        let hero = &self.scene.hero;
        if hero.grace.is_running() {
            return false;
        }
        if hero.dodging.is_running() {
            self.dodge(blow);
            return false;
        }
        let damage = blow.damage * clash(&mut self.backstage.dice, blow.skill, hero.attributes.defence);
        self.hurt_hero(whole(damage), from);
        self.follow_up(blow);
        self.scene.hero.struck_by = match blow.attack {
            AttackRef::Chosen(kind, _) | AttackRef::Reflex(kind) => Some(kind),
            AttackRef::Trait(_) => None,
        };
        true
    }

    fn dodge(&mut self, blow: Blow) {
        let hero = &mut self.scene.hero;
        // The rest of the dash is safe without counting again.
        hero.grace = Timer::new(std::mem::take(&mut hero.dodging).left());
        self.backstage.tempo.slow_down(DODGE_SLOW_MOTION);
        self.feat(Feat::Dodge);
        self.raise(Occasion::Dodge);
        self.extend_streak(STREAK_FOR_A_DODGE);
        if let Some(index) = self.scene.index_of(blow.owner) {
            self.daze(index, STAGGER_SECONDS);
        }
    }

    pub(super) fn feat(&mut self, kind: Feat) {
        self.scene.tally.feats += 1;
        self.score(FEAT_POINTS);
        self.events.push(Event::Feat { at: self.scene.hero.body.at, kind });
    }

    pub(super) fn hurt_hero(&mut self, damage: i32, from: Vec2) {
        self.raise(Occasion::Hurt);
        self.scene.hero.struck_by = None;
        self.backstage.tempo.stop(HURT_STOP_SECONDS);
        self.scene.hero.grace = Timer::new(GRACE_AFTER_HIT);
        let full_damage = damage as f32 * self.exposure();
        if std::mem::take(&mut self.scene.hero.has_bubble) {
            return self.events.push(Event::Popped);
        }
        let damage = whole(full_damage * self.assist().damage);
        let (hero, tally) = (&mut self.scene.hero, &mut self.scene.tally);
        hero.health = (hero.health - damage).max(0);
        tally.hits_taken += 1;
        tally.streak /= 2;
        // Unassisted, or the threat would rise to take the help away.
        self.backstage.log.health_lost += full_damage / hero.attributes.health as f32;
        self.events.push(Event::Hurt { damage, health: hero.health_share(), from });
        if hero.health == 0 {
            self.fall();
        }
    }

    /// What the way that the hero stands multiplies this hit by.
    fn exposure(&mut self) -> f32 {
        let hero = &mut self.scene.hero;
        let (spot, hits) = hero.battered;
        let hits = if spot.distance(hero.body.at) < SAME_SPOT { hits } else { 0 };
        hero.battered = (hero.body.at, (hits + 1).min(MOST_BATTERINGS));
        let brace = if hero.is_resting { hero.build.perk(Perk::Brace).min(MOST_BRACE) } else { 0.0 };
        (1.0 + BATTERING * f32::from(hits)) * (1.0 - brace)
    }

    fn fall(&mut self) {
        self.backstage.tempo.slow_down(FALL_SLOW_MOTION);
        let (hero, tally) = (&mut self.scene.hero, &mut self.scene.tally);
        hero.stance = Stance::Down(Timer::new(SECONDS_DOWN));
        hero.grace = Timer::new(SECONDS_DOWN + GRACE_AFTER_FALL);
        hero.velocity = Vec2::ZERO;
        let loot_dropped = (tally.carried as f32 * SHARE_DROPPED_IN_A_FALL) as u32;
        tally.carried -= loot_dropped;
        tally.streak = 0;
        tally.falls += 1;
        self.events.push(Event::Down { loot_dropped });
        self.twist_fall();
        self.count_fall_against_finale();
    }

    pub(super) fn get_up(&mut self) {
        let hero = &mut self.scene.hero;
        hero.stance = Stance::Standing;
        hero.health = hero.attributes.health;
        let at = hero.body.at;
        self.events.push(Event::Up);
        self.scene.shots.retain(|shot| at.distance(shot.body.at) > SHOCKWAVE_RADIUS);
        for index in 0..self.scene.monsters.len() {
            let other = self.scene.monsters[index].body.at;
            if at.distance(other) < SHOCKWAVE_RADIUS {
                self.daze(index, STAGGER_SECONDS);
                self.scene.monsters[index].push(towards(at, other) * SHOCKWAVE_PUSH);
            }
        }
    }
}
