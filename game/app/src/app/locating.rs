//! Getting hold of location: only for a reason that the player has been given.

use ride::{Location, Platform};
use trip::{Goal, Legs, Plan};

use super::App;
use crate::Sheet;
use crate::screens::location::Asking;

/// What [`Sheet::Location`] is open for.
pub enum Errand {
    Ride(Plan),
    /// To save where the player stands.
    Stand,
}

impl App {
    /// Starts a trip, by way of the location sheet if it needs fixes that cannot yet be had.
    pub(super) fn set_out(&mut self, plan: Plan, platform: &mut dyn Platform) {
        if plan.uses_location() && platform.location() != Location::Precise {
            self.run_errand(Errand::Ride(plan), platform);
        } else {
            self.start(plan, platform);
        }
    }

    pub(super) fn run_errand(&mut self, errand: Errand, platform: &mut dyn Platform) {
        self.errand = Some(errand);
        self.sheets.push(Sheet::Location);
        if platform.location() == Location::Precise {
            self.session.start_locating(platform);
        }
    }

    pub(super) fn asking(&self, location: Location) -> Asking {
        Asking {
            location,
            is_locating: self.session.is_locating(),
            is_for_ride: matches!(self.errand, Some(Errand::Ride(_))),
            has_settings: self.shell.abilities.settings,
        }
    }

    /// Starts the errand's ride with whatever location there is.
    pub(super) fn ride_anyway(&mut self, platform: &mut dyn Platform) {
        if let Some(Errand::Ride(plan)) = self.errand.take() {
            self.start(plan, platform);
        }
    }

    /// Starts the errand's ride by the clock alone.
    pub(super) fn ride_for(&mut self, minutes: u32, platform: &mut dyn Platform) {
        if let Some(Errand::Ride(plan)) = self.errand.take() {
            self.start(Plan { goal: Goal::Minutes(Legs::single(minutes)), learn_as: None, ..plan }, platform);
        }
    }

    /// Ends the errand when it is done, or its sheet is closed.
    pub(super) fn follow_errand(&mut self, platform: &mut dyn Platform) {
        self.errand.take_if(|_| self.sheets.last() != Some(&Sheet::Location));
        match (&self.errand, self.session.position()) {
            (Some(Errand::Ride(_)), _) if platform.location() == Location::Precise => {
                self.ride_anyway(platform)
            }
            (Some(Errand::Stand), Some(point)) => {
                self.form.draft.text.set(&point.to_string());
                self.sheets.pop();
                self.errand = None;
            }
            _ => {}
        }
        if self.errand.is_none() {
            self.locate_in_passing(platform);
        }
    }

    /// Has location on only while a rough position would help the screen on show.
    fn locate_in_passing(&mut self, platform: &mut dyn Platform) {
        if !self.is_glancing() && !self.is_searching_nearby(platform.location()) {
            self.session.stop_locating();
        } else if !self.session.is_locating() {
            self.session.start_locating(platform);
        }
    }
}
