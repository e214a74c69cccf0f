//! What location gets wrong, and rides that do not simply end at the pin.

use jiff::SignedDuration;
use laststop_trip::demo::{self, Track};
use laststop_trip::{Approach, Correction, Fix, Memory, Point, Signal, Trip};
use proptest::prelude::*;

use crate::travel::*;

/// Ten minutes due east, to 4 km from home.
fn bus() -> Journey {
    Journey::along(by_bus(from_home(), 8, EAST))
}

fn bus_stop() -> Point {
    by_bus(from_home(), 8, EAST).position()
}

/// The ride ends as it should, and from `second` on its forecast is close to the unspoilt one.
#[track_caller]
fn assert_unharmed(spoilt: Journey, second: u32) {
    let (seen, clean) = (spoilt.first_ride(), bus().first_ride());
    spoilt.assert_on_time(&seen);
    for second in second..spoilt.arrival {
        let (seen, clean) = (seen.likely(second), clean.likely(second));
        assert!(seen.abs_diff(clean) <= 15 + clean / 3, "at {second} s: {seen} for {clean}");
    }
}

#[test]
fn the_demo_commute_ends_on_time() {
    let fixes = demo::fixes();
    let due = |fix: &Fix| fixes[0].time.duration_until(fix.time).as_secs() as u32;
    let arrival = due(fixes.iter().rfind(|fix| fix.speed > Some(0.0)).unwrap());
    let fixes = fixes.iter().map(|fix| (due(fix), *fix)).collect();
    let journey = Journey { plan: demo::plan(), fixes, arrival, seconds: arrival + 100, ..bus() };
    journey.assert_on_time(&journey.first_ride());
}

#[test]
fn a_stale_first_fix_at_the_destination_is_ignored() {
    let stale = |fix: &mut Fix| *fix = Fix::new(MONDAY - SignedDuration::from_hours(9), bus_stop());
    let journey = bus().spoilt(0..1, stale);
    assert!(journey.first_ride().0[..60].iter().all(|outlook| outlook.forecast.early > 100));
    assert_unharmed(journey, 10);
}

#[test]
fn zero_fixes_are_dropped_but_greenwich_is_real() {
    assert_unharmed(bus().spoilt(0..5, |fix| fix.point = Point { lat: 0.0, lon: 0.0 }), 60);
    assert_unharmed(bus().spoilt(200..203, |fix| fix.point.lon = 0.0), 0);
    let london = by_bus(Track::new(Point { lat: 51.47, lon: 0.0 }, MONDAY), 4, NORTH);
    let journey = Journey::along(london).spoilt(0..u32::MAX, |fix| fix.point.lon = 0.0);
    journey.assert_on_time(&journey.first_ride());
}

#[test]
fn a_jump_and_a_false_cluster_at_the_destination_are_dropped() {
    assert_unharmed(bus().spoilt(200..201, |fix| fix.point = fix.point.moved(5000.0, NORTH)), 0);
    let false_station = |fix: &mut Fix| {
        (fix.point, fix.accuracy) = (bus_stop().moved(5.0, fix.time.as_second() as f64), Some(40.0));
    };
    assert_unharmed(bus().spoilt(150..170, false_station), 0);
}

#[test]
fn a_false_start_does_not_lock_out_the_truth() {
    assert_unharmed(bus().spoilt(0..90, |fix| fix.point = fix.point.moved(30_000.0, NORTH)), 200);
}

#[test]
fn a_burst_is_timed_by_when_it_was_measured() {
    let mut journey = bus();
    journey.fixes.iter_mut().filter(|(due, _)| (60..400).contains(due)).for_each(|(due, _)| *due = 400);
    assert_eq!(journey.first_ride().likely(400), bus().first_ride().likely(400));
}

#[test]
fn a_frozen_fix_is_a_lost_signal() {
    let journey = Journey::along(from_home().ride(20_000.0, EAST, 22.0));
    let frozen = journey.fixes[199].1.point;
    let journey = journey.spoilt(200..560, |fix| fix.point = frozen);
    let seen = journey.first_ride();
    assert!(seen.0[300].guessing && !seen.0[570].guessing);
    assert_eq!(seen.likely(300) - seen.likely(500), 200);
    journey.assert_on_time(&seen);
}

