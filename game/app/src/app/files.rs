//! Files that the player brings.

use ride::{File, Platform};

use super::App;

impl App {
    pub(super) fn take_file(&mut self, file: File, _platform: &mut dyn Platform) {
        self.tell("file-unknown", &file.name);
    }

    /// Puts up a notice whose one argument is `$text`.
    pub(super) fn tell(&mut self, key: &str, text: &str) {
        self.notices.push(self.texts.with(key, &[("text", text.into())]));
    }
}
