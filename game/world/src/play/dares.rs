//! What makes a fight more than its waves: the dare on its door, or an ambush.

use super::Play;
use crate::{Dare, Event, Loot, Prize, Timer};

/// A sprint allows the time that the build's full power would take, and this much on top.
const SPRINT_SLACK: f32 = 3.0;
const BAIT_WORTH: u32 = 14;
const AMBUSH_RANGE: f32 = 2.0;
/// Seconds after which an ambush loses patience.
const LONGEST_WAIT: f32 = 4.5;

impl Play<'_> {
    /// Called before the first wave.
    pub(super) fn set_terms(&mut self) {
        let situation = self.situation();
        self.scene.room.dare = match self.scene.room.booking.prize {
            Prize::Flawless => Some(Dare::Flawless { hits: self.scene.tally.hits_taken }),
            Prize::Sprint => {
                let seconds = situation.health_left_in_room() / situation.power() + SPRINT_SLACK;
                Some(Dare::Sprint(Timer::new(seconds.ceil())))
            }
            _ => None,
        };
        if self.scene.room.ambush {
            self.put(Loot::Chest(BAIT_WORTH), self.scene.room.layout.centre);
        }
    }

    pub(super) fn watch_dare(&mut self) {
        let hits_taken = self.scene.tally.hits_taken;
        let is_lost = |dare: &mut Dare| match dare {
            Dare::Flawless { hits } => hits_taken > *hits,
            Dare::Sprint(timer) => timer.advance(self.dt),
        };
        if self.scene.room.dare.take_if(is_lost).is_some() {
            self.events.push(Event::DareLost);
        }
    }

    pub(super) fn watch_ambush(&mut self) {
        let room = &self.scene.room;
        if room.age > LONGEST_WAIT || room.layout.centre.distance(self.scene.hero.body.at) < AMBUSH_RANGE {
            self.events.push(Event::Ambush);
            self.next_wave();
            self.scene.room.ambush = false;
        }
    }
}
