//! The course of a ride, from the start to the bank.

use std::time::Duration;

use bots::Skill;
use proptest::prelude::*;
use ride::{Ending, Pilot, Profile};
use trip::{Approach, Correction, Memory};
use world::{Action, Event, Stick};

use crate::phone::{FRAME, Phone, any_skill, bot, bus_ride, cases, minutes, person, timer};

fn any_correction() -> impl Strategy<Value = Correction> {
    prop_oneof![
        prop::sample::select(&[-5, -1, 1][..]).prop_map(Correction::Minutes),
        prop::sample::select(
            &[
                Correction::Here,
                Correction::Stuck,
                Correction::OnBoard,
                Correction::Changing,
                Correction::StillRiding
            ][..]
        ),
    ]
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn every_run_ends_within_ten_seconds_of_arrival(
        seed: u64,
        skill in any_skill(),
        length in prop::option::weighted(0.7, 1..5_u32),
        lapses in prop::array::uniform2((0.0..240.0, 1.0..200.0).prop_map(|(from, time): (f64, f64)| from..from + time)),
        words in prop::collection::vec((0..60_u32, any_correction(), 0..40_u64), 0..3),
    ) {
        let [away, dawdle] = lapses.map(|span| vec![span]);
        let mut phone = Phone::new(bot(Pilot { skill, away, dawdle, here_at: None }, seed));
        match length {
            Some(length) => phone.start(timer(length)),
            None => phone.follow(bus_ride()),
        }
        for (wait, correction, gap) in words {
            phone.play(wait);
            phone.session.correct(correction);
            phone.frame(FRAME + Duration::from_secs(gap));
        }
        phone.play_until(|phone| phone.ride().outlook().approach == Approach::Arrived || phone.ride().ending().is_some());
        phone.play(10);
        prop_assert!(phone.ride().ending().is_some());
        let last = phone.events.last();
        prop_assert!(matches!(last, Some((_, Event::End { .. }))), "the last event is {last:?}");
        phone.play_until(|phone| phone.session.is_idle());
        prop_assert!(!phone.platform.tracking && !phone.platform.awake);
    }
}

#[test]
fn a_timer_warns_before_each_stop_and_never_asks_for_location() {
    let mut phone = Phone::riding(trip::Goal::Minutes("3+3".parse().unwrap()).into(), bot(Skill::Expert, 1));
    phone.play_until(|phone| {
        assert!(!phone.platform.tracking);
        assert_eq!(phone.platform.awake, phone.ride().ending().is_none());
        phone.ride().ending().is_some()
    });
    assert_eq!(phone.alerts.len(), 2);
    for (alert, stop) in phone.alerts.iter().zip([180.0, 360.0]) {
        assert!((10.0..=120.0).contains(&(stop - alert)), "{:?}", phone.alerts);
    }
}

#[test]
fn a_victory_is_banked_once_however_often_it_is_reopened() {
    let mut phone = Phone::riding(timer(2), bot(Skill::Expert, 1));
    assert_eq!(phone.play_out(), Ending::Victory);
    let at_first = phone.ride().scene().tally;

    phone.session.correct(Correction::StillRiding);
    phone.play(5);
    assert!(phone.ride().is_in_vault());
    assert_eq!(phone.play_out(), Ending::Victory);
    let tally = phone.ride().scene().tally;
    assert!(tally.rooms > at_first.rooms && tally.loot() > at_first.loot());

    let mut phone = phone.reopen(minutes(1), person(1));
    assert_eq!(phone.ride().ending(), Some(Ending::Victory));
    phone.session.dismiss();
    phone.session.dismiss();
    phone.frame(FRAME);
    let mut phone = phone.reopen(minutes(1), person(1));
    assert!(phone.session.ride().is_none() && phone.session.held().is_none());
    phone.start(timer(1));
    let profile = phone.session.profile();
    assert_eq!((profile.loot, profile.totals.rides, profile.totals.victories), (tally.loot().into(), 1, 1));
    assert_eq!(profile.records.streak, tally.best_streak);
}

#[test]
fn yesterdays_result_is_banked_and_not_shown() {
    let mut phone = Phone::riding(timer(1), bot(Skill::Expert, 1));
    phone.play_out();
    let phone = phone.reopen(minutes(14 * 60), person(1));
    assert!(phone.session.ride().is_none());
    assert_eq!(phone.session.profile().totals.victories, 1);
}

