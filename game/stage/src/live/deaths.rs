//! Monsters on their way out of the picture, each kind in its own way.

use content::Death;

use super::Moment;
use super::effects::{Effects, Kind};
use super::memory::{Fate, Ghost, Seen};
use super::poses::Pose;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::Painter;

/// The body holds still and white for this long: the hit-stop of a kill.
const STOP_SECONDS: f32 = 0.07;
const BOLT_SECONDS: f32 = 0.35;

fn seconds(death: Death) -> f32 {
    match death {
        Death::Shatters => 0.2,
        Death::Splats => 0.45,
        Death::Tumbles | Death::Fades => 0.55,
        Death::Topples | Death::Deflates => 0.7,
    }
}

/// How far the body has gone `t` of the way through, when the blow came along `away`.
fn drift(death: Death, away: Vec3, t: f32) -> Vec3 {
    match death {
        Death::Tumbles => away * 1.7 * t + Vec3::Y * 1.5 * arch(t),
        Death::Deflates => (away + heading(t * 11.0) * 0.9) * t + Vec3::Y * 2.6 * t * t,
        Death::Fades => Vec3::Y * 1.4 * t * t,
        Death::Splats | Death::Shatters | Death::Topples => Vec3::ZERO,
    }
}

fn pose(death: Death, t: f32) -> Pose {
    let limp = Pose { swing: -1.0, swell: -ramp(t, 0.85, 1.0), ..Pose::default() };
    match death {
        Death::Tumbles => Pose { roll: 400.0 * t, swell: -0.4 * t, ..limp },
        Death::Splats => {
            Pose { stretch: -0.9 * overshoot(t * 3.0).min(1.04), swell: 0.25 - t.powi(4), ..limp }
        }
        Death::Shatters => Pose { roll: 12.0 * wave(t, 4.0), swell: 0.3 * t, ..limp },
        Death::Topples => {
            let fallen = ramp(t, 0.15, 0.55).powi(2) - 0.15 * arch(ramp(t, 0.55, 0.8));
            Pose { roll: 88.0 * fallen - 12.0 * arch(t / 0.2), rise: 0.3 * fallen, ..limp }
        }
        Death::Deflates => Pose { spin: 900.0 * t, roll: 40.0 * wave(t, 2.0), swell: 0.3 - 1.2 * t, ..limp },
        Death::Fades => Pose { stretch: 1.6 * t * t, spin: 540.0 * t * t, swell: -0.7 * t, ..limp },
    }
}

/// What a death throws: a little at the blow, and the rest where the body ends up.
pub(super) fn scatter(effects: &mut Effects, seen: &Seen, death: Death, hero: Vec2, hue: Vec3) {
    let (at, size) = (lift(seen.at, 0.5), seen.scale);
    effects.add(at, Kind::Wave { radius: 1.2 * size, hue });
    let (chips, pops_after) = match death {
        Death::Splats => (14, STOP_SECONDS),
        Death::Shatters => (18, STOP_SECONDS + seconds(death)),
        _ => (6, STOP_SECONDS + seconds(death) * 0.9),
    };
    let end = at + drift(death, lift(world::towards(hero, seen.at), 0.0), 0.9);
    effects.delay = pops_after;
    if matches!(death, Death::Fades | Death::Deflates) {
        effects.burst(end, 8, vec2(3.0, 2.0), Kind::Twinkle { size: 0.3, hue: hue.lerp(hues::WHITE, 0.5) });
    } else {
        effects.burst(end, 5, vec2(3.2, 2.4) * size, Kind::Puff { size: 0.28 * size, hue: hues::WHITE });
        effects.burst(end, chips, vec2(2.8, 4.6), Kind::Chip { size: 0.15, hue });
    }
    effects.delay = 0.0;
}

pub(super) fn paint(painter: &mut Painter, moment: &Moment, &Ghost { seen, fate, since }: &Ghost) {
    let (age, mut at) = (moment.now - since, lift(seen.at, 0.0));
    let (pose, whiteness) = match fate {
        Fate::Killed { death, by } if age < STOP_SECONDS + seconds(death) => {
            let t = ramp(age, STOP_SECONDS, STOP_SECONDS + seconds(death));
            at += drift(death, lift(world::towards(by, seen.at), 0.0), t);
            let paling = if matches!(death, Death::Fades | Death::Shatters) { t } else { 0.0 };
            (pose(death, t), ramp(t, 0.15, 0.0).max(paling) * 0.85)
        }
        Fate::Bolted if age < BOLT_SECONDS => {
            (Pose { rise: age * age * 40.0, stretch: 0.4, swell: -age * 2.5, ..Pose::default() }, 0.0)
        }
        _ => return,
    };
    let mut figure =
        painter.figure(seen.model, pose.placement(painter, at, 0.5 * seen.track.yaw.sin(), seen.scale));
    pose.move_parts(&mut figure, wave(age, 6.0), age);
    painter
        .frame
        .add(Layer::Actors, figure.tint(hues::WHITE, if moment.calm { whiteness * 0.4 } else { whiteness }));
}
