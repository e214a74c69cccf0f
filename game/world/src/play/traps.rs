//! Traps catching, or failing to catch, whoever they reach.

use content::{Attribute, Force};
use dungeon::{Bite, Layer};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Play;
use crate::space::WIDEST_BODY;
use crate::{
    Activity, Body, Dice, Event, Feat, Modifier, ModifierSource, Quality, Stance, Timer, Trap, TrapPhase,
    Weapon, towards,
};

/// A trap tries for the same victim no more often than this.
const SECONDS_BETWEEN_TRIES: f32 = 1.0;
/// Feats that one room's traps can give, so that pacing over them earns nothing.
const FEATS_A_ROOM: u8 = 3;
/// Traps and hazards hurt monsters this many times as much, which makes luring them worth the risk.
pub(super) const BANE: i32 = 2;
/// The share of a fling that is travelled each second.
const FLING_RATE: f32 = 9.0;
const DIZZY_SECONDS: f32 = 1.2;

/// How the hero stands with the room's traps.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Footing {
    on_trap: bool,
    /// Since stepping on.
    caught: bool,
    tried: Timer,
    feats: u8,
    /// What is still to be travelled of a fling.
    flung: Vec2,
}

/// Agility plus a roll against the trap's threshold.
fn slips_through(dice: &mut Dice, agility: i32, trap: &Bite) -> bool {
    trap.amount > 0 && agility + dice.roll() >= trap.threshold
}