#[test]
fn dates_from_before_a_week_rollover_are_repaired() {
    let rolled = bus().spoilt(0..u32::MAX, |fix| {
        fix.time -= SignedDuration::from_hours(7168 * 24 * i64::from(fix.time.as_second() % 3 == 0));
    });
    assert_eq!(rolled.first_ride(), bus().first_ride());
}

#[test]
fn a_receiver_clock_that_is_set_back_costs_only_seconds() {
    assert_unharmed(bus().spoilt(200..u32::MAX, |fix| fix.time -= SignedDuration::from_mins(5)), 0);
}

#[test]
fn approximate_fixes_never_declare_arrival_and_minutes_take_over() {
    let journey =
        bus().keeping(|second| second % 120 == 0).spoilt(0..u32::MAX, |fix| fix.accuracy = Some(2000.0));
    assert_eq!(journey.first_ride().first(Approach::Arriving), None);

    let mut trip = Trip::new(journey.plan.clone(), &in_utc(MONDAY), &Memory::default());
    assert!((0..=130).map(|second| journey.step(&mut trip, second)).all(|outlook| outlook.guessing));
    assert_eq!(trip.signal(at(130)), Some(Signal::Coarse));
    assert!(trip.needs_minutes(at(130)));
    trip.correct(Correction::About(5), at(130));
    assert!(!trip.needs_minutes(at(131)));
    assert_eq!(trip.outlook(at(430)).approach, Approach::Arrived);
}

#[test]
fn a_rough_length_gives_way_to_a_signal() {
    assert_unharmed(bus().keeping(|second| second > 100).saying(30, Correction::About(3)), 250);
}

#[test]
fn passing_near_before_a_loop_is_not_arriving() {
    let past = from_home().cruise(4000.0, EAST, 11.0);
    let track = past.cruise(1000.0, NORTH, 11.0).cruise(1000.0, WEST, 11.0).ride(880.0, SOUTH, 11.0);
    let journey = Journey::along(track);
    journey.assert_on_time(&journey.first_ride());
}

#[test]
fn halting_short_of_the_pin_ends_the_trip_in_time() {
    let mut journey =
        Journey::to(bus_stop().moved(300.0, EAST), bus().arrival, by_bus(from_home(), 8, EAST).wait(400));
    let waited = journey.first_ride().first(Approach::Arrived).unwrap() - journey.arrival;
    assert!((120..300).contains(&waited), "{waited} s");
    journey = journey.saying(300, Correction::Here);
    assert_eq!(journey.first_ride().first(Approach::Arrived), Some(300));
}

#[test]
fn riding_past_ends_the_trip_though_no_fix_lands_at_the_stop() {
    let journey = Journey::to(HOME.moved(3150.0, EAST), 315, from_home().cruise(5000.0, EAST, 10.0));
    let journey = journey.keeping(|second| second % 30 == 0);
    journey.assert_on_time(&journey.first_ride());
}

#[test]
fn silence_at_the_stop_is_arrival_and_silence_on_the_way_is_not() {
    let arrival = bus().arrival;
    let indoors = bus().keeping(|second| second < arrival - 8);
    indoors.assert_on_time(&indoors.first_ride());
    let near = Journey { seconds: 4000, ..bus().keeping(|second| second < arrival - 45) };
    let ended = near.first_ride().first(Approach::Arrived);
    assert!(ended.is_some_and(|ended| (arrival + 30..arrival + 300).contains(&ended)), "{ended:?}");
    let cut = Journey { seconds: 4000, ..bus().keeping(|second| second < 150) };
    assert_eq!(cut.first_ride().first(Approach::Arriving), None);
}

#[test]
fn a_wait_a_start_the_wrong_way_and_a_walk_at_the_end_are_all_ridden_out() {
    let track = by_bus(by_bus(from_home().wait(300), 2, WEST), 8, EAST).ride(500.0, NORTH, 1.4);
    let journey = Journey::along(track);
    let seen = journey.first_ride();
    let arriving = seen.first(Approach::Arriving).unwrap();
    assert!((20..100).contains(&(journey.arrival - arriving)), "{arriving} of {}", journey.arrival);
}

