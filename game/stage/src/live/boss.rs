//! The boss on stage: its comings and goings, its temper, and what it hides behind.

use std::f32::consts::TAU;

use canvas::Fill;
use world::{Act, Activity, Guard, Monster, Round, Standing};

use super::Moment;
use super::memory::Seen;
use super::monsters::{self, Pose};
use crate::figure::Figure;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};

/// It keeps its face to the camera, within this many radians, unless it is charging.
const GREATEST_TURN: f32 = 0.5;
/// Where it stands when it is out of sight in the far wall.
const OFF_STAGE: f32 = -2.2;
/// The share of its entrance that it spends rolling in; in the rest it roars.
const ROLLED_IN: f32 = 0.62;
/// It is hit several times a second, so it flashes only this much, and keeps its colours.
const FLASH: f32 = 0.08;
const FUNNEL: Vec3 = vec3(2.15, 4.4, -0.6);
const EYES: [Vec3; 2] = [vec3(0.44, 3.55, 1.45), vec3(-0.44, 3.55, 1.45)];
const DOME_RADIUS: f32 = 3.3;

pub(super) fn paint(painter: &mut Painter, moment: &Moment, boss: &Monster, seen: &Seen) {
    let (time, finale) = (painter.time(), &moment.scene.finale);
    let slumped = boss.activity == Activity::Slumped;
    let (mut at, presence) = (moment.place(&boss.body), presence(moment, boss));
    at.z = OFF_STAGE.lerp(at.z, presence);

    let temper = if slumped { 0.0 } else { f32::from(finale.phase()) / 2.0 };
    let mut held = Pose::of(moment, boss.activity, time);
    if let Activity::Arriving(timer) = boss.activity {
        let roar = ramp(moment.progress(timer), ROLLED_IN, 1.0);
        let effort = arch(roar).sqrt();
        held = Pose { swing: -effort, stretch: 0.14 * effort, roll: 5.0 * effort * wave(time, 9.0), ..held };
        painter.frame.marks.soft_ring(
            at,
            [7.0 * roar, 7.6 * roar],
            0.3,
            sheer(hues::WHITE, 0.8 * (1.0 - roar)),
        );
    }
    let chug = if slumped { 0.0 } else { wave(time, 2.0 + temper).abs() };
    let sting = monsters::struck(moment, &seen.track, at).1;
    // So great a body moves less for the same effort.
    let pose = Pose {
        rise: 0.2 + 0.06 * chug,
        stretch: held.stretch * 0.55 + 0.025 * sting,
        pitch: held.pitch * 0.45 - painter.frame.view.lean / 4.0,
        roll: held.roll * 0.4,
        ..held
    };
    let turn = turn_between(0.0, seen.track.yaw);
    let is_free = painter.frame.view.close || matches!(boss.activity, Activity::Charging { .. });
    let yaw = if is_free { turn } else { turn.sin() * GREATEST_TURN };
    let placement = pose.placement(painter, at, yaw, seen.scale * (0.5 + 0.5 * presence));

    let dress = |figure: &mut Figure| {
        move_parts(figure, &pose, time);
        figure.outline(hues::INK, 1.3).tint(hues::VOID, 0.85 * ramp(presence, 0.7, 0.1));
    };
    let mut figure = painter.figure(seen.model, placement);
    dress(&mut figure);
    let head = placement.transform_point3(Vec3::Y * figure.model.top * 0.92);
    monsters::afflictions(painter, moment, boss, &mut figure, head);
    monsters::flash(moment, &seen.track, &pose, &mut figure, FLASH);
    painter.frame.add(Layer::Actors, &figure);
    painter.shadow(at, boss.body.radius * 1.5 * presence);
    if presence > 0.5 {
        fire_and_steam(painter, &figure, placement, temper, pose.menace, slumped);
    }

    let raised = ease_out(moment.since(moment.memory.round_began) / 0.4);
    match finale.act {
        Act::StandOff(round @ Round { guard: Guard::Armour, .. }) => {
            let Some(model) = painter.kit.armour(&moment.content.monsters[boss.kind].model) else { return };
            let mut armour =
                painter.figure(model, Affine3A::from_translation(Vec3::Y * 4.0 * (1.0 - raised)) * placement);
            dress(&mut armour);
            armour.tint(
                hues::FIRE,
                0.3 * (1.0 - round.health as f32 / round.full_health.max(1) as f32).powi(2),
            );
            monsters::flash(moment, &seen.track, &pose, &mut armour, FLASH);
            painter.frame.add(Layer::Actors, &armour);
        }
        Act::StandOff(Round { guard: Guard::Dome, .. }) => dome(painter, moment, at, placement, raised),
        _ => {}
    }
}

