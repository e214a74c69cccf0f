//! Monsters other than the boss, and what all of them share: flinching, burning and dizziness.

use canvas::Fill;
use content::{Effect, Travel};
use world::{Activity, Monster, Standing};

use super::memory::{Seen, Track};
use super::poses::Pose;
use super::{Moment, boss, deaths};
use crate::figure::Figure;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};

const FLASH_SECONDS: f32 = 0.06;
/// A struck monster holds still this long, or this long after a critical hit.
const FREEZE_SECONDS: [f32; 2] = [0.04, 0.07];
const HOVER: f32 = 0.95;
const RED_BAR: Fill = Fill::hex(0xFF6B6B, 0xFF2E45);
const GOLD_BAR: Fill = Fill::hex(0xFFE34A, 0xFFB020);

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    for monster in &moment.scene.monsters {
        match moment.memory.seen(monster.id) {
            Some(seen) if monster.standing == Standing::Boss => boss::paint(painter, moment, monster, seen),
            Some(seen) => common(painter, moment, monster, seen),
            None => {}
        }
    }
    moment.memory.ghosts.iter().for_each(|gone| deaths::paint(painter, moment, gone));
}

fn common(painter: &mut Painter, moment: &Moment, monster: &Monster, seen: &Seen) {
    let (spec, model) = (&moment.content.monsters[monster.kind], &painter.kit.library[seen.model]);
    let time = painter.time() + noise(monster.id.0 as f32, 1.0) * 7.0;
    let (at, sting) = struck(moment, &seen.track, moment.place(&monster.body));
    let mut pose = Pose::of(moment, monster.activity, time);
    pose.stretch += 0.12 * sting;
    if disguised(painter, moment, monster, at, time) || tunnels(painter, moment, monster, &pose) {
        return;
    }
    if spec.flies {
        let swoops = matches!(monster.activity, Activity::Charging { .. } | Activity::Dazed(_));
        let height = if model.part("wing").is_some() { HOVER } else { 0.15 };
        pose.rise += height * if swoops { 0.6 } else { 1.0 + 0.3 * pose.menace } + 0.09 * wave(time, 1.1);
    } else if model.part("leg").is_some() {
        pose.rise += 0.06 * seen.track.pace * wave(seen.track.strides, 1.0).abs();
    } else if monster.attributes.speed > 0 {
        // With no legs it hops along, and wobbles at rest.
        let hop = (seen.track.strides * 1.2).fract();
        pose.rise += 0.24 * seen.track.pace * arch(hop);
        pose.stretch += (0.04 * wave(time, 1.3)).lerp(0.24 * (arch(hop) - 0.6), seen.track.pace);
    }
    if let Activity::Arriving(timer) = monster.activity
        && !arrive(painter, at, monster.body.radius, timer.length - moment.elapsed(timer), &mut pose)
    {
        return;
    }

    let mut yaw = seen.track.yaw;
    if !painter.frame.view.close && !spec.shielded {
        // Turned a little to the camera, to show the face; wings seen edge-on would all but vanish.
        yaw = if model.part("wing").is_some() {
            0.75 * yaw.sin()
        } else {
            yaw - 0.4 * yaw.sin() * (1.0 - pose.swing.abs())
        };
    }
    let placement = pose.placement(painter, at, yaw, seen.scale);
    let mut figure = painter.figure(seen.model, placement);
    pose.move_parts(&mut figure, seen.track.pace * wave(seen.track.strides, 1.0), time);
    if spec.shielded && !monster.is_on_guard() {
        figure.turn("shield_arm", vec3(30.0, 65.0, 0.0));
    }
    painter.shadow(at + Vec3::Y * pose.rise.max(0.0), monster.body.radius * 1.2);
    let head = placement.transform_point3(Vec3::Y * model.top);
    afflictions(painter, moment, monster, &mut figure, head);
    flash(moment, &seen.track, &pose, &mut figure, 1.0);
    shelter(painter, moment, monster, &mut figure, head);
    insignia(painter, moment, monster, seen, &mut figure, head);
    painter.frame.add(Layer::Actors, &figure);
}

