//! Monsters' attacks, from the windup to the follow-through.

use content::{Effect, Travel};
use glam::Vec2;

use super::Play;
use crate::{
    Activity, ActorId, AttackRef, Blow, Event, Monster, Shape, Telegraph, Timer, Warning,
    distance_to_segment, towards,
};

/// The last part of a leap's windup, which is spent in the air or out of sight.
const SECONDS_ALOFT: f32 = 0.35;
/// The first part of a burrower's, which is spent digging in.
const SECONDS_TO_DIG: f32 = 0.35;

impl Play<'_> {
    pub(super) fn wind_up(&mut self, index: usize, attack: AttackRef) {
        let (spec, hero) = (attack.spec(self.content), self.scene.hero.body.at);
        let monster = &mut self.scene.monsters[index];
        monster.body.facing = towards(monster.body.at, hero);
        monster.attacks_made += 1;
        monster.shove = Vec2::ZERO;
        let seconds = match spec.effect {
            Effect::Leap { by: Travel::Burrow, .. } => SECONDS_TO_DIG,
            Effect::Leap { .. } => spec.windup - SECONDS_ALOFT,
            _ => spec.windup,
        };
        monster.activity = Activity::WindingUp { attack, timer: Timer::new(seconds) };
        self.events.push(Event::Telegraph { who: monster.id, attack });
        self.mark_floor(&self.scene.monsters[index].clone(), attack);
    }

    pub(super) fn blow(&self, monster: &Monster, attack: AttackRef) -> Blow {
        let damage = attack.spec(self.content).damage * monster.threat;
        Blow { owner: monster.id, attack, damage, skill: monster.attributes.attack }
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
            Activity::Leaping { from, to, timer, attack, .. } => {
                let (attack, is_down) = (*attack, timer.advance(self.dt));
                monster.body.at = from.lerp(*to, timer.progress());
                // Its mark lands it, unless that has been swept away.
                if is_down && self.mark_of(index, attack).is_none() {
                    self.land(index);
                }
            }
            &mut Activity::Charging { attack, to, into_wall, spent } => {
                self.charge(index, attack, to, into_wall, spent)
            }
            _ => {}
        }
    }

    fn mark_of(&self, index: usize, attack: AttackRef) -> Option<Telegraph> {
        let owner = self.scene.monsters[index].id;
        self.scene
            .telegraphs
            .iter()
            .find(|mark| (mark.blow.owner, mark.blow.attack) == (owner, attack))
            .copied()
    }

    fn recover(&mut self, index: usize, attack: AttackRef) {
        let timer = Timer::new(attack.spec(self.content).recover);
        self.scene.monsters[index].activity = Activity::Recovering { attack, timer };
    }

    /// The windup is over: what the monster's own body does next.
    fn release(&mut self, index: usize, attack: AttackRef) {
        self.recover(index, attack);
        let Some(mark) = self.mark_of(index, attack) else { return };
        let monster = &mut self.scene.monsters[index];
        match (&attack.spec(self.content).effect, mark.shape) {
            (Effect::Leap { by, .. }, Shape::Circle { at: to, .. }) => {
                let (from, timer, hidden) =
                    (monster.body.at, Timer::new(mark.timer.left()), *by != Travel::Jump);
                monster.activity = Activity::Leaping { attack, from, to, timer, hidden };
            }
            (&Effect::Charge { reach, .. }, Shape::Lane { from, to, width }) => {
                let into_wall = from.distance(to) + width < reach;
                monster.activity = Activity::Charging { attack, to, into_wall, spent: false };
            }
            _ => {}
        }
    }

    /// Ends a leap, if the monster is in one.
    pub(super) fn land(&mut self, index: usize) {
        if let Activity::Leaping { attack, to, .. } = self.scene.monsters[index].activity {
            self.scene.monsters[index].body.at = to;
            self.recover(index, attack);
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

    /// Withdraws a monster's telegraphs and beams, but for what is already out of its hands.
    pub(super) fn call_off(&mut self, who: ActorId) {
        let is_loosed = |warning| matches!(warning, Warning::Bomb { .. } | Warning::Blast);
        self.scene.telegraphs.retain(|mark| mark.blow.owner != who || is_loosed(mark.warning));
        self.scene.zones.retain(|zone| zone.blow.owner != who || zone.kind.lies_on_floor());
    }
}
