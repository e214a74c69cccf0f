//! Files that the player brings.

use content::AddOn;
use ride::{File, Platform, Transfer};

use super::App;
use crate::Sheet;

/// An error may quote a file at any length.
const LONGEST_TOLD: usize = 300;

impl App {
    pub(super) fn take_file(&mut self, file: File, platform: &mut dyn Platform) {
        if AddOn::is_zip(&file.bytes) {
            return self.add_pack(file, platform);
        }
        if Transfer::is_in(&file.bytes) {
            return self.offer_profile(&file);
        }
        if str::from_utf8(&file.bytes).is_ok_and(|text| self.open_level_link(text)) {
            return;
        }
        match editor::Level::from_file(&file.bytes) {
            Err(_) if !file.name.to_lowercase().contains(".toml") => self.tell("file-unknown", &file.name),
            level => self.receive_level(level),
        }
    }

    fn offer_profile(&mut self, file: &File) {
        match Transfer::from_bytes(&file.bytes) {
            Ok(_) if self.session.has_run_to_lose() => self.notices.push(self.texts.get("transfer-busy")),
            Ok(profile) => {
                self.shell.offered_profile = Some(profile);
                self.sheets.push(Sheet::TakeProfile);
            }
            Err(error) => self.tell("file-refused", &format!("{}: {error}", file.name)),
        }
    }

    pub(super) fn export_profile(&mut self, platform: &mut dyn Platform) {
        match self.session.export_profile(self.shell.exports_places) {
            Ok(file) => {
                if file.bytes.len() > File::MAX_BYTES {
                    self.notices.push(self.texts.count("transfer-too-large", (File::MAX_BYTES >> 20) as u32));
                }
                platform.export(file);
            }
            Err(error) => self.tell("file-not-exported", &error.to_string()),
        }
    }

    pub(super) fn take_profile(&mut self) {
        self.sheets.pop();
        if let Some(profile) = self.shell.offered_profile.take() {
            let left = self.session.import_profile(profile);
            self.notices.push(self.texts.count("transfer-done", left as u32));
        }
    }

    /// Puts up a notice whose one argument is `$text`.
    pub(super) fn tell(&mut self, key: &str, text: &str) {
        let text: String = text.chars().take(LONGEST_TOLD).collect();
        self.notices.push(self.texts.with(key, &[("text", text.as_str().into())]));
    }
}
