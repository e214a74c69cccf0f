//! Choosing, saving and erasing places.

use ride::Commute;
use trip::{Goal, Place};

use super::App;
use super::offering::Offering;
use crate::Erasure;
use crate::draft::{Draft, Reading};
use crate::finder::Finder;
use crate::form::Form;

impl App {
    pub(super) fn pick_place(&mut self, index: usize) {
        if let Some(place) = self.session.memory().places().get(index) {
            self.form.pick(Goal::Destination(place.clone()));
            self.sheets.clear();
        }
    }

    pub(super) fn pick_offer(&mut self) {
        if let Some(place) = self.form.likely_place() {
            self.form.pick(Goal::Destination(place.clone()));
        }
    }

    pub(super) fn save_place(&mut self) {
        let Reading::Found(point) = self.form.draft.read() else { return };
        let place = Place { name: self.draft_name(), point };
        self.session.memory_mut().save_place(place.clone());
        self.form.pick(Goal::Destination(place));
        self.close_draft();
    }

    /// The next ride goes by the clock, and where it ends is saved.
    pub(super) fn learn_place(&mut self) {
        if matches!(self.form.plan.goal, Goal::Destination(_)) {
            self.form.plan.goal = Form::usual_timer();
        }
        self.form.plan.learn_as = Some(self.draft_name());
        self.close_draft();
    }

    fn draft_name(&self) -> String {
        self.form.draft.name(self.session.memory(), &self.texts).to_string()
    }

    fn close_draft(&mut self) {
        self.form.draft = Draft::default();
        self.sheets.clear();
    }

    pub(super) fn rename_place(&mut self, index: usize, name: &str) {
        let old = self.session.memory().places().get(index).map(|place| place.name.clone());
        if let Some(old) = old.filter(|_| self.session.memory_mut().rename_place(index, name)) {
            self.session.profile_mut().logbook.rename_place(&old, name);
        }
        self.form.reconcile(self.session.memory());
    }

    /// Nothing of what is erased stays behind, in the ride log, in the last trip or on the start screen.
    pub(super) fn forget(&mut self, erasure: Erasure) {
        self.forget_in_logbook(erasure);
        let memory = self.session.memory_mut();
        match erasure {
            Erasure::Ride(index) => memory.forget_ride(index),
            Erasure::Place(index) => {
                let name = memory.places().get(index).map(|place| place.name.clone());
                name.inspect(|name| memory.forget_place(name));
                // The place's own sheet lies under the question.
                self.sheets.pop();
            }
            Erasure::Everything => {
                memory.forget_all();
                self.finder = Finder::default();
            }
        }
        self.sheets.pop();
        self.session.profile_mut().last_trip.take_if(|plan| plan.uses_location());
        self.form = Form::default();
        self.offering = Offering::Due;
    }

    fn forget_in_logbook(&mut self, erasure: Erasure) {
        let memory = self.session.memory();
        let (mut starts, mut commute) = (Vec::new(), None);
        match erasure {
            Erasure::Ride(index) => starts.extend(memory.rides().get(index).map(|ride| ride.started)),
            Erasure::Place(index) => {
                commute = memory.places().get(index).map(|place| Commute::To(place.name.clone()));
                // Rides to the same spot go too, under whatever name they were taken.
                let is_there = |place: &Place| memory.place_at(place.point) == Some(index);
                let there =
                    memory.rides().iter().filter(|ride| ride.destination.as_ref().is_some_and(is_there));
                starts.extend(there.map(|ride| ride.started));
            }
            Erasure::Everything => {}
        }
        self.session.profile_mut().logbook.forget(|ride| {
            erasure == Erasure::Everything
                || starts.contains(&ride.started)
                || commute.as_ref() == Some(&ride.commute)
        });
    }
}
