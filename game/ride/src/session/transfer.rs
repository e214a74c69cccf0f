//! The profile as a file, to take to another device. No place goes with it.

use serde::{Deserialize, Serialize};

use super::Session;
use crate::save::{Unopened, open, seal};
use crate::{File, Profile};

const FILE_NAME: &str = "laststop-profile.json";

#[derive(Serialize, Deserialize)]
struct Transfer {
    laststop_profile: Profile,
}

impl Session {
    pub fn export_profile(&self) -> Option<File> {
        let bytes = seal(&Transfer { laststop_profile: self.profile().without_places() }).ok()?;
        Some(File { name: FILE_NAME.into(), bytes })
    }

    /// Whether a file is meant as a profile, even if it is damaged.
    pub fn is_profile(bytes: &[u8]) -> bool {
        str::from_utf8(bytes).is_ok_and(|text| text.contains("\"laststop_profile\""))
    }

    pub fn read_profile(bytes: &[u8]) -> Result<Profile, Unopened> {
        open(bytes).map(|transfer: Transfer| transfer.laststop_profile)
    }

    /// Replaces all progress. What belongs to this device stays: settings, keys and whom it may ask.
    pub fn import_profile(&mut self, profile: Profile) {
        let Profile { settings, keys, services, last_trip, .. } = self.profile().clone();
        *self.profile_mut() = Profile { settings, keys, services, last_trip, ..profile };
    }
}

impl Profile {
    fn without_places(&self) -> Self {
        Self { last_trip: None, services: services::Choices::default(), ..self.clone() }
    }
}
