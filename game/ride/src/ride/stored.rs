//! A ride as it is saved: a header that every later version reads, and a snapshot that only the
//! same rules do.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use trip::Memory;
use world::{Action, Header, Rules, World};

use super::journey::{Journey, Log};
use super::{Ride, State};
use crate::Platform;
use crate::save::Blob;

#[derive(Serialize, Deserialize)]
pub struct StoredRide {
    saved: Moment,
    ride: State,
    journey: Log,
    run: Header,
    snapshot: Snapshot,
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    rules: u64,
    world: Blob,
    /// Left unparsed, so that a trip in an older shape costs only itself.
    trip: Option<Box<RawValue>>,
}

/// A moment by both of the platform's clocks.
#[derive(Serialize, Deserialize)]
struct Moment {
    date: Timestamp,
    clock: Duration,
    clock_epoch: Option<u64>,
}

pub struct Restored {
    pub ride: Ride,
    /// Since it was saved.
    pub gap: Duration,
    /// The snapshot is of no use, so the room starts again.
    pub from_header: bool,
}

impl StoredRide {
    /// `clock` is the platform's clock when the ride's time last moved.
    pub fn new(ride: &Ride, rules: &Rules, clock: Duration, platform: &dyn Platform) -> Self {
        let date = platform.wall_time().timestamp();
        let date = date.checked_sub(platform.clock().saturating_sub(clock)).unwrap_or(date);
        Self {
            saved: Moment { date, clock, clock_epoch: platform.clock_epoch() },
            ride: ride.state.clone(),
            journey: ride.journey.log.clone(),
            run: ride.world.header(rules),
            snapshot: Snapshot {
                rules: rules.hash(),
                world: Blob(ride.world.snapshot()),
                trip: to_raw_value(&ride.journey.trip).ok(),
            },
        }
    }

    /// Leaves only the header to make the world from.
    pub fn drop_snapshot(&mut self) {
        self.snapshot.world = Blob::default();
    }

    pub fn restore(self, rules: &Rules, memory: &Memory, platform: &dyn Platform) -> Restored {
        let Snapshot { rules: written_by, world, trip } = self.snapshot;
        let world = (written_by == rules.hash()).then(|| World::restore(rules, &world.0).ok()).flatten();
        let from_header = world.is_none();
        let world = world.unwrap_or_else(|| World::from_header(rules, &self.run));
        let trip = trip.and_then(|trip| serde_json::from_str(trip.get()).ok());
        let journey = Journey::restore(self.journey, trip, memory, self.ride.metronome.now());
        let mut ride = Ride::of(self.ride, journey, world);
        // It was saved between "Still riding" and the next tick.
        if ride.ending().is_none() && ride.scene().ending.is_some() {
            ride.actions.push_back(Action::Resume);
        }
        Restored { ride, gap: self.saved.age(platform), from_header }
    }
}

impl Moment {
    fn age(&self, platform: &dyn Platform) -> Duration {
        if self.clock_epoch.is_some() && self.clock_epoch == platform.clock_epoch() {
            platform.clock().saturating_sub(self.clock)
        } else {
            // A date that was set back gives no time back.
            platform.wall_time().timestamp().duration_since(self.date).try_into().unwrap_or_default()
        }
    }
}
