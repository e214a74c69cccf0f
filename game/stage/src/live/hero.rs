//! The hero, and the rings at their feet.

use std::f32::consts::{PI, TAU};

use canvas::Fill;
use content::Perk;
use world::{Act, ModifierSource, Monster, Stance, Weapon};

use super::memory::ACTOR_SCALE;
use super::monsters;
use super::poses::Pose;
use super::{Moment, first_person};
use crate::flats::Flats;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::Painter;
use crate::view::Camera;

/// An attack strikes in this long, and the arm is back at rest after that long.
const STRIKE_SECONDS: f32 = 0.07;
const RECOVERED_SECONDS: f32 = 0.3;
const CRESCENT_SECONDS: f32 = 0.24;
const TRAIL_SECONDS: f32 = 0.36;
const LEAP_HEIGHT: f32 = 4.6;
/// Half the boss's width, arms and all.
const BOSS_REACH: f32 = 4.0;
const SWORD_TIP: Vec3 = vec3(-0.8, 1.35, 0.3);
const GREEN_BAR: Fill = Fill::hex(0xA6F550, 0x45C23C);

/// Where an attack has got to.
#[derive(Clone, Copy, Default)]
pub struct Swing {
    /// From 0 to 1 across the strike.
    pub sweep: f32,
    /// 1 in the strike, falling to 0 as the arm comes back.
    pub weight: f32,
    pub is_slash: bool,
}

impl Swing {
    pub(super) fn of(moment: &Moment) -> Self {
        moment.memory.attack.map_or_else(Self::default, |(when, weapon, _)| Self {
            sweep: ease_out((moment.now - when) / (STRIKE_SECONDS * 1.6)),
            weight: 1.0 - ease_in_out(ramp(moment.now - when, STRIKE_SECONDS * 2.0, RECOVERED_SECONDS)),
            is_slash: weapon == Weapon::Sword,
        })
    }
}

/// Hangs at the top, and comes down hard.
pub fn leap_height(t: f32) -> f32 {
    LEAP_HEIGHT * ease_out(t / 0.6) * (1.0 - ramp(t, 0.72, 1.0).powi(2))
}

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    let (hero, at) = (&moment.scene.hero, moment.place(&moment.scene.hero.body));
    match moment.camera {
        Camera::Overhead => {
            body(painter, moment, at);
            rings(&mut painter.frame.marks, moment, at, 0.66, PI);
            trail(painter, moment, at);
        }
        Camera::FirstPerson => {
            rings(
                &mut painter.frame.marks,
                moment,
                at - heading(moment.memory.gaze) * 1.6,
                0.17,
                moment.memory.gaze + PI,
            );
            first_person::paint(painter, moment);
        }
    }
    crescent(painter, moment, at);
    for star in hero.stars((moment.scene.room.age - moment.lag()).max(0.0)) {
        let place = at + lift(star, 0.55);
        let back = lift(-star.perp().normalize_or_zero(), 0.0) * 0.8 - lift(star, 0.0) * 0.12;
        let eye = painter.frame.view.eye;
        painter.frame.trails.tail(eye, [place, place + back], 0.3, sheer(hues::HERO, 0.8));
        painter.star(place, 5, 0.32, painter.time() * 8.0, hues::BOLT);
    }
}

