use jiff::{civil, tz::TimeZone};
use laststop_trip::{Approach, Correction, Goal, Legs, Memory, PlanError, Trip};

use crate::travel::*;

fn end(journey: Journey) -> Option<u32> {
    journey.first_ride().first(Approach::Arrived)
}

#[test]
fn a_timer_warns_before_each_stop_and_ends_on_the_minute() {
    let seen = Journey::timed("3+1+2", 400).first_ride();
    assert_eq!(seen.alerts(), [135, 195, 315]);
    assert_eq!((seen.0[100].change_in, seen.0[300].change_in), (Some(80), None));
    assert_eq!((seen.first(Approach::Arriving), seen.first(Approach::Arrived)), (Some(357), Some(360)));
}

#[test]
fn the_clock_waits_for_on_board_but_not_for_ever() {
    let mut journey = Journey::timed("2", 1500);
    journey.plan.waiting = true;
    assert_eq!(end(journey.clone().saying(70, Correction::OnBoard)), Some(190));
    assert_eq!(end(journey), Some(22 * 60));
}

#[test]
fn the_players_word_moves_the_end() {
    let ten = || Journey::timed("10", 1000);
    assert_eq!(end(ten().saying(50, Correction::Here)), Some(50));
    assert_eq!(end(ten().saying(50, Correction::Minutes(5))), Some(900));
    assert_eq!(end(ten().saying(500, Correction::Minutes(-5))), Some(530), "time is left for a fight");
    assert_eq!(end(ten().saying(50, Correction::Stuck)), Some(780));
    assert_eq!(end(ten().saying(50, Correction::Stuck).saying(90, Correction::OnBoard)), Some(640));
}

#[test]
fn changing_early_or_late_leaves_the_next_leg_its_length() {
    assert_eq!(end(Journey::timed("4+5", 800).saying(200, Correction::Changing)), Some(500));
    assert_eq!(end(Journey::timed("4+5", 800).saying(300, Correction::Changing)), Some(600));
}

#[test]
fn still_riding_reopens_the_trip_and_warns_again() {
    let seen = Journey::timed("2", 400).saying(130, Correction::StillRiding).first_ride();
    assert_eq!((seen.0[130].approach, seen.likely(130)), (Approach::Riding, 180));
    assert_eq!(seen.alerts(), [75, 265]);

    let slip = Journey::timed("10", 700).saying(50, Correction::Here).saying(60, Correction::StillRiding);
    assert_eq!(slip.first_ride().likely(60), 540, "a mistaken tap costs nothing");
}

#[test]
fn arrive_by_counts_real_time_across_midnight_and_daylight_saving() {
    let berlin = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
    let start = "2025-03-29T22:30:00Z".parse::<jiff::Timestamp>().unwrap().to_zoned_datetime(berlin);
    let mut trip = Trip::new(Goal::ArriveBy(civil::time(3, 30, 0, 0)).into(), &start, &Memory::default());
    assert_eq!(trip.outlook(at(0)).forecast.likely, 3 * 3600);
}

#[test]
fn a_live_feed_sets_the_time_left_and_the_player_still_corrects_it() {
    let mut trip = Trip::new(Goal::Minutes(Legs::single(5)).into(), &in_utc(MONDAY), &Memory::default());
    trip.seconds_left(600, at(10));
    assert_eq!(trip.outlook(at(20)).forecast.likely, 590);
    trip.correct(Correction::Minutes(1), at(20));
    trip.seconds_left(100, at(400));
    assert_eq!(trip.outlook(at(400)).forecast.likely, 160);
    assert_eq!([530, 560].map(|t| trip.outlook(at(t)).approach), [Approach::Arriving, Approach::Arrived]);
}

#[test]
fn bad_minutes_are_refused_with_the_cause() {
    let refusal = |text: &str| text.parse::<Legs>().unwrap_err();
    assert_eq!(refusal("8+"), PlanError::NotMinutes("8+".into()));
    assert_eq!(refusal("0"), PlanError::TooShort);
    assert_eq!(refusal("4294967295+2"), PlanError::TooLong);
    assert_eq!(refusal("1+1+1+1+1+1+1+1+1"), PlanError::LegCount);
}