#[test]
fn a_trip_is_followed_past_its_result_and_then_remembered() {
    let mut phone = Phone::new(bot(Skill::Expert, 1));
    phone.follow(bus_ride());
    phone.play_until(|phone| phone.ride().is_in_vault());
    phone.session.dismiss();
    phone.frame(FRAME);
    assert_eq!(phone.session.profile().totals.victories, 1);
    assert!(phone.platform.tracking && !phone.platform.awake);
    assert_eq!(*phone.session.memory(), Memory::default());

    phone.play_until(|phone| phone.session.is_idle());
    assert!(!phone.platform.tracking);
    assert_ne!(*phone.reopen(minutes(1), person(1)).session.memory(), Memory::default());
}

#[test]
fn giving_up_releases_location_and_holds_the_finale() {
    let mut phone = Phone::new(person(1));
    phone.follow(bus_ride());
    phone.play(20);
    assert!(phone.platform.tracking);
    phone.session.act(Action::Leave);
    phone.play(1);
    assert!(!phone.platform.tracking && phone.session.is_idle() && phone.session.held().is_some());
}

#[test]
fn a_held_finale_can_be_finished_with_no_alert_or_banked_as_it_is() {
    let pocketed = || {
        let mut phone =
            Phone::riding(timer(3), bot(Pilot { away: vec![60.0..999.0; 1], ..Skill::Expert.into() }, 1));
        assert_eq!(phone.play_out(), Ending::Held);
        phone.reopen(minutes(600), bot(Skill::Expert, 1))
    };
    let mut phone = pocketed();
    assert!(phone.session.ride().is_none());
    let loot = phone.session.held().unwrap().scene().tally.loot();
    phone.session.bank_held();
    assert_eq!((phone.session.profile().loot, phone.session.profile().totals.victories), (loot.into(), 0));
    assert!(loot > 0 && phone.session.held().is_none());

    let mut phone = pocketed();
    phone.session.finish_held(&mut phone.platform);
    assert_eq!(phone.play_out(), Ending::Victory);
    assert!(phone.now() <= 70.0 && phone.alerts.is_empty());
    phone.session.dismiss();
    assert!(phone.session.profile().loot > loot.into());
    assert_eq!((phone.session.profile().totals.rides, phone.session.profile().totals.victories), (1, 1));
}

#[test]
fn an_hour_with_no_fix_ends_the_run_unless_someone_is_playing_or_has_said_that_it_takes_longer() {
    for (stick, rough_length, ending) in
        [(None, None, Some(Ending::Silence)), (Some(Stick::REST), None, None), (None, Some(90), None)]
    {
        let mut phone = Phone::new(person(1));
        phone.follow(bus_ride());
        phone.platform.fixes = None;
        phone.play(30);
        assert!(phone.ride().needs_minutes());
        rough_length.into_iter().for_each(|length| phone.session.correct(Correction::About(length)));
        for _ in 0..80 * 12 {
            phone.session.steer(stick);
            phone.frame(Duration::from_secs(5));
        }
        assert_eq!(phone.ride().ending(), ending);
    }
}

#[test]
fn a_second_run_starts_from_nothing() {
    let mut phone = Phone::riding(trip::demo::plan(), bot(Skill::Expert, 1));
    phone.play_out();
    let first =
        (phone.ride().state_hash(), std::mem::take(&mut phone.events), std::mem::take(&mut phone.alerts));
    phone.session.dismiss();
    // The demo is not the player's commute.
    assert_eq!(phone.session.profile().last_trip, Profile::default().last_trip);
    // All that a run hands on to the next is in the profile.
    *phone.session.profile_mut() = Profile::default();
    phone.start(trip::demo::plan());
    phone.play_out();
    assert!(first == (phone.ride().state_hash(), phone.events, phone.alerts));
    assert_eq!(*phone.session.memory(), Memory::default());
}

#[test]
fn the_history_covers_a_ride_of_hours_evenly_in_bounded_space() {
    let mut phone = Phone::riding(timer(300), person(1));
    while phone.ride().ending().is_none() {
        phone.frame(Duration::from_secs(4));
    }
    let history = phone.ride().history();
    assert!((90..=200).contains(&history.len()));
    assert_eq!((history[0].second, history[history.len() - 1].forecast.likely), (3, 0));
    assert!(history.windows(2).all(|pair| (0..=300).contains(&(pair[1].second - pair[0].second))));
}

#[test]
fn launching_the_same_trip_again_goes_on_with_it_and_another_trip_does_not() {
    let mut phone = Phone::riding(timer(5), bot(Skill::Casual, 1));
    phone.play(40);
    let mut phone = phone.reopen(Duration::from_secs(5), person(1));
    phone.session.launch(timer(5), &mut phone.platform);
    phone.frame(Duration::ZERO);
    assert_eq!(phone.now(), 45.0);
    phone.session.launch(timer(6), &mut phone.platform);
    assert_eq!((phone.now(), phone.session.profile().totals.rides), (0.0, 1));
}
