//! What attacks leave in force. As with telegraphs, what hurts has a solid rim, and what does not a broken one.

use world::{Shape, Zone, ZoneKind};

use super::Moment;
use super::telegraphs::{draught, fill, harmless_rim, hurtful_rim};
use crate::hues::{DANGER, FIRE, INK, SHADOW, SPARK, SPELL, WHITE};
use crate::math::*;
use crate::painter::{Painter, colour};

const HEIGHT: f32 = 0.55;
/// To spread, and to dry up.
const FADE_SECONDS: f32 = 0.2;
const BUBBLES_A_TILE: f32 = 4.0;

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    for zone in &moment.scene.zones {
        let grown = ease_out(moment.elapsed(zone.timer) / FADE_SECONDS).min(zone.timer.left() / FADE_SECONDS);
        match (zone.kind, zone.shape) {
            (ZoneKind::Scalding, shape) => {
                puddle(painter, shape, grown, [FIRE, DANGER, SPARK]);
                hurtful_rim(&mut painter.frame.marks, shape, 0.0, 0.7 * grown);
            }
            (ZoneKind::Sticky, shape) => {
                puddle(painter, shape, grown, [SPELL.lerp(SHADOW, 0.4), SHADOW, SPELL.lerp(WHITE, 0.4)]);
                harmless_rim(&mut painter.frame.marks, shape, grown);
            }
            (ZoneKind::Mine, _) => mine(painter, moment, zone),
            (ZoneKind::Wind { speed }, shape) => {
                fill(&mut painter.frame.marks, shape, 1.0, [sheer(WHITE, 0.3 * grown), sheer(WHITE, 0.05)]);
                draught(&mut painter.frame.marks, shape, speed * painter.frame.time, speed, grown);
            }
            (ZoneKind::Beam { .. }, Shape::Lane { from, to, width }) => {
                beam(painter, [from, to], width * grown)
            }
            (ZoneKind::Wire { .. }, Shape::Lane { from, to, .. }) => {
                fill(&mut painter.frame.marks, zone.shape, 1.0, [sheer(DANGER, 0.6); 2]);
                wire(painter, [from, to]);
            }
            (ZoneKind::Drag { .. }, Shape::Lane { from, to, .. }) => {
                for (width, hue) in [(0.26, INK), (0.17, DANGER.lerp(WHITE, 0.4))] {
                    painter.line(lift(from, HEIGHT), lift(to, HEIGHT), width, colour(hue, 1.0));
                }
            }
            _ => {}
        }
    }
}

fn puddle(painter: &mut Painter, shape: Shape, grown: f32, [middle, edge, bubble]: [Vec3; 3]) {
    fill(&mut painter.frame.marks, shape, grown, [sheer(middle, 0.85), sheer(edge, 0.8)]);
    let (from, to, reach) = match shape {
        Shape::Circle { at, radius } => (at, at, radius * 0.7),
        Shape::Lane { from, to, width } => (from, to, width * 0.35),
        Shape::Band { .. } | Shape::Wedge { .. } => return,
    };
    let count = ((reach + from.distance(to) / 2.0) * BUBBLES_A_TILE) as u8 + 1;
    for (index, age) in (0u8..).map(f32::from).zip(painter.cycle(count, 0.7, from.x)) {
        let out = heading(index * 2.4 + from.y) * reach * (0.3 + 0.7 * noise(index, from.x));
        let (at, size) = (lift(from.lerp(to, noise(from.y, index)), 0.0) + out, 0.2 * age * grown);
        painter.frame.marks.ring(at, [size * age * 0.8, size], sheer(bubble, ramp(age, 1.0, 0.8)));
    }
}

fn mine(painter: &mut Painter, moment: &Moment, zone: &Zone) {
    let (at, beat) = (lift(zone.shape.origin(), 0.0), wave(painter.time(), 1.5));
    fill(&mut painter.frame.marks, zone.shape, 1.0, [sheer(DANGER, 0.5 + 0.2 * beat); 2]);
    hurtful_rim(&mut painter.frame.marks, zone.shape, 0.0, 0.7);
    let model = zone.blow.attack.spec(moment.content).effect.model();
    if let Some(model) = model.and_then(|name| painter.kit.library.id(name)) {
        painter.thing(model, at + Vec3::Y * 0.25, 0.0, 1.25 + 0.08 * beat);
    }
}

fn beam(painter: &mut Painter, ends: [Vec2; 2], width: f32) {
    let ([from, to], time) = (ends.map(|end| lift(end, HEIGHT)), painter.time());
    painter.frame.marks.stroke(from.with_y(0.0), to.with_y(0.0), width * 1.2, sheer(DANGER, 0.55));
    let width = width * (0.8 + 0.06 * wave(time, 9.0));
    for (share, hue) in [(1.2, INK), (1.0, DANGER), (0.66, FIRE), (0.33, WHITE)] {
        painter.line(from, to, width * share, colour(hue, 1.0));
    }
    [from, to].into_iter().for_each(|end| painter.star(end, 6, width * 1.3, time * 9.0, FIRE));
}

fn wire(painter: &mut Painter, ends: [Vec2; 2]) {
    let [from, to] = ends.map(|end| lift(end, HEIGHT));
    let (kinks, crackle) = ((from.distance(to) * 2.0) as u8 + 2, (painter.time() * 10.0).floor());
    let side = (to - from).cross(Vec3::Y).normalize_or_zero();
    let kink = |index: u8| {
        let swerve = noise(crackle, index.into()) * if index.is_multiple_of(2) { 0.2 } else { -0.2 };
        from.lerp(to, f32::from(index) / f32::from(kinks)) + side * swerve
    };
    for (width, hue) in [(0.22, INK), (0.15, DANGER), (0.06, WHITE)] {
        (0..kinks).for_each(|index| painter.line(kink(index), kink(index + 1), width, colour(hue, 1.0)));
    }
}
