//! The last blow: the boss is laid open, and the player must strike.

use dungeon::Layer;
use glam::Vec2;

use super::Play;
use crate::{Act, Activity, Event, Nemesis, Quality, Stance, Timer, Weapon, towards};

/// A flick that was meant as a dodge does not count as the strike.
const SECONDS_TO_NOTICE: f32 = 0.3;
/// A push towards the boss must be held this long, and be this well aimed (a cosine).
const SECONDS_TO_RESOLVE: f32 = 0.6;
const AIMED: f32 = 0.5;
const HURRIED_ENTRANCE: f32 = 0.7;
const LEAP_SECONDS: f32 = 0.7;
/// Renewed each tick, so that no trap spoils the moment.
const SAFE_SECONDS: f32 = 0.5;
const SECONDS_TO_FALL: f32 = 1.8;
const VICTORY_POINTS: u32 = 200;
const VICTORY_LOOT: u32 = 100;

impl Play<'_> {
    pub(super) fn lay_open(&mut self) {
        // There is no time left to read cards, and no dialog may stand in the way.
        self.withhold_offer();
        let enters = self.scene.finale.act.is_ahead();
        if enters {
            self.bring_boss();
        }
        self.drop_guard();
        self.rout_monsters();
        if matches!(self.scene.hero.stance, Stance::Down(_)) {
            self.get_up();
        }
        self.scene.hero.grace = Timer::new(SAFE_SECONDS);
        if let Some(index) = self.boss_index() {
            let boss = &mut self.scene.monsters[index];
            boss.activity =
                if enters { Activity::Arriving(Timer::new(HURRIED_ENTRANCE)) } else { Activity::Slumped };
            boss.burning = Timer::default();
            boss.burn_damage = 0;
        }
        self.scene.finale.act = Act::LaidOpen { age: 0.0, resolve: 0.0 };
        self.backstage.tempo.run_on(HURRIED_ENTRANCE);
        self.events.push(Event::BossLaidOpen);
    }

    pub(super) fn await_blow(&mut self, age: f32, resolve: f32, push: Option<Vec2>) {
        self.scene.hero.grace = Timer::new(SAFE_SECONDS);
        let Some(boss) = self.scene.boss() else { return };
        let aim = push.unwrap_or_default().dot(towards(self.scene.hero.body.at, boss.body.at));
        let step = self.dt / SECONDS_TO_RESOLVE;
        let resolve =
            if aim > AIMED && age > SECONDS_TO_NOTICE { resolve + step } else { (resolve - step).max(0.0) };
        self.scene.finale.act = Act::LaidOpen { age: age + self.dt, resolve: resolve.min(1.0) };
        if resolve >= 1.0 {
            self.leap();
        }
    }

    pub(super) fn leap(&mut self) {
        let (Act::LaidOpen { age, .. }, Some(boss)) = (self.scene.finale.act, self.scene.boss()) else {
            return;
        };
        if age < SECONDS_TO_NOTICE {
            return;
        }
        let (from, boss) = (self.scene.hero.body.at, boss.body);
        let before_boss = boss.at + towards(boss.at, from) * boss.radius;
        let hero = &mut self.scene.hero;
        let to = self.space.terrain.nearest_open(Layer::Ground, before_boss, hero.body.radius);
        hero.stance = Stance::Leaping { from, to, timer: Timer::new(LEAP_SECONDS) };
        hero.body.facing = towards(from, boss.at);
        hero.velocity = Vec2::ZERO;
        hero.grace = Timer::new(LEAP_SECONDS + SECONDS_TO_FALL);
        self.scene.finale.act = Act::LastBlow;
        self.backstage.tempo.run_on(LEAP_SECONDS + SECONDS_TO_FALL);
        self.events.push(Event::Leap);
    }

    pub(super) fn advance_leap(&mut self) {
        let hero = &mut self.scene.hero;
        let Stance::Leaping { from, to, timer } = &mut hero.stance else { return };
        let lands = timer.advance(self.dt);
        hero.body.at = from.lerp(*to, timer.progress());
        if lands {
            self.fell_boss();
        }
    }

    pub(super) fn fell_boss(&mut self) {
        let Some(index) = self.boss_index() else { return };
        let boss = self.scene.monsters.remove(index);
        let (hero, finale) = (&mut self.scene.hero, &mut self.scene.finale);
        if let Stance::Leaping { to, .. } = std::mem::replace(&mut hero.stance, Stance::Standing) {
            hero.body.at = to;
        }
        finale.act = Act::Fallen;
        finale.health = 0.0;
        finale.since = self.trip.clock;
        let (who, at) = (boss.id, boss.body.at);
        self.events.extend([
            Event::Hit { who, at, damage: boss.health, weapon: Weapon::LastBlow, quality: Quality::Critical },
            Event::BossHit { health: 0.0 },
            Event::BossFalls { at },
        ]);
        self.score(VICTORY_POINTS);
        let bounty = self.scene.finale.nemesis.as_ref().map_or(0, Nemesis::bounty);
        self.scatter(VICTORY_LOOT + bounty, at);
        self.bank();
        self.calm_room(SECONDS_TO_FALL);
    }
}
