//! Measures what a fix and an outlook cost with a full memory, all of it rides to this destination.

use std::hint::black_box;
use std::time::Instant;

use jiff::{Timestamp, tz::TimeZone};
use laststop_trip::demo::Track;
use laststop_trip::{Fix, Goal, Memory, Point, Trip, TripTime};

const STOP: Point = Point { lat: 48.2, lon: 16.37 };
const STOPS: u32 = 30;
/// The fastest of so many rides counts, as the others were disturbed.
const RIDES: usize = 30;

/// Some 35 minutes by bus, from the side opposite to `bearing`.
fn route(bearing: f64) -> Vec<Fix> {
    let start = Track::new(STOP.moved(f64::from(STOPS) * 500.0, bearing + 180.0), Timestamp::UNIX_EPOCH);
    (0..STOPS).fold(start, |track, _| track.wait(15).ride(500.0, bearing, 12.0)).wait(120).into_fixes()
}

/// The trip at its end, and the microseconds for each fix with the outlook after it.
fn ride(fixes: &[Fix], memory: &Memory) -> (Trip, f64) {
    let start = Timestamp::UNIX_EPOCH.to_zoned_datetime(TimeZone::UTC);
    let mut trip = Trip::new(Goal::Destination(STOP.into()).into(), &start, memory);
    let began = Instant::now();
    for &fix in fixes {
        let now = TripTime::from_millis(fix.time.as_millisecond());
        trip.fix(fix, now);
        black_box(trip.outlook(now));
    }
    (trip, began.elapsed().as_secs_f64() * 1e6 / fixes.len() as f64)
}

fn main() {
    let (known, mut memory) = ([route(0.0), route(180.0)], Memory::default());
    for fixes in known.iter().cycle().take(Memory::MAX_RIDES) {
        ride(fixes, &memory).0.finish(TripTime::from_seconds(fixes.len() as f64), &mut memory);
    }
    let kilobytes = serde_json::to_vec(&memory).map_or(0, |json| json.len() / 1000);
    println!("{} rides remembered, in {kilobytes} kB of JSON", memory.rides().len());
    for (name, fixes) in [("a known route", &known[0]), ("a new route", &route(90.0))] {
        let micros = (0..RIDES).map(|_| ride(fixes, &memory).1).fold(f64::INFINITY, f64::min);
        println!("{micros:.1} µs a fix on {name}");
    }
}
