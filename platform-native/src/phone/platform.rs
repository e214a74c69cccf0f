//! The game's side of the [`Hub`].

use std::time::Duration;

use jiff::ZonedDateTime;
use ride::{
    Abilities, Buzz, File, Insets, Install, Location, OffScreen, Platform, Prompt, Signal, Storage, Watch,
};
use sound::Clip;
use trip::{Report, TripTime};

use super::{Device, Hub, lock};
use crate::{Disk, clock};

pub struct Phone<D: Device> {
    hub: &'static Hub<D>,
    pub disk: Disk,
    boot: Option<u64>,
    has_asked_to_notify: bool,
}

impl<D: Device> Phone<D> {
    pub fn new(hub: &'static Hub<D>) -> Self {
        Self { hub, disk: Disk::new(hub.saves.clone()), boot: clock::boot_id(), has_asked_to_notify: false }
    }
}

impl<D: Device> Platform for Phone<D> {
    fn clock(&self) -> Duration {
        clock::uptime()
    }

    fn clock_epoch(&self) -> Option<u64> {
        self.boot
    }

    fn wall_time(&self) -> ZonedDateTime {
        clock::local_time()
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.disk)
    }

    fn location(&self) -> Location {
        lock(&self.hub.inbox).location
    }

    fn track_location(&mut self, on: bool) {
        if on {
            self.hub.device.ask_to_locate();
        }
        self.hub.change_duty(|duty, _| duty.tracking = on);
        lock(&self.hub.inbox).fixes.clear();
    }

    fn poll_report(&mut self, _now: TripTime) -> Option<Report> {
        lock(&self.hub.inbox).fixes.pop_front().map(Report::Fix)
    }

    fn play(&mut self, clip: &Clip, volume: f32) {
        if self.hub.speaker.feed(|mixer| mixer.play(clip.clone(), volume)) {
            self.hub.device.start_sound();
        }
    }

    fn queued_music(&self) -> Option<usize> {
        Some(self.hub.speaker.queued_music())
    }

    fn queue_music(&mut self, samples: &[f32]) {
        if self.hub.speaker.feed(|mixer| mixer.queue(samples)) {
            self.hub.device.start_sound();
        }
    }

    fn hears_other_audio(&self) -> Option<bool> {
        self.hub.device.hears_other_audio()
    }

    fn vibrate(&mut self, buzz: Buzz) {
        self.hub.device.vibrate(buzz);
    }

    fn keep_awake(&mut self, on: bool) {
        self.hub.device.keep_awake(on);
    }

    fn insets(&self) -> Insets {
        lock(&self.hub.inbox).insets
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            text_field: true,
            share_sheet: true,
            vibration: self.hub.device.vibrates(),
            settings: true,
            off_screen: OffScreen::Follows,
            install: Install::Needless,
        }
    }

    fn poll_signal(&mut self) -> Option<Signal> {
        lock(&self.hub.inbox).signals.pop_front()
    }

    fn languages(&self) -> Vec<String> {
        crate::languages()
    }

    fn pick_file(&mut self) {
        self.hub.device.pick_file();
    }

    fn export(&mut self, file: File) {
        self.hub.device.export(&file);
    }

    fn ask_text(&mut self, prompt: &Prompt) {
        self.hub.device.ask_text(prompt);
    }

    fn share(&mut self, text: &str) {
        self.hub.device.share(text);
    }

    fn copy(&mut self, text: &str) {
        self.hub.device.copy(text);
    }

    fn paste(&mut self) {
        self.hub.device.paste();
    }

    fn fetch(&mut self, id: u32, url: &str) {
        self.hub.device.fetch(id, url);
    }

    fn catch_back(&mut self, on: bool) {
        lock(&self.hub.inbox).catches_back = on;
    }

    fn open_settings(&mut self) {
        self.hub.device.open_settings();
    }

    fn watch(&mut self, watch: Option<Watch>) {
        if watch.is_some() && !std::mem::replace(&mut self.has_asked_to_notify, true) {
            self.hub.device.ask_to_notify();
        }
        self.hub.change_duty(|duty, _| duty.watch = watch);
    }
}