fn body(painter: &mut Painter, moment: &Moment, at: Vec3) {
    let (hero, track, time) = (&moment.scene.hero, &moment.memory.hero, painter.time());
    let Some(model) = painter.kit.library.id(&moment.content.heroes[hero.kind].model) else { return };
    let (swing, step) = (Swing::of(moment), track.pace * wave(track.strides, 1.0));
    let mut pose = Pose {
        rise: 0.09 * step.abs(),
        stretch: 0.02 * wave(time, 0.6) - 0.07 * hero.charge + 0.12 * monsters::struck(moment, track, at).1,
        pitch: 8.0 * track.pace,
        roll: 3.0 * step,
        ..Pose::default()
    };
    let strike = match swing.is_slash {
        true => vec3(80.0, (-75.0).lerp(75.0, swing.sweep), 10.0),
        false => vec3(70.0 * swing.sweep, 25.0, -15.0),
    };
    let mut arm =
        vec3(-22.0 * step - 35.0 * hero.charge, 0.0, -12.0 * hero.charge).lerp(strike, swing.weight);
    let twist = if swing.is_slash { (swing.sweep - 0.5) * 1.3 * swing.weight } else { 0.0 };
    let (mut legs, mut scale) = (35.0 * step, ACTOR_SCALE);
    match hero.stance {
        Stance::Standing => {}
        Stance::Dashing { .. } => (pose.pitch, pose.stretch, legs) = (32.0, 0.1, 55.0),
        Stance::Down(timer) => {
            let t = moment.progress(timer);
            let fallen = overshoot(t / 0.2) * ramp(t, 1.0, 0.85);
            (pose.roll, pose.rise, arm) =
                (82.0 * fallen, 0.35 * fallen + 0.5 * arch(t / 0.2), Vec3::Z * 40.0);
            painter.dizzy(at + Vec3::Y * 1.3, 0.5);
        }
        Stance::Leaping { timer, .. } => {
            let t = moment.progress(timer);
            (pose.rise, pose.pitch, legs) =
                (leap_height(t), 360.0 * ease_in_out(t / 0.65) + 30.0 * ramp(t, 0.7, 1.0), 45.0);
            // As if nearer the camera, which is too far off to show it.
            scale *= 1.0 + 0.75 * pose.rise / LEAP_HEIGHT;
            arm = vec3((-70.0).lerp(95.0, ramp(t, 0.8, 1.0)), 0.0, -20.0);
        }
    }
    // After the last blow, the sword goes up.
    let cheer = arch(ramp(moment.since(moment.memory.boss_fell), 0.9, 2.0)).sqrt();
    pose.rise += 0.35 * cheer * wave(moment.now, 1.4).abs();
    arm = arm.lerp(vec3(-10.0, 0.0, -38.0), cheer);

    let placement =
        pose.placement(painter, at, track.yaw + turn_between(track.yaw, 0.0) * cheer + twist, scale);
    let mut figure = painter.figure(model, placement);
    figure.turn("leg", Vec3::X * legs).turn("sword_arm", arm).turn("shield_arm", Vec3::X * 20.0 * step).turn(
        "head",
        vec3(-12.0, -58.0 * track.yaw.sin() * ramp(track.yaw.cos(), 1.0, -0.5), 2.0 * wave(time, 0.4)),
    );
    if hero.grace.is_running()
        && hero.stance == Stance::Standing
        && !matches!(moment.scene.finale.act, Act::LaidOpen { .. } | Act::Fallen)
    {
        figure.tint(hues::WHITE, 0.22 + 0.22 * wave(time, 6.0));
    }
    figure.tint(hues::DANGER, 0.55 * ramp(moment.since(track.hit.map(|hit| hit.when)), 0.3, 0.1));
    monsters::flash(moment, track, &pose, &mut figure, 1.0);
    let is_hidden = |boss: &Monster| {
        pose.rise > 1.0 || at.z < boss.body.at.y && (at.x - boss.body.at.x).abs() < BOSS_REACH
    };
    let layer = if moment.scene.boss().is_some_and(is_hidden) || moment.since(moment.memory.boss_fell) < 1.0 {
        Layer::Front
    } else {
        Layer::Actors
    };
    painter.frame.add(layer, &figure);
    painter.shadow(at + Vec3::Y * pose.rise, 0.55);
    aura(painter, moment, at, placement);
}

/// The gathering charge, the leap's blaze, dust at the heels, buffs and the health bar.
fn aura(painter: &mut Painter, moment: &Moment, at: Vec3, body: Affine3A) {
    let (hero, track) = (&moment.scene.hero, &moment.memory.hero);
    let leaps = matches!(hero.stance, Stance::Leaping { .. });
    let (tip, power) =
        (body.transform_point3(SWORD_TIP), if leaps { 1.5 } else { hero.charge * hero.charge });
    if power > 0.05 {
        painter.glow(tip, power, hues::HERO * 0.55);
        painter.star(tip, 4, 0.34 * power, painter.time() * 6.0, hues::HERO);
    }
    if leaps {
        return;
    }
    if track.pace > 0.6 {
        painter.plume(
            at + Vec3::Y * 0.08 - lift(hero.velocity, 0.0) * 0.09,
            lift(-hero.velocity * 0.16, 0.15),
            0.09,
            2.6,
            hues::WHITE,
        );
    }
    for (index, modifier) in hero.modifiers.iter().enumerate() {
        let model = match modifier.source {
            ModifierSource::Buff(buff) => &moment.content.buffs[buff].model,
            ModifierSource::Trap(trap) => &moment.content.traps[trap].model,
        };
        if let Some(model) = painter.kit.library.id(model) {
            painter.motes(at, 0.55 + 0.12 * index as f32, 3, painter.kit.library[model].main_colour());
        }
    }
    painter.bar(
        at + vec3(0.0, 1.75, -0.7),
        vec2(64.0, 10.0),
        hero.health_share(),
        track.lost(moment.now),
        GREEN_BAR,
    );
}

