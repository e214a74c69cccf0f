//! A change of packs, under whatever run there is.

use std::rc::Rc;

use content::ContentError;
use world::Rules;

use super::Session;
use crate::ride::StoredRide;
use crate::save::{Document, Notice};
use crate::{Packs, Platform};

impl Session {
    pub fn packs(&self) -> &Packs {
        &self.packs
    }

    /// Goes on under the rules that `packs` gave. As after an update, a run may start its room again.
    pub fn change_packs(&mut self, packs: Packs, rules: Rc<Rules>, platform: &dyn Platform) {
        if !packs.kept().is_empty() || !self.packs.kept().is_empty() {
            self.save_soon(Document::Packs);
        }
        if let Some(ride) = self.ride.take() {
            let stored = StoredRide::new(&ride, &self.rules, self.clock, platform);
            let mut ride = stored.restore(&rules, self.memory(), platform).ride;
            ride.equip(&rules, self.options.pilot.clone(), self.options.record.is_some(), &self.black_box);
            self.ride = Some(ride);
            self.save_soon(Document::Run);
        }
        (self.packs, self.rules) = (packs, rules);
    }

    /// Has the player told why a pack is set aside.
    pub fn report_pack(&mut self, fault: &ContentError) {
        self.store.notices.push(Notice::PackSetAside(fault.to_string()));
    }

    /// Lays the packs that the saves hold over the rules, before a saved run is taken up.
    pub(super) fn open_packs(&mut self) {
        self.packs.lent = std::mem::take(&mut self.options.packs);
        let mut packs = std::mem::take(&mut self.packs);
        if !packs.kept().is_empty()
            && let Ok(rules) = packs.load_what_works(Ok, |error| self.report_pack(&error))
        {
            self.rules = Rc::new(rules);
        }
        self.packs = packs;
    }
}
