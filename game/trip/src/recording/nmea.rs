use std::io::BufRead;

use chrono::{NaiveDate, NaiveTime, Timelike};
use jiff::{SignedDuration, Timestamp};
use nmea::{ParseResult, sentences::rmc::RmcStatusOfFix};

use super::{
    Fixes, RecordingError,
    values::{KNOT, METRES_PER_HDOP},
};
use crate::{Fix, Point};

const DAY_MILLIS: i64 = 24 * 3600 * 1000;

/// Turns NMEA sentences into fixes, a line at a time.
///
/// Only some sentences carry the date. Until one does, days are counted from 1970.
#[derive(Clone, Debug, Default)]
pub struct NmeaDecoder {
    /// The last time of day seen, in milliseconds since 1970.
    clock: Option<i64>,
    /// How far the first date moved the clock.
    first_dating: Option<SignedDuration>,
    accuracy: Option<f64>,
}

impl NmeaDecoder {
    /// The fix in a line, if it holds a valid one. Damaged lines are normal on a serial link,
    /// and give nothing.
    pub fn decode(&mut self, line: &str) -> Option<Fix> {
        let (time, lat, lon, speed) = match sentence(line)? {
            ParseResult::GGA(gga) if gga.fix_type?.is_valid() => {
                self.accuracy = gga.hdop.map(|hdop| f64::from(hdop) * METRES_PER_HDOP);
                (self.advance(gga.fix_time?, None), gga.latitude, gga.longitude, None)
            }
            ParseResult::RMC(rmc) if rmc.status_of_fix != RmcStatusOfFix::Invalid => {
                (self.advance(rmc.fix_time?, rmc.fix_date), rmc.lat, rmc.lon, rmc.speed_over_ground)
            }
            ParseResult::GLL(gll) if gll.valid => {
                (self.advance(gll.fix_time?, None), gll.latitude, gll.longitude, None)
            }
            // Before its first fix, a receiver's date is a factory default.
            ParseResult::ZDA(zda) if self.clock.is_some() => {
                self.advance(zda.utc_time?, zda.utc_date());
                return None;
            }
            _ => return None,
        };
        Some(Fix {
            time: Timestamp::from_millisecond(time).ok()?,
            point: Point::new(lat?, lon?)?,
            accuracy: self.accuracy,
            speed: speed.map(|knots| f64::from(knots) * KNOT),
        })
    }

    fn advance(&mut self, time: NaiveTime, date: Option<NaiveDate>) -> i64 {
        let of_day = i64::from(time.num_seconds_from_midnight() * 1000 + time.nanosecond() / 1_000_000);
        let days = self.clock.map_or(0, |last| (last - of_day + DAY_MILLIS / 2).div_euclid(DAY_MILLIS));
        let counted = days * DAY_MILLIS + of_day;
        let dated = date.map(|date| date.and_time(time).and_utc().timestamp_millis());
        if let Some(dated) = dated {
            self.first_dating.get_or_insert(SignedDuration::from_millis(dated - counted));
        }
        *self.clock.insert(dated.unwrap_or(counted))
    }
}

/// Loggers put a time or a tag before the `$`, and sometimes after the checksum.
fn sentence(line: &str) -> Option<ParseResult> {
    nmea::parse_str(line[line.rfind('$')?..].trim_end()).ok()
}

pub(super) fn is_sentence(line: &str) -> bool {
    sentence(line).is_some()
}

pub(super) fn read(text: impl BufRead) -> Result<Fixes, RecordingError> {
    let mut decoder = NmeaDecoder::default();
    let mut fixes = Fixes::default();
    for line in text.lines() {
        for line in line?.split('\r') {
            let was_dated = decoder.first_dating.is_some();
            let fix = decoder.decode(line);
            if let Some(shift) = decoder.first_dating.filter(|_| !was_dated) {
                fixes.shift(shift);
            }
            fix.map_or(Ok(()), |fix| fixes.push(fix)).map_err(|cause| RecordingError::at("NMEA", cause))?;
        }
    }
    Ok(fixes)
}
