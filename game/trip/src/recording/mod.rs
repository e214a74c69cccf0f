//! Reads recorded tracks: NMEA, GPX, KML, TCX, GeoJSON and logger CSV.
//!
//! The format is told from the content, not from the file's name.

mod geojson;
mod nmea;
mod table;
mod values;
mod xml;

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use self::nmea::NmeaDecoder;
use crate::{Fix, fix::undo_week_rollover};

/// The largest recording that is read, in bytes.
pub const MAX_BYTES: u64 = 64 << 20;
/// How much of a recording is looked at to tell its format.
const HEAD_BYTES: u64 = 16 << 10;

#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    #[error("it is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is not NMEA, GPX, KML, TCX, GeoJSON, or CSV with columns for latitude and longitude")]
    UnknownFormat,
    #[error("it holds no position with a time")]
    NoFixes,
    #[error("{place}: {cause}")]
    Malformed { place: String, cause: String },
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl RecordingError {
    fn at(place: impl ToString, cause: impl ToString) -> Self {
        Self::Malformed { place: place.to_string(), cause: cause.to_string() }
    }
}

/// Every timed position of a recording, in order of time, one for each distinct time.
/// The result is never empty.
pub fn read(source: impl Read) -> Result<Vec<Fix>, RecordingError> {
    let mut source = source.take(MAX_BYTES + 1);
    let fixes = parse(&mut source);
    if source.limit() == 0 {
        return Err(RecordingError::TooLarge);
    }
    in_order(fixes?)
}

fn parse(source: impl Read) -> Result<Vec<Fix>, RecordingError> {
    let mut text =
        DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source);
    let mut head = Vec::new();
    text.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let whole = BufReader::new(head.trim_ascii_start().chain(text));
    match head.trim_ascii_start().first() {
        None => Err(RecordingError::NoFixes),
        Some(b'<') => xml::read(whole),
        Some(b'{') => geojson::read(whole),
        Some(_) if head.lines().map_while(Result::ok).any(|line| nmea::is_sentence(&line)) => {
            nmea::read(whole)
        }
        Some(_) => table::read(whole, &String::from_utf8_lossy(&head)),
    }
}

fn in_order(mut fixes: Vec<Fix>) -> Result<Vec<Fix>, RecordingError> {
    let latest = fixes.iter().map(|fix| fix.time).max().ok_or(RecordingError::NoFixes)?;
    for fix in &mut fixes {
        fix.time = undo_week_rollover(fix.time, latest);
    }
    fixes.sort_by_key(|fix| fix.time);
    fixes.dedup_by(|twin, first| {
        let same_time = twin.time == first.time;
        if same_time {
            first.accuracy = first.accuracy.or(twin.accuracy);
            first.speed = first.speed.or(twin.speed);
        }
        same_time
    });
    Ok(fixes)
}
