//! A puzzle's plates, and what stands on them.

use canvas::{SNOW, Style};
use content::PuzzleKind;
use world::{Plate, Puzzle, towards};

use super::Moment;
use crate::frame::Layer;
use crate::hues;
use crate::math::*;
use crate::model::ModelId;
use crate::painter::Painter;

const BEAM_HEIGHT: f32 = 0.55;

pub(super) fn paint(painter: &mut Painter, moment: &Moment, puzzle: &Puzzle) {
    let (stock, time) = (&painter.kit.stock, painter.time());
    let sounding = puzzle.sounding(moment.scene.room.age);
    for (index, &Plate { at, mark, lit }) in puzzle.plates.iter().enumerate() {
        let (floor, is_trodden) = (lift(at, 0.0), puzzle.under == Some(index) && !puzzle.is_solved());
        let ringing =
            sounding.filter(|sounding| sounding.0 == index).map_or(0.0, |sounding| arch(sounding.1).sqrt());
        let light = if lit { 1.0 } else { ringing };
        let mut plate = painter.figure(stock.puzzle_plate, place(floor, 0.0, 1.0));
        painter.frame.add(Layer::Traps, plate.raise("button", if is_trodden { -0.08 } else { 0.0 }));
        painter.frame.marks.disc(
            floor - Vec3::Z * 0.1,
            Plate::RADIUS - 0.14,
            sheer(hues::SPARK, 0.9 * light),
        );
        painter.glow(floor, 1.3, hues::GOLD * 0.3 * light);
        // What is on a plate rises over the head of whoever steps on it.
        let over = floor
            + Vec3::Y * (0.6 + 1.5 * ramp(moment.place(&moment.scene.hero.body).distance(floor), 1.2, 0.6));
        match puzzle.kind {
            PuzzleKind::Order => write(painter, over - Vec3::Y * 0.4, &(mark + 1).to_string()),
            PuzzleKind::Echo => {
                let swing = Affine3A::from_rotation_z(0.5 * ringing * wave(time, 4.0));
                token(
                    painter,
                    stock.puzzle_bell,
                    painter.standing(over, 0.0, Vec3::splat(1.0 + 0.4 * ringing)) * swing,
                    0.6 + 0.4 * light,
                );
            }
            PuzzleKind::Pairs if lit || puzzle.turned == Some(index) => {
                let (sign, size) =
                    [(stock.gem, 1.7), (stock.heart, 1.1), (stock.crown, 1.0)][usize::from(mark)];
                painter.thing(sign, over, 0.3 * wave(time, 0.5), size);
            }
            PuzzleKind::Pairs => write(painter, over - Vec3::Y * 0.4, "?"),
            PuzzleKind::Switches => {
                let next = lift(puzzle.plates[puzzle.wired_to(index)[2]].at, 0.0);
                for (width, hue) in [(0.24, hues::INK), (0.1, hues::SPARK)] {
                    painter.frame.marks.stroke(
                        floor.lerp(next, 0.26),
                        floor.lerp(next, 0.74),
                        width,
                        sheer(hue, 1.0),
                    );
                }
                token(painter, stock.puzzle_bulb, painter.standing(over, 0.0, Vec3::ONE), light);
            }
            PuzzleKind::Mirrors => {
                let course = puzzle.course();
                let onwards = towards(at, course[index + 2]) * if lit { 1.0 } else { -1.0 };
                let yaw = yaw_of(towards(at, course[index]) + onwards).to_degrees();
                token(painter, stock.puzzle_mirror, place(floor, yaw, 1.0), 1.0);
            }
        }
    }
    if puzzle.kind == PuzzleKind::Mirrors {
        beam(painter, puzzle);
    }
}

fn write(painter: &mut Painter, at: Vec3, text: &str) {
    if let Some((spot, zoom)) = painter.spot(at) {
        painter.canvas.shout(text, spot, Style::new(zoom * 0.85, SNOW));
    }
}

/// Dull while it has no light.
fn token(painter: &mut Painter, model: ModelId, placement: Affine3A, light: f32) {
    let mut figure = painter.figure(model, placement);
    painter.frame.add(Layer::Things, figure.tint(hues::SHADOW, 0.55 * (1.0 - light)));
}

fn beam(painter: &mut Painter, puzzle: &Puzzle) {
    let (stock, course, eye) = (&painter.kit.stock, puzzle.course(), painter.frame.view.eye);
    let (lamp, crystal) = (course[0], course[course.len() - 1]);
    token(
        painter,
        stock.puzzle_lamp,
        place(lift(lamp, 0.0), yaw_of(course[1] - lamp).to_degrees(), 1.0),
        1.0,
    );
    token(
        painter,
        stock.puzzle_crystal,
        place(lift(crystal, 0.0), 0.0, 1.0),
        0.4 + 0.6 * f32::from(puzzle.is_solved()),
    );
    let pulse = 1.0 + 0.15 * wave(painter.time(), 3.0);
    for stretch in puzzle.beam().windows(2) {
        let (from, to) = (lift(stretch[0], BEAM_HEIGHT), lift(stretch[1], BEAM_HEIGHT));
        let side = (to - from).cross(eye - from).normalize_or_zero() * pulse;
        for (width, hue) in [(0.12, sheer(hues::GOLD, 0.9)), (0.045, sheer(hues::WHITE, 1.0))] {
            painter
                .frame
                .trails
                .ribbon(1, |t| [-side, side].map(|side| (from.lerp(to, t) + side * width, hue)));
        }
        painter.glow(to, 0.6, hues::GOLD * 0.5);
    }
}
