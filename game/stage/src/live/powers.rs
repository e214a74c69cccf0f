//! The hero's powers as they strike. Like the hero's shots, none is ever red.

use std::f32::consts::PI;

use content::{Element, Power};
use world::{PowerRef, Shape};

use super::Moment;
use super::cues::Cues;
use super::effects::Kind;
use crate::hues;
use crate::math::*;
use crate::painter::Painter;

const SWEEP_SECONDS: f32 = 0.26;
const BEAM_SECONDS: f32 = 0.42;
const BOOST_SECONDS: f32 = 0.7;
/// A wedge narrower than this, in radians to a side, is a thrust or a cone and not a swing.
const NARROW: f32 = 0.6;

/// A wedge or a lane that was struck, or with no shape, a boost.
#[derive(Clone, Copy)]
pub struct Flourish {
    when: f32,
    power: PowerRef,
    shape: Option<Shape>,
}

pub(super) fn hue(power: &Power) -> Vec3 {
    match power.element {
        Some(Element::Fire) => hues::GOLD,
        Some(Element::Frost) => hues::ICE,
        Some(Element::Daze) => hues::SPARK,
        None => hues::HERO,
    }
}

impl Cues<'_> {
    pub(super) fn flourish(&mut self, power: PowerRef, shape: Option<Shape>) {
        let when = self.effects.now;
        self.memory.flourishes.retain(|known| when - known.when < BOOST_SECONDS);
        self.memory.flourishes.push(Flourish { when, power, shape });
    }

    pub(super) fn burst(&mut self, power: PowerRef, at: Vec2, radius: f32) {
        let hue = hue(power.spec(self.content));
        self.sparkle(at, radius, hue);
        if at.distance(self.scene.hero.body.at) > 1.0 {
            let puff = Kind::Puff { size: 0.26, hue: hue.lerp(hues::WHITE, 0.6) };
            self.effects.burst(lift(at, 0.2), 7, vec2(radius * 3.6, 0.8), puff);
        }
        if power.is_of_class() {
            self.slam(at, radius / 2.0);
        }
    }
}

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    let hero = moment.place(&moment.scene.hero.body);
    for &Flourish { when, power, shape } in &moment.memory.flourishes {
        let (age, spec) = (moment.now - when, power.spec(moment.content));
        match shape {
            Some(Shape::Wedge { direction, reach, half_arc, .. }) if age < SWEEP_SECONDS => {
                let draw = if half_arc < NARROW { cone } else { crescent };
                let centre = hero + Vec3::Y * if painter.frame.view.close { 0.95 } else { 0.5 };
                let arc = Arc { centre, yaw: yaw_of(direction), half_arc, reach, hue: hue(spec) };
                draw(painter, &arc, age / SWEEP_SECONDS);
            }
            Some(Shape::Lane { from, to, width }) if age < BEAM_SECONDS => {
                beam(painter, spec, [from, to], width, age / BEAM_SECONDS);
            }
            None if age < BOOST_SECONDS && !painter.frame.view.close => {
                if let Some(upgrade) = power.upgrade() {
                    let t = age / BOOST_SECONDS;
                    let at = hero + vec3(0.75, 1.5 + 0.9 * ease_out(t), 0.0);
                    let icon = &moment.content.upgrades[upgrade].icon;
                    painter.sprite(icon, at, 0.8 * overshoot(t * 4.0), Vec2::X, ramp(t, 1.0, 0.7));
                }
            }
            _ => {}
        }
    }
}

struct Arc {
    centre: Vec3,
    yaw: f32,
    half_arc: f32,
    reach: f32,
    hue: Vec3,
}

/// A swing, thickest just behind its leading end.
fn crescent(painter: &mut Painter, &Arc { centre, yaw, half_arc, reach, hue }: &Arc, age: f32) {
    let from = yaw - half_arc * (1.0 - 1.3 * age * age);
    let to = yaw + half_arc * (2.0 * ease_out(0.25 + age * 2.5) - 1.0);
    let fade = ramp(age, 1.0, 0.55);
    for (depth, hue, inner_alpha) in [(0.46, hue, 0.3), (0.17, hues::WHITE, 0.9)] {
        painter.frame.trails.ribbon(28, |t| {
            let out = heading(from.lerp(to, t)) * (reach + 0.2);
            let (thick, alpha) = ((t.powf(1.8) * PI).sin().max(0.0) * depth * fade, (t * 2.5).min(1.0));
            [
                (centre + out * (1.0 - thick), sheer(hue, alpha * inner_alpha)),
                (centre + out * (1.0 + depth * thick * 0.3), sheer(hue, alpha)),
            ]
        });
    }
}

/// Waves that run out from the hero.
fn cone(painter: &mut Painter, &Arc { centre, yaw, half_arc, reach, hue }: &Arc, age: f32) {
    let fade = ramp(age, 1.0, 0.5);
    for share in [0.4, 0.7, 1.0] {
        let outer = reach * share * ease_out(0.2 + age * 1.6);
        let (radii, sweep) = ([outer * 0.62, outer], [yaw - half_arc, yaw + half_arc]);
        painter.frame.trails.arc(centre, radii, sweep, [Vec4::ZERO, sheer(hue, 0.9 * fade)]);
        painter.frame.trails.arc(centre, [outer - 0.1, outer], sweep, [sheer(hues::WHITE, fade); 2]);
    }
}

/// With a model, that rushes down the lane.
fn beam(painter: &mut Painter, power: &Power, [from, to]: [Vec2; 2], width: f32, age: f32) {
    let (ends, direction) = ([from, to].map(|end| lift(end, 0.0)), (to - from).normalize_or_zero());
    for (share, hue) in [(1.0, hue(power)), (0.45, hues::WHITE)] {
        painter.frame.marks.stroke(ends[0], ends[1], width * share * (1.0 - age * age), sheer(hue, 0.85));
    }
    if let Some(model) = &power.model {
        let at = lift(from.lerp(to, age), 0.6);
        painter.sprite(model, at, 2.0 * width, painter.on_screen(at, direction), ramp(age, 1.0, 0.7));
    }
}
