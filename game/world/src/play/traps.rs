//! Traps catching, or failing to catch, whoever stands on them.

use content::Attribute;
use dungeon::{Bite, Layer};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Play;
use crate::{Activity, Dice, Event, Feat, Modifier, ModifierSource, Quality, Timer, Trap, TrapPhase, Weapon};

/// A trap tries for the same victim no more often than this.
const SECONDS_BETWEEN_TRIES: f32 = 1.0;
/// Feats that one room's traps can give, so that pacing over them earns nothing.
const FEATS_A_ROOM: u8 = 3;

/// How the hero stands with the room's traps.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Footing {
    on_trap: bool,
    /// Since stepping on.
    caught: bool,
    tried: Timer,
    feats: u8,
}

/// Agility plus a roll against the trap's threshold.
fn slips_through(dice: &mut Dice, agility: i32, trap: &Bite) -> bool {
    agility + dice.roll() >= trap.threshold
}

impl Play<'_> {
    pub(super) fn spring_traps(&mut self) {
        if self.scene.room.traps.is_empty() {
            return;
        }
        self.try_for_hero();
        for index in 0..self.scene.monsters.len() {
            self.try_for_monster(index);
        }
    }

    /// The trap under a point, and whether it is striking.
    fn trap_at(&self, point: Vec2) -> Option<(Trap, bool)> {
        let room = &self.scene.room;
        let trap = *room.traps.iter().find(|trap| trap.covers(point))?;
        Some((trap, matches!(trap.phase(self.content, room.age), TrapPhase::Striking(_))))
    }

    fn try_for_hero(&mut self) {
        let under = self.trap_at(self.scene.hero.body.at);
        let under = under.map(|(trap, is_striking)| (trap, self.bite_of(&trap), is_striking));
        let (hero, footing) = (&self.scene.hero, &mut self.backstage.footing);
        footing.tried.advance(self.dt);
        let was_on_trap = std::mem::replace(&mut footing.on_trap, under.is_some());
        let Some((trap, ref spec, is_striking)) = under else {
            if was_on_trap && !std::mem::take(&mut footing.caught) && footing.feats < FEATS_A_ROOM {
                footing.feats += 1;
                self.feat(Feat::Trap);
            }
            return;
        };
        if !is_striking || footing.tried.is_running() || hero.dodging.is_running() || hero.grace.is_running()
        {
            return;
        }
        footing.tried = Timer::new(SECONDS_BETWEEN_TRIES);
        if slips_through(&mut self.backstage.dice, hero.attributes.agility, spec) {
            return;
        }
        footing.caught = true;
        self.events.push(Event::Trapped { kind: trap.kind, at: trap.at, hero: true });
        match spec.attribute {
            Attribute::Health => self.hurt_hero(spec.amount, trap.at),
            attribute => {
                let source = ModifierSource::Trap(trap.kind);
                self.modify_hero(Modifier {
                    source,
                    attribute,
                    amount: -spec.amount,
                    timer: Timer::new(spec.lasts),
                });
            }
        }
    }

    fn try_for_monster(&mut self, index: usize) {
        let monster = &self.scene.monsters[index];
        let is_afoot =
            self.layer_of(monster) == Layer::Ground && !matches!(monster.activity, Activity::Leaping { .. });
        if !is_afoot || !monster.is_present() || monster.touched.is_running() {
            return;
        }
        let Some((trap, true)) = self.trap_at(monster.body.at) else { return };
        let (spec, monster) = (&self.bite_of(&trap), &mut self.scene.monsters[index]);
        monster.touched = Timer::new(SECONDS_BETWEEN_TRIES);
        if slips_through(&mut self.backstage.dice, monster.attributes.agility, spec) {
            return;
        }
        self.events.push(Event::Trapped { kind: trap.kind, at: trap.at, hero: false });
        match spec.attribute {
            Attribute::Health => self.wound(index, spec.amount, Weapon::Trap, Quality::Plain),
            // A monster's life is too short for it to recover, so it keeps at least half.
            attribute => {
                let floor = self.content.monsters[monster.kind].attributes[attribute] / 2;
                monster.attributes[attribute] = (monster.attributes[attribute] - spec.amount).max(floor);
            }
        }
    }
}
