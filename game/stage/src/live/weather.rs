//! A biome's air, and its hazard.

use std::f32::consts::TAU;

use content::{Air, HazardEffect};
use world::{HazardPhase, Shape};

use super::{Moment, telegraphs, traps};
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};

const SPECK_SECONDS: f32 = 4.5;
const WATER: Vec3 = rgb(0x1596E0);
/// How far outside the room the middle of a train begins and ends its run.
const RUN_UP: f32 = 7.0;
const DARKEST: f32 = 0.72;

/// Returns how much darkness covers the room.
pub(super) fn paint(painter: &mut Painter, moment: &Moment) -> f32 {
    let room = &moment.scene.room;
    let (biome, size) = (&moment.content.biomes[room.biome], room.layout.size.as_vec2());
    biome.air.iter().for_each(|air| specks(painter, air, size));
    let Some(hazard) = room.hazard.as_ref().filter(|hazard| hazard.phase != HazardPhase::Resting) else {
        return 0.0;
    };
    let (t, strikes, time) =
        (moment.progress(hazard.timer), hazard.phase == HazardPhase::Striking, painter.time());
    // It swells through the warning, and dies away at the end of the strike.
    let strength = if strikes { ramp(hazard.timer.left(), 0.0, 0.4) } else { t };
    for &zone in &hazard.zones {
        match &biome.hazard.effect {
            HazardEffect::Train { model, .. } if strikes => train(painter, model, zone, size.x, t),
            HazardEffect::Scorch { .. } if strikes => traps::blaze(painter, zone, strength),
            HazardEffect::Train { .. } | HazardEffect::Scorch { .. } => {
                telegraphs::danger(&mut painter.frame.marks, zone, t, 1.0, time)
            }
            HazardEffect::Tide { .. } => tide(painter, zone, size, strength),
            HazardEffect::Gale { .. } => gale(painter, hazard.direction, size, strength, strikes),
            HazardEffect::Blackout { model, .. } => {
                haven(painter, model, zone, if strikes { 1.0 } else { t })
            }
        }
    }
    if matches!(biome.hazard.effect, HazardEffect::Blackout { .. }) {
        DARKEST * ease_out(strength)
    } else {
        0.0
    }
}

fn specks(painter: &mut Painter, air: &Air, size: Vec2) {
    let drift = Vec3::from(air.drift);
    for speck in (0..air.count).map(f32::from) {
        let turns = painter.time() / SPECK_SECONDS + noise(speck, 1.0);
        let (life, age) = (turns.floor(), turns.fract());
        let from = lift(vec2(noise(speck, life), noise(life + 7.0, speck)) * size, 0.3 + (-drift.y).max(0.0));
        let at = from + drift * age + Vec3::X * 0.25 * wave(age + speck * 0.3, 1.5);
        if let Some((spot, zoom)) = painter.spot(at) {
            let radius = air.size * zoom * (0.5 + 0.5 * noise(speck, 3.0));
            painter.canvas.disc(spot, radius, colour(rgb(air.colour), 0.9 * arch(age).sqrt()));
        }
    }
}

fn train(painter: &mut Painter, model: &str, lane: Shape, width: f32, t: f32) {
    let Some(model) = painter.kit.library.id(model) else { return };
    let x = width / 2.0 + (width / 2.0 + RUN_UP) * (2.0 * t - 1.0);
    let placement = place(vec3(x, 0.0, lane.origin().y), 90.0, 1.0);
    let mut figure = painter.figure(model, placement);
    painter.frame.add(Layer::Things, figure.outline(hues::WHITE, 1.0));
    telegraphs::fill(&mut painter.frame.marks, lane, 1.0, [sheer(hues::ICE, 0.7 * (1.0 - t * t)); 2]);
}