impl Play<'_> {
    pub(super) fn spring_traps(&mut self) {
        if self.scene.room.traps.is_empty() {
            return;
        }
        self.trip_traps();
        self.sweep_along();
        self.try_for_hero();
        for index in 0..self.scene.monsters.len() {
            self.try_for_monster(index);
        }
    }

    pub(super) fn is_afoot(&self, index: usize) -> bool {
        let monster = &self.scene.monsters[index];
        monster.is_present()
            && self.layer_of(monster) == Layer::Ground
            && !matches!(monster.activity, Activity::Leaping { .. })
    }

    /// Moves each walker by `step`, but for a hero who dashes and monsters that have a telegraph out.
    pub(super) fn drift(&mut self, step: impl Fn(&Body) -> Vec2) {
        let hero = &mut self.scene.hero;
        if hero.stance == Stance::Standing {
            hero.body.at =
                self.space.terrain.slide(Layer::Ground, hero.body.at, step(&hero.body), hero.body.radius);
        }
        for index in 0..self.scene.monsters.len() {
            if self.is_afoot(index) && self.scene.monsters[index].gives_way() {
                self.shift(index, step(&self.scene.monsters[index].body));
            }
        }
    }

    fn is_striking(&self, trap: &Trap) -> bool {
        matches!(trap.phase(self.content, self.scene.room.age), TrapPhase::Striking(_))
    }

    /// A trap that reaches the point, and whether it is striking. One that is comes first.
    fn trap_at(&self, point: Vec2) -> Option<(Trap, bool)> {
        let room = &self.scene.room;
        let reaching = room.traps.iter().filter(|trap| trap.reaches(self.content, room.age, point));
        reaching.map(|trap| (*trap, self.is_striking(trap))).max_by_key(|found| found.1)
    }

    /// Sets off the traps that wait for a foot.
    fn trip_traps(&mut self) {
        let age = self.scene.room.age;
        for index in 0..self.scene.room.traps.len() {
            let trap = self.scene.room.traps[index];
            let is_set = self.content.traps[trap.kind].waits
                && trap.phase(self.content, age) == TrapPhase::Resting(1.0);
            let treads =
                |monster: usize| self.is_afoot(monster) && trap.covers(self.scene.monsters[monster].body.at);
            if is_set && (trap.covers(self.scene.hero.body.at) || (0..self.scene.monsters.len()).any(treads))
            {
                self.scene.room.traps[index].tripped = Some(age);
            }
        }
    }

    /// Belts, whirlpools, and the rest of a fling.
    fn sweep_along(&mut self) {
        let dt = self.dt;
        for index in 0..self.scene.room.traps.len() {
            let trap = self.scene.room.traps[index];
            let in_reach = |body: &Body, radius| f32::from(body.was.distance(trap.at) < radius);
            match self.content.traps[trap.kind].force.filter(|_| self.is_striking(&trap)) {
                Some(Force::Carry { speed }) => {
                    self.drift(|body| trap.facing * speed * dt * f32::from(trap.covers(body.was)))
                }
                Some(Force::Pull { radius, speed }) => self
                    .drift(|body| (trap.at - body.at).clamp_length_max(speed * dt) * in_reach(body, radius)),
                _ => {}
            }
        }
        let (body, flung) = (&mut self.scene.hero.body, &mut self.backstage.footing.flung);
        if flung.length() > 0.05 {
            let step = *flung * (FLING_RATE * dt).min(1.0);
            *flung -= step;
            body.at = self.space.terrain.slide(Layer::Ground, body.at, step, body.radius);
        }
    }

    /// Where a warp leads.
    fn twin_of(&self, trap: &Trap) -> Vec2 {
        let kin = self.scene.room.traps.iter().filter(|other| other.kind == trap.kind).map(|other| other.at);
        let next = kin.clone().chain(kin).skip_while(|&at| at != trap.at).nth(1);
        self.space.terrain.nearest_open(Layer::Ground, next.unwrap_or(trap.at), WIDEST_BODY)
    }

    fn try_for_hero(&mut self) {
        let under = self.trap_at(self.scene.hero.body.at);
        let under = under.map(|(trap, is_striking)| (trap, self.bite_of(&trap), is_striking));
        let (hero, footing) = (&self.scene.hero, &mut self.backstage.footing);
        footing.tried.advance(self.dt);
        let was_on_trap = std::mem::replace(&mut footing.on_trap, under.is_some());
        let Some((trap, bite, is_striking)) = under else {
            if was_on_trap && !std::mem::take(&mut footing.caught) && footing.feats < FEATS_A_ROOM {
                footing.feats += 1;
                self.feat(Feat::Trap);
            }
            return;
        };
        let is_spared = match bite.amount {
            // What only moves the hero does so once for each stepping on.
            0 => footing.caught,
            _ => footing.tried.is_running() || hero.grace.is_running(),
        };
        if !is_striking || is_spared || hero.dodging.is_running() {
            return;
        }
        footing.tried = Timer::new(SECONDS_BETWEEN_TRIES);
        if !slips_through(&mut self.backstage.dice, hero.attributes.agility, &bite) {
            footing.caught = true;
            self.catch_hero(trap, bite);
        }
    }

    fn catch_hero(&mut self, trap: Trap, bite: Bite) {
        let at = self.scene.hero.body.at;
        self.events.push(Event::Trapped { kind: trap.kind, at, hero: true });
        match self.content.traps[trap.kind].force {
            Some(Force::Fling { distance }) => self.backstage.footing.flung = towards(trap.at, at) * distance,
            Some(Force::Warp) => {
                let to = self.twin_of(&trap);
                (self.scene.hero.body.at, self.scene.hero.body.was) = (to, to);
            }
            _ => {}
        }
        match bite.attribute {
            _ if bite.amount == 0 => {}
            Attribute::Health => self.hurt_hero(bite.amount, trap.at),
            attribute => {
                let (source, timer) = (ModifierSource::Trap(trap.kind), Timer::new(bite.lasts));
                self.modify_hero(Modifier { source, attribute, amount: -bite.amount, timer });
            }
        }
    }

    fn try_for_monster(&mut self, index: usize) {
        let monster = &self.scene.monsters[index];
        if !self.is_afoot(index) || monster.touched.is_running() {
            return;
        }
        let Some((trap, true)) = self.trap_at(monster.body.at) else { return };
        let (at, bite) = (monster.body.at, self.bite_of(&trap));
        let steps_on = monster.gives_way() && !trap.covers(monster.body.was);
        if bite.amount == 0 && !steps_on {
            return;
        }
        let monster = &mut self.scene.monsters[index];
        monster.touched = Timer::new(SECONDS_BETWEEN_TRIES);
        if slips_through(&mut self.backstage.dice, monster.attributes.agility, &bite) {
            return;
        }
        self.events.push(Event::Trapped { kind: trap.kind, at, hero: false });
        match bite.attribute {
            _ if bite.amount == 0 => {}
            Attribute::Health => self.wound(index, bite.amount * BANE, Weapon::Trap, Quality::Plain),
            // A monster's life is too short for it to recover, so it keeps at least half.
            attribute => {
                let floor = self.content.monsters[monster.kind].attributes[attribute] / 2;
                monster.attributes[attribute] = (monster.attributes[attribute] - bite.amount).max(floor);
            }
        }
        match self.content.traps[trap.kind].force {
            Some(Force::Fling { distance }) => {
                self.scene.monsters[index].push(towards(trap.at, at) * distance)
            }
            Some(Force::Warp) if steps_on => {
                let to = self.twin_of(&trap);
                let body = &mut self.scene.monsters[index].body;
                (body.at, body.was) = (to, to);
            }
            _ => return,
        }
        self.daze(index, DIZZY_SECONDS);
    }
}
