//! Location outside a ride: to ask for permission before one, or to save where the player stands.

use trip::{Point, Report, TripTime};

use super::Session;
use crate::{Platform, Ride};

/// A place is not saved from a fix that may be further off than this, in metres.
const WORST_ACCURACY: f64 = 100.0;
/// What some receivers report before they know anything.
const NOWHERE: Point = Point { lat: 0.0, lon: 0.0 };

#[derive(Default)]
pub struct Locating {
    position: Option<Point>,
    /// Of the last fix, however poor.
    rough: Option<Point>,
}

impl Locating {
    /// Takes a report from the platform, and notes it in passing.
    pub fn poll(locating: &mut Option<Self>, platform: &mut dyn Platform, now: TripTime) -> Option<Report> {
        let report = platform.poll_report(now)?;
        if let (Some(locating), Report::Fix(fix)) = (locating, report)
            && fix.point != NOWHERE
        {
            locating.rough = Some(fix.point);
            if fix.accuracy.is_none_or(|metres| metres <= WORST_ACCURACY) {
                locating.position = Some(fix.point);
            }
        }
        Some(report)
    }
}

impl Session {
    /// Switches location on afresh, which asks the player for permission if that is needed.
    pub fn start_locating(&mut self, platform: &mut dyn Platform) {
        self.locating = Some(Locating::default());
        if std::mem::take(&mut self.tracking) {
            platform.track_location(false);
        }
        self.instruct(platform);
    }

    /// From the end of this frame, location is on only if a ride needs it.
    pub fn stop_locating(&mut self) {
        self.locating = None;
    }

    pub fn is_locating(&self) -> bool {
        self.locating.is_some()
    }

    /// Where the player is, once locating has had a good fix.
    pub fn position(&self) -> Option<Point> {
        self.locating.as_ref()?.position
    }

    /// Where the player is, once locating has had any fix at all.
    pub fn rough_position(&self) -> Option<Point> {
        self.locating.as_ref()?.rough
    }

    /// Takes the fixes that no ride is there to take.
    pub(super) fn take_spare_fixes(&mut self, platform: &mut dyn Platform) {
        if self.is_locating() && !self.ride.as_ref().is_some_and(Ride::wants_location) {
            while Locating::poll(&mut self.locating, platform, TripTime::ZERO).is_some() {}
        }
    }
}
