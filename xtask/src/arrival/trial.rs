//! Rides recordings through the game's own [`Trip`].

use jiff::tz::TimeZone;
use trip::{Goal, Memory, Model, Outlook, Point, Replay, Trip, TripTime};

use super::rides::{Commute, Ride};

/// The published formula is aimed so many seconds early, as ours is; aimed at the arrival itself,
/// it is nearly always late.
const PUBLISHED_AIM: f64 = 30.0;

/// One ride, as forecast and as played.
pub struct Trial<'a> {
    pub ride: &'a Ride,
    pub is_repeat: bool,
    pub ours: Method,
    pub published: Method,
}

pub struct Method {
    /// For each second, with the pin on the stop.
    pub outlooks: Vec<Outlook>,
    /// The same, with each of the pins that miss the stop.
    pub off_pin: Vec<Vec<Outlook>>,
}

impl Method {
    fn new(commute: &Commute, mut outlooks_to: impl FnMut(usize, Point) -> Vec<Outlook>) -> Self {
        let outlooks = outlooks_to(0, commute.stop);
        let off_pin = (1..).zip(commute.careless_pins()).map(|(index, pin)| outlooks_to(index, pin));
        Self { outlooks, off_pin: off_pin.collect() }
    }
}

/// Rides a commute day after day, with one memory for each pin.
pub fn ride_daily<'a>(commute: &'a Commute, model: &Model) -> Vec<Trial<'a>> {
    let mut memories = vec![Memory::default(); 1 + commute.careless_pins().len()];
    let trial = |(day, ride)| Trial {
        ride,
        is_repeat: day > 0,
        ours: Method::new(commute, |index, pin| {
            let mut outlooks = Vec::new();
            follow(ride, pin, model, &mut memories[index], |trip, now| outlooks.push(trip.outlook(now)));
            outlooks
        }),
        published: Method::new(commute, |_, pin| published(ride, pin)),
    };
    commute.rides.iter().enumerate().map(trial).collect()
}

/// Calls `look` once a second, and adds the ride to the memory.
pub fn follow(
    ride: &Ride,
    pin: Point,
    model: &Model,
    memory: &mut Memory,
    mut look: impl FnMut(&mut Trip, TripTime),
) {
    let mut replay = Replay::new(ride.fixes.clone());
    let start = replay.start().to_zoned_datetime(TimeZone::UTC);
    let mut trip = Trip::with_model(Goal::Destination(pin.into()).into(), &start, memory, model.clone());
    let mut now = TripTime::ZERO;
    while replay.end().is_some() {
        while let Some(fix) = replay.poll(now) {
            trip.fix(fix, now);
        }
        look(&mut trip, now);
        now = now + 1.0;
    }
    trip.finish(now, memory);
}

/// Von Öhsen and Loviscach: the straight distance to go, over the straight distance from the start
/// per second so far.
fn published(ride: &Ride, pin: Point) -> Vec<Outlook> {
    let mut replay = Replay::new(ride.fixes.clone());
    let (start, mut here) = (ride.fixes[0].point, ride.fixes[0].point);
    let (mut outlooks, mut approach) = (Vec::new(), trip::Approach::Riding);
    while replay.end().is_some() {
        let second = outlooks.len() as f64;
        while let Some(fix) = replay.poll(TripTime::from_seconds(second)) {
            here = fix.point;
        }
        let left = here.metres_to(pin) * second.max(1.0) / start.metres_to(here).max(1.0);
        if left <= PUBLISHED_AIM {
            approach = trip::Approach::Arriving;
        }
        let forecast = trip::Forecast::exactly(left.round() as u32);
        outlooks.push(Outlook { forecast, approach, lead: PUBLISHED_AIM as u32, ..Outlook::default() });
    }
    outlooks
}
