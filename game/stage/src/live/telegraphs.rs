//! Warnings on the floor: the rim says where at once, and the fill says when.

use std::f32::consts::{FRAC_PI_2, TAU};

use content::Effect;
use world::{Shape, Telegraph, Warning};

use super::Moment;
use crate::flats::Flats;
use crate::hues::{CREAM, DANGER, FIRE, SPELL};
use crate::math::*;
use crate::painter::Painter;

/// Widths of the cream rim, which does not rely on hue, and of the red line on it.
const RIMS: [f32; 2] = [0.16, 0.09];
const CHEVRON_EVERY: f32 = 0.95;
const BOMB_FLIGHT_SECONDS: f32 = 0.85;

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    let time = painter.time();
    for telegraph in &moment.scene.telegraphs {
        let (marks, shape, due) =
            (&mut painter.frame.marks, telegraph.shape, moment.progress(telegraph.timer));
        match telegraph.warning {
            Warning::Blow | Warning::Charge => danger(marks, shape, due, time),
            Warning::Bomb { from } => {
                danger(marks, shape, due, time);
                bomb(painter, moment, telegraph, from);
            }
            Warning::Shot => sight_line(marks, shape, due),
            Warning::Ring { first } => spokes(marks, moment, telegraph, first),
            Warning::Spell => {
                fill(marks, shape, due, [sheer(SPELL, 0.2), sheer(SPELL, 0.6)]);
                rim(marks, shape, RIMS[1], sheer(SPELL, 1.0));
            }
        }
    }
}

fn danger(marks: &mut Flats, shape: Shape, due: f32, time: f32) {
    fill(marks, shape, 1.0, [sheer(DANGER, 0.66), sheer(DANGER, 0.62)]);
    fill(marks, shape, due, [sheer(FIRE, 0.9), sheer(DANGER, 0.95)]);
    rim(marks, shape, RIMS[0], sheer(CREAM, 1.0));
    rim(marks, shape, RIMS[1], sheer(DANGER.lerp(CREAM, ramp(due, 0.85, 1.0)), 1.0));
    let (from, along, length, size): (_, _, _, &dyn Fn(f32) -> f32) = match shape {
        Shape::Circle { .. } => return,
        Shape::Lane { from, to, width } => {
            (from, (to - from).normalize_or_zero(), from.distance(to), &move |_| width * 0.27)
        }
        Shape::Wedge { at, direction, reach, half_arc } => {
            (at, direction, reach - 0.4, &move |far| far * half_arc * 0.45)
        }
    };
    let first = (time * 1.5).fract() * CHEVRON_EVERY;
    for far in (0..).map(|step| first + step as f32 * CHEVRON_EVERY).take_while(|&far| far < length) {
        let alpha = 0.85 * ramp(far, 0.4, 1.0) * ramp(far, length, length - 0.4);
        marks.chevron(
            lift(from + along * far, 0.0),
            lift(along, 0.0),
            size(far).min(0.5),
            sheer(CREAM, alpha),
        );
    }
}

/// The first `share` of a shape, from where its attack comes, shading from `near` to `far`.
pub fn fill(marks: &mut Flats, shape: Shape, share: f32, [near, far]: [Vec4; 2]) {
    match shape {
        Shape::Circle { at, radius } => {
            marks.arc(lift(at, 0.0), [0.0, radius * share], [0.0, TAU], [near, far])
        }
        Shape::Wedge { at, direction, reach, half_arc } => {
            marks.arc(lift(at, 0.0), [0.0, reach * share], about(direction, half_arc), [near, far]);
        }
        Shape::Lane { from, to, width } => {
            let (side, end) =
                (lift((to - from).perp().normalize_or_zero() * width / 2.0, 0.0), from.lerp(to, share));
            marks.ribbon(1, |t| {
                [-side, side].map(|side| (lift(from.lerp(end, t), 0.0) + side, near.lerp(far, t)))
            });
            marks.arc(lift(end, 0.0), [0.0, width / 2.0], about(to - from, FRAC_PI_2), [far; 2]);
        }
    }
}

