//! Buying from a merchant, and choosing at a shrine.

use content::Gift;

use super::Play;
use crate::{Event, Loot, Prize, Stall};

/// The hero must stop on a ware for this long, so that walking past buys nothing.
const SECONDS_TO_TAKE: f32 = 0.55;
const STOPPED: f32 = 1.5;

impl Play<'_> {
    pub(super) fn browse_stalls(&mut self) {
        for index in 0..self.scene.room.stalls.len() {
            let (stall, hero) = (self.scene.room.stalls[index], &self.scene.hero);
            let is_wanted = stall.at.distance(hero.body.at) < Stall::RADIUS
                && hero.velocity.length() < STOPPED
                && self.scene.offer.is_empty()
                && stall.is_within_means(self.content, self.scene);
            let resolve = if is_wanted { stall.resolve + self.dt / SECONDS_TO_TAKE } else { 0.0 };
            self.scene.room.stalls[index].resolve = resolve;
            if resolve >= 1.0 {
                return self.take_ware(index);
            }
        }
    }

    fn take_ware(&mut self, index: usize) {
        let stall = self.scene.room.stalls.remove(index);
        self.scene.tally.carried -= stall.price(self.scene);
        self.scene.hero.health -= stall.toll(self.content, self.scene);
        self.events.push(Event::Ware { kind: stall.ware, at: stall.at });
        self.close_shrine();
        for gift in &self.content.wares[stall.ware].gifts {
            match *gift {
                Gift::Heal { share } => self.heal((self.scene.hero.attributes.health as f32 * share) as i32),
                Gift::Bank => self.bank(),
                Gift::Treasure { coins, chance } => {
                    let won = if self.backstage.dice.chance(chance) { coins } else { 1 };
                    self.scatter(self.scene.room.booking.order.loot(won), stall.at);
                }
                Gift::Buff { ref buff, seconds } => {
                    self.content.buffs.id(buff).into_iter().for_each(|kind| self.give_buff(kind, seconds))
                }
                Gift::Streak { length } => self.extend_streak(length.into()),
                Gift::Upgrade => self.give_card(),
            }
        }
    }

    /// A shrine grants one thing only: its own healing, or one of its blessings.
    pub(super) fn close_shrine(&mut self) {
        if self.scene.room.booking.prize == Prize::Shrine {
            self.scene.room.stalls.clear();
            self.scene.pickups.retain(|pickup| pickup.loot != Loot::Shrine);
        }
    }
}
