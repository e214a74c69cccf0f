//! The boss on stage: its comings and goings, its temper, and what it hides behind.

use std::f32::consts::TAU;

use canvas::Fill;
use content::{BossSpec, Passage};
use world::{Act, Activity, Guard, Monster, Round, Standing};

use super::memory::Seen;
use super::poses::Pose;
use super::{Moment, monsters};
use crate::figure::Figure;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};

/// It keeps its face to the camera, within this many radians, unless it is charging.
const GREATEST_TURN: f32 = 0.5;
/// Where it stands when it is out of sight in the far wall.
const OFF_STAGE: f32 = -2.2;
/// The share of its entrance that it spends coming in; in the rest it roars.
const COME_IN: f32 = 0.62;
/// It is hit several times a second, so it flashes only this much, and keeps its colours.
const FLASH: f32 = 0.08;
/// From an eye: how many times as far from the middle, and how far above and before it.
const PLASTERS: [Vec3; 3] = [vec3(-1.5, -0.55, 0.15), vec3(0.9, 0.6, 0.2), vec3(1.6, -0.6, 0.1)];
const DOME_RADIUS: f32 = 3.3;

pub(super) fn paint(painter: &mut Painter, moment: &Moment, boss: &Monster, seen: &Seen) {
    let (time, finale) = (painter.time(), &moment.scene.finale);
    let (spec, slumped) = (finale.spec(moment.content), boss.activity == Activity::Slumped);
    let (mut at, presence) = (moment.place(&boss.body), presence(moment, boss));

    let temper = if slumped { 0.0 } else { f32::from(finale.phase()) / 2.0 };
    let mut held = Pose::of(moment, boss.activity, time);
    if monsters::tunnels(painter, moment, boss, &held) {
        return;
    }
    if let Activity::Arriving(timer) = boss.activity {
        let roar = ramp(moment.progress(timer), COME_IN, 1.0);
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
    // So great a body leans less for the same effort, and has further to dive.
    let mut pose = Pose {
        rise: 0.2 + 0.06 * chug + held.rise * if held.rise < 0.0 { 2.5 } else { 1.2 },
        stretch: held.stretch * 0.55 + 0.025 * sting,
        swell: held.swell.min(held.swell * 0.5),
        pitch: held.pitch * 0.45 - painter.frame.view.lean / 4.0,
        roll: held.roll * 0.4,
        ..held
    };
    if presence < 1.0 {
        travel(painter, spec, 1.0 - presence, &mut at, &mut pose);
    }
    let turn = turn_between(0.0, seen.track.yaw);
    let is_free = painter.frame.view.close || matches!(boss.activity, Activity::Charging { .. });
    let yaw = if is_free { turn } else { turn.sin() * GREATEST_TURN };
    let placement = pose.placement(painter, at, yaw, seen.scale);

    let dress = |figure: &mut Figure| {
        move_parts(figure, &pose, seen.track.pace * wave(seen.track.strides, 0.6), time);
        figure.outline(hues::INK, 1.3).tint(hues::VOID, 0.85 * ramp(presence, 0.5, 0.0));
    };
    let mut figure = painter.figure(seen.model, placement);
    dress(&mut figure);
    let head = placement.transform_point3(Vec3::Y * figure.model.top * 0.92);
    monsters::afflictions(painter, moment, boss, &mut figure, head);
    monsters::flash(moment, &seen.track, &pose, &mut figure, FLASH);
    if let Some(nemesis) = &finale.nemesis {
        scars(painter, spec, placement, nemesis.escapes);
        monsters::badge(painter, moment, boss, head + Vec3::Y * 0.3, 1.3 * presence);
        figure.outline(hues::SPELL.lerp(hues::INK, 0.6), 1.5);
    }
    painter.frame.add(Layer::Actors, &figure);
    painter.shadow(at + Vec3::Y * (pose.rise - 0.3).max(0.0), boss.body.radius * 1.5 * presence);
    if presence > 0.8 && pose.rise > -0.5 {
        fire_and_steam(painter, spec, &figure, placement, (!slumped).then_some(temper + pose.menace));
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

/// From 0 out of sight to 1 on stage.
fn presence(moment: &Moment, boss: &Monster) -> f32 {
    match boss.activity {
        Activity::Arriving(timer) => ease_in_out(moment.progress(timer) / COME_IN),
        Activity::Leaving(timer) => 1.0 - moment.progress(timer).powi(2),
        _ => 1.0,
    }
}

/// Moves a boss that is `away`, from 0 to 1, on its way in or out.
fn travel(painter: &mut Painter, spec: &BossSpec, away: f32, at: &mut Vec3, pose: &mut Pose) {
    let hue = rgb(spec.colour);
    match spec.passage {
        Passage::Rolls => {
            at.z = at.z.lerp(OFF_STAGE, away);
            pose.swell -= 0.5 * away;
        }
        Passage::Dives => {
            whirl(painter, *at, 3.2 * arch(away).sqrt(), hue);
            (pose.rise, pose.spin, pose.swell) = (pose.rise - 4.5 * away, 360.0 * away, -0.5 * away);
        }
        Passage::Blasts => {
            pose.rise += 18.0 * away * away;
            for side in [-0.9, 0.0, 0.9] {
                painter.plume(
                    *at + vec3(side, pose.rise, 0.5),
                    vec3(side, -2.6, 0.0),
                    0.6 * away.sqrt(),
                    4.0,
                    hue,
                );
            }
        }
        Passage::Bounds => {
            at.x += 11.0 * away;
            (pose.rise, pose.roll) = (pose.rise + 2.0 * wave(away, 1.5).abs(), 12.0 * wave(away, 3.0));
        }
        Passage::Flutters => {
            *at += heading(away * 7.0) * 3.5 * away;
            (pose.rise, pose.roll, pose.swell) =
                (pose.rise + 9.0 * away, 25.0 * wave(away, 1.0), -away * away);
            painter.motes(*at + Vec3::Y * pose.rise, 2.0, 10, hue);
        }
    }
}

/// A pool on the floor, with rings that run in to its middle.
pub(super) fn whirl(painter: &mut Painter, at: Vec3, radius: f32, hue: Vec3) {
    painter.frame.marks.disc(at, radius, sheer(hue, 0.85));
    for ring in painter.cycle(3, 1.6, 0.0).map(|age| radius * (1.0 - age)) {
        painter.frame.marks.ring(at, [ring * 0.93, ring], sheer(hues::WHITE, 0.8));
    }
}

/// Those of any monster, but that so great a body flaps slowly, and has two arms of its own.
pub(super) fn move_parts(figure: &mut Figure, pose: &Pose, step: f32, time: f32) {
    let Pose { swing, slack, .. } = *pose;
    let (idle, raise) = (wave(time, 0.5), (-swing).max(0.0));
    pose.move_parts(figure, step * 0.6, time);
    figure
        .turn("head", vec3(-2.0 + 9.0 * swing + 15.0 * slack, 0.0, 5.0 * wave(time, 0.35) + 9.0 * slack))
        .turn("wing", vec3(0.0, 10.0 + 18.0 * wave(time, 1.4) * (1.0 - slack) - 30.0 * swing, -25.0 * slack))
        .turn(
            "staff_arm",
            vec3(32.0 * swing + 25.0 * slack, 0.0, 6.0 + 5.0 * idle - 20.0 * raise + 42.0 * slack),
        )
        .turn("lamp_arm", vec3(18.0 * swing, 0.0, 4.0 + 6.0 * idle + 26.0 * raise - 30.0 * slack));
}

/// A nemesis wears a plaster for each time that it got away.
fn scars(painter: &mut Painter, spec: &BossSpec, body: Affine3A, escapes: u8) {
    for offset in PLASTERS.iter().take(escapes.into()) {
        let on_face = body
            * Affine3A::from_translation(
                Vec3::from(spec.eye) * vec3(offset.x, 1.0, 1.0) + offset.with_x(0.0),
            );
        let plaster = painter.figure(painter.kit.stock.plaster, on_face);
        painter.frame.add(Layer::Actors, &plaster);
    }
}

/// The steam takes on its colour and the eyes burn brighter with `fury`. With none, it is beaten and only smokes.
fn fire_and_steam(
    painter: &mut Painter,
    spec: &BossSpec,
    figure: &Figure,
    body: Affine3A,
    fury: Option<f32>,
) {
    let hue = rgb(spec.colour);
    let steam = fury.map_or(hues::SHADOW.lerp(hues::SMOKE, 0.4), |fury| hues::WHITE.lerp(hue, 0.25 * fury));
    let hertz = if fury.is_some() { 1.0 } else { 0.5 };
    for vent in spec.vents.iter().map(|&vent| Vec3::from(vent)) {
        let drift = vec3(0.8 * vent.x.signum(), 0.2 + 0.25 * vent.y, 0.1);
        painter.plume(body.transform_point3(vent), drift, 0.18 + 0.04 * vent.y, hertz, steam);
    }
    let Some(fury) = fury else { return };
    let fire = hue * hue * 0.3 * (1.0 + fury / 2.0);
    for side in [-1.0, 1.0] {
        painter.glow(
            body.transform_point3(Vec3::from(spec.eye) * vec3(side, 1.0, 1.0)),
            0.45 + 0.3 * fury,
            fire,
        );
    }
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
