//! The camera's part in the finale, and the invitation to the last blow.

use std::f32::consts::TAU;

use world::{Act, Activity, Monster, Stance};

use super::Moment;
use super::downfalls::{self, BURST_SECONDS, FALL_SECONDS, HEART_HEIGHT, HOLD_SECONDS};
use super::memory::{Fate, Ghost};
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};
use crate::view::View;

const SHAKE_SECONDS: f32 = 0.15;
const DIMMED: f32 = 0.5;
const CLOSE_UP: f32 = 0.3;
/// The share of that close-up which the boss's entrance gets.
const ENTRANCE: f32 = 0.8;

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

/// The view with any shake, and closed in on the boss's entrance and on the last blow.
pub(super) fn jolted(view: View, moment: &Moment, free: Rect) -> View {
    let fell = moment.since(moment.memory.boss_fell);
    let (focus, closeness) = match (moment.scene.hero.stance, moment.scene.boss(), felled(moment)) {
        (Stance::Leaping { timer, .. }, Some(boss), _) => {
            (boss.body.at, ease_in_out(moment.progress(timer) * 1.4))
        }
        (_, Some(&Monster { activity: Activity::Arriving(timer), body, .. }), _)
            if moment.scene.finale.act == Act::Duel =>
        {
            // Out again before the first attack can show.
            let t = moment.progress(timer);
            (body.at, ENTRANCE * ease_in_out(ramp(t, 0.1, 0.5)) * ease_in_out(ramp(t, 1.0, 0.8)))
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
        downfalls::paint(painter, moment, ghost);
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
