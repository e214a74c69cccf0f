//! Offers of upgrades, paced so that a build peaks at about the same point of any ride.

use content::Perk;

use super::Play;
use crate::{Act, Event};

/// The share of the ride by which the build is complete.
const PEAK: f32 = 0.7;
const FEWEST_PICKS: f32 = 3.0;
const MOST_PICKS: f32 = 20.0;
const RIDE_SECONDS_A_PICK: f32 = 70.0;
/// On a long ride there is an offer at least this often, to swap if not to grow.
const LONGEST_WAIT: u32 = 180;

impl Play<'_> {
    pub(super) fn offer_if_due(&mut self) {
        let (clock, backstage) = (self.trip.clock, &self.backstage);
        let ride = (clock + self.trip.likely).max(1) as f32;
        let picks = (FEWEST_PICKS + ride / RIDE_SECONDS_A_PICK).min(MOST_PICKS).floor()
            + self.scene.hero.build.perk(Perk::Picks);
        let due = picks * (clock as f32 / ride / PEAK).min(1.0);
        let is_due = (backstage.picks as f32) < due || clock >= backstage.picked_at + LONGEST_WAIT;
        // A prize's cards go first. This offer is then still due in the next room.
        let has_cards = !self.scene.offer.is_empty() || !backstage.withheld.is_empty();
        if !is_due || has_cards || !self.scene.finale.act.is_ahead() {
            return;
        }
        self.backstage.picks += 1;
        self.backstage.picked_at = clock;
        self.deal();
        if !self.scene.offer.is_empty() {
            self.events.push(Event::Offer);
        }
    }

    pub(super) fn withhold_offer(&mut self) {
        self.backstage.withheld.append(&mut self.scene.offer);
    }

    /// Brings withheld cards back if there is a boss to fight after all, and time to read them.
    pub(super) fn renew_offer(&mut self) {
        let act = self.scene.finale.act;
        if !self.backstage.withheld.is_empty() && (act.is_ahead() || act == Act::Duel) {
            self.scene.offer.append(&mut self.backstage.withheld);
            self.events.push(Event::Offer);
        }
    }

    pub(super) fn choose(&mut self, place: u8) {
        let Some(&card) = self.scene.offer.get(usize::from(place)) else { return };
        self.scene.offer.clear();
        let hero = &mut self.scene.hero;
        let full_health = hero.attributes.health;
        if let Some(old) = card.replaces {
            hero.build.set(self.content, old, 0);
        }
        hero.build.set(self.content, card.upgrade, card.level);
        hero.refresh(self.content);
        let gained = hero.attributes.health - full_health;
        self.heal(gained);
        self.events.push(Event::Choice { upgrade: card.upgrade });
    }
}
