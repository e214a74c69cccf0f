//! The second day.

use jiff::SignedDuration;
use laststop_trip::demo::Track;
use laststop_trip::{Approach, Correction, Goal, Memory};

use crate::travel::*;

/// Round three sides of a square, so that distance misleads.
fn roundabout() -> Track {
    by_bus(by_bus(by_bus(from_home(), 4, NORTH), 3, EAST), 4, SOUTH)
}

fn after(journeys: &[&Journey]) -> Memory {
    let mut memory = Memory::default();
    for journey in journeys {
        journey.ride(&mut memory);
    }
    memory
}

#[track_caller]
fn assert_foreseen(journey: &Journey, seen: &Seen, seconds: std::ops::Range<u32>, within: u32) {
    for second in seconds {
        let (likely, truth) = (seen.likely(second), journey.arrival - second);
        assert!(likely.abs_diff(truth) <= within, "at {second} s: {likely} for {truth}");
    }
}

#[test]
fn a_known_route_is_foreseen_from_the_start_and_through_a_gap() {
    let journey = Journey::along(roundabout());
    let today = journey.clone().keeping(|second| !(300..journey.arrival).contains(&second));
    let seen = today.ride(&mut after(&[&journey, &journey]));
    assert_foreseen(&today, &seen, 0..today.arrival, 30);
    today.assert_on_time(&seen);
}

#[test]
fn a_longer_wait_than_yesterdays_moves_the_arrival() {
    let waiting = |seconds| Journey::along(by_bus(by_bus(from_home(), 3, EAST).wait(seconds), 5, EAST));
    let today = waiting(200);
    let seen = today.ride(&mut after(&[&waiting(0)]));
    assert_foreseen(&today, &seen, 450..today.arrival, 45);
    today.assert_on_time(&seen);
}

#[test]
fn a_loop_that_passes_the_stop_first_is_told_from_the_arrival() {
    let out_and_back = by_bus(by_bus(from_home(), 7, EAST), 3, WEST);
    let journey = Journey::along(out_and_back);
    let passed = journey.first_ride().first(Approach::Arrived).unwrap();
    let corrected =
        journey.clone().saying(passed + 5, Correction::StillRiding).saying(journey.arrival, Correction::Here);
    let mut memory = after(&[&corrected]);
    journey.assert_on_time(&journey.ride(&mut memory));
}

#[test]
fn the_way_back_is_known_from_the_way_there() {
    let back = Track::new(roundabout().position(), MONDAY);
    let back = Journey::along(by_bus(by_bus(by_bus(back, 4, NORTH), 3, WEST), 4, SOUTH));
    let seen = back.ride(&mut after(&[&Journey::along(roundabout())]));
    let error = |seen: &Seen| seen.likely(60).abs_diff(back.arrival - 60);
    assert!(error(&seen) < error(&back.first_ride()) / 2, "{} s", error(&seen));
    back.assert_on_time(&seen);
}

#[test]
fn a_different_route_is_noticed() {
    let direct = Journey::along(by_bus(from_home(), 3, EAST));
    let seen = direct.ride(&mut after(&[&Journey::along(roundabout())]));
    let with_no_memory = direct.first_ride();
    assert!(
        (150..direct.arrival).all(|second| seen.likely(second).abs_diff(with_no_memory.likely(second)) < 15)
    );
    direct.assert_on_time(&seen);
}

/// The pin is on an office, 400 m from the bus stop.
fn to_the_office() -> Journey {
    let bus = by_bus(from_home(), 8, EAST);
    let (doors, walked) = (bus.seconds(), bus.wait(5).ride(400.0, NORTH, 1.4));
    Journey::to(walked.position(), doors, walked.wait(200))
}

#[test]
fn the_real_stop_is_learnt_from_im_here() {
    let journey = to_the_office();
    assert!(journey.first_ride().first(Approach::Arriving) > Some(journey.arrival + 100));
    let mut memory = after(&[&journey.clone().saying(journey.arrival, Correction::Here)]);
    for _day in 0..3 {
        journey.assert_on_time(&journey.ride(&mut memory));
    }
}

