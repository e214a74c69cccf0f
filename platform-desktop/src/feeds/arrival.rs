//! `{"seconds_left": N}` lines from a vehicle or a script.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::SystemTime;

use serde::Deserialize;
use trip::{Legs, Report};

use super::Feed;
use super::link::Link;

/// How much of a file's end is searched for its last line.
const TAIL_BYTES: u64 = 16 << 10;

pub fn open(path: &Path, feed: &mut Feed) -> io::Result<()> {
    let (link, outlet) = Link::new();
    if path == Path::new("-") {
        thread::spawn(move || outlet.pass_lines(io::stdin(), decode));
        feed.listen(link);
        return Ok(());
    }
    let (kind, path) = (fs::metadata(path)?.file_type(), path.to_owned());
    if kind.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    } else if kind.is_file() {
        let mut file = Watched { path, seen: None };
        outlet.pass(file.news()?);
        thread::spawn(move || {
            while outlet.pause() {
                outlet.pass(file.news().ok().flatten());
            }
        });
        feed.links.push(link);
    } else {
        // Opening a named pipe waits for a writer, and each writer's exit ends the stream.
        thread::spawn(move || {
            while let Ok(pipe) = File::open(&path) {
                outlet.pass_lines(pipe, decode);
                if !outlet.pause() {
                    break;
                }
            }
        });
        feed.listen(link);
    }
    Ok(())
}

/// A file that is appended to or rewritten: either way, its last line counts.
struct Watched {
    path: PathBuf,
    seen: Option<(SystemTime, u64)>,
}

impl Watched {
    fn news(&mut self) -> io::Result<Option<Report>> {
        let mut file = File::open(&self.path)?;
        let metadata = file.metadata()?;
        let state = (metadata.modified()?, metadata.len());
        if self.seen.replace(state) == Some(state) {
            return Ok(None);
        }
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(metadata.len().saturating_sub(TAIL_BYTES)))?;
        file.take(TAIL_BYTES).read_to_end(&mut tail)?;
        Ok(String::from_utf8_lossy(&tail).trim_end().lines().next_back().and_then(decode))
    }
}

#[derive(Deserialize)]
struct Line {
    seconds_left: f64,
}

/// A bad line is reported and skipped: the last good value keeps counting down.
fn decode(line: &str) -> Option<Report> {
    let line = Some(line.trim_start_matches('\u{feff}').trim()).filter(|line| !line.is_empty())?;
    let longest = f64::from(Legs::MAX_MINUTES * 60);
    match serde_json::from_str(line) {
        Ok(Line { seconds_left }) if (0.0..=longest).contains(&seconds_left) => {
            Some(Report::SecondsLeft(seconds_left.round() as u32))
        }
        _ => {
            eprintln!("laststop: skipped `{line:.60}`: expected {{\"seconds_left\": 0 to {longest}}}");
            None
        }
    }
}
