//! Numbers and times as loggers and spreadsheets write them.

use jiff::{Timestamp, civil, tz::Offset};

use crate::Point;

/// Metres of error for each unit of horizontal dilution of precision.
pub(super) const METRES_PER_HDOP: f64 = 5.0;
pub(super) const KNOT: f64 = 1852.0 / 3600.0;

const DATES: [&str; 5] = ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d %b %Y", "%d-%b-%Y"];
const TIMES: [&str; 2] = ["%H:%M:%S%.f", "%I:%M:%S%.f %p"];

pub(super) fn number(text: &str) -> Result<f64, String> {
    let plain = text.trim().replace(',', ".").replace('\u{2212}', "-");
    plain.parse().ok().filter(|n: &f64| n.is_finite()).ok_or_else(|| format!("`{text}` is not a number"))
}

/// An accuracy or a speed. Loggers leave an unknown one blank, negative or spelt out.
pub(super) fn measure(text: &str) -> Option<f64> {
    number(text).ok().filter(|&value| value >= 0.0)
}

pub(super) fn point(lat: f64, lon: f64) -> Result<Point, String> {
    Point::new(lat, lon).ok_or_else(|| format!("latitude {lat}, longitude {lon} is not on Earth"))
}

/// A date and time, taken as UTC if it names no offset, or a count since 1970.
pub(super) fn time(text: &str) -> Result<Timestamp, String> {
    let text = text.trim();
    if let Ok(time) = text.parse() {
        return Ok(time);
    }
    let unreadable = || format!("`{text}` is not a date and time such as 2024-03-01T08:15:00Z");
    if let Ok(count) = number(text) {
        return since_1970(count).ok_or_else(unreadable);
    }
    let bare = text.trim_end_matches("UTC").trim_end_matches('Z').trim_end();
    let colon = bare.find(':').ok_or_else(unreadable)?;
    let (day, clock) = bare.split_at(bare[..colon].rfind([' ', 'T']).ok_or_else(unreadable)?);
    let clock = TIMES.iter().find_map(|format| civil::Time::strptime(format, &clock[1..]).ok());
    let (date, clock) = date(day.trim_end_matches([' ', ',']))?.zip(clock).ok_or_else(unreadable)?;
    Offset::UTC.to_timestamp(date.to_datetime(clock)).map_err(|_| unreadable())
}

/// Seconds or milliseconds: only one of the two gives a date between 1990 and 2100.
fn since_1970(count: f64) -> Option<Timestamp> {
    let millis = [count * 1000.0, count].into_iter().find(|millis| (6.3e11..4.1e12).contains(millis))?;
    Timestamp::from_millisecond(millis.round() as i64).ok()
}

fn date(text: &str) -> Result<Option<civil::Date>, String> {
    let read = |format: &str| civil::Date::strptime(format, text).ok().filter(|date| date.year() >= 1970);
    match (read("%d/%m/%Y"), read("%m/%d/%Y")) {
        (Some(one), Some(other)) if one != other => {
            Err(format!("`{text}` may be {one} or {other}; write dates with the year first"))
        }
        (one, other) => Ok(one.or(other).or_else(|| DATES.into_iter().find_map(read))),
    }
}
