//! Leaving a report at a crash, and finding it at the next start.

use super::Session;
use crate::save::Document;
use crate::{BlackBox, File};

impl Session {
    /// For the shell to [write out](BlackBox::write_on_panic). `None` if the saves are not this copy's to write.
    pub fn black_box(&self) -> Option<BlackBox> {
        self.store.is_writable().then(|| self.black_box.clone())
    }

    /// The report of a crash, once.
    pub fn take_crash_report(&mut self) -> Option<File> {
        let crash = self.crash.take()?;
        self.save_soon(Document::Crash);
        crash.report()
    }

    /// Whether this is the first start since a crash.
    pub(super) fn note_crash(&mut self) -> bool {
        let is_new = self.crash.as_mut().is_some_and(|crash| std::mem::take(&mut crash.is_new));
        if is_new {
            self.save_soon(Document::Crash);
        }
        is_new
    }
}
