//! Through the hero's eyes: where they look, their hands, and word of what is out of sight.

use canvas::Fill;
use content::UpgradeKind;
use world::{Activity, Scene, Stance};

use super::Moment;
use super::hero::worn;
use super::stances::{Swing, leap_height};
use crate::figure::Figure;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::{Painter, colour};

/// Radians a second, at the most: any faster is hard on the stomach in a moving bus.
const FASTEST_TURN: f32 = 3.6;
/// Radians a second when walking sideways at full speed with nothing to look at.
const STEERING: f32 = 2.1;
const ARMS_LENGTH: f32 = 0.74;

/// How far the gaze turns in `dt`: to the target if there is one, or else into the way of walking.
pub fn turn(scene: &Scene, gaze: f32, dt: f32) -> f32 {
    let hero = &scene.hero;
    match hero.target.and_then(|id| scene.monster(id)).or(scene.boss()) {
        Some(target) => {
            let gap = turn_between(gaze, yaw_of(hero.body.at - target.body.at));
            (gap * approach(6.0, dt)).clamp(-FASTEST_TURN * dt, FASTEST_TURN * dt)
        }
        // Only the sideways part, so that stepping back does not spin the room.
        None => heading(gaze).xz().perp_dot(hero.velocity) / hero.top_speed() * STEERING * dt,
    }
}

pub(super) fn feet(moment: &Moment) -> Vec3 {
    let height = match moment.scene.hero.stance {
        Stance::Down(timer) => -0.9 * arch(moment.progress(timer)).sqrt(),
        Stance::Leaping { timer, .. } => 0.5 * leap_height(moment.progress(timer)),
        Stance::Standing | Stance::Dashing { .. } => 0.0,
    };
    moment.place(&moment.scene.hero.body) + Vec3::Y * height
}

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    hands(painter, moment);
    threats(painter, moment);
    let pain = ramp(moment.since(moment.memory.hero.hit.map(|hit| hit.when)), 0.45, 0.1);
    if pain > 0.0 {
        let screen = painter.canvas.view().size;
        let fill = Fill(colour(hues::DANGER, 0.6 * pain), colour(hues::DANGER, 0.0));
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|corner| corner * screen);
        let inner = |corner: Vec2| corner + (screen / 2.0 - corner).signum() * 150.0;
        for edge in corners.windows(2) {
            painter.canvas.polygon([edge[0], edge[1], inner(edge[1]), inner(edge[0])], fill);
        }
    }
}

fn hands(painter: &mut Painter, moment: &Moment) {
    let (view, track, charge) = (painter.frame.view, &moment.memory.hero, moment.scene.hero.charge);
    let (swing, corner) = (Swing::of(moment), view.spread() * ARMS_LENGTH);
    let size = 0.5 * corner.y.min(0.86);
    let bob = vec3(wave(track.strides, 0.5), wave(track.strides, 1.0), 0.0) * 0.03 * track.pace
        + Vec3::Y * 0.012 * wave(painter.time(), 0.6);
    let hold = |side: f32, shift: Vec3, degrees: Vec3| {
        let rest = vec3(side * corner.x.min(0.55), -corner.y, -ARMS_LENGTH);
        let at = view.eye + view.turn * (rest + (shift + bob) * size);
        Affine3A::from_scale_rotation_translation(Vec3::splat(size), view.turn * euler(degrees), at)
    };
    let (shift, degrees) = match swing.is_slash {
        true => (
            vec3(0.15f32.lerp(-0.7, swing.sweep), 0.3f32.lerp(0.0, swing.sweep), -0.2),
            vec3(-45.0, 0.0, (-35.0).lerp(38.0, swing.sweep)),
        ),
        false => (vec3(-0.12, 0.12, -0.4) * swing.sweep, vec3(-19.0 - 38.0 * swing.sweep, -10.0, 6.0)),
    };
    let rest = vec3(
        -19.0 + 16.0 * charge.max(moment.scene.hero.windup()),
        -16.0,
        -6.0 + charge * wave(painter.time(), 14.0),
    );
    let sword =
        hold(0.6, Vec3::Y * (0.56 + 0.1 * charge) + shift * swing.weight, rest.lerp(degrees, swing.weight));
    let shield = hold(-0.88, Vec3::Y * 0.3, vec3(-31.0, 22.0, 10.0));
    let kit = painter.kit;
    let own = &moment.content.classes[moment.scene.hero.build.class()].weapon;
    let weapon = kit.library.id(worn(moment, UpgradeKind::Weapon).unwrap_or(own)).map(|model| (model, sword));
    for (model, placement) in [(kit.stock.fist, sword), (kit.stock.shield, shield)].into_iter().chain(weapon)
    {
        painter.frame.add(Layer::Front, &Figure::new(&kit.library, model, placement, 0.005));
    }
    if charge > 0.2 {
        painter.star(
            sword.transform_point3(Vec3::Y * 1.12),
            4,
            0.2 * charge,
            painter.time() * 6.0,
            hues::HERO,
        );
    }
}

/// A pointer for each monster that is out of sight, which swells when it attacks.
fn threats(painter: &mut Painter, moment: &Moment) {
    let (view, screen) = (painter.frame.view, painter.canvas.view().size);
    for monster in moment.scene.monsters.iter().filter(|monster| monster.is_present()) {
        let local = view.turn.inverse() * (moment.place(&monster.body) - view.eye);
        if local.x.abs() < -local.z * view.spread().x + monster.body.radius {
            continue;
        }
        let out = local.xz().normalize_or(Vec2::Y);
        let at = screen / 2.0 + out / out.abs().max_element() * (screen / 2.0 * vec2(1.0, 0.45) - 40.0);
        let attacks = matches!(monster.activity, Activity::WindingUp { .. } | Activity::Charging { .. });
        let size = if attacks { 28.0 + 4.0 * wave(painter.time(), 5.0) } else { 17.0 };
        for (size, hue) in [(size + 7.0, hues::CREAM), (size, hues::DANGER)] {
            let corners = [out, out.perp() * 0.8 - out * 0.6, -out.perp() * 0.8 - out * 0.6];
            painter.canvas.triangle(corners.map(|corner| at + corner * size), colour(hue, 1.0));
        }
    }
}
