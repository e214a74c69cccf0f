//! Reads recorded tracks: NMEA, GPX, KML, TCX, GeoJSON and logger CSV.
//!
//! The format is told from the content, not from the file's name.

mod fixes;
mod geojson;
mod nmea;
mod table;
mod values;
mod xml;

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use self::fixes::Fixes;
pub use self::nmea::NmeaDecoder;
use crate::Fix;

/// The largest recording that is read, in bytes.
pub const MAX_BYTES: u64 = 128 << 20;
/// So that a file of nothing but tiny fixes still fits in memory.
const MAX_FIXES: usize = 5_000_000;
/// Of NMEA and CSV.
const MAX_LINE_BYTES: usize = 1 << 20;
/// A cause quotes the file, and what it quotes may be of any length.
const MAX_CAUSE_LETTERS: usize = 300;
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
        let mut cause = cause.to_string();
        if let Some((end, _)) = cause.char_indices().nth(MAX_CAUSE_LETTERS) {
            cause.replace_range(end.., "…");
        }
        Self::Malformed { place: place.to_string(), cause }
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
    fixes?.in_order()
}

fn parse(source: impl Read) -> Result<Fixes, RecordingError> {
    let mut text =
        DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source);
    let mut head = Vec::new();
    text.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let whole = head.trim_ascii_start().chain(text);
    match head.trim_ascii_start().first() {
        None => Err(RecordingError::NoFixes),
        Some(b'<') => xml::read(BufReader::new(whole)),
        Some(b'{') => geojson::read(BufReader::new(whole)),
        Some(_) if head.lines().map_while(Result::ok).any(|line| nmea::is_sentence(&line)) => {
            nmea::read(ShortLines::of(whole))
        }
        Some(_) => table::read(ShortLines::of(whole), &String::from_utf8_lossy(&head)),
    }
}

/// Refuses a line without end, which a reader of lines would otherwise hold, several times over.
struct ShortLines<R> {
    text: R,
    line_bytes: usize,
}

impl<R: Read> ShortLines<R> {
    fn of(text: R) -> BufReader<Self> {
        BufReader::new(Self { text, line_bytes: 0 })
    }
}

impl<R: Read> Read for ShortLines<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(into)?;
        let since_break = into[..count].iter().rev().position(|byte| b"\r\n".contains(byte));
        self.line_bytes = since_break.unwrap_or(self.line_bytes + count);
        if self.line_bytes > MAX_LINE_BYTES {
            return Err(io::Error::other(format!("a line is longer than {} MB", MAX_LINE_BYTES >> 20)));
        }
        Ok(count)
    }
}