/// From 0 inside the far wall to 1 on stage.
fn presence(moment: &Moment, boss: &Monster) -> f32 {
    match boss.activity {
        Activity::Arriving(timer) => ease_in_out(moment.progress(timer) / ROLLED_IN),
        Activity::Leaving(timer) => 1.0 - moment.progress(timer).powi(2),
        _ => 1.0,
    }
}

pub fn move_parts(figure: &mut Figure, pose: &Pose, time: f32) {
    let Pose { swing, slack, .. } = *pose;
    let (idle, raise) = (wave(time, 0.5), (-swing).max(0.0));
    figure
        .turn("head", vec3(-2.0 + 9.0 * swing + 15.0 * slack, 0.0, 5.0 * wave(time, 0.35) + 9.0 * slack))
        .turn(
            "staff_arm",
            vec3(32.0 * swing + 25.0 * slack, 0.0, 6.0 + 5.0 * idle - 20.0 * raise + 42.0 * slack),
        )
        .turn("lamp_arm", vec3(18.0 * swing, 0.0, 4.0 + 6.0 * idle + 26.0 * raise - 30.0 * slack));
}

/// The steam comes faster and the eyes burn brighter with each phase.
fn fire_and_steam(
    painter: &mut Painter,
    figure: &Figure,
    body: Affine3A,
    temper: f32,
    menace: f32,
    slumped: bool,
) {
    let smoke = if slumped {
        hues::SHADOW.lerp(hues::SMOKE, 0.4)
    } else {
        hues::WHITE.lerp(hues::FIRE, 0.35 * temper)
    };
    painter.plume(body.transform_point3(FUNNEL), vec3(0.9, 1.3, 0.0), 0.36, 0.7 + 0.6 * temper, smoke);
    if slumped {
        return;
    }
    for side in [-1.0, 1.0] {
        let valve = body.transform_point3(vec3(side * 1.6, 0.3, 0.5));
        painter.plume(
            valve,
            vec3(side * (0.7 + temper * 0.6), 0.2, 0.2),
            0.17 + 0.08 * temper,
            0.9,
            hues::WHITE,
        );
    }
    let fire = vec3(0.42, 0.18 - 0.1 * temper, 0.02) * (1.0 + menace);
    EYES.into_iter()
        .for_each(|eye| painter.glow(body.transform_point3(eye), 0.45 + 0.3 * (temper + menace), fire));
    figure.model.lights.iter().for_each(|light| painter.glow(body.transform_point3(light.at), 1.5, fire));
}

/// A bubble over the boss, fed by a tether from each ward.
fn dome(painter: &mut Painter, moment: &Moment, feet: Vec3, body: Affine3A, raised: f32) {
    let (time, centre, radius) = (painter.time(), body.transform_point3(Vec3::Y * 2.5), DOME_RADIUS * raised);
    painter.frame.marks.soft_ring(feet, [radius * 0.7, radius * 0.85], 0.3, sheer(hues::SPELL, 0.7));
    for ward in moment
        .scene
        .monsters
        .iter()
        .filter(|monster| monster.standing == Standing::Ward && monster.is_present())
    {
        let from = moment.place(&ward.body) + Vec3::Y * 1.1;
        let to = centre + (from - centre).normalize_or_zero() * radius;
        for (width, hue) in [(0.2, colour(hues::SPELL, 0.65)), (0.06, colour(hues::WHITE, 0.9))] {
            painter.line(from, to, width * (1.0 + 0.2 * wave(time, 5.0)), hue);
        }
        painter
            .cycle(3, 0.9, 0.0)
            .for_each(|along| painter.star(from.lerp(to, along), 4, 0.2, 0.0, hues::SPELL));
    }
    if let Some((spot, zoom)) = painter.spot(centre) {
        let radius = radius * zoom * (1.0 + 0.012 * wave(time, 1.5));
        painter.canvas.disc(spot, radius, Fill(colour(hues::SPELL, 0.04), colour(hues::SPELL, 0.26)));
        painter.canvas.ring(spot, radius, radius * 0.1, colour(hues::SPELL, 0.35));
        painter.canvas.ring(spot, radius, 4.0, colour(hues::WHITE, 0.85));
        let gleam = |turns: f32| spot + Vec2::from_angle(turns * TAU) * radius * 0.8;
        painter.canvas.line(gleam(0.6), gleam(0.645), radius * 0.07, colour(hues::WHITE, 0.7));
        painter.canvas.disc(gleam(0.675), radius * 0.035, colour(hues::WHITE, 0.7));
    }
}
