//! What the last blow does to each boss: it holds still, goes its own way, and ends as a firework.

use canvas::Fill;
use content::{BossSpec, Downfall};

use super::effects::{Effects, Kind};
use super::memory::Ghost;
use super::poses::Pose;
use super::{Moment, boss};
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};

/// Seconds after the blow: all holds still, then the boss suffers until it bursts.
pub const HOLD_SECONDS: f32 = 0.14;
pub const BURST_SECONDS: f32 = 1.15;
pub const FALL_SECONDS: f32 = 2.0;
pub const HEART_HEIGHT: f32 = 2.3;
const GLARE_SECONDS: f32 = 0.35;
const CONFETTI: [u32; 3] = [0xFFDD3C, 0xEA4C89, 0xFFFFFF];

/// How high above the floor it ends.
fn end_height(fall: Downfall) -> f32 {
    match fall {
        Downfall::Bursts => HEART_HEIGHT,
        Downfall::Ascends => 5.0,
        Downfall::Drains | Downfall::Melts | Downfall::Topples => 0.8,
    }
}

/// Everything that the fall throws, timed from the blow.
pub fn fireworks(effects: &mut Effects, spec: &BossSpec, at: Vec2) {
    const POPS: u8 = 7;
    let (end, own) = (lift(at, end_height(spec.fall)), rgb(spec.colour));
    effects.keep_going(FALL_SECONDS);
    effects.add(end, Kind::Wave { radius: 7.0, hue: hues::HERO });
    for pop in 0..POPS {
        effects.delay = HOLD_SECONDS.lerp(BURST_SECONDS, (f32::from(pop) / f32::from(POPS)).sqrt());
        let spot = end + Vec3::Y + effects.scatter(vec3(2.0, 1.5, 0.5));
        match spec.fall {
            Downfall::Bursts => {
                effects.add(spot, Kind::Impact { size: 0.95, hue: hues::SPARK });
                effects.burst(spot, 3, vec2(5.0, 4.0), Kind::Puff { size: 0.4, hue: hues::WHITE });
            }
            Downfall::Drains => {
                effects.add(end, Kind::Wave { radius: 4.0, hue: own });
                effects.burst(end, 6, vec2(4.0, 7.0), Kind::Chip { size: 0.2, hue: own });
            }
            Downfall::Melts => effects.burst(spot, 5, vec2(3.0, 6.0), Kind::Chip { size: 0.22, hue: own }),
            Downfall::Topples => effects.burst(spot, 3, vec2(4.0, 1.0), Kind::Puff { size: 0.35, hue: own }),
            Downfall::Ascends => {
                effects.burst(spot, 7, vec2(6.0, -5.0), Kind::Twinkle { size: 0.45, hue: own })
            }
        }
    }
    effects.delay = BURST_SECONDS;
    effects.burst(end, 14, vec2(15.0, 8.0), Kind::Puff { size: 1.0, hue: own.lerp(hues::WHITE, 0.6) });
    effects.add(end, Kind::Impact { size: 3.4, hue: hues::SPARK });
    effects.add(end, Kind::Wave { radius: 13.0, hue: hues::GOLD });
    effects.burst(end, 20, vec2(18.0, 9.0), Kind::Twinkle { size: 0.55, hue: hues::SPARK });
    for hue in CONFETTI.map(rgb).into_iter().chain([own; 2]) {
        effects.burst(end + Vec3::Z * 2.0, 22, vec2(5.5, 8.0), Kind::Chip { size: 0.17, hue });
    }
    effects.delay = 0.0;
}

