//! Logger CSV: any delimiter, any order of columns, and anything above the header.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{
    Fixes, RecordingError,
    values::{self, KNOT},
};
use crate::Fix;

const DELIMITERS: [u8; 4] = *b",;\t|";

// Column names in lower case with letters only, the most telling first.
const LATITUDE: &[&str] = &["lat", "latitude", "latitudedegrees", "latitudedeg", "latdeg"];
const LONGITUDE: &[&str] = &["lon", "lng", "long", "longitude", "longitudedegrees", "longitudedeg", "londeg"];
const TIME: &[&str] = &[
    "timestamp",
    "datetime",
    "time",
    "timeutc",
    "utctime",
    "utc",
    "utctimeinms",
    "unixtimemillis",
    "timestampms",
];
const DATE: &[&str] = &["date", "dateutc", "utcdate"];
const ACCURACY: &[&str] = &["accuracy", "accuracym", "accuracymeters", "horizontalaccuracy", "hacc"];
/// With the metres a second in each unit.
const SPEED: [(&[&str], f64); 4] = [
    (&["speed", "speedms", "speedmps"], 1.0),
    (&["speedkmh", "speedkph"], 1.0 / 3.6),
    (&["speedmph"], 0.44704),
    (&["speedknots", "speedkn"], KNOT),
];

pub(super) fn read(text: impl Read, head: &str) -> Result<Fixes, RecordingError> {
    let header_with = |delimiter| {
        let mut rows = rows(head.as_bytes(), delimiter).map_while(Result::ok);
        rows.find_map(|row| Some((delimiter, Columns::of(&row)?, row)))
    };
    let (delimiter, columns, header) =
        DELIMITERS.into_iter().find_map(header_with).ok_or(RecordingError::UnknownFormat)?;
    let mut fixes = Fixes::default();
    let mut below_header = false;
    for row in rows(text, delimiter) {
        let row = row.map_err(|error| RecordingError::at("CSV", error))?;
        if row == header {
            below_header = true;
        } else if below_header {
            let number = row.position().map_or(0, csv::Position::record) + 1;
            let taken = columns.fix(&row).and_then(|fix| fix.map_or(Ok(()), |fix| fixes.push(fix)));
            taken.map_err(|cause| RecordingError::at(format!("row {number}"), cause))?;
        }
    }
    Ok(fixes)
}

fn rows(text: impl Read, delimiter: u8) -> impl Iterator<Item = csv::Result<StringRecord>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    builder.from_reader(text).into_records()
}

struct Columns {
    /// The word that starts the rows to read, in a log that mixes kinds of row. Such a log
    /// describes each kind in a comment: `# Fix,Provider,Latitude,…`.
    tag: Option<String>,
    lat: usize,
    lon: usize,
    date: Option<usize>,
    time: Option<usize>,
    accuracy: Option<usize>,
    speed: Option<(usize, f64)>,
}

impl Columns {
    fn of(header: &StringRecord) -> Option<Self> {
        let letters = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let names: Vec<String> = header.iter().map(letters).collect();
        let find =
            |known: &[&str]| known.iter().find_map(|known| names.iter().position(|name| name == known));
        let tag = header.get(0)?.strip_prefix('#').map(str::trim).filter(|tag| *tag == "Fix");
        Some(Self {
            tag: tag.map(str::to_owned),
            lat: find(LATITUDE)?,
            lon: find(LONGITUDE)?,
            date: find(DATE),
            time: find(TIME),
            accuracy: find(ACCURACY),
            speed: SPEED.into_iter().find_map(|(names, unit)| Some((find(names)?, unit))),
        })
    }

    /// `None` for a row that is not meant to hold a fix: a comment, a note, a moment without signal.
    fn fix(&self, row: &StringRecord) -> Result<Option<Fix>, String> {
        let cell = |column: Option<usize>| column.and_then(|column| row.get(column)).unwrap_or_default();
        let [first, lat, lon] = [0, self.lat, self.lon].map(|column| cell(Some(column)));
        let has_digits = |text: &str| text.contains(char::is_numeric);
        let other_kind = first.starts_with('#') || self.tag.as_ref().is_some_and(|tag| tag != first);
        let (date, time) = (cell(self.date), cell(self.time));
        if other_kind || !has_digits(lat) || !has_digits(lon) || !(has_digits(date) || has_digits(time)) {
            return Ok(None);
        }
        Ok(Some(Fix {
            time: values::time(time).or_else(|_| values::time(&format!("{date} {time}")))?,
            point: values::point(values::number(lat)?, values::number(lon)?)?,
            accuracy: values::measure(cell(self.accuracy)),
            speed: self.speed.and_then(|(column, unit)| Some(values::measure(cell(Some(column)))? * unit)),
        }))
    }
}
