//! What moves in a room without leaving its place: flames, gates, containers, and all that lies in its floor.

use std::rc::Rc;

use world::{Door, Prize, RoomState};

use super::{Moment, puzzles, traps, weather};
use crate::frame::Scenery;
use crate::hues;
use crate::math::*;
use crate::model::ModelId;
use crate::painter::Painter;
use crate::set::{Container, Motion, Movers, Set};

const GATE_SECONDS: f32 = 0.45;
const GATE_HEIGHT: f32 = 3.1;
const LID_OPEN_DEGREES: f32 = -75.0;

pub(super) fn paint(painter: &mut Painter, moment: &Moment, set: &Rc<Set>) -> Scenery {
    let (room, mut scenery) = (&moment.scene.room, Scenery::plain(set));
    for (light, container) in &set.lights {
        if container.is_none_or(|prop| !room.smashed.contains(&prop)) {
            painter.halo(light);
        }
    }
    for ((door, &(open, since)), &gate) in room.doors.iter().zip(&moment.memory.doors).zip(&set.gates) {
        let t = ease_in_out(moment.since(since) / GATE_SECONDS);
        let openness = if open { t } else { 1.0 - t };
        scenery.movers.set(gate, Motion { shift: Vec3::NEG_Y * GATE_HEIGHT * openness, ..Motion::NONE });
        if openness > 0.0 {
            sign(painter, moment, door, openness);
        } else if door.hidden && door.way.is_some() && room.state == RoomState::Open {
            draught(painter, door);
        }
    }
    set.containers.iter().for_each(|item| container(painter, moment, item, &mut scenery.movers));
    scenery.veil = weather::paint(painter, moment);
    let view = painter.frame.view;
    let seen = room.traps.iter().filter(|trap| trap.run > 0.0 || view.shows(trap.at));
    seen.for_each(|trap| traps::paint(painter, moment, trap));
    room.puzzle.iter().for_each(|puzzle| puzzles::paint(painter, moment, puzzle));
    scenery
}

/// Gold dust blows through the cracks of a wall that hides a door.
fn draught(painter: &mut Painter, door: &Door) {
    for (index, age) in painter.cycle(3, 0.5, 0.0).enumerate() {
        let from = lift(door.at, 0.8) + vec3(index as f32 * 0.5 - 0.5, index as f32 * 0.5, 0.3);
        painter.twinkle(from + vec3(0.0, -0.4, 0.9) * age, 0.3 * arch(age), hues::SPARK);
    }
}

/// The prize of the room behind floats in an open doorway, and chevrons lead up to it.
fn sign(painter: &mut Painter, moment: &Moment, door: &Door, openness: f32) {
    let Some(way) = &door.way else { return };
    let (kit, time, step) = (painter.kit, painter.time(), lift(door.at, 0.0));
    let hue = if matches!(way.booking.prize, Prize::Boss | Prize::Elite | Prize::Guardian) {
        hues::GOLD
    } else {
        hues::ICE
    };
    painter.frame.marks.soft_ring(step + Vec3::Z * 0.6, [0.0, 2.2], 1.8, (hue * 0.4 * openness).extend(0.0));
    for age in painter.cycle(3, 0.7, 0.0) {
        let (at, alpha) = (step + Vec3::Z * (3.0 - 2.2 * age), arch(age).sqrt() * openness);
        painter.frame.marks.chevron(at + Vec3::Z * 0.07, Vec3::NEG_Z, 0.52, sheer(hues::HERO, alpha));
        painter.frame.marks.chevron(at, Vec3::NEG_Z, 0.42, sheer(hues::WHITE, alpha));
    }
    let centre = step + vec3(0.0, 1.45 + 0.09 * wave(time, 0.7), 0.85);
    let (size, yaw) = (overshoot(openness), 0.35 * wave(time, 0.35));
    let mut show = |model: ModelId, offset: Vec3, scale: f32| {
        painter.thing(model, centre + offset * size, yaw, scale * size)
    };

    let stock = &kit.stock;
    match way.booking.prize {
        Prize::Coins => [vec3(-0.3, -0.2, 0.0), vec3(0.3, -0.2, 0.12), vec3(0.0, 0.36, 0.0)]
            .into_iter()
            .for_each(|offset| show(stock.coin, offset, 1.6)),
        Prize::Heart => show(stock.heart, Vec3::ZERO, 1.6),
        Prize::Buff(buff) => {
            kit.library
                .id(&moment.content.buffs[buff].model)
                .into_iter()
                .for_each(|model| show(model, Vec3::ZERO, 1.5));
        }
        Prize::Elite | Prize::Guardian => {
            show(stock.chest, Vec3::NEG_Y * 0.75, 0.95);
            show(
                if way.booking.prize == Prize::Elite { stock.skull } else { stock.crown },
                Vec3::Y * 0.5,
                0.9,
            );
        }
        Prize::Flawless | Prize::Sprint => {
            show(stock.chest, Vec3::NEG_Y * 0.75, 0.95);
            let is_sprint = way.booking.prize == Prize::Sprint;
            show(if is_sprint { stock.sign_sprint } else { stock.sign_flawless }, Vec3::Y * 0.55, 1.0);
        }
        Prize::Horde => show(stock.sign_card, Vec3::ZERO, 1.6),
        Prize::Puzzle => show(stock.sign_puzzle, Vec3::ZERO, 1.5),
        Prize::Shop => show(stock.sign_shop, Vec3::ZERO, 1.5),
        Prize::Secret => show(stock.chest, Vec3::NEG_Y * 0.6, 1.1),
        Prize::Shrine => show(stock.shrine, Vec3::NEG_Y * 0.95, 0.95),
        Prize::Boss => show(stock.skull, Vec3::Y * 0.1, 1.7),
    }
}

/// One that still holds loot glints, and hops now and then.
fn container(painter: &mut Painter, moment: &Moment, container: &Container, movers: &mut Movers) {
    let Container { prop, at, radius, body, lid, .. } = *container;
    let is_smashed = moment.scene.room.smashed.contains(&prop);
    let age =
        moment.since(moment.memory.smashed.iter().find(|smashed| smashed.0 == prop).map(|smashed| smashed.1));
    let beat = (painter.time() + f32::from(prop) * 0.71) % 2.4;
    let mut motion = Motion { pivot: at, ..Motion::NONE };
    if !is_smashed {
        let hop = arch(beat * 3.0);
        motion = Motion { shift: Vec3::Y * 0.1 * hop, flash: 0.14 * hop, ..motion };
        painter.twinkle(
            at + vec3(radius * 0.6, radius * 2.2, 0.2),
            0.3 * arch(beat % 1.2 * 1.4),
            hues::SPARK.lerp(hues::WHITE, 0.5),
        );
    } else if lid.is_none() {
        let t = ramp(age, 0.0, 0.1);
        motion = Motion { scale: if t < 1.0 { 1.0 + 0.25 * t } else { 0.0 }, flash: 0.7, ..motion };
    }
    movers.set(body, motion);
    if let Some(lid) = lid {
        let open = if is_smashed { overshoot(age / 0.3) } else { 0.0 };
        let turn = Quat::from_axis_angle(lid.hinge, LID_OPEN_DEGREES.to_radians() * open);
        movers.set(lid.mover, Motion { pivot: lid.pivot, turn, ..motion });
    }
    if motion.scale > 0.0 {
        painter.shadow(at + vec3(0.08, 0.0, -0.04), radius * 1.2);
    }
}
