use jiff::{SignedDuration, Timestamp};

use crate::Point;

/// One reading of the device's position, unfiltered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fix {
    /// When it was measured, by the receiver's own clock. A trip uses only the differences between
    /// fixes, so a boot clock serves as well as UTC.
    pub time: Timestamp,
    pub point: Point,
    /// The radius in metres that holds the true position two times in three.
    pub accuracy: Option<f64>,
    /// Metres a second.
    pub speed: Option<f64>,
}

impl Fix {
    /// A fix that states neither accuracy nor speed.
    pub fn new(time: Timestamp, point: Point) -> Self {
        Self { time, point, accuracy: None, speed: None }
    }
}

/// GPS counts weeks in ten bits, so some receivers report dates that are 1,024 weeks out. Moves
/// such a time to within a week of `reference`, and leaves any other alone.
pub(crate) fn undo_week_rollover(time: Timestamp, reference: Timestamp) -> Timestamp {
    const WEEK: i64 = 7 * 24 * 3600;
    const ERA: i64 = 1024 * WEEK;
    let behind = reference.as_second() - time.as_second();
    let shift = (behind + ERA / 2).div_euclid(ERA) * ERA;
    if (behind - shift).abs() > WEEK {
        return time;
    }
    time.checked_add(SignedDuration::from_secs(shift)).unwrap_or(time)
}
