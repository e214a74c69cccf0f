//! The hero, and the rings at their feet.

use std::f32::consts::{PI, TAU};

use canvas::Fill;
use content::UpgradeKind;
use world::{Act, ModifierSource, Monster, Stance};

use super::memory::ACTOR_SCALE;
use super::monsters;
use super::poses::Pose;
use super::stances::{Bearing, LEAP_HEIGHT, leap_height};
use super::{Moment, first_person};
use crate::figure::Figure;
use crate::flats::Flats;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};
use crate::view::Camera;

const TRAIL_SECONDS: f32 = 0.36;
/// Half the boss's width, arms and all.
const BOSS_REACH: f32 = 4.0;
const SWORD_TIP: Vec3 = vec3(-0.8, 1.35, 0.3);
const GREEN_BAR: Fill = Fill::hex(0xA6F550, 0x45C23C);

/// From the shoulder's pivot, where every hero's model holds its weapon, and at what angles.
const GRIP: [Vec3; 2] = [vec3(-0.22, -0.12, 0.13), vec3(12.0, 0.0, 24.0)];
const BACK: Vec3 = vec3(0.0, 0.85, -0.46);
/// The hero's own weapon is raised this far out of sight while another is held.
const PUT_AWAY: f32 = 1000.0;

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
    let bearing = Bearing::of(moment, time);
    // After the last blow, the weapon goes up.
    let cheer = arch(ramp(moment.since(moment.memory.boss_fell), 0.9, 2.0)).sqrt();
    let arm = bearing.arm.lerp(vec3(-10.0, 0.0, -38.0), cheer);
    let pose = Pose {
        rise: bearing.rise + 0.35 * cheer * wave(moment.now, 1.4).abs(),
        stretch: bearing.stretch + 0.12 * monsters::struck(moment, track, at).1,
        pitch: bearing.pitch,
        roll: bearing.roll,
        ..Pose::default()
    };
    let growth = hero.attributes.health as f32 / moment.content.heroes[hero.kind].attributes.health as f32;
    // In the air as if nearer the camera, which is too far off to show it.
    let scale = ACTOR_SCALE * growth.clamp(1.0, 2.0).powf(0.4) * (1.0 + 0.75 * bearing.rise / LEAP_HEIGHT);
    let placement =
        pose.placement(painter, at, track.yaw + turn_between(track.yaw, 0.0) * cheer + bearing.twist, scale);
    let mut figure = painter.figure(model, placement);
    figure.turn("leg", Vec3::X * bearing.legs).swing(arm).turn("shield_arm", bearing.off_arm).turn(
        "head",
        vec3(-12.0, -58.0 * track.yaw.sin() * ramp(track.yaw.cos(), 1.0, -0.5), 2.0 * wave(time, 0.4)),
    );
    figure.raise("weapon", bearing.fumble);
    if matches!(hero.stance, Stance::Down(_)) {
        painter.dizzy(at + Vec3::Y * 1.3, 0.5);
    }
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
    gear(painter, moment, layer, &mut figure, placement, arm);
    painter.frame.add(layer, &figure);
    painter.shadow(at + Vec3::Y * pose.rise, 0.55);
    aura(painter, moment, at, placement);
}

/// The weapon and the relic that upgrades have given.
fn gear(painter: &mut Painter, moment: &Moment, layer: Layer, hero: &mut Figure, body: Affine3A, arm: Vec3) {
    let library = &painter.kit.library;
    if let Some(weapon) = worn(moment, UpgradeKind::Weapon).and_then(|name| library.id(name))
        && let Some(part) = hero.model.part("weapon")
    {
        hero.raise("weapon", PUT_AWAY);
        let shoulder = Affine3A::from_rotation_translation(euler(arm), hero.model.parts[part].pivot);
        let grip = Affine3A::from_rotation_translation(euler(GRIP[1]), GRIP[0]);
        painter.frame.add(layer, &painter.figure(weapon, body * shoulder * grip));
    }
    if let Some(relic) = worn(moment, UpgradeKind::Relic).and_then(|name| library.id(name)) {
        let sway = euler(Vec3::Z * 5.0 * wave(painter.time(), 0.9));
        let back = Affine3A::from_scale_rotation_translation(Vec3::splat(1.15), sway, BACK);
        painter.frame.add(layer, &painter.figure(relic, body * back));
    }
}

pub(super) fn worn<'a>(moment: &Moment<'a>, kind: UpgradeKind) -> Option<&'a str> {
    moment.content.upgrades[moment.scene.hero.build.gear(moment.content, kind)?].worn.as_deref()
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
    if hero.frenzy.is_running() {
        painter.motes(at, 0.5, 6, hues::SPARK);
    }
    if let Some((spot, zoom)) = painter.spot(at + Vec3::Y * 0.75).filter(|_| hero.has_bubble) {
        let radius = zoom * (1.0 + 0.03 * wave(painter.time(), 1.5));
        painter.canvas.disc(spot, radius, colour(hues::ICE, 0.2));
        painter.canvas.ring(spot, radius, 4.0, colour(hues::WHITE, 0.85));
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

/// The inner ring is whole when a dash is ready, with a pip for each further one; the outer fills with the charge.
fn rings(marks: &mut Flats, moment: &Moment, at: Vec3, radius: f32, start: f32) {
    let hero = &moment.scene.hero;
    let (ready, rim) = (moment.progress(hero.dash_cooldown), [radius, radius * 1.12]);
    if hero.dashes() == 0 {
        marks.ring(at, rim, sheer(hues::SHADOW, 0.35));
        marks.arc(at, rim, [start, start - TAU * ready], [sheer(hues::HERO, 1.0); 2]);
    } else if moment.camera == Camera::Overhead {
        marks.arc(at, [radius * 0.6, radius], [0.0, TAU], [Vec4::ZERO, sheer(hues::HERO, 0.7)]);
        marks.ring(at, rim, sheer(hues::WHITE, 1.0));
    }
    for spare in 1..hero.dashes().min(5) {
        let pip = at + heading(start + PI + 0.5 * f32::from(spare - 1)) * radius * 1.06;
        marks.disc(pip, radius * 0.24, sheer(hues::BOLT, 1.0));
        marks.disc(pip, radius * 0.16, sheer(hues::WHITE, 1.0));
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