fn rim(marks: &mut Flats, shape: Shape, width: f32, colour: Vec4) {
    let astride = |radius: f32| [radius - width / 2.0, radius + width / 2.0];
    match shape {
        Shape::Circle { at, radius } => marks.ring(lift(at, 0.0), astride(radius), colour),
        Shape::Wedge { at, direction, reach, half_arc } => {
            let (at, sweep) = (lift(at, 0.0), about(direction, half_arc));
            sweep
                .into_iter()
                .for_each(|edge| marks.stroke(at, at + heading(edge) * (reach + width / 2.0), width, colour));
            marks.arc(at, astride(reach), sweep, [colour; 2]);
        }
        Shape::Lane { from, to, width: lane } => {
            let side = (to - from).perp().normalize_or_zero() * lane / 2.0;
            [-side, side]
                .into_iter()
                .for_each(|side| marks.stroke(lift(from + side, 0.0), lift(to + side, 0.0), width, colour));
            marks.arc(lift(to, 0.0), astride(lane / 2.0), about(to - from, FRAC_PI_2), [colour; 2]);
        }
    }
}

/// The yaws to either side of a direction.
fn about(direction: Vec2, half_arc: f32) -> [f32; 2] {
    [yaw_of(direction) - half_arc, yaw_of(direction) + half_arc]
}

/// Lighter than a blow's mark, as the lane itself does no harm.
fn sight_line(marks: &mut Flats, shape: Shape, due: f32) {
    fill(marks, shape, 1.0, [sheer(DANGER, 0.42), sheer(DANGER, 0.3)]);
    fill(marks, shape, due, [sheer(FIRE, 0.6), sheer(DANGER, 0.85)]);
    rim(marks, shape, 0.045, sheer(CREAM, 0.9));
}

/// Shows the ways that the next ripple of shots will take.
fn spokes(marks: &mut Flats, moment: &Moment, telegraph: &Telegraph, first: f32) {
    let (Shape::Circle { at, radius }, &Effect::Ring { count, interval, .. }) =
        (telegraph.shape, &telegraph.blow.attack.spec(moment.content).effect)
    else {
        return;
    };
    let is_sooner = |other: &Telegraph| {
        other.blow.owner == telegraph.blow.owner
            && other.timer.left() < telegraph.timer.left() - interval / 2.0
    };
    if moment.scene.telegraphs.iter().any(is_sooner) {
        return;
    }
    let due = moment.progress(telegraph.timer);
    danger(marks, telegraph.shape, due, 0.0);
    for spoke in 0..count {
        let out = lift(world::heading(first + TAU * f32::from(spoke) / f32::from(count)), 0.0);
        let at = lift(at, 0.0) + out * (radius + 0.2 + 0.35 * due);
        marks.chevron(at - out * 0.05, out, 0.27, sheer(CREAM, 1.0));
        marks.chevron(at, out, 0.2, sheer(DANGER, 1.0));
    }
}

fn bomb(painter: &mut Painter, moment: &Moment, telegraph: &Telegraph, from: Vec2) {
    let flight = BOMB_FLIGHT_SECONDS.min(telegraph.timer.length);
    let t = 1.0 - (telegraph.timer.length - moment.elapsed(telegraph.timer)) / flight;
    if t > 0.0 {
        let from_boss = moment.scene.boss().is_some_and(|boss| boss.id == telegraph.blow.owner);
        let (model, start) =
            if from_boss { (painter.kit.stock.orb, 4.0) } else { (painter.kit.stock.droplet, 1.0) };
        let path =
            |t: f32| lift(from.lerp(telegraph.shape.origin(), t), start * (1.0 - t) + 3.2 * arch(t) + 0.2);
        painter.shadow(path(t), 0.3);
        painter.thing(model, path(t), 0.0, 1.35);
        let eye = painter.frame.view.eye;
        painter.frame.trails.tail(eye, [path(t - 0.03), path((t - 0.18).max(0.0))], 0.36, sheer(FIRE, 0.7));
    }
}
