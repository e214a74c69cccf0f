//! What each command does.

use std::rc::Rc;

use ride::Platform;
use sound::Cue;
use trip::{Correction, Goal, Legs, Plan};
use world::Action;

use super::App;
use super::locating::Errand;
use crate::form::{Form, PLACE_NAMES};
use crate::{Command, Sheet};

impl App {
    pub(super) fn obey(&mut self, command: Command, platform: &mut dyn Platform) {
        self.speaker.play(Cue::Tap, platform);
        let sheet = self.sheets.last().copied();
        match command {
            Command::Open(sheet) if self.sheets.contains(&sheet) => {}
            Command::Open(sheet) => self.sheets.push(sheet),
            Command::Back => _ = self.sheets.pop(),
            Command::DismissNotice => self.notices.dismiss(),

            Command::PickMinutes(minutes) => self.form.plan.goal = Goal::Minutes(Legs::single(minutes)),
            Command::PickPlace(index) => self.pick_place(index),
            Command::PickEntry(entry) => self.form.switch_entry(entry),
            Command::ToggleWaiting => self.form.plan.waiting ^= true,
            Command::Type(letter) if sheet == Some(Sheet::AddPlace) => {
                self.form.type_place(letter.encode_utf8(&mut [0; 4]))
            }
            Command::Type(letter) => self.form.type_trip(letter),
            Command::Erase if sheet == Some(Sheet::AddPlace) => _ = self.form.place_text.pop(),
            Command::Erase => self.form.erase_trip(),
            Command::Paste if sheet == Some(Sheet::AddPlace) => platform.paste(),
            Command::Paste => {}
            Command::EditPlace => self.ask_for_place(platform),
            Command::StandHere => self.run_errand(Errand::Stand, platform),
            Command::ClearPlace => self.form.place_text.clear(),
            Command::NamePlace(index) => self.form.place_name = index,
            Command::SavePlace => self.save_place(),
            Command::LearnPlace => self.learn_place(),
            Command::Play if sheet == Some(Sheet::OtherTrip) => {
                if let Ok(goal) = self.form.typed_goal() {
                    self.set_out(Plan { goal, ..self.form.plan.clone() }, platform);
                }
            }
            Command::Play => self.set_out(self.form.plan.clone(), platform),
            Command::Demo => self.start(trip::demo::plan(), platform),
            Command::FinishHeld => {
                self.session.finish_held(platform);
                self.begin_run();
            }
            Command::BankHeld => self.session.bank_held(),

            Command::Locate => self.session.start_locating(platform),
            Command::OpenSettings => platform.open_settings(),
            Command::RideAnyway => self.ride_anyway(platform),
            Command::RideFor(minutes) => self.ride_for(minutes, platform),
            Command::AcceptInvitation => self.accept_invitation(platform),
            Command::SaveInvitation => self.save_invitation(),
            Command::Install => self.install(platform),

            Command::Set(setting, second) => setting.set(&mut self.session.profile_mut().settings, second),
            Command::Heat(level) => self.session.profile_mut().settings.heat = level,

            Command::Correct(correction) => self.correct(correction),
            Command::Choose(card) => self.session.act(Action::Choose(card)),
            Command::Pass => self.session.act(Action::Pass),
            Command::EndRun => self.session.act(Action::Leave),
            Command::EnterVault => self.run.in_vault = true,
            Command::Share => self.share_result(platform),
            Command::Done => {
                self.session.dismiss();
                self.form = Form::new(self.session.profile().last_trip.as_ref());
            }
        }
    }

    pub(super) fn start(&mut self, plan: Plan, platform: &mut dyn Platform) {
        self.session.start(plan, platform);
        self.begin_run();
    }

    fn correct(&mut self, correction: Correction) {
        self.session.correct(correction);
        match correction {
            Correction::Minutes(_) | Correction::About(_) | Correction::Stuck => {}
            Correction::StillRiding => {
                self.run.in_vault = self.session.ride().is_some_and(|ride| ride.is_in_vault())
            }
            Correction::Here | Correction::OnBoard | Correction::Changing => self.sheets.clear(),
        }
    }

    fn pick_place(&mut self, index: usize) {
        if let Some(place) = self.session.memory().places().get(index) {
            self.form.plan =
                Plan { goal: Goal::Destination(place.clone()), learn_as: None, ..self.form.plan };
            self.sheets.clear();
        }
    }

    fn place_name(&self) -> Rc<str> {
        self.texts.get(PLACE_NAMES[self.form.place_name].0)
    }

    fn save_place(&mut self) {
        if let Ok(place) = self.form.typed_place(self.session.memory(), &self.place_name()) {
            self.session.memory_mut().save_place(place.clone());
            self.form = Form::new(Some(&Goal::Destination(place).into()));
            self.sheets.clear();
        }
    }

    /// The next ride goes by the clock, and where it ends is saved.
    fn learn_place(&mut self) {
        if matches!(self.form.plan.goal, Goal::Destination(_)) {
            self.form.plan.goal = Form::new(None).plan.goal;
        }
        self.form.plan.learn_as = Some(self.place_name().as_ref().into());
        self.sheets.clear();
    }
}
