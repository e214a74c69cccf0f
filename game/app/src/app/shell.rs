//! What the app hears from the shell around it, and what it keeps the shell told of.

use std::time::Duration;

use ride::{Abilities, Install, OffScreen, Platform, Signal, Transfer, Watch};
use trip::{Goal, PlaceError};

use super::{App, Page};
use crate::draft::Draft;
use crate::link::LinkError;
use crate::{Command, Sheet, link};

const WATCH_EVERY: Duration = Duration::from_secs(1);
/// Among the hints seen, once the player knows what a web page cannot do.
const LIMITS_TOLD: &str = "limits";

#[derive(Default)]
pub struct Shell {
    pub abilities: Abilities,
    /// The trip that a link asks for, until the player answers.
    pub invitation: Option<Goal>,
    /// Read from a file, until the player answers.
    pub offered_profile: Option<Transfer>,
    /// Asked for anew at each start.
    pub exports_places: bool,
    /// What the shell was last told.
    catches_back: Option<bool>,
    /// When the shell's watch is to be renewed, while it has one.
    watch_due: Option<Duration>,
}

impl App {
    pub(super) fn listen(&mut self, platform: &mut dyn Platform) {
        while let Some(signal) = platform.poll_signal() {
            self.left_alone = 0.0;
            match signal {
                Signal::Opened(text) if self.open_level_link(&text) => {}
                Signal::Opened(text) => self.open_link(&text, platform),
                Signal::Typed(text) => self.take_typed(text.as_deref(), platform),
                Signal::Pasted(text) if self.text_box().is_none() => self.paste_level(&text),
                Signal::Pasted(text) => self.edit(|text_box| text_box.push(&text)),
                Signal::Back => self.go_back(platform),
                Signal::Fetched(id, reply) => self.receive(id, &reply, platform),
                Signal::Picked(Ok(file)) => self.take_file(file, platform),
                Signal::Picked(Err(cause)) => self.tell("file-refused", &cause),
                Signal::Exported(Ok(place)) => self.tell("file-exported", &place),
                Signal::Exported(Err(cause)) => self.tell("file-not-exported", &cause),
                Signal::PacksEdited(edited) => self.reload_packs(edited, platform),
                Signal::Gamepad(state) => self.take_pad(state, platform),
            }
        }
        self.shell.abilities = platform.abilities();
    }

    /// Minutes start at once. Nothing that switches location on, or ends a run, happens unasked.
    fn open_link(&mut self, text: &str, platform: &mut dyn Platform) {
        let playing = self.session.ride().filter(|ride| ride.ending().is_none());
        match link::read(text, self.session.memory()) {
            Ok(None) => {}
            Ok(Some(goal)) if playing.is_some_and(|ride| ride.plan().goal == goal) => {}
            Ok(Some(goal @ Goal::Minutes(_))) if !self.session.has_run_to_lose() => {
                self.start(goal.into(), platform)
            }
            Ok(Some(goal)) => {
                self.shell.invitation = Some(goal);
                self.sheets = vec![Sheet::Invitation];
            }
            Err(LinkError::Place(PlaceError::NameOnly(name))) if playing.is_none() => self.add_place(&name),
            Err(error) => self
                .notices
                .push(self.texts.with("link-refused", &[("cause", error.to_string().as_str().into())])),
        }
    }

    pub(super) fn accept_invitation(&mut self, platform: &mut dyn Platform) {
        if let Some(goal) = self.shell.invitation.clone() {
            self.set_out(goal.into(), platform);
        }
    }

    pub(super) fn save_invitation(&mut self) {
        if let Some(Goal::Destination(place)) = self.shell.invitation.take() {
            self.add_place(&place.point.to_string());
        }
    }

    fn add_place(&mut self, text: &str) {
        self.form.draft = Draft::default();
        self.form.draft.text.set(text);
        self.sheets = vec![Sheet::AddPlace];
    }

    /// What the back gesture does here. With nothing to do it leaves the game, whose run is saved.
    pub(super) fn back_command(&self) -> Option<Command> {
        match self.page {
            Page::Start | Page::Held | Page::Sheet(Sheet::Pause) => None,
            Page::Play | Page::Offer => Some(Command::Open(Sheet::Pause)),
            Page::Result => Some(Command::Done),
            Page::Editor | Page::Verdict => Some(crate::Deed::Leave.into()),
            Page::Sheet(_) => Some(Command::Back),
        }
    }

    fn go_back(&mut self, platform: &mut dyn Platform) {
        // A web page has to set its trap anew each time.
        self.shell.catches_back = None;
        if let Some(command) = self.back_command() {
            self.obey(command, platform);
        }
    }

    pub(super) fn install(&mut self, platform: &mut dyn Platform) {
        match self.shell.abilities.install {
            Install::Prompt => platform.install(),
            Install::ByHand => self.sheets.push(Sheet::Install),
            Install::Needless => {}
        }
    }

    /// As a first ride begins, which is when it matters.
    pub(super) fn tell_limits(&mut self) {
        let Abilities { off_screen, vibration, .. } = self.shell.abilities;
        let is_due = off_screen == OffScreen::Silent && self.page == Page::Play && !self.shows_studio();
        if is_due && !self.session.profile().hints_seen.contains(LIMITS_TOLD) {
            self.session.profile_mut().hints_seen.insert(LIMITS_TOLD.into());
            self.notices.push(self.texts.get(if vibration {
                "limits-on-screen"
            } else {
                "limits-no-vibration"
            }));
        }
    }

    /// `is_leaving` if this may be the last frame for a while.
    pub(super) fn instruct_shell(&mut self, platform: &mut dyn Platform, is_leaving: bool) {
        let catches_back = self.back_command().is_some();
        if self.shell.catches_back.replace(catches_back) != Some(catches_back) {
            platform.catch_back(catches_back);
        }
        if is_leaving || self.shell.watch_due.is_none_or(|due| due <= self.clock) {
            let watch = self.watch();
            let had_one = std::mem::replace(
                &mut self.shell.watch_due,
                watch.as_ref().map(|_| self.clock + WATCH_EVERY),
            );
            if watch.is_some() || had_one.is_some() {
                platform.watch(watch);
            }
        }
    }

    fn watch(&self) -> Option<Watch> {
        let lookout = self.session.lookout()?;
        let [title, change_title, body, following] =
            ["alert-next", "alert-change", "watch-body", "watch-following"]
                .map(|key| self.texts.get(key).to_string());
        let follow = self.session.profile().settings.follow_off_screen && lookout.uses_location();
        Some(Watch { lookout, follow, title, change_title, body, following })
    }
}
