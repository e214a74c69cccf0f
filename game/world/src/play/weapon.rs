//! The hero's weapon, which aims and fires by itself.

use content::{Content, Perk};
use glam::Vec2;

use super::Play;
use super::hero::DEAD_ZONE;
use super::hits::{CRITICAL, MOST_DAMAGE, WORTH_OF_A_POINT};
use crate::geometry::turned;
use crate::{Act, Body, Event, Hero, Monster, Shot, ShotKind, Stance, Standing, Timer, Weapon, towards};

const RANGE: f32 = 10.0;
/// Another monster must be this much nearer for the weapon to turn to it.
const LOYALTY: f32 = 2.0;
/// Once the fight is over, the weapon turns on the containers this near.
const CONTAINER_RANGE: f32 = 4.0;
const BOLT_SPEED: f32 = 16.0;
const BOLT_RADIUS: f32 = 0.22;
const HEAVY_RADIUS: f32 = 0.45;
const HEAVY_PIERCES: f32 = 2.0;
const DEGREES_BETWEEN_BOLTS: f32 = 7.0;
/// From the hero's skin to the monster's.
const SWORD_REACH: f32 = 1.0;
/// The sword covers all that is ahead of this cosine: a little over half a circle.
const SWORD_ARC: f32 = -0.15;
const STAR_RADIUS: f32 = 0.3;
const SECONDS_BETWEEN_TOUCHES: f32 = 0.45;

// In bolts' worth of damage.
const EXTRA_BOLT: f32 = 0.45;
const HEAVY: f32 = 3.2;
const SWORD: f32 = 1.6;
const STAR: f32 = 0.9;

/// A rough figure for the hero's damage a second against one monster, from the build alone.
pub(crate) fn power(content: &Content, hero: &Hero) -> f32 {
    const USUAL_DEFENCE: f32 = 5.0;
    const SHARE_OF_TIME_AT_REST: f32 = 0.3;
    let (spec, perk) = (&content.heroes[hero.kind], |perk| hero.build.perk(perk));
    let bolts = (1.0 + perk(Perk::FireRate)) * (1.0 + perk(Perk::Bolts) * EXTRA_BOLT) / spec.reload;
    let heavies = SHARE_OF_TIME_AT_REST * HEAVY * (1.0 + perk(Perk::ChargeRate)) / spec.charge;
    let edge = (spec.attributes.attack as f32 + perk(Perk::Attack) - USUAL_DEFENCE) * WORTH_OF_A_POINT;
    let extras = perk(Perk::Burn) + (CRITICAL - 1.0) * perk(Perk::Critical);
    (spec.damage * (bolts + heavies) * (1.0 + edge) * (1.0 + extras)).clamp(1.0, MOST_DAMAGE as f32)
}

