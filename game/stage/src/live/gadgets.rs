//! Turrets, pets, mines, pools and falling things.

use content::Deed;
use world::Gadget;

use super::{Moment, powers};
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::Painter;

const FALL_HEIGHT: f32 = 7.0;
/// Seconds in which a gadget pops up, and shrinks away.
const POP_SECONDS: f32 = 0.25;

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    for (index, gadget) in moment.scene.hero.gadgets.iter().enumerate() {
        let (spec, at) = (gadget.cast.power.spec(moment.content), moment.place(&gadget.body));
        let (model, radius) = (spec.model.as_deref().unwrap_or_default(), gadget.body.radius);
        let size =
            overshoot(moment.elapsed(gadget.life) / POP_SECONDS) * ramp(gadget.life.left(), 0.0, POP_SECONDS);
        match spec.does {
            Deed::Pool { .. } => {
                pool(painter, at, radius * size, powers::hue(spec));
                let flicker = 1.0 + 0.1 * wave(painter.time() + index as f32 * 0.37, 3.0);
                painter.sprite(
                    model,
                    at + Vec3::Y * 0.25,
                    0.7 * size * flicker,
                    Vec2::X,
                    clear_of_hero(moment, at),
                );
            }
            Deed::Turret { .. } => turret(painter, moment, gadget, model, size),
            Deed::Drop { .. } => {
                let t = moment.progress(gadget.life);
                painter.shadow(at, radius * t * 0.8);
                let spin = Vec2::from_angle((1.0 - t) * 0.8);
                painter.sprite(
                    model,
                    at + Vec3::Y * (0.5 + FALL_HEIGHT * (1.0 - t * t)),
                    radius * 1.1,
                    spin,
                    1.0,
                );
            }
            Deed::Mine { .. } => {
                painter.frame.marks.ring(
                    at,
                    [0.46, 0.54],
                    sheer(hues::HERO, 0.6 + 0.3 * wave(painter.time(), 2.0)),
                );
                painter.sprite(model, at + Vec3::Y * 0.15, 0.75 * size, Vec2::X, clear_of_hero(moment, at));
            }
            _ if painter.frame.view.close => {}
            _ => {
                let at = at + Vec3::Y * (0.9 + 0.12 * wave(painter.time() + index as f32 * 0.3, 2.5));
                let peck = 0.5 * ramp(gadget.pulse.elapsed, 0.2, 0.0);
                let side = if gadget.body.facing.x < 0.0 { -1.0 } else { 1.0 };
                painter.shadow(at, 0.25);
                painter.sprite(model, at, 0.72, Vec2::from_angle(peck) * vec2(side, 1.0), 1.0);
            }
        }
    }
}

/// Sprites know no depth, so one that is close by fades rather than hide the hero.
pub(super) fn clear_of_hero(moment: &Moment, at: Vec3) -> f32 {
    ramp(at.xz().distance(moment.place(&moment.scene.hero.body).xz()), 0.5, 1.3)
}

/// Rimmed in white, unlike any monster's.
fn pool(painter: &mut Painter, at: Vec3, radius: f32, hue: Vec3) {
    painter.frame.marks.soft_ring(at, [0.0, radius], radius * 0.15, sheer(hue, 0.5));
    painter.frame.marks.ring(at, [radius - 0.07, radius], sheer(hues::WHITE, 0.6));
    painter.motes(at, radius * 0.55, 3, hues::WHITE);
}

fn turret(painter: &mut Painter, moment: &Moment, gadget: &Gadget, model: &str, size: f32) {
    let (at, Some(model)) = (moment.place(&gadget.body), painter.kit.library.id(model)) else { return };
    let recoil = ramp(gadget.pulse.elapsed, 0.15, 0.0);
    let scale = vec3(1.0 + 0.12 * recoil, 1.0 - 0.15 * recoil, 1.0) * size.max(0.01) * 1.15;
    let figure = painter.figure(model, painter.standing(at, yaw_of(gadget.body.facing), scale));
    painter.frame.add(Layer::Actors, &figure);
    painter.shadow(at, 0.4);
    let left = std::f32::consts::TAU * (1.0 - gadget.life.progress());
    painter.frame.marks.arc(at, [0.5, 0.6], [0.0, left], [sheer(hues::HERO, 0.9); 2]);
}
