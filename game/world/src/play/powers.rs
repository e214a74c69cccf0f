//! When the build's powers go off.

use content::{Element, Occasion};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Play;
use crate::{Activity, Body, Monster};

/// How many uses of a power collected coins can be saved up for.
const SAVED_USES: f32 = 6.0;
/// Beyond this many in a tick, occasions are dropped, however wild a pack's powers are.
const MOST_SPARKS: usize = 64;

/// Something that has happened, which a power may be waiting for.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Spark {
    occasion: Occasion,
    at: Vec2,
    /// By [`Element`], what the monster that it happened to suffers from.
    ailing: [bool; 3],
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Occasions {
    /// Those that a power raises wait for the next tick, so that no chain of them is endless.
    sparks: Vec<Spark>,
    /// The room's number and the loot, as last seen.
    room: u32,
    loot: Option<u32>,
}

impl Play<'_> {
    /// Something has happened to the hero.
    pub(super) fn raise(&mut self, occasion: Occasion) {
        self.note(Spark { occasion, at: self.scene.hero.body.at, ailing: [false; 3] });
    }

    /// Something has happened to a monster.
    pub(super) fn raise_on(&mut self, occasion: Occasion, index: usize) {
        let Monster { body, burning, chilled, activity, .. } = &self.scene.monsters[index];
        let ailing = [burning.is_running(), chilled.is_running(), matches!(activity, Activity::Dazed(_))];
        self.note(Spark { occasion, at: body.at, ailing });
    }

    fn note(&mut self, spark: Spark) {
        let sparks = &mut self.backstage.occasions.sparks;
        if sparks.len() < MOST_SPARKS && self.scene.hero.build.powers_on(spark.occasion).next().is_some() {
            sparks.push(spark);
        }
    }

    /// Gadgets stay behind when the hero leaves a room.
    pub(super) fn follow_room(&mut self) {
        let (occasions, number) = (&mut self.backstage.occasions, self.scene.room.number);
        if std::mem::replace(&mut occasions.room, number) != number {
            occasions.sparks.clear();
            self.scene.hero.gadgets.clear();
            self.raise(Occasion::Room);
        }
    }

    pub(super) fn use_powers(&mut self) {
        let sparks = std::mem::take(&mut self.backstage.occasions.sparks);
        if self.holds_fire() {
            return self.scene.hero.gadgets.clear();
        }
        for spark in sparks {
            self.count(spark, 1.0, true);
        }
        let (hero, loot) = (&self.scene.hero, self.scene.tally.loot());
        let collected = loot.saturating_sub(self.backstage.occasions.loot.replace(loot).unwrap_or(loot));
        let fights = hero.health > 0 && self.scene.monsters.iter().any(|monster| self.is_fair_game(monster));
        let while_fighting = |amount: f32| if fights { amount } else { 0.0 };
        let at = hero.body.at;
        for (occasion, amount) in [
            (Occasion::Pulse, while_fighting(self.dt)),
            (Occasion::Rest, while_fighting(if hero.is_resting { self.dt } else { 0.0 })),
            (Occasion::Stride, while_fighting(at.distance(hero.body.was))),
            (Occasion::Loot, collected as f32),
        ] {
            self.count(Spark { occasion, at, ailing: [false; 3] }, amount, fights);
        }
        self.work_gadgets();
    }

    fn count(&mut self, spark: Spark, amount: f32, may_act: bool) {
        let is_victim = |element: Element| spark.ailing[element as usize];
        for index in 0..self.scene.hero.build.powers.len() {
            let held = &mut self.scene.hero.build.powers[index];
            if held.on != spark.occasion || !held.power.spec(self.content).victim.is_none_or(is_victim) {
                continue;
            }
            held.count = (held.count + amount).min(SAVED_USES * held.every);
            if may_act && held.count >= held.every {
                held.count -= held.every;
                let (held, facing) = (*held, self.scene.hero.body.facing);
                let aim = self.aim_from(&Body::new(spark.at, facing, 0.0)).unwrap_or(spark.at + facing);
                self.perform(held, spark.at, aim);
            }
        }
    }
}
