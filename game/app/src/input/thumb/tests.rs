//! Touch traces, as functions of time, played at many frame rates on a shaking bus.

use std::f32::consts::{PI, TAU};

use macroquad::math::vec2;

use super::*;
use crate::input::Timing;

/// Frames a second, and whether the system merges a frame's movements into one.
const DEVICES: [(u32, bool); 9] = [
    (144, false),
    (60, false),
    (60, true),
    (30, false),
    (30, true),
    (20, true),
    (15, true),
    (10, false),
    (5, false),
];
const REPORTS_A_SECOND: u32 = 120;

#[derive(Default)]
struct Outcome {
    dashes: Vec<Vec2>,
    pushes: Vec<Option<Vec2>>,
}

fn play(gesture: DashGesture, (rate, merged): (u32, bool), trace: impl Fn(f32) -> Option<Vec2>) -> Outcome {
    let (mut thumb, mut outcome, mut last) = (Thumb::default(), Outcome::default(), None);
    let (mut timing, frame) = (Timing::default(), 1.0 / f64::from(rate));
    for index in 0..2 * rate {
        let now = f64::from(index + 1) * frame;
        let reports = index * REPORTS_A_SECOND / rate..(index + 1) * REPORTS_A_SECOND / rate;
        let mut steps = Vec::new();
        for at in reports.map(|report| trace(report as f32 / REPORTS_A_SECOND as f32)) {
            match steps.last_mut() {
                _ if at == last => {}
                Some((Some(_), to @ Some(_))) if merged && at.is_some() => *to = at,
                _ => steps.push((last, at)),
            }
            last = at;
        }
        let mut beats =
            timing.beats(steps.iter().filter(|step| step.0.and(step.1).is_some()).count(), now, frame);
        for step in steps {
            match step {
                (None, Some(at)) => thumb.land(at, now),
                (Some(_), Some(to)) => thumb.drag(to, beats.next().unwrap()),
                (at, None) => thumb.lift(at.unwrap(), Beat { end: now, length: frame }),
            }
        }
        outcome.dashes.extend(thumb.settle(gesture, now, frame as f32));
        outcome.pushes.push(thumb.push());
    }
    outcome
}

/// From 0 to 1, smoothly.
fn stroke(time: f32, start: f32, seconds: f32) -> f32 {
    (1.0 - (((time - start) / seconds).clamp(0.0, 1.0) * PI).cos()) / 2.0
}

/// Out and back.
fn jolt(time: f32, start: f32, seconds: f32) -> f32 {
    (((time - start) / seconds).clamp(0.0, 1.0) * PI).sin()
}

fn rattle(time: f32) -> Vec2 {
    vec2((time * 71.0).sin() + (time * 23.0).sin(), (time * 59.0).sin() + (time * 31.0).sin()) * 4.0
}

/// Every device, in twelve directions, each at another moment of its frame.
fn each_case(check: impl Fn((u32, bool), Vec2, f32)) {
    for device in DEVICES {
        for k in 0..12u8 {
            check(device, Vec2::from_angle(f32::from(k) * TAU / 12.0), 1.0 + f32::from(k) * 0.017);
        }
    }
}

#[test]
fn a_resting_thumb_rests_however_the_bus_rattles() {
    for device in DEVICES {
        let outcome = play(DashGesture::Flick, device, |time| Some(rattle(time)));
        assert!(outcome.pushes.iter().flatten().all(|&push| push == Vec2::ZERO), "{device:?}");
    }
}

#[test]
fn a_flick_dashes_once_from_rest_or_in_mid_drag_lifted_or_not() {
    each_case(|device, way, start| {
        for (drag, lifts) in [(0.0, true), (0.0, false), (60.0, true), (60.0, false)] {
            let trace = |time: f32| {
                let at = Vec2::X * drag * stroke(time, 0.1, 0.2) + way * 210.0 * stroke(time, start, 0.09);
                (!lifts || time < start + 0.1).then(|| at + rattle(time))
            };
            let dashes = play(DashGesture::Flick, device, trace).dashes;
            assert!(
                matches!(dashes[..], [dash] if dash.dot(way) > 0.95),
                "{device:?} {way} {drag}: {dashes:?}"
            );
        }
    });
}

#[test]
fn a_short_sharp_flick_is_enough_on_a_smooth_screen() {
    let trace = |time: f32| (0.5..0.58).contains(&time).then(|| Vec2::Y * 120.0 * stroke(time, 0.5, 0.07));
    assert_eq!(play(DashGesture::Flick, (60, false), trace).dashes, [Vec2::Y]);
}

#[test]
fn a_jolt_is_no_flick_and_leaves_the_drag_as_it_was() {
    each_case(|device, way, start| {
        for (size, seconds) in [(40.0, 0.05), (85.0, 0.08), (110.0, 0.16), (145.0, 0.1)] {
            for drag in [0.0, 70.0] {
                let trace = |time| {
                    Some(
                        Vec2::X * drag * stroke(time, 0.1, 0.2)
                            + way * size * jolt(time, start, seconds)
                            + rattle(time),
                    )
                };
                let Outcome { dashes, pushes } = play(DashGesture::Flick, device, trace);
                assert_eq!(dashes, [], "{device:?} {way} {size} {drag}");
                let push = pushes.last().unwrap().unwrap();
                assert!(drag == 0.0 || push.x > 0.3, "{device:?} {way} {size}: {push}");
            }
        }
    });
}

#[test]
fn hard_steering_is_no_flick() {
    each_case(|device, way, start| {
        let reverse = |time| Some(way * (80.0 * stroke(time, 0.1, 0.1) - 160.0 * stroke(time, start, 0.1)));
        let circle =
            |time: f32| Some(way.rotate(Vec2::from_angle(time * 14.0)) * 80.0 * stroke(time, 0.0, 0.2));
        let haul = |time| Some(way * 300.0 * stroke(time, 0.2, 0.9));
        assert_eq!(play(DashGesture::Flick, device, reverse).dashes, [], "{device:?}");
        assert_eq!(play(DashGesture::Flick, device, circle).dashes, [], "{device:?}");
        assert_eq!(play(DashGesture::Flick, device, haul).dashes, [], "{device:?}");
    });
}

#[test]
fn touching_again_recentres_the_stick_but_a_bounce_does_not() {
    let push_after = |gap: f32| {
        let trace =
            |time| (!(1.0..1.0 + gap).contains(&time)).then(|| Vec2::X * 70.0 * stroke(time, 0.1, 0.2));
        let outcome = play(DashGesture::DoubleTap, (60, false), trace);
        assert!(outcome.pushes.contains(&None) && outcome.dashes.is_empty());
        outcome.pushes.last().unwrap().unwrap()
    };
    assert_eq!(push_after(0.4), Vec2::ZERO);
    assert_eq!(push_after(0.04), Vec2::X);
}

#[test]
fn each_dash_gesture_works_only_when_chosen() {
    let double_tap = |time: f32| match time {
        ..0.8 => Some(Vec2::NEG_X * 70.0 * stroke(time, 0.1, 0.2)),
        1.02..1.1 | 1.2.. => Some(rattle(time)),
        _ => None,
    };
    for device in DEVICES {
        assert_eq!(play(DashGesture::DoubleTap, device, double_tap).dashes, [Vec2::NEG_X], "{device:?}");
        assert_eq!(play(DashGesture::Flick, device, double_tap).dashes, []);
        assert_eq!(
            play(DashGesture::DoubleTap, device, |time| Some(Vec2::X * 250.0 * stroke(time, 1.0, 0.08)))
                .dashes,
            []
        );
    }
}
