use jiff::Timestamp;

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
