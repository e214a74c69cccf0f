//! What only a painted room has: gifts, doors inside it, control areas, and monsters asleep.

use content::Content;
use dungeon::{Boon, Gift, Layout, Zone};
use world::{Course, Gate, Sleeper};

use super::memory::ACTOR_SCALE;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::painter::Painter;

const GATE_SECONDS: f32 = 0.3;
const GATE_HEIGHT: f32 = 1.5;
/// A treasure of this worth or more is drawn at its largest.
const PRICELESS: f32 = 100.0;

/// `age` is that of the room.
pub fn paint(painter: &mut Painter, content: &Content, layout: &Layout, course: &Course, age: f32) {
    let view = painter.frame.view;
    borders(painter, layout);
    course.gifts.iter().filter(|item| view.shows(item.at)).for_each(|item| gift(painter, content, item));
    course.gates.iter().filter(|item| view.shows(item.at())).for_each(|item| gate(painter, item, age));
    course
        .sleepers
        .iter()
        .filter(|item| view.shows(item.at))
        .for_each(|item| sleeper(painter, content, item));
}

/// What a level's traps and hero look like before it is played.
pub fn paint_stand_ins(painter: &mut Painter, content: &Content, layout: &Layout) {
    let (view, library) = (painter.frame.view, &painter.kit.library);
    for trap in layout.traps.iter().filter(|trap| view.shows(trap.shape().centre)) {
        if let Some(model) = content.traps.get(&trap.kind).and_then(|spec| library.id(&spec.model)) {
            let mut figure = painter.figure(model, place(lift(trap.shape().centre, 0.0), 0.0, 1.0));
            painter.frame.add(Layer::Traps, figure.outline(hues::INK, 0.0));
        }
    }
    if let Some(model) = world::usual_hero(content).and_then(|hero| library.id(&content.heroes[hero].model)) {
        painter.shadow(lift(layout.start(), 0.0), 0.4);
        painter.thing(model, lift(layout.start(), 0.0), 0.0, ACTOR_SCALE);
    }
}

/// A dashed line on the floor, so that the player can tell how far a monster will come.
fn borders(painter: &mut Painter, layout: &Layout) {
    let Some(painted) = &layout.painted else { return };
    let seen = painter.frame.view.floor_in(painter.canvas.view().whole());
    let [from, to] =
        [seen.point(), seen.point() + seen.size()].map(|at| at.as_ivec2().clamp(IVec2::ZERO, layout.size));
    for tile in (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| ivec2(x, y))) {
        let zone @ Zone::Area(_) = painted.zone(tile) else { continue };
        for side in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y] {
            if ![zone, Zone::Wall].contains(&painted.zone(tile + side)) {
                let (middle, along) =
                    (tile.as_vec2() + 0.5 + side.as_vec2() * 0.44, side.perp().as_vec2() * 0.3);
                painter.frame.marks.stroke(
                    lift(middle - along, 0.0),
                    lift(middle + along, 0.0),
                    0.11,
                    sheer(hues::SPELL, 0.6),
                );
            }
        }
    }
}

fn gift(painter: &mut Painter, content: &Content, gift: &Gift) {
    let (kit, time, floor) =
        (painter.kit, painter.time() + noise(gift.at.x, gift.at.y) * 9.0, lift(gift.at, 0.0));
    let (model, size, hue) = match &gift.boon {
        Boon::Treasure(worth) => {
            (Some(kit.stock.gem), 1.3 + 0.8 * ramp(*worth as f32, 1.0, PRICELESS).sqrt(), hues::GOLD)
        }
        Boon::Health(_) => (Some(kit.stock.heart), 1.0, hues::HEALING),
        Boon::Buff { kind, .. } => {
            (content.buffs.get(kind).and_then(|spec| kit.library.id(&spec.model)), 1.0, hues::HEALING)
        }
    };
    let at = floor + Vec3::Y * (0.6 + 0.08 * wave(time, 0.8));
    painter.frame.marks.soft_ring(floor, [0.0, 0.8], 0.5, sheer(hue.lerp(hues::WHITE, 0.3), 0.6));
    painter.shadow(at, 0.3);
    model.into_iter().for_each(|model| painter.thing(model, at, 0.6 * wave(time, 0.4), size));
    painter.twinkle(at + vec3(0.25, 0.3, 0.0), 0.26 * arch(time % 1.6 * 2.5), hues::WHITE);
}

/// It sinks into the floor.
fn gate(painter: &mut Painter, gate: &Gate, age: f32) {
    let sunk = gate.opened.map_or(0.0, |opened| ease_in_out((age - opened) / GATE_SECONDS));
    let mut figure = painter.figure(painter.kit.stock.portcullis, place(lift(gate.at(), 0.0), 0.0, 1.0));
    figure.raise("bars", -GATE_HEIGHT * sunk).outline(hues::INK, 0.5 * (1.0 - sunk));
    painter.frame.add(if sunk < 1.0 { Layer::Things } else { Layer::Traps }, &figure);
}

fn sleeper(painter: &mut Painter, content: &Content, sleeper: &Sleeper) {
    let (spec, floor) = (&content.monsters[sleeper.kind], lift(sleeper.at, 0.0));
    let Some(model) = painter.kit.library.id(&spec.model) else { return };
    let breath = 0.04 * wave(painter.time() + noise(floor.x, floor.z) * 9.0, 0.35);
    let size = vec3(1.0 - breath, 0.94 + breath, 1.0 - breath) * spec.scale * ACTOR_SCALE;
    let at = floor + Vec3::Y * if spec.flies { 0.6 } else { 0.0 };
    painter.shadow(at, spec.radius);
    let mut figure = painter.figure(model, painter.standing(at, 0.0, size));
    painter.frame.add(Layer::Actors, figure.tint(hues::SHADOW, 0.18));
}
