//! Telling the player of progress that is not kept, and of a crash.

use ride::{File, Platform};

use super::{App, Page};
use crate::Sheet;
use crate::screens::notices::about_saves;

#[derive(Default)]
pub struct Mishaps {
    /// Of a crash, while it is on offer.
    report: Option<File>,
}

impl App {
    /// Saves. If that fails the player is told, and has to ask again while the notice is up.
    pub fn may_close(&mut self, platform: &mut dyn Platform) -> bool {
        self.session.save_now(platform);
        let Some(unsaved) = self.session.unsaved() else { return true };
        let failure = about_saves(unsaved, &self.texts);
        let warning = self.texts.with("notice-close-anyway", &[("text", failure.as_ref().into())]);
        let is_told = self.notices.showing() == Some(&warning);
        self.notices.push_front(warning);
        is_told
    }

    /// `due` is the page that is about to be shown.
    pub(super) fn follow_mishaps(&mut self, due: Page) {
        while let Some(notice) = self.session.take_notice() {
            self.notices.push(about_saves(&notice, &self.texts));
        }
        // In a ride the first notice went by itself, and a result reads as if it were safe.
        if let Some(unsaved) = self.session.unsaved().filter(|_| due == Page::Result && due != self.page) {
            self.notices.push(about_saves(unsaved, &self.texts));
        }
        if matches!(due, Page::Start | Page::Held)
            && let Some(report) = self.session.take_crash_report()
        {
            self.mishaps.report = Some(report);
            self.sheets.push(Sheet::Crash);
        }
    }

    pub(super) fn export_report(&mut self, platform: &mut dyn Platform) {
        self.sheets.pop();
        self.mishaps.report.take().into_iter().for_each(|report| platform.export(report));
    }
}
