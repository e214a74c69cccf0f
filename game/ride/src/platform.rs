//! All that differs between a desktop, a phone and a web page.

use std::io;
use std::time::Duration;

use jiff::ZonedDateTime;
use serde::Deserialize;
use sound::Clip;
use trip::{Report, TripTime};

use crate::{Abilities, Prompt, Signal, Watch};

/// A thin shell around the device. No method may block, apart from [`Storage::wait`].
///
/// The methods with a body are for what a device may lack.
pub trait Platform {
    /// A clock that never goes back, counts suspend, and ignores changes of the date or zone.
    fn clock(&self) -> Duration;

    /// Names the zero of [`Platform::clock`], if other processes share it: typically, this boot.
    /// A killed run then resumes by that clock, and not by the date, which the player can change.
    fn clock_epoch(&self) -> Option<u64> {
        None
    }

    /// The date and local time. A zone with a fixed offset will do.
    fn wall_time(&self) -> ZonedDateTime;

    /// `None` if nothing is to be kept.
    fn storage(&mut self) -> Option<&mut dyn Storage>;

    fn location(&self) -> Location {
        Location::Unavailable
    }

    /// Starts or stops fixes. Starting asks the player for permission, if that is needed.
    fn track_location(&mut self, _on: bool) {}

    /// The oldest fix or arrival time not yet taken. Only a recording needs `now`, to keep its pace.
    fn poll_report(&mut self, _now: TripTime) -> Option<Report> {
        None
    }

    /// Mixes a clip, at a volume from 0 to 1, into whatever else the device is playing.
    fn play(&mut self, _clip: &Clip, _volume: f32) {}

    /// How many samples of music have yet to be played. `None` while there is no speaker for it.
    fn queued_music(&self) -> Option<usize> {
        None
    }

    /// Adds mono samples, at [`sound::SAMPLE_RATE`], to the end of the music.
    fn queue_music(&mut self, _samples: &[f32]) {}

    /// Whether another app is playing sound. `None` if the system does not say.
    fn hears_other_audio(&self) -> Option<bool> {
        None
    }

    fn vibrate(&mut self, _buzz: Buzz) {}

    /// Keeps the screen from sleeping. A shell that can lose this right asks for it again itself.
    fn keep_awake(&mut self, _on: bool) {}

    fn insets(&self) -> Insets {
        Insets::default()
    }

    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    /// The oldest signal not yet taken. A shell whose frames have stopped runs one for each signal.
    fn poll_signal(&mut self) -> Option<Signal> {
        None
    }

    /// Whether a signal may come for which the shell cannot start frames again, so that they must not stop.
    fn expects_signal(&self) -> bool {
        false
    }

    /// The player's languages as BCP 47 tags, the favourite first.
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// Lets the player choose a file of up to [`File::MAX_BYTES`]. [`Signal::Picked`] answers, if they do.
    fn pick_file(&mut self) {}

    /// Hands a file to the player: by the share sheet, or among their downloads.
    fn export(&mut self, _file: File) {}

    /// Opens the system's text field. [`Signal::Typed`] answers.
    fn ask_text(&mut self, _prompt: &Prompt) {}

    /// Of the page that the game runs in, for links that open it.
    fn address(&self) -> Option<String> {
        None
    }

    /// Opens the system's share sheet.
    fn share(&mut self, _text: &str) {}

    fn copy(&mut self, _text: &str) {}

    /// Asks for the clipboard. [`Signal::Pasted`] answers.
    fn paste(&mut self) {}

    /// Starts a GET, within the limits of [`Response`](crate::Response). [`Signal::Fetched`] answers.
    fn fetch(&mut self, _id: u32, _url: &str) {}

    /// While on, the back gesture comes as [`Signal::Back`]. While off, it leaves the game.
    fn catch_back(&mut self, _on: bool) {}

    /// Shows the system's offer to put the game on the home screen.
    fn install(&mut self) {}

    /// Opens the system's settings for this game, where location can be allowed.
    fn open_settings(&mut self) {}

    /// Replaces the watch that the shell keeps, to pace its fixes and to warn by when the game is off screen.
    /// It is renewed every second of a trip, and taken away at its end.
    fn watch(&mut self, _watch: Option<Watch>) {}
}

/// Whether fixes can be had, and if not, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Location {
    /// The device has no source of fixes.
    #[default]
    Unavailable,
    /// Permission has not been asked for.
    Unasked,
    /// The system's question is on screen.
    Asking,
    Precise,
    /// Only an approximate position is allowed, good to a few kilometres.
    Coarse,
    Denied,
    /// Location is switched off for the whole device.
    SwitchedOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buzz {
    Light,
    Heavy,
    /// The get-off warning, which has to be felt through a coat.
    Alert,
}

impl Buzz {
    /// Milliseconds on, off, on and so forth, for a motor with no effects of its own.
    pub fn pattern(self) -> &'static [u16] {
        match self {
            Self::Light => &[15],
            Self::Heavy => &[60],
            Self::Alert => &[300, 150, 300, 150, 600],
        }
    }
}

/// What notches, rounded corners and system bars cover at each edge, in physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// Named files that outlast the process. Versions, backups and damage are the caller's business.
pub trait Storage {
    /// Takes the sole right to write, for as long as this copy of the game runs.
    /// `false` if another copy has it.
    fn claim(&mut self) -> io::Result<bool>;

    /// `None` if there is no such file.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Starts to write the files in order, each wholly or not at all, stopping at the first
    /// failure. It is not called again until [`Storage::poll`] has told how that went.
    fn write(&mut self, files: Vec<File>);

    /// The result of the last write, once it is over. [`io::ErrorKind::NotFound`] says that the
    /// files have been erased: the storage is then claimed again.
    fn poll(&mut self) -> Option<io::Result<()>>;

    /// As [`Storage::poll`], but waits for a write that goes on in the background.
    fn wait(&mut self) -> Option<io::Result<()>> {
        self.poll()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    /// Of a file that the player picks.
    pub const MAX_BYTES: usize = 4 << 20;

    /// The name as any file system takes it, though a player may have typed it.
    pub fn safe_name(&self) -> String {
        let is_safe = |letter: &char| letter.is_alphanumeric() || "-_. ".contains(*letter);
        let name: String = self.name.chars().filter(is_safe).collect();
        Some(name.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("laststop").into()
    }

    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("json") => "application/json",
            _ => "application/octet-stream",
        }
    }
}