/// The pose, and how white it glows, as `strain` goes from 0 to 1.
fn agony(fall: Downfall, strain: f32, age: f32) -> (Pose, f32) {
    let shudder = strain.sqrt() * wave(age, 12.0);
    let struck = Pose { rise: 0.2, pitch: -12.0, swing: -1.0, ..Pose::default() };
    match fall {
        Downfall::Bursts => {
            let (stretch, swell) = (0.07 * strain * wave(age, 7.0), 0.25 * strain.powi(3));
            (Pose { rise: 0.2 + 0.7 * strain, roll: 7.0 * shudder, stretch, swell, ..struck }, strain.powi(3))
        }
        Downfall::Drains => {
            let down = strain * strain;
            (
                Pose {
                    spin: 1080.0 * down,
                    rise: -2.5 * down,
                    stretch: 0.7 * down,
                    swell: -0.6 * down,
                    ..struck
                },
                0.0,
            )
        }
        Downfall::Melts => {
            let slumped = ease_in_out(ramp(strain, 0.2, 1.0));
            (
                Pose {
                    stretch: -0.85 * slumped,
                    roll: 2.0 * shudder,
                    swing: slumped - 1.0,
                    slack: slumped,
                    ..struck
                },
                0.7 * strain,
            )
        }
        Downfall::Topples => {
            let over = ramp(strain, 0.45, 0.9).powi(2);
            let roll = 85.0 * over - 14.0 * arch(strain / 0.5);
            (Pose { roll, rise: 0.2 + 1.3 * over, pitch: -12.0 - 16.0 * arch(strain), ..struck }, 0.0)
        }
        Downfall::Ascends => {
            let up = ease_in_out(strain);
            (
                Pose {
                    rise: 0.2 + 4.5 * up,
                    swell: -0.85 * up,
                    roll: 14.0 * wave(age, 2.0) * strain,
                    ..struck
                },
                up * up,
            )
        }
    }
}

pub(super) fn paint(painter: &mut Painter, moment: &Moment, ghost: &Ghost) {
    let (spec, age) = (moment.scene.finale.spec(moment.content), moment.now - ghost.since);
    let (at, strain) = (lift(ghost.seen.at, 0.0), ramp(age, HOLD_SECONDS, BURST_SECONDS));
    if age < BURST_SECONDS {
        let (pose, glow) = agony(spec.fall, strain, age);
        let placement = pose.placement(painter, at, painter.frame.view.yaw, ghost.seen.scale);
        let mut figure = painter.figure(ghost.seen.model, placement);
        boss::move_parts(&mut figure, &pose, wave(age, 5.0), age * 6.0);
        figure.tint(rgb(spec.colour).lerp(hues::WHITE, glow), 0.9 * glow);
        painter.frame.add(
            Layer::Actors,
            figure.tint(hues::WHITE, if age < HOLD_SECONDS && !moment.calm { 0.95 } else { 0.0 }),
        );
        painter.shadow(at + Vec3::Y * pose.rise.max(0.0), 2.4);
        if matches!(spec.fall, Downfall::Drains | Downfall::Melts) {
            boss::whirl(painter, at, 3.4 * ease_out(strain), rgb(spec.colour));
        }
    }
    if moment.calm {
        return;
    }
    // A boss that does not burst keeps the shafts for its end, so that they hide none of its fall.
    let broken = if spec.fall == Downfall::Bursts {
        strain
    } else {
        ramp(age, BURST_SECONDS - 0.1, BURST_SECONDS + 0.2)
    };
    rays(painter, at + Vec3::Y * (end_height(spec.fall) + 0.6), age, broken);
    // Two soft flashes, a second apart: too slow to be a strobe.
    let (since, hue) =
        if age < BURST_SECONDS { (age, hues::HERO) } else { (age - BURST_SECONDS, hues::FIRE) };
    if since < GLARE_SECONDS {
        painter.glow(at + Vec3::Y * HEART_HEIGHT, 13.0, hue * 0.8 * ramp(since, GLARE_SECONDS, 0.0));
    }
}

/// Shafts of light that break out of the boss one by one.
fn rays(painter: &mut Painter, heart: Vec3, age: f32, strain: f32) {
    const RAYS: u8 = 11;
    let alpha = ramp(age, FALL_SECONDS - 0.3, BURST_SECONDS);
    let Some((spot, zoom)) = painter.spot(heart).filter(|_| alpha > 0.0) else { return };
    for ray in (0..RAYS).map(f32::from) {
        let out = ease_out(strain * 5.0 - ray * 4.0 / f32::from(RAYS));
        let (angle, half) = (ray * 2.4 + age * 0.5, 0.05 + 0.06 * noise(ray, 0.0));
        let [left, right] = [-half, half].map(|side| Vec2::from_angle(angle + side) * zoom);
        let fill = Fill(
            colour(hues::SPARK, alpha * out).light().mix(colour(hues::CREAM, alpha * out), 0.5),
            colour(hues::FIRE, 0.0),
        );
        painter.canvas.polygon(
            [left * 0.5, right * 0.5, right * 11.0 * out, left * 11.0 * out].map(|corner| spot + corner),
            fill,
        );
    }
}
