//! Frames, ticks and clocks.

use std::time::Duration;

use bots::Skill;
use glam::Vec2;
use proptest::prelude::*;
use ride::{Ending, Options};
use world::{Action, Event, Stick};

use crate::phone::{FRAME, Phone, any_skill, bot, bus_ride, cases, minutes, person, timer};

/// One second, in frames that add up to it exactly.
fn second_at(phone: &mut Phone, fps: u32) {
    let end_of = |frame| Duration::from_secs(1) * frame / fps;
    for frame in 0..fps {
        phone.frame(end_of(frame + 1) - end_of(frame));
    }
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn a_thumb_gets_the_same_run_at_any_frame_rate(
        seed: u64,
        seconds in prop::collection::vec((prop::option::weighted(0.9, 0.0..7.0_f32), any::<bool>()), 40),
    ) {
        let [slow, usual, fast] = [20, 60, 144].map(|fps| {
            let mut phone = Phone::riding(timer(2), person(seed));
            for &(angle, dash) in &seconds {
                let stick = angle.map(|angle| Stick::new(Vec2::from_angle(angle)));
                phone.session.steer(stick);
                if let Some(stick) = stick.filter(|_| dash) {
                    phone.session.act(Action::Dash(stick));
                }
                second_at(&mut phone, fps);
            }
            (phone.ride().state_hash(), phone.events)
        });
        prop_assert!(slow.1.len() > 10);
        prop_assert!(slow == usual && usual == fast);
    }

    #[test]
    fn a_bot_on_a_bus_gets_the_same_run_on_a_slow_display_at_ten_times_the_speed(seed: u64, skill in any_skill()) {
        let [real, hurried] = [(1.0, 60), (10.0, 2)].map(|(speed, fps)| {
            let mut phone = Phone::new(Options { speed, ..bot(skill, seed) });
            phone.follow(bus_ride());
            while phone.ride().ending().is_none() {
                second_at(&mut phone, fps);
            }
            (phone.ride().state_hash(), phone.events, phone.alerts)
        });
        prop_assert!(real == hurried);
    }
}

#[test]
fn an_action_in_a_frame_with_no_tick_waits_for_one() {
    let mut phone = Phone::riding(timer(3), person(1));
    phone.session.steer(Some(Stick::REST));
    phone.play(2);
    phone.session.act(Action::Dash(Stick::REST));
    assert_eq!(phone.frame(Duration::from_millis(7)), 0);
    phone.session.act(Action::Leave);
    assert_eq!(phone.frame(Duration::from_millis(7)), 0);
    assert!((phone.ride().between() - 0.42).abs() < 0.001);
    phone.frame(FRAME);
    assert_eq!(phone.count(|event| matches!(event, Event::Dash { .. })), 1);
    assert_eq!(phone.ride().ending(), Some(Ending::Held));
}

#[test]
fn the_trip_takes_a_whole_gap_and_the_world_only_a_moment_of_it() {
    for gap in [2, 9, 120] {
        let mut phone = Phone::riding(timer(5), person(1));
        phone.session.steer(Some(Stick::REST));
        phone.play(1);
        assert!((1..=10).contains(&phone.frame(Duration::from_secs(gap))));
        assert_eq!(u64::from(phone.ride().outlook().forecast.likely), 299 - gap);
    }
}

#[test]
fn changing_the_date_changes_no_time_left() {
    let mut phone = Phone::new(bot(Skill::Casual, 1));
    phone.platform.clock_epoch = Some(7);
    phone.start(timer(10));
    phone.play(30);
    phone.platform.date -= minutes(5);
    phone.play(30);
    assert_eq!(phone.ride().outlook().forecast.likely, 540);

    phone.platform.date += minutes(60);
    let mut phone = phone.reopen(minutes(1), person(1));
    phone.frame(Duration::ZERO);
    assert_eq!(phone.ride().outlook().forecast.likely, 480);
}

#[test]
fn after_a_reboot_the_date_tells_the_time_away_and_never_gives_any_back() {
    for (date_moves_on, left) in [(true, 450), (false, 570)] {
        let mut phone = Phone::new(bot(Skill::Casual, 1));
        phone.platform.clock_epoch = Some(7);
        phone.start(timer(10));
        phone.play(30);
        phone.session.save_now(&mut phone.platform);
        let mut platform = phone.platform;
        (platform.clock_epoch, platform.clock) = (Some(8), Duration::ZERO);
        platform.date = if date_moves_on { platform.date + minutes(2) } else { platform.date - minutes(2) };
        let mut phone = Phone::open(platform, person(1));
        phone.frame(Duration::ZERO);
        assert_eq!(phone.ride().outlook().forecast.likely, left);
    }
}
