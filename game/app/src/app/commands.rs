//! What each command does.

use ride::Platform;
use sound::Cue;
use trip::{Correction, Goal, Legs, Plan};
use world::Action;

use super::App;
use super::locating::Errand;
use crate::draft::PLACE_NAMES;
use crate::text_box::TextBox;
use crate::{Command, Sheet};

impl App {
    pub(super) fn obey(&mut self, command: Command, platform: &mut dyn Platform) {
        self.speaker.play(Cue::Tap, platform);
        self.jukebox.is_attended = true;
        self.stop_glancing();
        self.comfort.rebinding = None;
        let sheet = self.sheets.last().copied();
        match command {
            Command::Open(sheet) => self.open(sheet, platform),
            Command::Back => _ = self.sheets.pop(),
            Command::DismissNotice => self.notices.dismiss(),
            Command::Turn(leaf) => self.leaf = leaf,

            Command::PickMinutes(minutes) => self.form.pick(Goal::Minutes(Legs::single(minutes))),
            Command::PickPlace(index) => self.pick_place(index),
            Command::PickOffer => self.pick_offer(),
            Command::PickEntry(entry) => self.form.switch_entry(entry),
            Command::ToggleWaiting => self.form.plan.waiting ^= true,
            Command::Type(letter) if sheet == Some(Sheet::OtherTrip) => self.form.type_trip(letter),
            Command::Type(letter) => self.edit(|text| text.push(letter.encode_utf8(&mut [0; 4]))),
            Command::Erase if sheet == Some(Sheet::OtherTrip) => self.form.erase_trip(),
            Command::Erase => self.edit(TextBox::erase),
            Command::Paste if self.text_box().is_some() => platform.paste(),
            Command::Paste if self.session.ride().is_none() => platform.paste(),
            Command::Paste => {}
            Command::EditText => self.prompt(platform),
            Command::ClearText => self.edit(|text| text.set("")),
            Command::Answer => self.accept_answer(),
            Command::StandHere => self.run_errand(Errand::Stand, platform),
            Command::NamePlace(index) => self.form.draft.name = Some(self.texts.get(PLACE_NAMES[index].0)),
            Command::SavePlace => self.save_place(),
            Command::LearnPlace => self.learn_place(),
            Command::StopLearning => self.form.plan.learn_as = None,
            Command::Forget(erasure) => self.forget(erasure),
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

            Command::Walk(hall) => {
                self.sheets.last_mut().into_iter().for_each(|top| *top = Sheet::Station(hall))
            }
            Command::LookAt(entry) => self.browsing.looked_at = Some(entry),
            Command::Buy(ware) => {
                self.session.profile_mut().buy(ware, &self.rules.content);
                self.speaker.play(Cue::Till, platform);
            }
            Command::Take(ware) => self.session.profile_mut().locker.choose(ware, &self.rules.content),
            Command::PlayDaily => {
                self.session.start_daily(platform);
                self.begin_run();
            }

            Command::Search => self.search(platform),
            Command::PickFound(index) => _ = self.pick_found(index, platform),
            Command::Consent(consent, is_given) => self.consent(consent, is_given),
            Command::Credit(service) => self.give_credit(service, platform),

            Command::Locate => self.session.start_locating(platform),
            Command::OpenSettings => platform.open_settings(),
            Command::RideAnyway => self.ride_anyway(platform),
            Command::RideFor(minutes) => self.ride_for(minutes, platform),
            Command::AcceptInvitation => self.accept_invitation(platform),
            Command::SaveInvitation => self.save_invitation(),
            Command::Install => self.install(platform),

            Command::Set(setting, second) => setting.set(self.settings_mut(), second),
            Command::Heat(level) => self.settings_mut().heat = level,
            Command::Assist(level) => self.settings_mut().assist = level,
            Command::Speak(language) => self.settings_mut().language = language,
            Command::Tab(tab) => self.comfort.tab = tab,
            Command::Rebind(control) => self.comfort.rebinding = Some(control),
            Command::ResetKeys => self.session.profile_mut().keys.clear(),
            Command::ExportReport => self.export_report(platform),
            Command::Import => platform.pick_file(),
            Command::RemovePack(index) => self.remove_pack(index, platform),
            Command::ExportProfile => self.export_profile(platform),
            Command::ExportPlaces(wanted) => self.shell.exports_places = wanted,
            Command::TakeProfile => self.take_profile(),

            Command::Correct(correction) => self.correct(correction),
            Command::SkipMinutes => self.run.hud.skips_minutes = true,
            Command::Choose(card) => self.session.act(Action::Choose(card)),
            Command::Pass => self.session.act(Action::Pass),
            Command::EndRun => self.session.act(Action::Leave),
            Command::EnterVault => self.run.in_vault = true,
            Command::Share => self.share_words(platform),
            Command::SharePicture => self.wants_card = true,
            Command::Done => self.session.dismiss(),

            Command::Studio(deed) => self.do_deed(deed, platform),
        }
    }

    pub(super) fn start(&mut self, plan: Plan, platform: &mut dyn Platform) {
        self.session.start(plan, platform);
        self.begin_run();
    }

    fn correct(&mut self, correction: Correction) {
        if self.session.ride().is_some_and(|ride| !ride.takes(correction)) {
            return self.notices.push(self.texts.get("daily-fixed"));
        }
        let is_planned = self.trip().is_some_and(|trip| trip.outlook.change_in.is_some());
        if correction == Correction::Changing && !is_planned {
            self.notices.push(self.texts.get("notice-change-noted"));
        }
        self.session.correct(correction);
        match correction {
            Correction::Minutes(_) | Correction::About(_) | Correction::Stuck => {}
            Correction::StillRiding => {
                self.run.in_vault = self.session.ride().is_some_and(|ride| ride.is_in_vault())
            }
            Correction::Here | Correction::OnBoard | Correction::Changing => self.sheets.clear(),
        }
    }
}
