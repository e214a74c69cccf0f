//! What monsters do without deciding to: reflexes, shells and shelter.

use content::{Id, TraitSpec, Trigger};

use super::Play;
use crate::{Act, Monster, Quality, Stance, Standing, Timer, Weapon};

/// The shares of a hit that get through a shell, and through another monster's shelter.
const THROUGH_A_SHELL: f32 = 0.3;
const THROUGH_SHELTER: f32 = 0.5;
const CRACKED_SHELL_SECONDS: f32 = 1.6;

impl Play<'_> {
    pub(super) fn draw_trait(&mut self, standing: Standing) -> Option<Id<TraitSpec>> {
        match standing {
            Standing::Elite | Standing::Guardian => {
                self.backstage.dice.pick(self.content.traits.iter()).map(|(id, _)| id)
            }
            Standing::Boss => self.scene.finale.nemesis.as_ref()?.trait_id(self.content),
            Standing::Common | Standing::Ward => None,
        }
    }

    pub(super) fn advance_reflexes(&mut self, index: usize) {
        let monster = &mut self.scene.monsters[index];
        if monster.is_present() {
            monster.reflexes.iter_mut().for_each(|rest| _ = rest.advance(self.dt));
            self.provoke(index, Trigger::Time);
        }
    }

    /// Sets off the reflexes that answer to this, and have rested.
    fn provoke(&mut self, index: usize, trigger: Trigger) {
        let is_spared = matches!(self.scene.finale.act, Act::LaidOpen { .. } | Act::LastBlow)
            || matches!(self.scene.hero.stance, Stance::Down(_));
        for (slot, (attack, reflex)) in self.scene.monsters[index].reflexes(self.content).enumerate() {
            let monster = &mut self.scene.monsters[index];
            if reflex.on == trigger && !monster.reflexes[slot].is_running() && !is_spared {
                monster.reflexes[slot] = Timer::new(reflex.rest);
                self.mark_floor(&self.scene.monsters[index].clone(), attack);
            }
        }
    }

    /// A hit has reached a monster. Returns what gets through, and how it lands.
    pub(super) fn fend(
        &mut self,
        index: usize,
        damage: i32,
        weapon: Weapon,
        quality: Quality,
    ) -> (i32, Quality) {
        let monster = &self.scene.monsters[index];
        let (is_curled, is_sheltered) =
            (monster.is_curled(), self.scene.shelterer(self.content, monster).is_some());
        let mut share = if is_sheltered { THROUGH_SHELTER } else { 1.0 };
        if is_curled && weapon == Weapon::Heavy {
            self.daze(index, CRACKED_SHELL_SECONDS);
        } else if is_curled {
            share *= THROUGH_A_SHELL;
            self.provoke(index, Trigger::Block);
        }
        self.provoke(index, Trigger::Hit);
        if share < 1.0 {
            (((damage as f32 * share) as i32).max(1), Quality::Blocked)
        } else {
            (damage, quality)
        }
    }

    /// A monster has died, and is out of the scene.
    pub(super) fn mourn(&mut self, dead: &Monster) {
        self.scatter(dead.swag, dead.body.at);
        self.scene.monsters.iter_mut().for_each(|other| other.bereaved += 1);
        for (attack, _) in dead.reflexes(self.content).filter(|(_, reflex)| reflex.on == Trigger::Death) {
            self.mark_floor(dead, attack);
        }
    }
}