#[test]
fn a_flight_is_believed() {
    let journey = Journey::along(from_home().cruise(900_000.0, SOUTH, 250.0));
    let likely = journey.first_ride().likely(1800);
    assert!((1200..3600).contains(&likely), "{likely} s for 1,800");
}

#[test]
fn the_players_word_beats_the_fixes() {
    let clean = bus().first_ride();
    let seen = bus().saying(300, Correction::Minutes(5)).first_ride();
    assert!(seen.likely(300).abs_diff(clean.likely(300) + 300) <= 1);

    let told = bus().arrival + 20;
    let seen = bus().saying(told, Correction::StillRiding).first_ride();
    assert_eq!([0, 150].map(|later| seen.0[(told + later) as usize].approach), [Approach::Riding; 2]);
}

#[test]
fn a_second_trip_straight_after_starts_afresh() {
    let mut memory = Memory::default();
    bus().ride(&mut memory);
    let onward = Journey::along(by_bus(Track::new(bus_stop(), MONDAY), 5, NORTH));
    assert_eq!(onward.ride(&mut memory), onward.first_ride());
}

#[test]
fn a_trip_takes_no_more_room_after_twelve_hours_than_after_one() {
    let journey = Journey::along(by_bus(from_home(), 600, EAST));
    let mut trip = Trip::new(journey.plan.clone(), &in_utc(MONDAY), &Memory::default());
    let mut largest = [0; 12];
    for second in 0..12 * 3600 {
        journey.step(&mut trip, second);
        if second % 60 == 0 {
            let hour = &mut largest[second as usize / 3600];
            *hour = serde_json::to_vec(&trip).unwrap().len().max(*hour);
        }
    }
    assert!(largest[11] < largest[0] * 11 / 10, "{largest:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        failure_persistence: None,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn cutting_off_a_recording_changes_nothing_before_the_cut(cut in 1..700_u32) {
        let (whole, part) = (bus().first_ride(), bus().keeping(|second| second < cut).first_ride());
        prop_assert_eq!(&whole.0[..cut as usize], &part.0[..cut as usize]);
    }

    #[test]
    fn whatever_the_fixes_a_saved_trip_goes_on_the_same_with_ordered_percentiles(
        noise in prop::collection::vec((0..600_u32, any::<f64>(), 0.0..1e5, -1e4..1e4), 0..40),
        saved_at in 0..600_u32,
    ) {
        let mut memory = Memory::default();
        bus().ride(&mut memory);
        let journey = noise.into_iter().fold(bus(), |journey, (second, accuracy, metres, shift)| {
            journey.spoilt(second..second + 9, |fix| {
                fix.time += SignedDuration::from_secs_f64(shift);
                (fix.point, fix.accuracy) = (fix.point.moved(metres, shift), Some(accuracy));
            })
        });
        let mut trip = Trip::new(journey.plan.clone(), &in_utc(MONDAY), &memory);
        for second in 0..saved_at {
            journey.step(&mut trip, second);
        }
        let mut resumed: Trip = serde_json::from_slice(&serde_json::to_vec(&trip).unwrap()).unwrap();
        for second in saved_at..journey.seconds {
            let outlook = journey.step(&mut trip, second);
            prop_assert_eq!(outlook, journey.step(&mut resumed, second));
            prop_assert!([outlook.forecast.early, outlook.forecast.likely, outlook.forecast.late].is_sorted());
        }
    }
}

#[test]
fn a_receiver_that_rests_whenever_it_may_skips_most_of_a_long_ride_and_ends_it_as_well() {
    let journey = Journey::along(by_bus(from_home(), 32, EAST));
    let mut trip = Trip::new(journey.plan.clone(), &in_utc(MONDAY), &Memory::default());
    let mut interval_at = |second| {
        journey.step(&mut trip, second);
        trip.sampling().interval().as_secs() as u32
    };
    let intervals: Vec<_> = (0..=journey.seconds).map(&mut interval_at).collect();
    let thrifty = journey.clone().keeping(|second| second.is_multiple_of(intervals[second as usize]));
    assert!(2 * thrifty.fixes.len() < journey.fixes.len(), "{} fixes", thrifty.fixes.len());
    let ridden = thrifty.first_ride();
    thrifty.assert_on_time(&ridden);
    assert!(ridden.0[30..].iter().all(|outlook| !outlook.guessing));
}