/// The inner ring is whole when a dash is ready; the outer fills with the heavy shot.
fn rings(marks: &mut Flats, moment: &Moment, at: Vec3, radius: f32, start: f32) {
    let hero = &moment.scene.hero;
    let (ready, rim) = (moment.progress(hero.dash_cooldown), [radius, radius * 1.12]);
    if ready < 1.0 {
        marks.ring(at, rim, sheer(hues::SHADOW, 0.35));
        marks.arc(at, rim, [start, start - TAU * ready], [sheer(hues::HERO, 1.0); 2]);
    } else if moment.camera == Camera::Overhead {
        marks.arc(at, [radius * 0.6, radius], [0.0, TAU], [Vec4::ZERO, sheer(hues::HERO, 0.7)]);
        marks.ring(at, rim, sheer(hues::WHITE, 1.0));
    }
    if hero.charge > 0.12 {
        let sweep = [start, start - TAU * hero.charge];
        marks.arc(at, [radius * 1.24, radius * 1.52], sweep, [sheer(hues::BOLT, 0.9); 2]);
        marks.arc(
            at,
            [radius * 1.31, radius * 1.45],
            sweep,
            [sheer(hues::ICE.lerp(hues::WHITE, hero.charge), 1.0); 2],
        );
    }
}

fn trail(painter: &mut Painter, moment: &Moment, at: Vec3) {
    let eye = painter.frame.view.eye;
    let (head, tip, strength) = match (moment.scene.hero.stance, moment.memory.dash) {
        (Stance::Leaping { from, to, timer }, _) => {
            let path = |t: f32| lift(from.lerp(to, t), leap_height(t) + 0.5);
            (path(moment.progress(timer) - 0.02), path((moment.progress(timer) - 0.3).max(0.0)), 1.0)
        }
        (_, Some((when, from))) if moment.now - when < TRAIL_SECONDS => {
            let t = (moment.now - when) / TRAIL_SECONDS;
            let head = at + (lift(from, 0.0) - at).clamp_length_max(0.45);
            (head + Vec3::Y * 0.5, lift(from, 0.0).lerp(head, t * t) + Vec3::Y * 0.5, ramp(t, 1.0, 0.5))
        }
        _ => return,
    };
    for (width, hue) in [(1.05, hues::HERO), (0.5, hues::WHITE)] {
        painter.frame.trails.tail(eye, [head, tip], width * strength, sheer(hue, 0.85));
    }
}

/// The sword's sweep, thickest just behind its leading end.
fn crescent(painter: &mut Painter, moment: &Moment, at: Vec3) {
    const HALF_ARC: f32 = 1.8;
    let Some((when, Weapon::Sword, yaw)) = moment.memory.attack else { return };
    let age = (moment.now - when) / CRESCENT_SECONDS;
    if age >= 1.0 {
        return;
    }
    let reach = 0.55 + 1.05 * (1.0 + moment.scene.hero.build.perk(Perk::Sword));
    let (from, to) =
        (yaw - HALF_ARC * (1.0 - 1.3 * age * age), yaw + HALF_ARC * (2.0 * ease_out(0.25 + age * 2.5) - 1.0));
    let (centre, fade) =
        (at + Vec3::Y * if painter.frame.view.close { 0.95 } else { 0.5 }, ramp(age, 1.0, 0.55));
    for (depth, hue, inner_alpha) in [(0.46, hues::HERO, 0.3), (0.17, hues::WHITE, 0.9)] {
        painter.frame.trails.ribbon(28, |t| {
            let out = heading(from.lerp(to, t)) * reach;
            let (thick, alpha) = ((t.powf(1.8) * PI).sin().max(0.0) * depth * fade, (t * 2.5).min(1.0));
            [
                (centre + out * (1.0 - thick), sheer(hue, alpha * inner_alpha)),
                (centre + out * (1.0 + depth * thick * 0.3), sheer(hue, alpha)),
            ]
        });
    }
}
