//! Warnings on the floor: the rim says where at once, and the fill says when.
//!
//! None relies on hue. What will hurt has a solid rim, light on dark so that it shows on any floor,
//! and arrows; what will not has a broken rim.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use content::Effect;
use world::{Shape, Telegraph, Warning};

use super::Moment;
use crate::flats::Flats;
use crate::hues::{CREAM, DANGER, FIRE, INK, SPELL, WHITE};
use crate::math::*;
use crate::painter::Painter;

/// Widths of the dark rim, of the cream one on it, and of the red line on that.
const RIMS: [f32; 3] = [0.25, 0.16, 0.06];
const CHEVRON_EVERY: f32 = 0.95;
const DASH_EVERY: f32 = 0.5;
const BOMB_FLIGHT_SECONDS: f32 = 0.85;
/// A mark is faint while it is further off than the second of these, so that a series shows its order.
const PRESSING_SECONDS: [f32; 2] = [0.9, 1.5];

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    let time = painter.time();
    for (_, swathe) in moment.scene.swathes(moment.content) {
        fill(&mut painter.frame.marks, swathe, 1.0, [sheer(DANGER, 0.34), sheer(DANGER, 0.2)]);
        rim(&mut painter.frame.marks, swathe, 0.05, sheer(INK, 0.6));
    }
    // Backwards, so that of a series the soonest lies on top.
    for telegraph in moment.scene.telegraphs.iter().rev() {
        let (marks, shape, due) =
            (&mut painter.frame.marks, telegraph.shape, moment.progress(telegraph.timer));
        let weight = 1.0 - 0.65 * ramp(telegraph.timer.left(), PRESSING_SECONDS[0], PRESSING_SECONDS[1]);
        match telegraph.warning {
            Warning::Blow | Warning::Charge => danger(marks, shape, due, weight, time),
            Warning::Bomb { from } => {
                danger(marks, shape, due, weight, time);
                bomb(painter, moment, telegraph, from);
            }
            Warning::Blast => danger(marks, shape, due, 1.0, time),
            Warning::Shot | Warning::Wire { .. } => sight_line(marks, shape, due),
            Warning::Beam { turn } => {
                sight_line(marks, shape, due);
                swing_arrows(marks, shape, turn, time);
            }
            Warning::Ring { first } => spokes(marks, moment, telegraph, first),
            Warning::Wind { speed } => {
                fill(marks, shape, due, [sheer(WHITE, 0.25), sheer(WHITE, 0.1)]);
                harmless_rim(marks, shape, 1.0);
                draught(marks, shape, time * speed.signum(), speed, 0.6);
            }
            Warning::Spell => {
                fill(marks, shape, due, [sheer(SPELL, 0.2), sheer(SPELL, 0.6)]);
                harmless_rim(marks, shape, 1.0);
            }
        }
    }
}

pub(super) fn danger(marks: &mut Flats, shape: Shape, due: f32, weight: f32, time: f32) {
    fill(marks, shape, 1.0, [sheer(DANGER, 0.62 * weight), sheer(DANGER, 0.58 * weight)]);
    fill(marks, shape, due, [sheer(FIRE, 0.9 * weight), sheer(DANGER, 0.95 * weight)]);
    hurtful_rim(marks, shape, due, weight);
    let arrow = sheer(CREAM, 0.9 * weight);
    let (from, along, length, size): (_, _, _, &dyn Fn(f32) -> f32) = match shape {
        Shape::Circle { at, radius } => {
            return wreath(marks, at, radius * (0.72 - 0.3 * due), -radius * 0.2, arrow);
        }
        Shape::Band { at, inner, outer } => {
            return wreath(marks, at, inner + ((outer - inner) / 2.0).min(1.5), -0.4, arrow);
        }
        Shape::Lane { from, to, width } => {
            (from, (to - from).normalize_or_zero(), from.distance(to), &move |_| width * 0.27)
        }
        Shape::Wedge { at, direction, reach, half_arc } => {
            (at, direction, reach - 0.4, &move |far| far * half_arc * 0.45)
        }
    };
    for (far, alpha) in procession(length, time * 1.5) {
        marks.chevron(lift(from + along * far, 0.0), lift(along, 0.0), size(far).min(0.5), arrow * alpha);
    }
}

/// Evenly spaced distances that have moved on by `travelled`, each with an opacity that fades at the ends.
fn procession(length: f32, travelled: f32) -> impl Iterator<Item = (f32, f32)> {
    let distances = (0..).map(move |step| travelled.rem_euclid(CHEVRON_EVERY) + step as f32 * CHEVRON_EVERY);
    distances
        .take_while(move |&far| far < length)
        .map(move |far| (far, ramp(far, 0.4, 1.0) * ramp(far, length, length - 0.4)))
}

/// A circle of arrows, which point inwards if their size is negative.
fn wreath(marks: &mut Flats, at: Vec2, radius: f32, size: f32, colour: Vec4) {
    let count = if radius > 1.8 { 16 } else { 4 };
    for out in (0..count).map(|index| heading((index as f32 + 0.5) * TAU / count as f32)) {
        marks.chevron(lift(at, 0.0) + out * radius, out * size.signum(), size.abs().min(0.4), colour);
    }
}

/// The arrows of a wind, which blows inwards if its speed is negative.
pub(super) fn draught(marks: &mut Flats, shape: Shape, travelled: f32, speed: f32, alpha: f32) {
    let (reach, [first, last], rays) = match shape {
        Shape::Wedge { direction, reach, half_arc, .. } => (reach, about(direction, half_arc), 3),
        Shape::Circle { radius, .. } => (radius, [0.0, TAU], 10),
        Shape::Band { .. } | Shape::Lane { .. } => return,
    };
    for out in (0..rays).map(|ray| heading(first.lerp(last, (ray as f32 + 0.5) / rays as f32))) {
        for (far, shown) in procession(reach / 2.0, travelled / 2.0) {
            let (at, way) = (lift(shape.origin(), 0.0) + out * far * 2.0, out * speed.signum());
            marks.chevron(at - way * 0.07, way, 0.36, sheer(INK, 0.6 * shown * alpha));
            marks.chevron(at, way, 0.3, sheer(WHITE, shown * alpha));
        }
    }
}

