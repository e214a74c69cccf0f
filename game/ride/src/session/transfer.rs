//! Progress as a file, to take to another device.

use editor::Library;
use serde::{Deserialize, Serialize};
use trip::Memory;

use super::Session;
use crate::save::{Unopened, open, seal};
use crate::{Commute, File, Profile};

const FILE_NAME: &str = "laststop-profile.json";

#[derive(Serialize, Deserialize)]
pub struct Transfer {
    #[serde(rename = "laststop_profile")]
    pub profile: Profile,
    #[serde(default)]
    levels: Library,
    /// Empty, unless the player asked for it.
    #[serde(default)]
    memory: Memory,
}

impl Transfer {
    /// Whether a file is meant as one, even if it is damaged.
    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.starts_with(b"{") && String::from_utf8_lossy(bytes).contains("\"laststop_profile\"")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unopened> {
        open(bytes)
    }
}

impl Session {
    /// A run is under way or held. Starting another banks it, and importing has to wait for it.
    pub fn has_run_to_lose(&self) -> bool {
        self.held().is_some() || self.ride().is_some_and(|ride| ride.ending().is_none())
    }

    /// Only `with_places` does it say where the player goes: by coordinates, or by a name in the logbook.
    pub fn export_profile(&self, with_places: bool) -> serde_json::Result<File> {
        let mut profile = Profile { last_trip: None, services: Default::default(), ..self.profile().clone() };
        profile.logbook.forget(|ride| !with_places && matches!(ride.commute, Commute::To(_)));
        let memory = if with_places { self.memory().clone() } else { Memory::default() };
        Ok(File {
            name: FILE_NAME.into(),
            bytes: seal(&Transfer { profile, levels: self.levels.clone(), memory })?,
        })
    }

    /// Adds to what is here, and pushes nothing out. Returns how many rides and levels found no room.
    pub fn import_profile(&mut self, transfer: Transfer) -> usize {
        // Or banking its result would undo a part of the import.
        self.dismiss();
        let (Transfer { profile, levels, memory }, rules) = (transfer, self.rules.clone());
        self.profile_mut().absorb(profile, &rules.content)
            + self.levels_mut().absorb(levels)
            + self.memory_mut().absorb(memory)
    }
}
