//! A web page as a [`Platform`].

use std::collections::{BTreeSet, VecDeque};
use std::io;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use ride::{Abilities, Buzz, File, Insets, Location, Platform, Prompt, Response, Signal, Storage, Watch};
use sound::Clip;
use trip::{Fix, Point, Report, Sampling, TripTime};

use crate::page::{self, Call, News, Position};
use crate::saves::Saves;

/// From the browser's 95% radius to a fix's 68% radius, for an error that is normal and round.
const TO_FIX_ACCURACY: f64 = 0.617;

#[derive(Default)]
pub struct Browser {
    abilities: Abilities,
    insets: Insets,
    languages: Vec<String>,
    location: Location,
    fixes: VecDeque<Fix>,
    signals: VecDeque<Signal>,
    saves: Saves,
    /// The clips that the page has a copy of.
    clips: BTreeSet<usize>,
}

impl Browser {
    pub fn new() -> Self {
        let mut browser = Self::default();
        browser.catch_up();
        browser
    }

    fn catch_up(&mut self) {
        page::news().for_each(|news| self.take(news));
    }

    fn take(&mut self, news: News) {
        match news {
            News::Abilities(abilities) => self.abilities = abilities,
            News::Insets(insets) => self.insets = insets,
            News::Location(location) => self.location = location,
            News::Position(position) => self.fixes.extend(fix(position)),
            News::Unreadable(cause) => self.saves.unreadable = Some(cause),
            News::Written(failure) => {
                self.saves.written = Some(failure.map(io::Error::other).map_or(Ok(()), Err))
            }
            News::Erased(()) => self.saves.written = Some(Err(io::ErrorKind::NotFound.into())),
            News::Opened(text) => self.signals.push_back(Signal::Opened(text)),
            News::Typed(text) => self.signals.push_back(Signal::Typed(text)),
            News::Pasted(text) => self.signals.push_back(Signal::Pasted(text)),
            News::Back(()) => self.signals.push_back(Signal::Back),
            News::Languages(languages) => self.languages = languages,
            News::Gamepad(state) => self.signals.push_back(Signal::Gamepad(state)),
            News::Picked { name, body } => {
                self.signals.push_back(Signal::Picked(decode(&body).map(|bytes| File { name, bytes })));
            }
            News::PickFailed(cause) => self.signals.push_back(Signal::Picked(Err(cause))),
            News::Fetched { id, status, body } => {
                self.signals
                    .push_back(Signal::Fetched(id, decode(&body).map(|body| Response { status, body })));
            }
            News::FetchFailed { id, cause } => self.signals.push_back(Signal::Fetched(id, Err(cause))),
        }
    }
}

fn decode(base64: &str) -> Result<Vec<u8>, String> {
    BASE64_STANDARD.decode(base64).map_err(|error| error.to_string())
}

fn fix(position: Position) -> Option<Fix> {
    Some(Fix {
        time: Timestamp::from_millisecond(position.timestamp as i64).ok()?,
        point: Point::new(position.latitude, position.longitude)?,
        accuracy: position.accuracy.map(|metres| metres * TO_FIX_ACCURACY),
        speed: position.speed,
    })
}

impl Platform for Browser {
    fn clock(&self) -> Duration {
        Duration::try_from_secs_f64(page::page_clock() / 1000.0).unwrap_or_default()
    }

    fn wall_time(&self) -> ZonedDateTime {
        let date = Timestamp::from_millisecond(page::page_date() as i64).unwrap_or_default();
        let offset = Offset::from_seconds(page::page_utc_offset()).unwrap_or(Offset::UTC);
        ZonedDateTime::new(date, TimeZone::fixed(offset))
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        self.catch_up();
        Some(&mut self.saves)
    }

    fn location(&self) -> Location {
        self.location
    }

    fn track_location(&mut self, on: bool) {
        page::call(Call::TrackLocation(on));
        self.catch_up();
        self.fixes.clear();
    }

    fn watch(&mut self, watch: Option<Watch>) {
        let sampling = watch.map(|mut watch| watch.lookout.sampling(self.clock()));
        let rest = sampling.filter(|&sampling| sampling == Sampling::Slow).map(Sampling::interval);
        page::call(Call::PaceLocation(rest.unwrap_or_default().as_millis() as u32));
    }

    fn poll_report(&mut self, _now: TripTime) -> Option<Report> {
        self.fixes.pop_front().map(Report::Fix)
    }

    fn play(&mut self, clip: &Clip, volume: f32) {
        if self.clips.insert(clip.id) {
            page::load_clip(clip);
        }
        page::page_play(clip.id, volume);
    }

    fn queued_music(&self) -> Option<usize> {
        page::page_queued_music().try_into().ok()
    }

    fn queue_music(&mut self, samples: &[f32]) {
        page::queue_music(samples);
    }

    fn vibrate(&mut self, buzz: Buzz) {
        page::call(Call::Vibrate(buzz.pattern()));
    }

    fn keep_awake(&mut self, on: bool) {
        page::call(Call::KeepAwake(on));
    }

    fn insets(&self) -> Insets {
        self.insets
    }

    fn abilities(&self) -> Abilities {
        self.abilities
    }

    fn poll_signal(&mut self) -> Option<Signal> {
        self.catch_up();
        self.signals.pop_front()
    }

    fn languages(&self) -> Vec<String> {
        self.languages.clone()
    }

    fn pick_file(&mut self) {
        page::call(Call::PickFile(File::MAX_BYTES));
    }

    fn export(&mut self, file: File) {
        let body = BASE64_STANDARD.encode(&file.bytes);
        page::call(Call::Export { name: file.safe_name(), kind: file.media_type(), body });
    }

    fn ask_text(&mut self, prompt: &Prompt) {
        page::call(Call::AskText(prompt));
    }

    fn share(&mut self, text: &str) {
        page::call(Call::Share(text));
    }

    fn address(&self) -> Option<String> {
        page::address()
    }

    fn copy(&mut self, text: &str) {
        page::call(Call::Copy(text));
    }

    fn paste(&mut self) {
        page::call(Call::Paste);
    }

    fn fetch(&mut self, id: u32, url: &str) {
        page::call(Call::Fetch {
            id,
            url,
            timeout: Response::TIMEOUT.as_millis(),
            max_bytes: Response::MAX_BYTES,
        });
    }

    fn catch_back(&mut self, on: bool) {
        page::call(Call::CatchBack(on));
    }

    fn install(&mut self) {
        page::call(Call::Install);
    }
}
