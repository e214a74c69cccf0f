//! What lies about to be picked up.

use world::{Loot, Pickup, Stall};

use std::f32::consts::TAU;

use super::Moment;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::model::ModelId;
use crate::painter::Painter;

/// Seconds for which an opened chest stands, before it shrinks away.
const OPEN_SECONDS: f32 = 0.8;

pub(super) fn paint(painter: &mut Painter, moment: &Moment) {
    let (stock, library) = (&painter.kit.stock, &painter.kit.library);
    for pickup in &moment.scene.pickups {
        match pickup.loot {
            Loot::Coin(_) => treasure(painter, moment, pickup, stock.coin),
            Loot::Gem(_) => treasure(painter, moment, pickup, stock.gem),
            Loot::Heart => gift(painter, moment, pickup, stock.heart),
            Loot::Buff(buff) => {
                if let Some(model) = library.id(&moment.content.buffs[buff].model) {
                    gift(painter, moment, pickup, model);
                }
            }
            Loot::Chest(_) => furniture(painter, moment, pickup, stock.chest, hues::GOLD),
            Loot::Shrine => furniture(painter, moment, pickup, stock.shrine, hues::HEALING),
            Loot::Card => gift(painter, moment, pickup, stock.sign_card),
        }
    }
    moment.memory.opened.iter().for_each(|&(at, when)| open_chest(painter, at, moment.now - when));
    moment.scene.room.stalls.iter().for_each(|item| stall(painter, moment, item));
}

fn open_chest(painter: &mut Painter, at: Vec2, age: f32) {
    let size = ramp(age, OPEN_SECONDS, OPEN_SECONDS - 0.2);
    if size > 0.0 {
        let scale = vec3(1.0, 1.0 + 0.25 * arch(age / 0.2), 1.0) * size;
        let mut figure = painter
            .figure(painter.kit.stock.chest, painter.standing(lift(at, 0.0), painter.frame.view.yaw, scale));
        painter.frame.add(Layer::Actors, figure.turn("lid", Vec3::X * -100.0 * overshoot(age / 0.22)));
        painter.glow(lift(at, 0.9), 2.0, hues::GOLD * 0.5 * size);
    }
}

/// A ware over its stand. The stand's rim fills while the hero stops on it.
fn stall(painter: &mut Painter, moment: &Moment, stall: &Stall) {
    let Some(model) = painter.kit.library.id(&moment.content.wares[stall.ware].model) else { return };
    let (floor, time) = (lift(stall.at, 0.0), painter.time() + stall.at.x);
    let stand = painter.figure(painter.kit.stock.ware_stand, place(floor, 0.0, 1.0));
    painter.frame.add(Layer::Traps, &stand);
    let rim = [Stall::RADIUS - 0.05, Stall::RADIUS + 0.2];
    painter.frame.marks.arc(floor, rim, [0.0, -TAU * stall.resolve], [sheer(hues::HERO, 1.0); 2]);
    // It makes way for whoever steps under it.
    let rise = 1.2 * ramp(moment.place(&moment.scene.hero.body).distance(floor), 1.6, 0.6);
    let at = floor + Vec3::Y * (0.95 + rise + 0.08 * wave(time, 0.7));
    painter.shadow(at, 0.4);
    painter.thing(model, at, 0.4 * wave(time, 0.3), 1.35);
    if stall.is_within_means(moment.content, moment.scene) {
        painter.motes(floor + Vec3::Y * 0.3, 0.7, 3, hues::CREAM);
    }
}

/// A high bounce and a low one.
fn bounce(t: f32) -> f32 {
    arch(t / 0.68) + 0.25 * arch(ramp(t, 0.68, 1.0))
}

fn treasure(painter: &mut Painter, moment: &Moment, pickup: &Pickup, model: ModelId) {
    let time = painter.time() + noise(pickup.id.0 as f32, 0.0) * 9.0;
    let size = if painter.frame.view.close { 0.55 } else { 0.95 };
    let height = 0.3 * size
        + 0.04 * wave(time, 1.2)
        + bounce(moment.progress(pickup.bounce)) * (1.1 + 0.3 * time.sin().signum());
    let at = moment.place(&pickup.body) + Vec3::Y * height;
    painter.shadow(at, 0.18 * size);
    painter.thing(model, at, 0.85 * wave(time, 0.7), size);
    painter.twinkle(at + vec3(0.16, 0.2, 0.0) * size, 0.22 * size * arch(time % 1.6 * 2.5), hues::WHITE);
}

fn gift(painter: &mut Painter, moment: &Moment, pickup: &Pickup, model: ModelId) {
    let (time, arrival) = (painter.time(), moment.progress(pickup.bounce));
    let floor = moment.place(&pickup.body);
    let at = floor + Vec3::Y * (0.65 + 0.1 * wave(time, 0.8) + bounce(arrival));
    beacon(painter, floor, 0.6, hues::HEALING);
    painter.shadow(at, 0.36);
    painter.thing(
        model,
        at,
        0.5 * wave(time, 0.4),
        overshoot(arrival * 2.0) * (1.0 + 0.05 * wave(time, 1.6)),
    );
}

/// Drops in, and then fidgets until it is touched.
fn furniture(painter: &mut Painter, moment: &Moment, pickup: &Pickup, model: ModelId, hue: Vec3) {
    let (time, arrival) = (painter.time(), moment.progress(pickup.bounce));
    let floor = moment.place(&pickup.body);
    let at = floor + Vec3::Y * (3.0 * ramp(arrival, 0.6, 0.0).powi(2) + 0.3 * arch(ramp(arrival, 0.6, 1.0)));
    beacon(painter, floor, pickup.body.radius + 0.3, hue);
    painter.shadow(at, pickup.body.radius);
    let scale = Vec3::splat(overshoot(arrival * 2.5));
    let mut figure = painter.figure(model, painter.standing(at, painter.frame.view.yaw, scale));
    figure
        .turn("lid", Vec3::X * -16.0 * arch(time % 1.4 * 3.0))
        .turn("heart", Vec3::Y * 30.0 * wave(time, 0.4))
        .raise("heart", 0.08 * wave(time, 0.8));
    painter.frame.add(Layer::Actors, &figure);
    painter.glow(at + Vec3::Y * 0.8, 1.6, hue * 0.16);
}

/// Says "come here".
fn beacon(painter: &mut Painter, floor: Vec3, radius: f32, hue: Vec3) {
    painter.frame.marks.soft_ring(
        floor,
        [0.0, radius * 1.5],
        radius,
        sheer(hue.lerp(hues::WHITE, 0.4), 0.55),
    );
    for age in painter.cycle(1, 0.8, 0.0) {
        let radius = radius * (0.9 + 0.6 * age);
        painter.frame.marks.ring(floor, [radius - 0.07, radius], sheer(hues::WHITE, arch(age)));
    }
    painter.motes(floor + Vec3::Y * 0.3, radius * 0.8, 3, hue.lerp(hues::WHITE, 0.6));
}