/// Which way a beam will swing.
fn swing_arrows(marks: &mut Flats, shape: Shape, turn: f32, time: f32) {
    let Shape::Lane { from, to, .. } = shape else { return };
    let along = (to - from).normalize_or_zero();
    let side = lift(along.perp() * turn.signum(), 0.0);
    for (far, _) in procession(from.distance(to) / 1.6, 0.7) {
        let at = lift(from + along * far * 1.6, 0.0) + side * (0.5 + 0.4 * (time * 2.0).fract());
        marks.chevron(at - side * 0.06, side, 0.36, sheer(INK, 0.9));
        marks.chevron(at, side, 0.28, sheer(CREAM, 1.0));
    }
}

pub(super) fn hurtful_rim(marks: &mut Flats, shape: Shape, due: f32, weight: f32) {
    for (width, hue) in RIMS.into_iter().zip([INK, CREAM, DANGER.lerp(CREAM, ramp(due, 0.85, 1.0))]) {
        rim(marks, shape, width * weight, sheer(hue, 1.0));
    }
}

pub(super) fn harmless_rim(marks: &mut Flats, shape: Shape, alpha: f32) {
    let (at, radius, [first, last]) = match shape {
        Shape::Circle { at, radius } | Shape::Band { at, outer: radius, .. } => (at, radius, [-PI, PI]),
        Shape::Wedge { at, direction, reach, half_arc } => (at, reach, about(direction, half_arc)),
        Shape::Lane { .. } => return,
    };
    let dashes = ((last - first) * radius / DASH_EVERY).ceil();
    let point = |dash: f32| lift(at, 0.0) + heading(first.lerp(last, dash / dashes)) * radius;
    for dash in (0..dashes as u16).map(f32::from) {
        marks.stroke(point(dash - 0.06), point(dash + 0.56), 0.15, sheer(INK, 0.7 * alpha));
        marks.stroke(point(dash), point(dash + 0.5), 0.08, sheer(WHITE, alpha));
    }
}

/// The first `share` of a shape, from where its attack comes, shading from `near` to `far`.
pub fn fill(marks: &mut Flats, shape: Shape, share: f32, [near, far]: [Vec4; 2]) {
    match shape {
        Shape::Circle { at, radius } => {
            marks.arc(lift(at, 0.0), [0.0, radius * share], [0.0, TAU], [near, far])
        }
        Shape::Band { at, inner, outer } => {
            marks.arc(lift(at, 0.0), [inner, inner.lerp(outer, share)], [0.0, TAU], [near, far])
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
        Shape::Band { at, inner, outer } => {
            [inner, outer].into_iter().for_each(|edge| marks.ring(lift(at, 0.0), astride(edge), colour))
        }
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
    rim(marks, shape, 0.11, sheer(INK, 0.75));
    rim(marks, shape, 0.05, sheer(CREAM, 1.0));
}

/// Shows the ways that the next ripple of shots will take.
fn spokes(marks: &mut Flats, moment: &Moment, telegraph: &Telegraph, first: f32) {
    let (Shape::Circle { at, radius }, &Effect::Ring { count, interval, .. }) =
        (telegraph.shape, &telegraph.blow.attack.spec(moment.content).effect)
    else {
        return;
    };
    let is_sooner = |other: &Telegraph| {
        (other.blow.owner, other.blow.attack) == (telegraph.blow.owner, telegraph.blow.attack)
            && other.timer.left() < telegraph.timer.left() - interval / 2.0
    };
    if moment.scene.telegraphs.iter().any(is_sooner) {
        return;
    }
    let due = moment.progress(telegraph.timer);
    danger(marks, telegraph.shape, due, 1.0, 0.0);
    for spoke in 0..count {
        let out = lift(world::heading(first + TAU * f32::from(spoke) / f32::from(count)), 0.0);
        let at = lift(at, 0.0) + out * (radius + 0.2 + 0.35 * due);
        marks.chevron(at - out * 0.05, out, 0.29, sheer(INK, 1.0));
        marks.chevron(at, out, 0.21, sheer(CREAM, 1.0));
    }
}

fn bomb(painter: &mut Painter, moment: &Moment, telegraph: &Telegraph, from: Vec2) {
    let flight = BOMB_FLIGHT_SECONDS.min(telegraph.timer.length);
    let t = 1.0 - (telegraph.timer.length - moment.elapsed(telegraph.timer)) / flight;
    let model = telegraph.blow.attack.spec(moment.content).effect.model();
    // The slain have nothing else to throw.
    let model = model.and_then(|name| painter.kit.library.id(name)).unwrap_or(painter.kit.stock.skull);
    if t > 0.0 {
        let from_boss = moment.scene.boss().is_some_and(|boss| boss.id == telegraph.blow.owner);
        let start = if from_boss { 4.0 } else { 1.0 };
        let path =
            |t: f32| lift(from.lerp(telegraph.shape.origin(), t), start * (1.0 - t) + 3.2 * arch(t) + 0.2);
        painter.shadow(path(t), 0.3);
        painter.thing(model, path(t), 0.0, 1.35);
        let eye = painter.frame.view.eye;
        painter.frame.trails.tail(eye, [path(t - 0.03), path((t - 0.18).max(0.0))], 0.36, sheer(FIRE, 0.7));
    }
}
