//! A session's opening, saving and closing.

use std::rc::Rc;
use std::time::Duration;

use world::Rules;

use super::{Options, Requests, Session};
use crate::crash::BlackBox;
use crate::ride::StoredRide;
use crate::save::{Document, Ledger, Notice, Store, seal};
use crate::{Packs, Platform};

impl Session {
    /// Loads the saves, and takes up any run in them where the real clock now has it.
    /// Whatever is wrong with the saves becomes a [`Notice`].
    pub fn open(rules: Rc<Rules>, options: Options, platform: &mut dyn Platform) -> Self {
        let mut session = Self {
            rules,
            options,
            profile: Ledger::default(),
            memory: Ledger::default(),
            packs: Packs::default(),
            levels: editor::Library::default(),
            ride: None,
            store: Store::default(),
            black_box: BlackBox::default(),
            crash: None,
            clock: platform.clock(),
            next_save: Duration::ZERO,
            locating: None,
            requests: Requests::default(),
            tracking: false,
            awake: false,
        };
        let stored = session.load(platform);
        session.open_packs();
        let has_crashed = session.note_crash();
        if let Some(stored) = stored {
            session.resume(stored, has_crashed, platform);
        }
        session
    }

    /// Whether progress is being kept.
    pub fn is_saving(&self) -> bool {
        self.store.is_writable() && self.unsaved().is_none()
    }

    /// What the last write failed to keep, and why.
    pub fn unsaved(&self) -> Option<&Notice> {
        self.store.failure()
    }

    /// Writes everything and waits for it. Call it when the game is about to be paused or hidden.
    pub fn save_now(&mut self, platform: &mut dyn Platform) {
        self.store.collect(platform.storage(), |storage| storage.wait());
        if self.ride.is_some() {
            self.store.touch(Document::Run);
        }
        // The first write may find the saves erased, and leave all of them for the second.
        for _ in 0..2 {
            self.write(platform);
            self.store.collect(platform.storage(), |storage| storage.wait());
        }
    }

    /// Saves, and lets go of the device. Returns what the player has to be told.
    pub fn close(&mut self, platform: &mut dyn Platform) -> Vec<Notice> {
        if self.ride().is_some_and(|ride| ride.ending().is_none()) {
            self.hand_over_replay();
        }
        self.settle();
        self.save_now(platform);
        self.ride = None;
        self.instruct(platform);
        self.store.last_notices()
    }

    fn load(&mut self, platform: &mut dyn Platform) -> Option<StoredRide> {
        let storage = platform.storage()?;
        let is_ours = self.store.claim(storage);
        self.profile = self.store.load(storage, Document::Profile).unwrap_or_default();
        self.memory = self.store.load(storage, Document::Memory).unwrap_or_default();
        self.packs = self.store.load(storage, Document::Packs).unwrap_or_default();
        self.levels = self.store.load(storage, Document::Levels).unwrap_or_default();
        // A run in saves that another copy holds is being played there.
        if !is_ours {
            return None;
        }
        self.crash = self.store.load(storage, Document::Crash).flatten();
        self.store.load(storage, Document::Run).flatten()
    }

    /// `has_crashed` starts the room again, since the state that was saved may crash once more.
    fn resume(&mut self, mut stored: StoredRide, has_crashed: bool, platform: &mut dyn Platform) {
        if has_crashed {
            stored.drop_snapshot();
        }
        let mut restored = stored.restore(&self.rules, self.memory(), platform);
        // The game stopped between banking the run and saying so in the run's own file.
        let is_banked = restored.ride.number() <= self.profile.last_ride;
        if is_banked {
            restored.ride.dismiss(&self.rules);
        }
        let is_spent = is_banked && restored.ride.is_held();
        self.ride = Some(restored.ride);
        if is_spent {
            self.retire();
        }
        self.pass(restored.gap, Duration::ZERO);
        self.settle();
        if restored.from_header && self.ride().is_some_and(|ride| ride.ending().is_none()) {
            self.store.notices.push(if has_crashed { Notice::Crashed } else { Notice::RoomRestarted });
        }
        if let Some(ride) = self.ride.take() {
            self.seat(ride, platform);
        }
    }

    /// Has a document written at the end of this frame.
    pub(super) fn save_soon(&mut self, document: Document) {
        self.store.touch(document);
        self.next_save = Duration::ZERO;
    }

    pub(super) fn autosave(&mut self, platform: &mut dyn Platform) {
        self.store.collect(platform.storage(), |storage| storage.poll());
        if self.clock >= self.next_save {
            self.write(platform);
        }
    }

    fn write(&mut self, platform: &mut dyn Platform) {
        let Self { rules, profile, memory, packs, levels, ride, clock, store, crash, .. } = self;
        let Some(files) = store.pending(|document| match document {
            Document::Profile => seal(profile),
            Document::Memory => seal(memory),
            Document::Packs => seal(packs),
            Document::Crash => seal(crash),
            Document::Levels => seal(levels),
            Document::Run => seal(&ride.as_ref().map(|ride| StoredRide::new(ride, rules, *clock, platform))),
        }) else {
            return;
        };
        self.next_save = self.clock + self.options.save_every;
        if let Some(storage) = platform.storage() {
            storage.write(files);
        }
    }
}
