//! Damage to monsters, and their deaths.

use content::{Occasion, Perk};
use glam::Vec2;

use super::Play;
use crate::{Activity, ActorId, Dice, Event, Monster, Quality, Standing, Timer, Weapon, towards};

/// The share of damage that each point between the two sides' totals adds or takes away.
pub(super) const WORTH_OF_A_POINT: f32 = 0.06;
/// A hit that is seen to land always hurts.
const WEAKEST_HIT: f32 = 0.4;
/// Keeps the sums from overflowing, however strong a pack's upgrades are.
pub(super) const MOST_DAMAGE: i32 = 1_000_000;
pub(super) const CRITICAL_CHANCE: f32 = 0.08;
pub(super) const CRITICAL: f32 = 1.75;
const DAZED: f32 = 1.5;
const BLOCKED: f32 = 0.25;
/// A shield covers all that is ahead of this cosine.
const SHIELD_ARC: f32 = 0.35;
const BROKEN_GUARD_SECONDS: f32 = 1.6;
const KNOCK_BACK: f32 = 0.3;
const HEAVY_KNOCK_BACK: f32 = 0.9;
const CHILL_SECONDS: f32 = 2.0;
const KILL_POINTS: u32 = 5;
const HEALTH_A_POINT: u32 = 4;
/// Tiles between hero and monster that count as close by, and as far off.
const NEAR: f32 = 1.8;
const FAR: f32 = 4.5;
const HEAVY_STOP_SECONDS: f32 = 0.07;
const LAST_KILL_SLOW_MOTION: f32 = 0.3;
pub(super) const ARC_RANGE: f32 = 4.5;
pub(super) const SECONDS_BETWEEN_BURNS: f32 = 0.6;

/// Attack plus a roll against defence plus a roll, as a factor of damage.
pub(super) fn clash(dice: &mut Dice, attack: i32, defence: i32) -> f32 {
    let margin = (attack + dice.roll()) - (defence + dice.roll());
    (1.0 + margin as f32 * WORTH_OF_A_POINT).max(WEAKEST_HIT)
}

pub(super) fn whole(damage: f32) -> i32 {
    ((damage + 0.5) as i32).clamp(1, MOST_DAMAGE)
}