impl Play<'_> {
    pub(super) fn use_weapon(&mut self, push: Option<Vec2>) {
        let waits_for_last_blow = matches!(self.scene.finale.act, Act::LaidOpen { .. } | Act::LastBlow);
        let hero = &mut self.scene.hero;
        if waits_for_last_blow || matches!(hero.stance, Stance::Down(_)) {
            hero.charge = 0.0;
            return;
        }
        let spec = &self.content.heroes[hero.kind];
        let standing = hero.stance == Stance::Standing;
        let rate = (1.0 + hero.build.perk(Perk::ChargeRate)) / spec.charge;
        hero.charge = match push {
            Some(push) if standing && push.length() <= DEAD_ZONE => (hero.charge + rate * self.dt).min(1.0),
            None if standing => hero.charge,
            _ => 0.0,
        };
        if standing && (hero.charge == 1.0 || !hero.reload.is_running()) {
            self.attack();
        }
        self.cut_what_is_touched();
    }

    fn attack(&mut self) {
        let target = self.find_target().map(|monster| (monster.id, monster.body, self.lead(monster)));
        let hero = &mut self.scene.hero;
        hero.target = target.map(|target| target.0);
        let from = hero.body.at;
        let Some((_, body, aim)) = target else {
            return self.attack_container();
        };
        if hero.charge == 1.0 {
            hero.charge = 0.0;
            self.fire(towards(from, aim), HEAVY, true);
            self.events.push(Event::Attack { weapon: Weapon::Heavy, towards: towards(from, aim) });
        } else if hero.body.gap(&body) <= self.sword_reach() {
            self.swing(towards(from, body.at));
        } else {
            self.shoot(towards(from, aim));
        }
    }

    fn attack_container(&mut self) {
        let hero = &self.scene.hero;
        if hero.reload.is_running() || !self.scene.monsters.is_empty() {
            return;
        }
        let from = hero.body.at;
        // Not quite to its middle, since a tall container would hide itself.
        let in_sight = |at: Vec2| self.space.sees(from, at + towards(at, from) * 0.8);
        let mut places = self.scene.room.containers().map(|(_, prop)| prop.at);
        let near = places.find(|&at| from.distance(at) < CONTAINER_RANGE && in_sight(at));
        drop(places);
        if let Some(at) = near {
            self.shoot(towards(from, at));
        }
    }

    /// The nearest monster in sight that can be hurt, with a leaning to finish what was begun.
    fn find_target(&self) -> Option<&Monster> {
        let hero = &self.scene.hero.body;
        let domed = self.scene.finale.act.is_domed();
        let (mut target, mut nearest) = (None, RANGE);
        for monster in self.scene.monsters.iter().filter(|monster| monster.is_present()) {
            let (gap, is_boss) = (hero.gap(&monster.body), monster.standing == Standing::Boss);
            // The boss is wide enough to be hit round whatever it stands in.
            let front = monster.body.at + towards(monster.body.at, hero.at) * monster.body.radius;
            let is_kept = Some(monster.id) == self.scene.hero.target;
            let rank = if is_kept && gap > SWORD_REACH { (gap - LOYALTY).max(SWORD_REACH) } else { gap };
            if rank < nearest && !(domed && is_boss) && (gap < SWORD_REACH || self.space.sees(hero.at, front))
            {
                (target, nearest) = (Some(monster), rank);
            }
        }
        target
    }

    /// Where to aim for a bolt to meet a monster that keeps on as it is going.
    fn lead(&self, monster: &Monster) -> Vec2 {
        const MOST_LEAD: f32 = 1.5;
        let flight = self.scene.hero.body.gap(&monster.body).max(0.0) / BOLT_SPEED;
        monster.body.at + (monster.velocity * flight).clamp_length_max(MOST_LEAD)
    }

    fn sword_reach(&self) -> f32 {
        SWORD_REACH * (1.0 + self.scene.hero.build.perk(Perk::Sword))
    }

    fn bolt_damage(&self) -> f32 {
        self.content.heroes[self.scene.hero.kind].damage
    }

    fn spend_attack(&mut self, weapon: Weapon, towards: Vec2) {
        let hero = &mut self.scene.hero;
        hero.reload =
            Timer::new(self.content.heroes[hero.kind].reload / (1.0 + hero.build.perk(Perk::FireRate)));
        self.events.push(Event::Attack { weapon, towards });
    }

    fn shoot(&mut self, direction: Vec2) {
        self.spend_attack(Weapon::Bolt, direction);
        self.fire(direction, 1.0, false);
        for extra in 0..self.scene.hero.build.perk(Perk::Bolts) as u8 {
            let side = if extra % 2 == 0 { 1.0 } else { -1.0 };
            self.fire(
                turned(direction, side * f32::from(extra / 2 + 1) * DEGREES_BETWEEN_BOLTS),
                EXTRA_BOLT,
                false,
            );
        }
    }

    fn fire(&mut self, direction: Vec2, bolts_worth: f32, heavy: bool) {
        let hero = &self.scene.hero;
        let kind = ShotKind::Hero {
            heavy,
            damage: self.bolt_damage() * bolts_worth,
            pierces: (hero.build.perk(Perk::Pierce) + if heavy { HEAVY_PIERCES } else { 0.0 }) as u8,
            ricochets: if heavy { 0 } else { hero.build.perk(Perk::Ricochet) as u8 },
            past: [None; 3],
        };
        let body = Body::new(hero.body.at, direction, if heavy { HEAVY_RADIUS } else { BOLT_RADIUS });
        self.scene.shots.push(Shot { id: self.backstage.next_id(), body, speed: BOLT_SPEED, kind });
    }

    fn swing(&mut self, direction: Vec2) {
        self.spend_attack(Weapon::Sword, direction);
        let (hero, reach) = (&self.scene.hero, self.sword_reach());
        let keenness = 1.0 + hero.build.perk(Perk::Sword) + hero.build.perk(Perk::Bolts) * EXTRA_BOLT / SWORD;
        let (body, damage) = (hero.body, self.bolt_damage() * SWORD * keenness);
        for index in 0..self.scene.monsters.len() {
            let other = self.scene.monsters[index].body;
            if body.gap(&other) <= reach && towards(body.at, other.at).dot(direction) >= SWORD_ARC {
                self.hit_monster(index, damage, Weapon::Sword, body.at);
            }
        }
    }

    /// Circling stars, and a dash that cuts.
    fn cut_what_is_touched(&mut self) {
        let hero = &self.scene.hero;
        let (body, dash_damage) = (hero.body, hero.build.perk(Perk::DashDamage));
        let cuts = dash_damage > 0.0 && matches!(hero.stance, Stance::Dashing { .. });
        let stars =
            hero.stars(self.scene.room.age).map(|star| (body.at + star, STAR_RADIUS, STAR, Weapon::Star));
        let dash = cuts.then_some((body.at, 2.0 * body.radius, dash_damage, Weapon::Dash));
        for (at, radius, bolts_worth, weapon) in dash.into_iter().chain(stars) {
            for index in 0..self.scene.monsters.len() {
                let monster = &mut self.scene.monsters[index];
                if !monster.touched.is_running()
                    && at.distance(monster.body.at) < radius + monster.body.radius
                {
                    monster.touched = Timer::new(SECONDS_BETWEEN_TOUCHES);
                    self.hit_monster(index, self.bolt_damage() * bolts_worth, weapon, at);
                }
            }
        }
    }
}
