//! Has the likely trip ready on the start screen, so that the daily ride is one tap.

use std::time::Duration;

use ride::{Location, Platform};
use trip::{Goal, Legs, Point};

use super::App;
use crate::Input;

/// How long location is on to tell where the player sets out from.
const GLANCE: Duration = Duration::from_secs(10);
/// After so long with no frame, it may be time for another trip.
const LONG_ABSENCE: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offering {
    /// As soon as the start screen shows.
    Due,
    /// Made by the hour, while a fix is awaited until this time.
    Glancing(Duration),
    Made,
}

impl App {
    /// A touch that ends the absence is meant for what the screen showed.
    pub(super) fn note_absence(&mut self, absence: Duration, inputs: &[Input]) {
        let is_touched = inputs.iter().any(|input| !matches!(input, Input::FocusLost));
        if absence > LONG_ABSENCE && !is_touched && self.sheets.is_empty() {
            self.offering = Offering::Due;
        }
    }

    /// Once the player has touched anything, no fix changes their choice.
    pub(super) fn stop_glancing(&mut self) {
        if self.is_glancing() {
            self.offering = Offering::Made;
        }
    }

    pub(super) fn is_glancing(&self) -> bool {
        matches!(self.offering, Offering::Glancing(_))
    }

    pub(super) fn follow_offer(&mut self, platform: &dyn Platform) {
        if self.session.ride().is_some() {
            self.offering = Offering::Due;
            return;
        }
        match (self.offering, self.session.rough_position()) {
            (Offering::Due, _) => {
                self.offer(None, platform);
                // Nobody is asked for location, and a player who rides by the clock never has it on.
                let has_routes = self.session.memory().rides().iter().any(|ride| ride.destination.is_some());
                let glances = has_routes && platform.location() == Location::Precise;
                self.offering =
                    if glances { Offering::Glancing(self.clock + GLANCE) } else { Offering::Made };
            }
            (Offering::Glancing(until), None) if self.clock < until => {}
            (Offering::Glancing(_), here) => {
                self.offer(here, platform);
                self.offering = Offering::Made;
            }
            (Offering::Made, _) => {}
        }
    }

    fn offer(&mut self, here: Option<Point>, platform: &dyn Platform) {
        let memory = self.session.memory();
        let likely = memory.suggestion(&platform.wall_time(), here).and_then(|goal| match goal {
            Goal::Destination(place) if platform.location() == Location::Unavailable => {
                memory.usual_minutes(place.point).map(|minutes| Goal::Minutes(Legs::single(minutes)))
            }
            goal => Some(goal),
        });
        self.form.offer(likely, self.session.profile().last_trip.as_ref(), memory);
    }
}
