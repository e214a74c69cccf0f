//! Where the desktop's fixes and arrival times come from. Live sources are read on threads of their own.

mod args;
mod arrival;
mod gpsd;
mod link;
mod serial;
#[cfg(all(test, unix))]
mod tests;

use std::fs::File;
use std::path::Path;

use anyhow::{Context, ensure};
use trip::recording::{self, RecordingError};
use trip::{Fix, Replay, Report, TripTime};

pub use self::args::TripArgs;
use self::link::Link;

/// The longest recording that is played, in hours.
const LONGEST_REPLAY: i64 = 48;

/// Everything that reports on one trip. Dropping it lets go of the receiver.
#[derive(Default)]
pub struct Feed {
    replay: Option<Replay>,
    links: Vec<Link>,
    is_live: bool,
}

impl Feed {
    /// The next report that is due by `now`. It never blocks.
    pub fn poll(&mut self, now: TripTime) -> Option<Report> {
        let recorded = self.replay.as_mut().and_then(|replay| replay.poll(now));
        recorded.map(Report::Fix).or_else(|| self.links.iter().find_map(Link::poll))
    }

    /// Whether reports come in real time, so that the trip cannot be played any faster.
    pub fn is_live(&self) -> bool {
        self.is_live
    }

    pub fn has_source(&self) -> bool {
        self.replay.is_some() || self.is_live
    }

    fn listen(&mut self, link: Link) {
        self.links.push(link);
        self.is_live = true;
    }
}

/// The fixes in a file: at least one.
pub fn read_recording(path: &Path) -> anyhow::Result<Vec<Fix>> {
    let read = || {
        let file = File::open(path)?;
        if file.metadata()?.len() > recording::MAX_BYTES {
            return Err(RecordingError::TooLarge);
        }
        recording::read(file)
    };
    read().with_context(|| format!("cannot read the recording {}", path.display()))
}

/// The fixes in a file that is short enough to be played as one trip.
pub fn read_ride(path: &Path) -> anyhow::Result<Vec<Fix>> {
    let fixes = read_recording(path)?;
    if let [first, .., last] = fixes[..] {
        ensure!(
            first.time.duration_until(last.time).as_hours() < LONGEST_REPLAY,
            "{} runs from {} to {}; a trip lasts at most {LONGEST_REPLAY} hours",
            path.display(),
            first.time,
            last.time
        );
    }
    Ok(fixes)
}

/// A saved name, or anything that `laststop place` reads.
pub fn resolve(text: &str, memory: &trip::Memory) -> anyhow::Result<trip::Place> {
    memory.resolve(text).with_context(|| format!("`{text}` is no saved place, and cannot be read as one"))
}