#[test]
fn the_real_stop_is_learnt_from_where_the_phone_is_pocketed() {
    let journey = to_the_office();
    let mut memory = after(&[&Journey { pocketed_at: journey.arrival - 20, ..journey.clone() }]);
    journey.assert_on_time(&journey.ride(&mut memory));
}

#[test]
fn a_subway_ride_in_two_legs_is_learnt_with_no_fix_at_all() {
    let journey = Journey { fixes: Vec::new(), arrival: 900, seconds: 1100, ..Journey::along(roundabout()) };
    let taught = journey.clone().saying(400, Correction::Changing).saying(900, Correction::Here);
    let mut memory = after(&[&taught]);
    let seen = journey.ride(&mut memory);
    assert_eq!((seen.0[100].change_in, seen.likely(100)), (Some(300), 800));
    assert!(matches!(seen.alerts()[..], [340..=370, 830..=870, ..]), "{:?}", seen.alerts());
    assert!(matches!(seen.first(Approach::Arriving), Some(850..=880)) && seen.0[100].guessing);

    let late = journey.saying(460, Correction::Changing).ride(&mut memory);
    assert_eq!(late.likely(460), 500);
}

#[test]
fn a_timed_ride_can_be_learnt_as_a_place() {
    let by_location = Journey::along(roundabout());
    let mut timed = by_location.clone().saying(by_location.arrival, Correction::Here);
    (timed.plan.goal, timed.plan.learn_as) = (Goal::Minutes("20".parse().unwrap()), Some("Work".into()));
    let mut memory = after(&[&timed]);
    let work = memory.resolve("work").unwrap();
    assert!(work.point.metres_to(roundabout().position()) < 20.0);
    assert_foreseen(&by_location, &by_location.ride(&mut memory), 0..by_location.arrival, 40);

    memory.forget_place("WORK");
    assert_eq!(memory, Memory::default());
}

#[test]
fn the_usual_trip_is_offered_at_its_hour_and_place() {
    let journey = Journey::along(roundabout());
    let memory = after(&[&journey, &journey, &Journey::timed("3", 200)]);
    let offer = |hours, here| memory.suggestion(&in_utc(MONDAY + SignedDuration::from_hours(hours)), here);
    assert_eq!(offer(24, Some(HOME)), Some(journey.plan.goal.clone()));
    assert_eq!(offer(24, None), Some(journey.plan.goal));
    assert_eq!(offer(34, None), None);
    assert_eq!(offer(24, Some(HOME.moved(9000.0, WEST))), Some(Goal::Minutes("3".parse().unwrap())));
}

#[test]
fn a_timed_trip_is_offered_with_its_real_legs() {
    let memory = after(&[&Journey::timed("4+5", 700).saying(100, Correction::Minutes(1))]);
    assert_eq!(memory.suggestion(&in_utc(MONDAY), None), Some(Goal::Minutes("5+5".parse().unwrap())));
}

#[test]
fn a_trip_that_is_given_up_teaches_nothing() {
    let journey = Journey::along(roundabout());
    assert_eq!(after(&[&Journey { seconds: 300, ..journey.clone() }]), Memory::default());
    assert_eq!(after(&[&journey.saying(300, Correction::Here)]), Memory::default());
}

#[test]
fn the_memory_is_bounded_and_timers_make_room_first() {
    let (routed, timed) = (Journey::along(roundabout()), Journey::timed("1", 61));
    let mut memory = after(&[vec![&routed], vec![&timed; 250]].concat());
    assert_eq!(memory.rides().len(), Memory::MAX_RIDES);
    assert!(memory.rides()[0].destination.is_some());
    memory.forget_ride(0);
    assert!(memory.rides().iter().all(|ride| ride.destination.is_none()));
    memory.forget_all();
    assert!(memory.rides().is_empty());
}
