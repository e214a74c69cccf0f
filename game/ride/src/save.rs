//! Keeps documents safe on any [`Storage`]: backups, damage, newer versions and failed writes.

mod envelope;

use std::{io, mem};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use trip::Memory;
use xxhash_rust::xxh3::xxh3_64;

pub use self::envelope::{Blob, Unopened, open, seal};
use crate::{File, Storage};

/// In the order of writing: a run is cleared only once the profile and the memory have taken it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Document {
    Profile,
    Memory,
    Packs,
    Levels,
    Run,
    Crash,
}

impl Document {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Profile => "profile.json",
            Self::Memory => "memory.json",
            Self::Packs => "packs.json",
            Self::Run => "run.json",
            Self::Crash => "crash.json",
            Self::Levels => "levels.json",
        }
    }

    /// The file and its backup.
    fn copies(self) -> [String; 2] {
        [self.file_name().into(), format!("{}.backup", self.file_name())]
    }

    pub(crate) fn files(self, bytes: &[u8]) -> [File; 2] {
        self.copies().map(|name| File { name, bytes: bytes.into() })
    }
}

/// Something about the saves that the player has to be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("{} is damaged; it is kept aside, and its backup is used", .0.file_name())]
    Restored(Document),
    #[error("{} is damaged and has no good backup; it is kept aside, and begun anew", .0.file_name())]
    Lost(Document),
    /// Nothing is saved from here on.
    #[error("{} is from a newer version of the game", .0.file_name())]
    Newer(Document),
    /// Nothing is saved from here on.
    #[error("the saves cannot be opened: {0}")]
    Unreadable(String),
    /// Nothing is saved from here on.
    #[error("another copy of the game is using the saves")]
    InUse,
    /// With the documents whose changes are not kept. It is tried again every few seconds.
    #[error("saving failed for {}: {}", file_names(.0), .1)]
    SaveFailed(Vec<Document>, String),
    #[error("the saves were erased while the game was open, so they are written again")]
    Erased,
    #[error("the game crashed, so the room starts again")]
    Crashed,
    #[error("the game has been updated, so the room starts again")]
    RoomRestarted,
    #[error("a pack is set aside: {0}")]
    PackSetAside(String),
}

fn file_names(documents: &[Document]) -> String {
    documents.iter().map(|document| document.file_name()).collect::<Vec<_>>().join(", ")
}

impl Notice {
    /// Whether progress is not being kept.
    pub fn stops_saving(&self) -> bool {
        matches!(self, Self::Newer(_) | Self::Unreadable(_) | Self::InUse | Self::SaveFailed(..))
    }
}

/// A document that takes something from each ride, with the number of the last ride it took.
#[derive(Default, Serialize, Deserialize)]
pub struct Ledger<T> {
    #[serde(deserialize_with = "ride_number")]
    pub last_ride: u64,
    pub value: T,
}

/// A number that leaves none for the next ride is damage: no run could be banked after it.
pub fn ride_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    u32::deserialize(deserializer).map(u64::from)
}

impl<T> Ledger<T> {
    /// Enters a ride unless it is already in. True if it was not.
    pub fn enter(&mut self, ride: u64, change: impl FnOnce(&mut T)) -> bool {
        let is_new = ride > self.last_ride;
        if is_new {
            self.last_ride = ride;
            change(&mut self.value);
        }
        is_new
    }
}

/// The route memory, for a reader that writes nothing, and whatever was wrong with it.
pub fn read_memory(storage: &mut dyn Storage) -> (Memory, Vec<Notice>) {
    let mut store = Store::default();
    let ledger: Option<Ledger<Memory>> = store.load(storage, Document::Memory);
    (ledger.unwrap_or_default().value, store.notices)
}

/// [`Storage::poll`] or [`Storage::wait`].
type Ask = fn(&mut dyn Storage) -> Option<io::Result<()>>;

#[derive(Default)]
pub struct Store {
    pub notices: Vec<Notice>,
    writable: bool,
    loaded: Vec<Document>,
    /// Documents that differ from what is stored, in the order of writing.
    changed: Vec<Document>,
    /// The documents in the write under way.
    writing: Option<Vec<Document>>,
    /// Copies of damaged files. They go first in a write, so nothing is overwritten before they are safe.
    damaged: Vec<File>,
    /// Of the last write.
    failure: Option<Notice>,
    is_rewriting: bool,
}