/// Draws a mimic as what it passes for, which only a twitch gives away. Returns whether it did.
fn disguised(painter: &mut Painter, moment: &Moment, monster: &Monster, at: Vec3, time: f32) -> bool {
    let was_there_first =
        matches!(monster.activity, Activity::Arriving(_)) && moment.scene.room.waves_come <= 1;
    let disguise = moment.content.monsters[monster.kind].disguise.as_ref();
    let disguise = disguise.filter(|_| monster.is_lurking() || was_there_first);
    let Some(model) = disguise.and_then(|name| painter.kit.library.id(name)) else { return false };
    let twitch = Pose { roll: 5.0 * arch(time % 2.2 / 0.3) * wave(time, 9.0), ..Pose::default() };
    let figure = painter.figure(model, twitch.placement(painter, at, 0.0, 0.9));
    painter.frame.add(Layer::Actors, &figure);
    painter.shadow(at, monster.body.radius * 1.2);
    true
}

/// Draws the wake of a monster that travels unseen. Returns whether it is quite out of sight.
pub(super) fn tunnels(painter: &mut Painter, moment: &Moment, monster: &Monster, pose: &Pose) -> bool {
    let Activity::Leaping { attack, hidden: true, .. } = monster.activity else { return false };
    let (at, radius) = (moment.place(&monster.body), monster.body.radius);
    if matches!(attack.spec(moment.content).effect, Effect::Leap { by: Travel::Burrow, .. }) {
        painter.shadow(at, radius * 1.3);
        for age in painter.cycle(2, 2.5, 0.0) {
            let ripple = radius * (0.8 + age);
            painter.frame.marks.ring(at, [ripple - 0.1, ripple], sheer(hues::WHITE, 1.0 - age));
        }
        painter.plume(at, Vec3::Y * 0.5, radius * 0.45, 3.0, hues::ICE);
    } else {
        painter.motes(at, radius, 6, hues::SPELL);
    }
    pose.swell <= -1.0
}

/// The reach of a monster that shelters others, and a thread to each of them.
fn shelter(painter: &mut Painter, moment: &Moment, monster: &Monster, figure: &mut Figure, head: Vec3) {
    let (feet, reach) = (moment.place(&monster.body), monster.shelters(moment.content));
    if reach > 0.0 && monster.is_present() {
        painter.frame.marks.soft_ring(feet, [reach - 0.5, reach], 0.25, sheer(hues::SPELL, 0.3));
    }
    let Some(giver) = moment.scene.shelterer(moment.content, monster) else { return };
    let (from, heart) = (moment.place(&giver.body) + Vec3::Y * 0.8, feet.lerp(head, 0.5));
    figure.outline(hues::SPELL, 1.4);
    painter.line(from, heart, 0.07, colour(hues::SPELL, 0.7));
    painter
        .cycle(2, 0.9, 0.0)
        .for_each(|along| painter.star(from.lerp(heart, along), 4, 0.16, 0.0, hues::SPELL));
    if let Some((spot, zoom)) = painter.spot(heart) {
        painter.canvas.ring(spot, (monster.body.radius + 0.4) * zoom, 3.0, colour(hues::WHITE, 0.7));
    }
}

/// Floats the badge of its trait, or else a crown.
pub(super) fn badge(painter: &mut Painter, moment: &Moment, monster: &Monster, at: Vec3, scale: f32) {
    let badge = monster.quirk.and_then(|id| painter.kit.library.id(&moment.content.traits[id].badge));
    let sway = wave(painter.time(), 0.4);
    painter.thing(badge.unwrap_or(painter.kit.stock.crown), at + Vec3::Y * 0.06 * sway, 0.4 * sway, scale);
}

/// Where to draw a body that a hit may have frozen, and how much it still smarts, from 1 to 0.
pub(super) fn struck(moment: &Moment, track: &Track, at: Vec3) -> (Vec3, f32) {
    let Some(hit) = track.hit else { return (at, 0.0) };
    let (age, freeze) = (moment.now - hit.when, FREEZE_SECONDS[usize::from(hit.critical)]);
    (lift(hit.at, 0.0).lerp(at, ramp(age, freeze, freeze + 0.06)), ramp(age, freeze + 0.14, freeze))
}

