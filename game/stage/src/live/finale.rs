//! The last blow. The room dims round the slumped boss, the camera closes in on the leap, and the
//! boss shudders, bursts, and goes off like a firework.

use std::f32::consts::TAU;

use canvas::Fill;
use world::{Act, Monster, Stance};

use super::effects::{Effects, Kind};
use super::memory::{Fate, Ghost};
use super::monsters::Pose;
use super::{Moment, boss};
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};
use crate::view::View;

/// Seconds after the blow: all holds still, then the boss shudders until it bursts.
const HOLD_SECONDS: f32 = 0.14;
const BURST_SECONDS: f32 = 0.95;
pub const FALL_SECONDS: f32 = 2.0;

const SHAKE_SECONDS: f32 = 0.15;
const GLARE_SECONDS: f32 = 0.35;
const DIMMED: f32 = 0.5;
const CLOSE_UP: f32 = 0.3;
const HEART_HEIGHT: f32 = 2.3;
const CONFETTI: [u32; 5] = [0xFFDD3C, 0xEA4C89, 0x1FBDB0, 0x2B7BFF, 0xFFFFFF];

fn felled<'a>(moment: &Moment<'a>) -> Option<&'a Ghost> {
    moment.memory.ghosts.iter().find(|ghost| ghost.fate == Fate::Felled)
}

/// How far the room is dimmed.
pub(super) fn veil(moment: &Moment) -> f32 {
    match moment.scene.finale.act {
        Act::LaidOpen { .. } | Act::LastBlow => {
            DIMMED * ease_out(moment.since(moment.memory.laid_open) / 0.5)
        }
        _ => DIMMED * ramp(moment.since(moment.memory.boss_fell), BURST_SECONDS + 0.15, BURST_SECONDS),
    }
}

/// The view with any shake, and closed in on the last blow.
pub(super) fn jolted(view: View, moment: &Moment, free: Rect) -> View {
    let fell = moment.since(moment.memory.boss_fell);
    let (focus, closeness) = match (moment.scene.hero.stance, moment.scene.boss(), felled(moment)) {
        (Stance::Leaping { timer, .. }, Some(boss), _) => {
            (boss.body.at, ease_in_out(moment.progress(timer) * 1.4))
        }
        (_, _, Some(ghost)) => {
            (ghost.seen.at, 1.0 - ease_in_out(ramp(fell, BURST_SECONDS + 0.25, FALL_SECONDS)))
        }
        _ => (Vec2::ZERO, 0.0),
    };
    let (age, size) = moment.memory.shake.map_or((f32::MAX, 0.0), |(when, size)| (moment.now - when, size));
    let rumble = 4.0 * arch(ramp(fell, HOLD_SECONDS, BURST_SECONDS))
        + 14.0 * arch(ramp(fell, BURST_SECONDS, BURST_SECONDS + 0.25));
    let size = size * ramp(age, SHAKE_SECONDS, SHAKE_SECONDS / 3.0) + rumble;
    let shift = vec2(wave(moment.now, 23.0), wave(moment.now, 17.0)) * size;
    let about = view.project(lift(focus, HEART_HEIGHT * 1.6)).filter(|_| !view.close);
    about.map_or(view.jolted(Vec2::ZERO, 1.0, shift), |(about, _)| {
        view.jolted(about, 1.0 + CLOSE_UP * closeness, shift + (free.center() - about) * closeness * 0.8)
    })
}

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    if let (Act::LaidOpen { resolve, .. }, Some(boss)) = (moment.scene.finale.act, moment.scene.boss()) {
        invitation(painter, moment, boss, resolve);
    }
    if let Some(ghost) = felled(moment) {
        fall(painter, ghost, moment.now - ghost.since);
    }
}