/// The water comes from the end wall of its half.
fn tide(painter: &mut Painter, half: Shape, size: Vec2, strength: f32) {
    let (wall, inwards) = if half.origin().y < size.y / 2.0 { (0.0, 1.0) } else { (size.y, -1.0) };
    let (depth, time) = (size.y / 2.0 * ease_in_out(strength), painter.time());
    let shore = |x: f32, back: f32| {
        vec3(x, 0.0, wall + inwards * (depth - back + 0.14 * wave(time * 0.5 + x * 0.4, 1.0)).max(0.0))
    };
    let marks = &mut painter.frame.marks;
    let (deep, shallow) = (sheer(WATER, 0.78), sheer(WATER.lerp(hues::ICE, 0.4), 0.6));
    marks.ribbon(32, |t| [(vec3(t * size.x, 0.0, wall), deep), (shore(t * size.x, 0.0), shallow)]);
    for (back, width, alpha) in [(0.0, 0.2, 0.95), (0.7, 0.08, 0.45), (2.0, 0.06, 0.25)] {
        marks.ribbon(32, |t| {
            [back, back + width].map(|back| (shore(t * size.x, back), sheer(hues::WHITE, alpha)))
        });
    }
    for (ripple, age) in painter.cycle(6, 0.5, 0.0).enumerate() {
        let at = shore(size.x * noise(ripple as f32, 1.0), depth * (0.15 + 0.7 * noise(ripple as f32, 2.0)));
        let hue = sheer(hues::WHITE, 0.6 * strength * (1.0 - age));
        painter.frame.marks.ring(at, [0.7 * age - 0.06, 0.7 * age], hue);
    }
}

fn gale(painter: &mut Painter, direction: Vec2, size: Vec2, strength: f32, strikes: bool) {
    let along = lift(direction, 0.0);
    for (gust, age) in painter.cycle(if strikes { 24 } else { 8 }, 1.1, 0.0).enumerate() {
        let luck = |question| noise(gust as f32, question);
        let at = vec3(size.x / 2.0, 0.3 + luck(1.0), size.y * luck(2.0)) + along * size.x * (age - 0.5) * 1.2;
        for (width, hue) in [(0.13, hues::HERO), (0.07, hues::WHITE)] {
            painter.line(
                at,
                at - along * (0.8 + luck(3.0) * 1.4),
                width,
                colour(hue, 0.7 * strength * arch(age)),
            );
        }
    }
    for row in [0.25, 0.5, 0.75] {
        for age in painter.cycle(3, 0.6, 0.0) {
            let at = vec3(size.x / 2.0, 0.0, size.y * row) + along * 5.0 * (age - 0.5);
            painter.frame.marks.chevron(at, along, 0.7, sheer(hues::HERO, 0.45 * strength * arch(age)));
        }
    }
}

/// A pool of light to run into. Its rim runs down with the time that is left.
fn haven(painter: &mut Painter, model: &str, pool: Shape, due: f32) {
    let (Some(model), Shape::Circle { at, radius }) = (painter.kit.library.id(model), pool) else { return };
    let (at, time) = (lift(at, 0.0), painter.time());
    let marks = &mut painter.frame.marks;
    marks.soft_ring(
        at,
        [0.0, radius + 0.2],
        0.5,
        sheer(hues::CREAM.lerp(hues::GOLD, 0.35), 0.75 * ease_out(due * 4.0)),
    );
    marks.arc(at, [radius, radius + 0.16], [0.0, TAU * (1.0 - due)], [sheer(hues::WHITE, 1.0); 2]);
    for out in (0..6).map(|arrow| heading(arrow as f32 / 6.0 * TAU)) {
        marks.chevron(
            at + out * (radius + 1.1 - 0.6 * (time * 1.5).fract()),
            -out,
            0.3,
            sheer(hues::CREAM, 0.9),
        );
    }
    let lantern = at + Vec3::Y * (2.6 + 0.1 * wave(time, 0.8));
    painter.thing(model, lantern, 0.3 * wave(time, 0.4), overshoot(due * 5.0));
    painter.glow(lantern, 1.8, hues::GOLD * 0.4);
}
