//! What becomes of a ride once the player is done with it.

use super::Session;
use crate::Platform;
use crate::save::Document;

impl Session {
    /// Leaves the run or its result for the start screen. The run is banked, unless it is held.
    pub fn dismiss(&mut self) {
        let Some(ride) = self.ride.as_mut().filter(|ride| !ride.is_dismissed()) else { return };
        let was_playing = ride.ending().is_none();
        ride.dismiss(&self.rules);
        if was_playing {
            self.hand_over_replay();
        }
        self.save_soon(Document::Run);
        self.settle();
    }

    /// Plays a held finale out, against a one-minute timer.
    pub fn finish_held(&mut self, platform: &mut dyn Platform) {
        if self.held().is_some() {
            self.remember();
            if let Some(mut ride) = self.ride.take() {
                ride.encore(&platform.wall_time());
                self.seat(ride, platform);
            }
        }
    }

    /// Gives a held finale up, and keeps its loot.
    pub fn bank_held(&mut self) {
        if self.held().is_some() {
            self.retire();
        }
    }

    /// Takes from a dismissed ride what is ready to be taken, and drops it when that is everything.
    pub(super) fn settle(&mut self) {
        let Some(ride) = self.ride.as_ref().filter(|ride| ride.is_dismissed()) else { return };
        match (ride.is_held(), ride.is_following()) {
            (false, false) => self.retire(),
            (false, true) => self.bank(),
            (true, false) => self.remember(),
            (true, true) => {}
        }
    }

    /// Banks, remembers and drops the ride, whatever state it is in.
    pub(super) fn retire(&mut self) {
        if let Some(ride) = &mut self.ride {
            ride.dismiss(&self.rules);
            self.bank();
            self.remember();
            self.ride = None;
            self.black_box.clear();
            self.save_soon(Document::Run);
        }
    }

    fn bank(&mut self) {
        let Some(ride) = &self.ride else { return };
        if self.profile.enter(ride.number(), |profile| profile.enter(&ride.summary(&self.rules))) {
            self.save_soon(Document::Profile);
        }
    }

    fn remember(&mut self) {
        let Some(ride) = &mut self.ride else { return };
        if self.memory.enter(ride.number(), |memory| ride.teach(memory)) {
            self.save_soon(Document::Memory);
        }
    }
}