/// A golden path to the boss, and a target on it that fills as the hero commits.
fn invitation(painter: &mut Painter, moment: &Moment, boss: &Monster, resolve: f32) {
    let (from, to) = (moment.place(&moment.scene.hero.body), moment.place(&boss.body));
    let (along, length) = ((to - from).normalize_or_zero(), from.distance(to) - boss.body.radius);
    let (time, shown) = (painter.time(), ease_out(moment.since(moment.memory.laid_open) / 0.6));
    painter.frame.marks.soft_ring(to, [0.0, 4.4], 2.5, (hues::GOLD * 0.45 * shown).extend(0.0));
    painter.frame.marks.soft_ring(from, [0.0, 1.8], 1.2, (hues::ICE * 0.35 * shown).extend(0.0));
    let first = 0.5 + (time * 2.5).fract();
    for far in (0..).map(|step| first + step as f32).take_while(|&far| far < length) {
        let (at, alpha) = (from + along * far, ramp(far, 0.5, 1.3) * ramp(far, length, length - 0.6) * shown);
        painter.frame.marks.chevron(at - along * 0.09, along, 0.66, sheer(hues::FIRE, alpha));
        painter.frame.marks.chevron(at, along, 0.54, sheer(hues::SPARK, alpha));
    }
    let heart = to + Vec3::Y * HEART_HEIGHT * 0.85;
    let Some((spot, zoom)) = painter.spot(heart).filter(|_| boss.is_present()) else { return };
    let radius = zoom.min(110.0) * (1.05 + 0.08 * wave(time, 2.0)) * (2.0 - shown);
    painter.canvas.glow(spot, radius * 2.0, colour(hues::GOLD * 0.4, shown));
    painter.canvas.disc(spot, radius * resolve, colour(hues::WHITE, 0.75));
    for (grow, hue) in [(3.5, hues::INK), (0.0, hues::SPARK)] {
        painter.canvas.ring(spot, radius + grow, 9.0 + grow * 2.0, colour(hue, shown));
        for out in (0..4).map(|quarter| Vec2::from_angle(time * 1.5 + quarter as f32 * TAU / 4.0)) {
            painter.canvas.line(
                spot + out * radius * 0.66,
                spot + out * radius * 1.24,
                9.0 + grow * 2.0,
                colour(hue, shown),
            );
        }
    }
}

/// Everything that the fall throws, timed from the blow.
pub fn fireworks(effects: &mut Effects, at: Vec2) {
    const POPS: u8 = 7;
    let heart = lift(at, HEART_HEIGHT);
    effects.keep_going(FALL_SECONDS);
    effects.add(heart, Kind::Wave { radius: 7.0, hue: hues::HERO });
    for pop in 0..POPS {
        effects.delay = HOLD_SECONDS.lerp(BURST_SECONDS, (f32::from(pop) / f32::from(POPS)).sqrt());
        let spot = heart + Vec3::Y + effects.scatter(vec3(2.0, 2.0, 0.5));
        effects.add(spot, Kind::Impact { size: 0.95, hue: hues::SPARK });
        effects.burst(spot, 3, vec2(5.0, 4.0), Kind::Puff { size: 0.4, hue: hues::WHITE });
    }
    effects.delay = BURST_SECONDS;
    effects.burst(heart, 14, vec2(15.0, 8.0), Kind::Puff { size: 1.0, hue: hues::WHITE });
    effects.add(heart, Kind::Impact { size: 3.4, hue: hues::SPARK });
    effects.add(heart, Kind::Wave { radius: 13.0, hue: hues::GOLD });
    effects.burst(heart, 20, vec2(18.0, 9.0), Kind::Twinkle { size: 0.55, hue: hues::SPARK });
    for hue in CONFETTI.map(rgb) {
        effects.burst(heart + Vec3::Z * 2.0, 22, vec2(5.5, 8.0), Kind::Chip { size: 0.17, hue });
    }
    effects.delay = 0.0;
}

fn fall(painter: &mut Painter, ghost: &Ghost, age: f32) {
    let (at, strain) = (lift(ghost.seen.at, 0.0), ramp(age, HOLD_SECONDS, BURST_SECONDS));
    if age < BURST_SECONDS {
        let roll = 7.0 * strain.sqrt() * wave(age, 12.0);
        let pose = Pose {
            rise: 0.2 + 0.7 * strain,
            stretch: 0.07 * strain * wave(age, 7.0),
            pitch: -12.0,
            roll,
            swing: -1.0,
            ..Pose::default()
        };
        let scale = ghost.seen.scale * (1.0 + 0.2 * strain.powi(4));
        let mut figure =
            painter.figure(ghost.seen.model, pose.placement(painter, at, painter.frame.view.yaw, scale));
        boss::move_parts(&mut figure, &pose, age * 14.0);
        figure.tint(hues::WHITE, if age < HOLD_SECONDS { 0.95 } else { 0.9 * strain.powi(3) });
        painter.frame.add(Layer::Actors, &figure);
        painter.shadow(at, 2.4);
    }
    rays(painter, at + Vec3::Y * (HEART_HEIGHT + 0.6), age, strain);
    // Two soft flashes, nearly a second apart: too slow to be a strobe.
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