/// A ring marks the spot, and then the monster drops onto it. Returns whether it is in sight yet.
fn arrive(painter: &mut Painter, at: Vec3, radius: f32, seconds_left: f32, pose: &mut Pose) -> bool {
    const FALLS_FROM: f32 = 0.36;
    const LANDS_AT: f32 = 0.14;
    let ring = radius * (1.25 + seconds_left * 0.9);
    painter.frame.marks.disc(at, ring, sheer(hues::SPELL, 0.35));
    painter.frame.marks.ring(at, [ring - 0.08, ring], sheer(hues::CREAM, 0.9));
    let fall = ramp(seconds_left, FALLS_FROM, LANDS_AT);
    pose.rise += 3.0 * (1.0 - fall * fall);
    pose.stretch += if fall < 1.0 { 0.45 } else { -0.35 * arch(seconds_left / LANDS_AT) };
    seconds_left < FALLS_FROM
}

/// White when hit, and reddening as its own attack comes due.
pub(super) fn flash(moment: &Moment, track: &Track, pose: &Pose, figure: &mut Figure, strength: f32) {
    figure.tint(hues::DANGER, 0.3 * strength * ramp(pose.menace, 0.55, 1.0));
    let age = moment.since(track.hit.map(|hit| hit.when));
    let strength = if moment.calm { strength * 0.4 } else { strength };
    figure.tint(hues::WHITE, 0.85 * strength * ramp(age, FLASH_SECONDS * 1.8, FLASH_SECONDS * 0.8));
}

pub(super) fn afflictions(
    painter: &mut Painter,
    moment: &Moment,
    monster: &Monster,
    figure: &mut Figure,
    head: Vec3,
) {
    let (feet, radius) = (moment.place(&monster.body), monster.body.radius);
    // The boss is struck all the time, and would never be seen in its own colours.
    let depth = if monster.standing == Standing::Boss { 0.1 } else { 1.0 };
    if monster.chilled.is_running() {
        figure.tint(hues::HERO, 0.3 * depth);
        painter.motes(feet, radius, 3, hues::WHITE);
    }
    if monster.burning.is_running() {
        figure.tint(hues::FIRE, (0.16 + 0.08 * wave(painter.time(), 6.0)) * depth);
        for (index, age) in painter.cycle(5, 1.9, 0.0).enumerate() {
            let at = feet.lerp(head, 0.4)
                + heading(index as f32 * 2.5) * radius * 0.8 * (1.0 - age * 0.6)
                + Vec3::Y * age;
            painter.puff(at, 0.13 * arch(age.sqrt()), hues::SPARK.lerp(hues::FIRE, age), 0.95);
        }
    }
    if matches!(monster.activity, Activity::Dazed(_) | Activity::Slumped) {
        painter.dizzy(head, radius);
    }
}

/// The health bar, and what sets an elite apart.
fn insignia(
    painter: &mut Painter,
    moment: &Moment,
    monster: &Monster,
    seen: &Seen,
    figure: &mut Figure,
    head: Vec3,
) {
    let is_great = matches!(monster.standing, Standing::Elite | Standing::Guardian);
    let mut top = head;
    if is_great {
        let (feet, radius) = (moment.place(&monster.body), monster.body.radius + 0.3);
        figure.outline(hues::GOLD, 1.5);
        painter.frame.marks.ring(feet, [radius, radius + 0.09], sheer(hues::GOLD, 0.9));
        badge(painter, moment, monster, head + Vec3::Y * 0.55, 0.9);
        top += Vec3::Y * 0.9;
    }
    if monster.swag > 0 {
        painter.thing(painter.kit.stock.coin, head + Vec3::Y * 0.3, painter.time() * 5.0, 1.2);
        top += Vec3::Y * 0.6;
    }
    if (is_great || monster.health_share() < 1.0) && monster.is_present() {
        let (size, fill) = if is_great { (vec2(84.0, 10.0), GOLD_BAR) } else { (vec2(52.0, 8.0), RED_BAR) };
        painter.bar(top + Vec3::Y * 0.3, size, monster.health_share(), seen.track.lost(moment.now), fill);
    }
}
