//! Times the get-off warning while the game draws no frames.

use std::time::Duration;

use trip::{Approach, Report, Sampling, Trip, TripTime};

/// The warning comes this many seconds before the stop can.
const NOTICE: u32 = 60;

/// A copy of a trip that a shell can carry on by itself, on any thread.
///
/// Every `clock` is a reading of [`Platform::clock`](crate::Platform::clock).
#[derive(Clone, Debug)]
pub struct Lookout {
    trip: Trip,
    /// One moment, by the trip and by the clock.
    taken: (TripTime, Duration),
}

impl Lookout {
    pub fn new(trip: Trip, now: TripTime, clock: Duration) -> Self {
        Self { trip, taken: (now, clock) }
    }

    pub fn uses_location(&self) -> bool {
        self.trip.plan().uses_location()
    }

    pub fn report(&mut self, report: Report, clock: Duration) {
        self.trip.report(report, self.time(clock));
    }

    /// When to warn of the next stop: `clock` itself if that is overdue, and `None` after arrival.
    pub fn warning_at(&mut self, clock: Duration) -> Option<Duration> {
        let outlook = self.trip.outlook(self.time(clock));
        let wait = Duration::from_secs(outlook.next_stop().saturating_sub(NOTICE).into());
        (outlook.approach != Approach::Arrived).then_some(clock + wait)
    }

    pub fn sampling(&mut self, clock: Duration) -> Sampling {
        self.trip.outlook(self.time(clock));
        self.trip.sampling()
    }

    /// Whether the next stop is then a change of line, and not the end.
    pub fn is_changing(&self, clock: Duration) -> bool {
        self.trip.clone().outlook(self.time(clock)).change_in.is_some()
    }

    /// The player has arrived, so there is nothing left to follow.
    pub fn is_over(&mut self, clock: Duration) -> bool {
        self.warning_at(clock).is_none()
    }

    fn time(&self, clock: Duration) -> TripTime {
        let (time, then) = self.taken;
        time + clock.saturating_sub(then).as_secs_f64()
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use jiff::{Timestamp, ZonedDateTime};
    use trip::{Goal, Memory};

    use super::*;

    const fn at(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    /// Taken 100 s into the trip, when the clock read 1,000 s.
    fn lookout(minutes: &str) -> Lookout {
        let start = ZonedDateTime::new(Timestamp::UNIX_EPOCH, TimeZone::UTC);
        let trip = Trip::new(Goal::Minutes(minutes.parse().unwrap()).into(), &start, &Memory::default());
        Lookout::new(trip, TripTime::from_seconds(100.0), at(1000))
    }

    #[test]
    fn it_warns_a_minute_before_the_stop_and_never_after_it() {
        let mut lookout = lookout("10");
        assert_eq!(lookout.warning_at(at(1000)), Some(at(1440)));
        assert_eq!(lookout.warning_at(at(1300)), Some(at(1440)));
        assert_eq!(lookout.warning_at(at(1470)), Some(at(1470)));
        assert!(lookout.is_over(at(1501)));
    }

    #[test]
    fn a_change_of_line_is_the_next_stop() {
        assert_eq!(lookout("5+20").warning_at(at(1000)), Some(at(1140)));
    }

    #[test]
    fn news_of_the_trip_moves_the_warning() {
        let mut lookout = lookout("10");
        lookout.report(Report::SecondsLeft(90), at(1010));
        assert!(lookout.warning_at(at(1010)).is_some_and(|warning| warning <= at(1040)));
    }
}
