//! The desktop as a [`Platform`].

mod clock;
mod display;
mod files;
#[cfg(target_os = "linux")]
mod gamepad;
mod http;
#[cfg(test)]
mod loopback;
mod saves;
mod speaker;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use jiff::ZonedDateTime;
use native::Disk;
use ride::{File, Location, Platform, Signal, Storage};
use sound::Clip;
use trip::{Report, TripTime};

pub use self::clock::Clock;
pub use self::display::check_display;
pub use self::saves::{default_folder, heed, read_memory};
pub use self::speaker::Speaker;
use crate::feeds::Feed;
use crate::pack_args::PackArgs;

#[derive(Default)]
pub struct Desktop {
    pub clock: Clock,
    pub disk: Option<Disk>,
    pub speaker: Option<Speaker>,
    /// What the command line named.
    pub feed: Feed,
    last_poll: TripTime,
    inbox: Inbox,
    /// Each thread that may yet send a signal holds a clone.
    errands: Arc<()>,
}

struct Inbox(Sender<Signal>, Receiver<Signal>);

impl Default for Inbox {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(sender, receiver)
    }
}

impl Desktop {
    /// In real time, with no sound and no feed. With no folder, nothing is saved.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { disk: folder.map(Disk::new), ..Self::default() }
    }

    /// As if the player had picked it.
    pub fn hand_over(&self, file: File) {
        _ = self.inbox.0.send(Signal::Picked(Ok(file)));
    }

    pub fn watch_packs(&self, packs: PackArgs) {
        if !packs.paths.is_empty() {
            let (inbox, errand) = (self.inbox.0.clone(), Arc::clone(&self.errands));
            packs.watch(move |edited| {
                let _held = &errand;
                _ = inbox.send(Signal::PacksEdited(edited));
            });
        }
    }

    pub fn watch_gamepads(&self) {
        #[cfg(target_os = "linux")]
        gamepad::watch(self.inbox.0.clone(), &self.errands);
    }
}

impl Platform for Desktop {
    fn clock(&self) -> Duration {
        self.clock.now()
    }

    fn clock_epoch(&self) -> Option<u64> {
        self.clock.epoch()
    }

    fn wall_time(&self) -> ZonedDateTime {
        self.clock.date()
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        self.disk.as_mut().map(|disk| disk as _)
    }

    fn location(&self) -> Location {
        if self.feed.has_source() { Location::Precise } else { Location::Unavailable }
    }

    fn poll_report(&mut self, now: TripTime) -> Option<Report> {
        // Time has started over, so this is another trip than the recording's.
        if now < std::mem::replace(&mut self.last_poll, now) && !self.feed.is_live() {
            self.feed = Feed::default();
        }
        self.feed.poll(now)
    }

    fn play(&mut self, clip: &Clip, volume: f32) {
        if let Some(speaker) = &self.speaker {
            speaker.mixer().play(clip.clone(), volume);
        }
    }

    fn queued_music(&self) -> Option<usize> {
        self.speaker.as_ref().map(|speaker| speaker.mixer().queued())
    }

    fn queue_music(&mut self, samples: &[f32]) {
        if let Some(speaker) = &self.speaker {
            speaker.mixer().queue(samples);
        }
    }

    fn poll_signal(&mut self) -> Option<Signal> {
        self.inbox.1.try_recv().ok()
    }

    fn expects_signal(&self) -> bool {
        Arc::strong_count(&self.errands) > 1
    }

    fn languages(&self) -> Vec<String> {
        native::languages()
    }

    fn pick_file(&mut self) {
        files::pick(self.inbox.0.clone(), Arc::clone(&self.errands));
    }

    fn export(&mut self, file: File) {
        files::export(file, self.inbox.0.clone());
    }

    fn copy(&mut self, text: &str) {
        app::clipboard_set(text);
    }

    fn paste(&mut self) {
        _ = self.inbox.0.send(Signal::Pasted(app::clipboard_get().unwrap_or_default()));
    }

    fn fetch(&mut self, id: u32, url: &str) {
        http::fetch(id, url, self.inbox.0.clone());
    }
}