impl Play<'_> {
    /// A blow of the hero's, with its rolls and all that the build adds to it.
    pub(super) fn hit_monster(&mut self, index: usize, damage: f32, weapon: Weapon, from: Vec2) {
        let critical_chance = self.critical_chance(index);
        let (hero, monster) = (&self.scene.hero, &mut self.scene.monsters[index]);
        if !monster.is_present() {
            return;
        }
        let dice = &mut self.backstage.dice;
        let away = towards(from, monster.body.at);
        let guarded = self.content.monsters[monster.kind].shielded && monster.is_on_guard();
        let (quality, factor) =
            if guarded && weapon != Weapon::Heavy && -away.dot(monster.body.facing) > SHIELD_ARC {
                (Quality::Blocked, BLOCKED)
            } else if dice.chance(critical_chance) {
                (Quality::Critical, CRITICAL)
            } else {
                (Quality::Plain, 1.0)
            };
        let openness = if matches!(monster.activity, Activity::Dazed(_)) { DAZED } else { 1.0 };
        let attack = hero.attributes.attack + self.scene.tally.momentum();
        let damage = damage * factor * openness * clash(dice, attack, monster.attributes.defence);
        if quality != Quality::Blocked && weapon != Weapon::Power {
            monster.push(away * if weapon == Weapon::Heavy { HEAVY_KNOCK_BACK } else { KNOCK_BACK });
        }
        if guarded && weapon == Weapon::Heavy {
            self.daze(index, BROKEN_GUARD_SECONDS);
        }
        if weapon == Weapon::Heavy || (weapon == Weapon::Sword && quality == Quality::Critical) {
            self.backstage.tempo.stop(HEAVY_STOP_SECONDS);
        }
        if weapon != Weapon::Power {
            self.raise_on(Occasion::Hit, index);
            if quality == Quality::Critical {
                self.raise_on(Occasion::Critical, index);
            }
        }
        self.wound(index, whole(damage), weapon, quality);
        self.afflict(index, damage);
    }

    fn critical_chance(&self, index: usize) -> f32 {
        let (hero, monster) = (&self.scene.hero, &self.scene.monsters[index]);
        let gap = hero.body.gap(&monster.body);
        let odds = [
            (Perk::Critical, true),
            (Perk::CriticalUnhurt, monster.health == monster.attributes.health),
            (Perk::CriticalChilled, monster.chilled.is_running()),
            (Perk::CriticalFar, gap > FAR),
            (Perk::CriticalNear, gap < NEAR),
        ];
        CRITICAL_CHANCE + odds.iter().filter(|odds| odds.1).map(|odds| hero.build.perk(odds.0)).sum::<f32>()
    }

    pub(super) fn ignite(&mut self, index: usize, damage: f32) {
        let monster = &mut self.scene.monsters[index];
        monster.burn_damage = (monster.burn_damage + whole(damage)).min(MOST_DAMAGE);
        if !monster.burning.is_running() {
            monster.burning = Timer::new(SECONDS_BETWEEN_BURNS);
        }
    }

    pub(super) fn chill(&mut self, index: usize) {
        self.scene.monsters[index].chilled = Timer::new(CHILL_SECONDS);
    }

    pub(super) fn is_great(&self, index: usize) -> bool {
        matches!(self.scene.monsters[index].standing, Standing::Boss | Standing::Guardian)
    }

    fn afflict(&mut self, index: usize, damage: f32) {
        let [burn, chill, arc, finisher] =
            [Perk::Burn, Perk::Chill, Perk::Arc, Perk::Finisher].map(|perk| self.scene.hero.build.perk(perk));
        if burn > 0.0 {
            self.ignite(index, damage * burn);
        }
        if chill > 0.0 {
            self.chill(index);
        }
        let monster = &self.scene.monsters[index];
        let (from, id) = (monster.body.at, monster.id);
        if monster.standing != Standing::Boss && monster.health_share() < finisher {
            self.wound(index, monster.health, Weapon::Power, Quality::Critical);
        }
        if arc > 0.0
            && let Some(next) = self.nearest_monster(from, ARC_RANGE, &[Some(id)])
        {
            self.events.push(Event::Arc { from, to: self.scene.monsters[next].body.at });
            self.wound(next, whole(damage * arc), Weapon::Lightning, Quality::Plain);
        }
    }

    /// Takes health away, with no rolls.
    pub(super) fn wound(&mut self, index: usize, damage: i32, weapon: Weapon, quality: Quality) {
        let monster = &self.scene.monsters[index];
        if !monster.is_present() {
            return;
        }
        let (who, at, standing) = (monster.id, monster.body.at, monster.standing);
        let (damage, quality) = self.fend(index, damage, weapon, quality);
        let monster = &mut self.scene.monsters[index];
        let (damage, quality) = if standing == Standing::Boss {
            let landed = self.wound_boss(index, damage, quality);
            self.backstage.log.damage_dealt += landed.0 as f32;
            landed
        } else {
            self.backstage.log.damage_dealt += damage.min(monster.health) as f32;
            monster.health -= damage;
            (damage, quality)
        };
        self.events.push(Event::Hit { who, at, damage, weapon, quality });
        if matches!(standing, Standing::Boss | Standing::Ward) {
            self.events.push(Event::BossHit { health: self.scene.finale.health });
        }
    }

    /// Breaks off what the monster was doing. Great monsters finish an attack that they have begun.
    pub(super) fn daze(&mut self, index: usize, seconds: f32) {
        let is_great = self.is_great(index);
        let monster = &mut self.scene.monsters[index];
        let can_be_dazed = match monster.activity {
            Activity::Moving { .. } | Activity::Recovering { .. } => true,
            Activity::WindingUp { .. } | Activity::Charging { .. } => !is_great,
            _ => false,
        };
        if can_be_dazed {
            let who = monster.id;
            monster.activity = Activity::Dazed(Timer::new(if is_great { seconds / 2.0 } else { seconds }));
            self.events.push(Event::Dazed { who, at: monster.body.at });
            self.call_off(who);
        }
    }

    pub(super) fn nearest_monster(
        &self,
        from: Vec2,
        range: f32,
        except: &[Option<ActorId>],
    ) -> Option<usize> {
        let others = self.scene.monsters.iter().enumerate();
        let others =
            others.filter(|(_, monster)| self.is_fair_game(monster) && !except.contains(&Some(monster.id)));
        let distances = others.map(|(index, monster)| (index, from.distance(monster.body.at)));
        distances.filter(|other| other.1 < range).min_by(|a, b| a.1.total_cmp(&b.1)).map(|other| other.0)
    }

    pub(super) fn bury_the_dead(&mut self) {
        while let Some(index) = self.scene.monsters.iter().position(|monster| monster.health <= 0) {
            self.raise_on(Occasion::Kill, index);
            let monster = self.scene.monsters.remove(index);
            self.events.push(Event::Kill { who: monster.id, kind: monster.kind, at: monster.body.at });
            self.call_off(monster.id);
            self.scene.tally.kills += 1;
            // By its kind and not its strength, so that depth alone sets no record.
            let bulk =
                self.content.monsters[monster.kind].attributes.health as f32 * monster.standing.toughness();
            self.score(KILL_POINTS + bulk as u32 / HEALTH_A_POINT);
            self.extend_streak(1);
            self.heal(self.scene.hero.build.perk(Perk::Leech) as i32);
            self.drop_loot(&monster);
            self.split(&monster);
            self.mourn(&monster);
            self.twist_kill(&monster);
            if self.scene.monsters.is_empty() {
                self.backstage.tempo.slow_down(LAST_KILL_SLOW_MOTION);
            }
        }
    }

    fn split(&mut self, parent: &Monster) {
        let Some(name) = &self.content.monsters[parent.kind].splits_into else { return };
        let side = parent.body.facing.perp() * parent.body.radius;
        for at in [parent.body.at + side, parent.body.at - side] {
            self.spawn_offspring(name, parent, at);
        }
    }
}
