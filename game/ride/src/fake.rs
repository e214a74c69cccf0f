//! A platform for tests and benchmarks, whose time passes only when it is told to.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::time::Duration;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use sound::{Clip, SAMPLE_RATE};
use trip::{Report, TripTime};

use crate::{Abilities, Buzz, File, Insets, Location, Platform, Prompt, Signal, Storage, Watch};

/// Set its fields to arrange a situation, and read them to see what the game did.
#[derive(Clone, Debug, Default)]
pub struct FakePlatform {
    pub clock: Duration,
    pub clock_epoch: Option<u64>,
    pub date: Timestamp,
    pub storage: FakeStorage,
    pub location: Location,
    pub tracking: bool,
    /// Delivered only while `tracking`.
    pub fixes: Option<trip::Replay>,
    /// The ids of the clips played.
    pub played: Vec<usize>,
    /// All that was queued, and the clock at which it runs out.
    pub music: Vec<f32>,
    pub music_until: Duration,
    pub other_audio: Option<bool>,
    pub buzzes: Vec<Buzz>,
    pub awake: bool,
    pub insets: Insets,
    pub abilities: Abilities,
    pub signals: VecDeque<Signal>,
    pub prompts: Vec<Prompt>,
    pub shared: Vec<String>,
    pub exported: Vec<File>,
    /// What the player picks when they are next asked.
    pub to_pick: Option<File>,
    pub languages: Vec<String>,
    pub clipboard: String,
    /// The id and URL of each request. Answer with a [`Signal::Fetched`].
    pub requests: Vec<(u32, String)>,
    pub catches_back: bool,
    pub watch: Option<Watch>,
}

impl FakePlatform {
    /// Moves both the clock and the date on.
    pub fn sleep(&mut self, time: Duration) {
        self.clock += time;
        self.date += time;
    }
}

impl Platform for FakePlatform {
    fn clock(&self) -> Duration {
        self.clock
    }

    fn clock_epoch(&self) -> Option<u64> {
        self.clock_epoch
    }

    fn wall_time(&self) -> ZonedDateTime {
        ZonedDateTime::new(self.date, TimeZone::UTC)
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.storage)
    }

    fn location(&self) -> Location {
        self.location
    }

    fn track_location(&mut self, on: bool) {
        self.tracking = on;
    }

    fn poll_report(&mut self, now: TripTime) -> Option<Report> {
        self.fixes.as_mut().filter(|_| self.tracking)?.poll(now).map(Report::Fix)
    }

    fn play(&mut self, clip: &Clip, _volume: f32) {
        self.played.push(clip.id);
    }

    fn queued_music(&self) -> Option<usize> {
        Some((self.music_until.saturating_sub(self.clock) * SAMPLE_RATE).as_secs() as usize)
    }

    fn queue_music(&mut self, samples: &[f32]) {
        self.music.extend(samples);
        self.music_until =
            self.music_until.max(self.clock) + Duration::from_secs(samples.len() as u64) / SAMPLE_RATE;
    }

    fn hears_other_audio(&self) -> Option<bool> {
        self.other_audio
    }

    fn vibrate(&mut self, buzz: Buzz) {
        self.buzzes.push(buzz);
    }

    fn keep_awake(&mut self, on: bool) {
        self.awake = on;
    }

    fn insets(&self) -> Insets {
        self.insets
    }

    fn abilities(&self) -> Abilities {
        self.abilities
    }

    fn poll_signal(&mut self) -> Option<Signal> {
        self.signals.pop_front()
    }

    fn languages(&self) -> Vec<String> {
        self.languages.clone()
    }

    fn pick_file(&mut self) {
        self.signals.extend(self.to_pick.take().map(|file| Signal::Picked(Ok(file))));
    }

    fn export(&mut self, file: File) {
        self.exported.push(file);
    }

    fn ask_text(&mut self, prompt: &Prompt) {
        self.prompts.push(prompt.clone());
    }

    fn share(&mut self, text: &str) {
        self.shared.push(text.into());
    }

    fn copy(&mut self, text: &str) {
        self.clipboard = text.into();
    }

    fn paste(&mut self) {
        self.signals.push_back(Signal::Pasted(self.clipboard.clone()));
    }

    fn fetch(&mut self, id: u32, url: &str) {
        self.requests.push((id, url.into()));
    }

    fn catch_back(&mut self, on: bool) {
        self.catches_back = on;
    }

    fn watch(&mut self, watch: Option<Watch>) {
        self.watch = watch;
    }
}

#[derive(Clone, Debug, Default)]
pub struct FakeStorage {
    pub files: BTreeMap<String, Vec<u8>>,
    /// Another copy of the game has claimed it.
    pub in_use: bool,
    /// How many more files can be written before the disk is full. `None` is no limit.
    pub writes_left: Option<usize>,
    result: Option<Result<(), io::ErrorKind>>,
}

impl Storage for FakeStorage {
    fn claim(&mut self) -> io::Result<bool> {
        Ok(!self.in_use)
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, files: Vec<File>) {
        self.result = Some(files.into_iter().try_for_each(|file| {
            if let Some(left) = &mut self.writes_left {
                *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
            }
            self.files.insert(file.name, file.bytes);
            Ok(())
        }));
    }

    fn poll(&mut self) -> Option<io::Result<()>> {
        self.result.take().map(|result| result.map_err(io::Error::from))
    }
}
