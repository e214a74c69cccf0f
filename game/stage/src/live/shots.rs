//! Shots. The hero's are white and blue, and never red.

use content::{Deed, Trajectory};
use world::{Shot, ShotKind};

use super::Moment;
use super::gadgets::clear_of_hero;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::model::ModelId;
use crate::painter::Painter;

const HEIGHT: f32 = 0.5;

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    for shot in &moment.scene.shots {
        let at = moment.place(&shot.body) + Vec3::Y * HEIGHT;
        if let ShotKind::Hero(missile) = shot.kind {
            let power = missile.cast.power.spec(moment.content);
            // Any other power's model is that of the turret or pet that fired it.
            match power.model.as_ref().filter(|_| matches!(power.does, Deed::Shoot(_))) {
                Some(model) => thrown(painter, moment, shot, model, missile.flight),
                None => bolt(painter, shot, at, 1.75 * shot.body.radius),
            }
        } else if let Some(model) = shot.model(moment.content).and_then(|name| painter.kit.library.id(name)) {
            hostile(painter, shot, at, model);
        }
    }
}

fn bolt(painter: &mut Painter, shot: &Shot, at: Vec3, size: f32) {
    let (eye, back) = (painter.frame.view.eye, lift(-shot.body.facing, 0.0));
    // The tail must not reach back past the hero who has only just loosed it.
    let length = (size * 3.4).min(0.3 + shot.body.at.distance(shot.body.was) * 4.0);
    for (width, hue) in [(0.95, hues::BOLT), (0.45, hues::WHITE)] {
        painter.frame.trails.tail(eye, [at, at + back * length], size * width, sheer(hue, 0.95));
    }
    painter.glow(at, size * 2.0, hues::BOLT * 0.35);
    painter.star(at, 4, size, painter.time() * 14.0 + shot.id.0 as f32, hues::BOLT);
}

/// What seeks a monster points at it, and all else tumbles. The blue tail says whose it is.
fn thrown(painter: &mut Painter, moment: &Moment, shot: &Shot, model: &str, flight: Trajectory) {
    let at = moment.place(&shot.body) + Vec3::Y * HEIGHT;
    let (eye, size) = (painter.frame.view.eye, 0.2 + 2.0 * shot.body.radius);
    let tail = [at, at - lift(shot.body.facing, 0.0) * 1.3];
    painter.frame.trails.tail(eye, tail, size * 0.6, sheer(hues::HERO, 0.85));
    let along = match flight {
        Trajectory::Homing => painter.on_screen(at, shot.body.facing),
        Trajectory::Straight | Trajectory::Returning => {
            Vec2::from_angle(painter.time() * 16.0 + shot.id.0 as f32)
        }
    };
    painter.sprite(model, at, size, along, clear_of_hero(moment, at));
}

/// A long model points the way that it flies; any other faces the camera.
fn hostile(painter: &mut Painter, shot: &Shot, at: Vec3, model: ModelId) {
    let (eye, ahead) = (painter.frame.view.eye, lift(shot.body.facing * shot.speed.signum(), 0.0));
    let size = shot.body.radius * 5.25;
    let is_dart = painter.kit.library[model].top < 0.15;
    if is_dart {
        let figure = painter.figure(model, place(at, yaw_of(shot.body.facing).to_degrees(), size));
        painter.frame.add(Layer::Things, &figure);
    } else {
        painter.thing(model, at, 0.3 * wave(painter.time() + shot.id.0 as f32 * 0.37, 2.0), size);
    }
    let hue = if is_dart { hues::WHITE } else { rgb(0xFFB04A) };
    painter.frame.trails.tail(
        eye,
        [at - ahead * 0.28, at - ahead * (0.7 + shot.speed.abs() * 0.08)],
        0.3,
        sheer(hue, 0.75),
    );
    painter.shadow(at, shot.body.radius);
}
