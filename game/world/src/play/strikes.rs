//! What happens when a telegraph comes due.

use std::f32::consts::TAU;

use content::Effect;

use super::Play;
use super::hits::whole;
use super::marks::{AURA, fan};
use crate::{
    Act, Activity, Blow, Deed, Event, Monster, Quality, Shape, Standing, Telegraph, Warning, Weapon,
    ZoneKind, heading, towards,
};

/// A summons brings no more once the room holds this many.
const CROWD: usize = 6;
const DEGREES_BETWEEN_SUMMONED: f32 = 100.0;
/// How many times its damage a reckless attack does to monsters, so that luring it pays.
const FRIENDLY_FIRE: f32 = 2.5;

impl Play<'_> {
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
            // A leap ends with its telegraph, in the very tick.
            if let Some(owner) = self.scene.index_of(mark.blow.owner)
                && matches!(self.scene.monsters[owner].activity, Activity::Leaping { attack, .. } if attack == mark.blow.attack)
            {
                self.land(owner);
            }
            self.come_due(mark);
            if mark.blow.attack.spec(self.content).last {
                self.bow_out(mark.blow);
            }
        }
    }

    fn come_due(&mut self, Telegraph { shape, warning, blow, .. }: Telegraph) {
        match (warning, shape, &blow.attack.spec(self.content).effect) {
            (Warning::Blast, ..) => self.strike_floor(shape, blow),
            (Warning::Blow | Warning::Bomb { .. }, ..) => {
                self.strike_floor(shape, blow);
                self.spill(shape, blow);
            }
            (Warning::Shot, Shape::Lane { from, to, .. }, _) => self.launch(from, towards(from, to), blow),
            (Warning::Ring { first }, Shape::Circle { at, radius }, &Effect::Ring { count, .. }) => {
                for shot in 0..count {
                    let direction = heading(first + TAU * f32::from(shot) / f32::from(count));
                    self.launch(at + direction * (radius - AURA), direction, blow);
                }
            }
            (Warning::Beam { turn }, _, &Effect::Beam { seconds, .. }) => {
                self.lay(shape, ZoneKind::Beam { turn }, blow, seconds)
            }
            (Warning::Wire { to }, _, &Effect::Tether { seconds }) => {
                self.lay(shape, ZoneKind::Wire { to }, blow, seconds)
            }
            (Warning::Wind { speed }, _, &(Effect::Gust { seconds, .. } | Effect::Pull { seconds, .. })) => {
                self.lay(shape, ZoneKind::Wind { speed }, blow, seconds)
            }
            (_, _, Effect::Summon { monster, count }) => self.summon(blow, monster, *count),
            (_, _, &Effect::Mend { radius, share }) => self.mend(blow, radius, share),
            _ => self.spill(shape, blow),
        }
    }

    fn strike_floor(&mut self, shape: Shape, blow: Blow) {
        if self.touches_hero(|hero| shape.distance(hero)) {
            self.strike_hero(blow, shape.origin());
        }
        let spec = blow.attack.spec(self.content);
        let is_caught = |other: &Monster| {
            spec.reckless
                && (other.id != blow.owner && other.standing != Standing::Boss)
                && shape.distance(other.body.at) < other.body.radius
        };
        for index in 0..self.scene.monsters.len() {
            if is_caught(&self.scene.monsters[index]) {
                self.wound(index, whole(spec.damage * FRIENDLY_FIRE), Weapon::Trap, Quality::Plain);
            }
        }
    }

    fn summon(&mut self, blow: Blow, name: &str, count: u8) {
        let Some(caster) = self.scene.monster(blow.owner).cloned() else { return };
        let room_for = CROWD.saturating_sub(self.scene.monsters.len());
        for direction in fan(caster.body.facing, count, DEGREES_BETWEEN_SUMMONED).take(room_for) {
            self.spawn_offspring(name, &caster, caster.body.at + direction * (caster.body.radius + 1.0));
        }
    }

    fn mend(&mut self, blow: Blow, radius: f32, share: f32) {
        let Some(healer) = self.scene.monster(blow.owner).map(|healer| healer.body) else { return };
        for other in &mut self.scene.monsters {
            let can_be_mended =
                other.is_present() && !matches!(other.standing, Standing::Boss | Standing::Ward);
            // By its kind's health, so that a guardian is not mended faster than it can be hurt.
            let usual = other.attributes.health as f32 / other.standing.toughness();
            let amount = ((usual * share) as i32).min(other.attributes.health - other.health);
            if can_be_mended && amount > 0 && other.id != blow.owner && other.body.gap(&healer) < radius {
                other.health += amount;
                self.events.push(Event::Mended { who: other.id, at: other.body.at, amount });
            }
        }
    }

    fn bow_out(&mut self, blow: Blow) {
        let is_it = |monster: &mut Monster| monster.id == blow.owner && monster.standing == Standing::Common;
        for gone in self.scene.monsters.extract_if(.., is_it) {
            self.events.push(Event::Bolted { who: gone.id, at: gone.body.at });
        }
    }

    /// An attack has hurt the hero: what else it does to them.
    pub(super) fn follow_up(&mut self, blow: Blow) {
        let (spec, is_down) = (blow.attack.spec(self.content), self.scene.hero.health == 0);
        let Some(index) = self.scene.index_of(blow.owner) else { return };
        let attacker = &mut self.scene.monsters[index];
        if is_down && self.scene.finale.act == Act::Duel {
            let is_own_work = attacker.standing == Standing::Boss;
            self.scene.finale.deed = if is_own_work { Deed::of(&spec.effect) } else { Deed::Outwitted };
        }
        let amount = (self.scene.tally.carried as f32 * spec.steals) as u32;
        if amount > 0 {
            self.scene.tally.carried -= amount;
            attacker.swag += amount;
            self.events.push(Event::Robbed { at: self.scene.hero.body.at, amount });
        }
        if spec.drags && !is_down {
            let attacker = attacker.body;
            self.drag_hero(&attacker, blow);
        }
    }
}