impl Store {
    /// False if another copy of the game has the storage.
    pub fn claim(&mut self, storage: &mut dyn Storage) -> bool {
        match storage.claim() {
            Ok(true) => self.writable = true,
            Ok(false) => self.refuse(Notice::InUse),
            Err(error) => self.refuse(Notice::Unreadable(error.to_string())),
        }
        self.writable
    }

    /// The first good copy of a document.
    pub fn load<T: DeserializeOwned>(&mut self, storage: &mut dyn Storage, document: Document) -> Option<T> {
        self.loaded.push(document);
        let mut found_damage = false;
        let value = document.copies().into_iter().find_map(|name| {
            let read = storage.read(&name).map_err(|error| Notice::Unreadable(error.to_string()));
            let bytes = read.map_err(|notice| self.refuse(notice)).ok()??;
            match open(&bytes) {
                Ok(value) => return Some(value),
                Err(Unopened::Newer) => self.refuse(Notice::Newer(document)),
                Err(Unopened::Damaged(_)) => {
                    found_damage = true;
                    self.damaged
                        .push(File { name: format!("{name}.damaged-{:016x}", xxh3_64(&bytes)), bytes });
                }
            }
            None
        });
        if found_damage {
            self.notices.push(if value.is_some() {
                Notice::Restored(document)
            } else {
                Notice::Lost(document)
            });
            self.touch(document);
        }
        value
    }

    fn refuse(&mut self, notice: Notice) {
        self.writable = false;
        self.changed.clear();
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn is_writable(&self) -> bool {
        self.writable
    }

    pub fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }

    /// What the player has not been told, and a failure that lasts even if they have.
    pub fn last_notices(&mut self) -> Vec<Notice> {
        self.notices.retain(|notice| !matches!(notice, Notice::SaveFailed(..)));
        self.notices.drain(..).chain(self.failure.clone()).collect()
    }

    /// All that can be written has been.
    pub fn is_settled(&self) -> bool {
        self.changed.is_empty() && self.writing.is_none()
    }

    pub fn touch(&mut self, document: Document) {
        if let (true, Err(place)) = (self.writable, self.changed.binary_search(&document)) {
            self.changed.insert(place, document);
        }
    }

    /// The files of what has changed, for the caller to write. `None` while a write is under way.
    pub fn pending(&mut self, encode: impl Fn(Document) -> serde_json::Result<Vec<u8>>) -> Option<Vec<File>> {
        if self.changed.is_empty() || self.writing.is_some() {
            return None;
        }
        let mut files = self.damaged.clone();
        let encoded = self.changed.iter().try_for_each(|&document| {
            files.extend(document.files(&encode(document)?));
            Ok(())
        });
        self.writing = Some(mem::take(&mut self.changed));
        encoded.map(|()| files).map_err(|error| self.finish(Err(error))).ok()
    }

    /// Takes the result of the write under way, if `ask` has one.
    pub fn collect(&mut self, storage: Option<&mut dyn Storage>, ask: Ask) {
        let Some(storage) = storage.filter(|_| self.writing.is_some()) else { return };
        match ask(storage) {
            Some(Err(error)) if error.kind() == io::ErrorKind::NotFound && !self.is_rewriting => {
                self.rewrite(storage)
            }
            Some(result) => self.finish(result),
            None => {}
        }
    }

    /// The storage has been erased. Writing only what has changed would quietly lose the rest.
    fn rewrite(&mut self, storage: &mut dyn Storage) {
        (self.writing, self.is_rewriting) = (None, true);
        if self.claim(storage) {
            self.notices.extend(self.failure.is_none().then_some(Notice::Erased));
            self.loaded.clone().into_iter().for_each(|document| self.touch(document));
        }
    }

    fn finish(&mut self, result: io::Result<()>) {
        let documents = self.writing.take().unwrap_or_default();
        self.is_rewriting = false;
        let was_failing = self.failure.take().is_some();
        match result {
            Ok(()) => self.damaged.clear(),
            Err(error) => {
                documents.into_iter().for_each(|document| self.touch(document));
                self.failure = Some(Notice::SaveFailed(self.changed.clone(), error.to_string()));
                self.notices.extend(self.failure.clone().filter(|_| !was_failing));
            }
        }
    }
}
