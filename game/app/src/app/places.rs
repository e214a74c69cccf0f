//! Choosing, saving and erasing places.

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
        self.session.memory_mut().rename_place(index, name);
        self.form.reconcile(self.session.memory());
    }

    /// Nothing of what is erased stays behind, in the last trip or on the start screen.
    pub(super) fn forget(&mut self, erasure: Erasure) {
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
}
