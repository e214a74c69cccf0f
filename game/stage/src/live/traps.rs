//! Traps: their parts move by name, and their reach is marked as a monster's would be.

use std::f32::consts::TAU;

use content::{Force, Reach};
use world::{Shape, Trap, TrapPhase};

use super::{Moment, telegraphs};
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::Painter;

/// How much of a trap's moving part shows at rest.
const TIPS: f32 = 0.16;
/// These turn, where every other part sinks at rest and springs up to strike.
const TURNING_PARTS: [&str; 3] = ["arm", "blade", "whirl"];

pub(super) fn paint(painter: &mut Painter, moment: &Moment, trap: &Trap) {
    let (content, time) = (moment.content, painter.time());
    let (spec, age) = (&content.traps[trap.kind], (moment.scene.room.age - moment.lag()).max(0.0));
    let Some(model) = painter.kit.library.id(&spec.model) else { return };
    let (phase, zone) = (trap.phase(content, age), trap.zone(content, age));
    let (at, yaw) = match (spec.reach, zone) {
        (Reach::Track { .. }, Some(zone)) => (zone.origin(), 0.0),
        (Reach::Jet { .. }, _) => (trap.at, yaw_of(trap.facing)),
        _ => (trap.at, 0.0),
    };
    let mut figure = painter.figure(model, place(lift(at, 0.0), yaw.to_degrees(), 1.0));
    let out = match phase {
        _ if spec.rest == 0.0 => 1.0,
        TrapPhase::Resting(t) => 1.0 - ease_out(t * 5.0),
        TrapPhase::Warning(t) => 0.22 * t + 0.05 * wave(time, 11.0),
        TrapPhase::Striking(t) => overshoot(0.3 + t * 7.0) + 0.02 * wave(time, 6.0),
    };
    let model = figure.model;
    for part in model.parts.iter().filter(|part| !TURNING_PARTS.contains(&part.name.as_str())) {
        figure.raise(&part.name, (out - 1.0) * (model.top - TIPS));
    }
    let spin = |degrees_a_second: f32| time * degrees_a_second % 360.0;
    figure
        .turn("steam", Vec3::Y * spin(200.0))
        .turn("whirl", Vec3::Y * spin(-240.0))
        .turn("blade", Vec3::Z * spin(700.0));
    if let Some(Shape::Lane { from, to, .. }) = zone {
        figure.turn("arm", Vec3::Y * yaw_of(to - from).to_degrees());
    }
    // What moves about needs an outline to be seen coming.
    let moves = matches!(spec.reach, Reach::Track { .. } | Reach::Arm { .. });
    painter
        .frame
        .add(if moves { Layer::Things } else { Layer::Traps }, figure.outline(hues::INK, f32::from(moves)));
    if matches!(phase, TrapPhase::Striking(_)) && model.part("steam").is_some() {
        painter.plume(lift(at, 0.8), Vec3::Y * 0.9, 0.2, 1.6, hues::WHITE);
    }
    mark_reach(painter, trap, spec.reach, phase, zone);
    if let (Some(force), TrapPhase::Striking(_)) = (spec.force, phase) {
        mark_force(painter, trap, force);
    }
}

fn mark_reach(painter: &mut Painter, trap: &Trap, reach: Reach, phase: TrapPhase, zone: Option<Shape>) {
    let (at, time) = (lift(trap.at, 0.0), painter.time());
    let marks = &mut painter.frame.marks;
    if let Reach::Track { .. } = reach {
        let along = lift(trap.facing, 0.0);
        for (width, hue) in [(0.44, hues::SPARK), (0.26, hues::INK)] {
            marks.stroke(at - along * width, at + along * (trap.run + width), width, sheer(hue, 0.9));
        }
    }
    match (phase, zone, reach) {
        (TrapPhase::Warning(t), None, _) => {
            marks.stroke(at - Vec3::X * 0.5, at + Vec3::X * 0.5, 1.0, sheer(hues::DANGER, 0.25 + 0.4 * t))
        }
        (TrapPhase::Warning(t), Some(zone), _) => telegraphs::danger(marks, zone, t, 1.0, time),
        (TrapPhase::Striking(_), Some(zone), Reach::Track { .. } | Reach::Arm { .. }) => {
            telegraphs::fill(marks, zone, 1.0, [sheer(hues::DANGER, 0.5); 2])
        }
        (TrapPhase::Striking(t), Some(zone), _) => blaze(painter, zone, ramp(t, 1.0, 0.75)),
        _ => {}
    }
}

/// Fire over all of a shape, at a strength from 0 to 1.
pub(super) fn blaze(painter: &mut Painter, zone: Shape, strength: f32) {
    let heat = [hues::FIRE, hues::DANGER.lerp(hues::FIRE, 0.4)].map(|hue| sheer(hue, 0.9 * strength));
    telegraphs::fill(&mut painter.frame.marks, zone, 1.0, heat);
    let flames = match zone {
        Shape::Lane { from, to, .. } => (from.distance(to) * 1.2) as u8,
        _ => 8,
    };
    for flame in (0..flames).map(f32::from) {
        let (share, luck) = ((flame + 0.5) / f32::from(flames), noise(flame, zone.origin().x));
        let at = match zone {
            Shape::Lane { from, to, width } => {
                from.lerp(to, share) + (to - from).perp().normalize_or_zero() * width * (luck - 0.5) * 0.6
            }
            _ => {
                zone.origin()
                    + Vec2::from_angle(share * TAU) * zone.distance(zone.origin()) * (0.3 + 0.5 * luck)
            }
        };
        let age = (painter.time() * 2.6 + luck).fract();
        let hue = hues::CREAM.lerp(hues::GOLD, (age * 2.0).min(1.0));
        painter.puff(lift(at, 0.2 + age * 0.9), 0.36 * strength * arch(age).sqrt(), hue, 0.95);
    }
}

fn mark_force(painter: &mut Painter, trap: &Trap, force: Force) {
    let at = lift(trap.at, 0.0);
    match force {
        Force::Carry { speed } => {
            let (along, age) = (lift(trap.facing, 0.0), (painter.time() * speed).fract());
            painter.frame.marks.chevron(at + along * (age - 0.5), along, 0.27, sheer(hues::SPARK, 0.95));
        }
        Force::Pull { radius, .. } => {
            painter.frame.marks.soft_ring(at, [0.5, radius], 0.8, sheer(hues::HERO, 0.35));
            for age in painter.cycle(3, 0.8, 0.0) {
                let radius = radius * (1.0 - age * 0.85);
                painter.frame.marks.ring(at, [radius - 0.08, radius], sheer(hues::WHITE, 0.8 * arch(age)));
            }
        }
        Force::Warp => painter.motes(at + Vec3::Y * 0.2, 0.4, 3, hues::SPELL.lerp(hues::WHITE, 0.5)),
        Force::Fling { .. } => {}
    }
}
