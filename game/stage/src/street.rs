//! The life of the start screen's diorama.

use canvas::{CREAM, Style};

use crate::frame::Layer;
use crate::math::*;
use crate::model::ModelId;
use crate::painter::Painter;
use crate::set::Set;

/// Degrees. The camera drifts a little, so that the diorama shows its depth.
pub fn yaw(time: f32) -> f32 {
    -5.0 + 4.0 * wave(time, 0.06)
}

pub fn paint(painter: &mut Painter, set: &Set, sign: &str, hero_model: Option<ModelId>) {
    set.lights.iter().for_each(|(light, _)| painter.halo(light));
    lettering(painter, sign);
    hero_model.into_iter().for_each(|model| hero(painter, model));
    monsters(painter);
}

/// Letter by letter, so that it follows the board's slope.
fn lettering(painter: &mut Painter, text: &str) {
    const BOARD: Vec3 = vec3(0.0, 3.62, 0.03);
    const HUNDREDTHS: f32 = 100.0;
    let measure = Style::new(36.0, CREAM).fit(text, 2.85 * HUNDREDTHS);
    let mut x = -measure.width(text) / 2.0;
    for letter in text.split_inclusive(|_| true) {
        if let Some((spot, zoom)) = painter.frame.view.project(BOARD + Vec3::X * x / HUNDREDTHS) {
            painter.canvas.text(letter, spot, Style::new(measure.size * zoom / HUNDREDTHS, CREAM).left());
        }
        x += measure.width(letter);
    }
}

/// Nods along to whatever is on those headphones.
fn hero(painter: &mut Painter, model: ModelId) {
    const AT: Vec3 = vec3(-1.05, 0.0, 2.75);
    let time = painter.time();
    let (beat, sway) = (wave(time, 1.6), wave(time, 0.8));
    painter.shadow(AT, 0.75);
    let placement = painter.standing(AT, 0.1 + 0.05 * sway, vec3(1.0, 1.0 + 0.018 * beat, 1.0) * 1.55);
    let mut hero = painter.figure(model, placement);
    hero.turn("head", vec3(-10.0 - 3.0 * beat, -4.0, 5.0 * sway))
        .swing(vec3(4.0 * beat, 0.0, 2.0 + 5.0 * sway))
        .turn("shield_arm", vec3(0.0, 0.0, 4.0 * sway));
    painter.frame.add(Layer::Actors, &hero);
    painter.twinkle(
        placement.transform_point3(vec3(-0.8, 1.36, 0.3)),
        0.3 * arch(time % 3.0 * 2.0),
        Vec3::ONE,
    );
}

fn monsters(painter: &mut Painter) {
    let (time, stock) = (painter.time(), &painter.kit.stock);
    let hop = arch(time % 2.5 * 2.6);

    let at = vec3(1.5, 0.25 * hop, 2.3);
    painter.shadow(at, 0.62);
    let mut luggage = painter.figure(stock.luggage, painter.standing(at, -0.66, Vec3::splat(0.95)));
    luggage.turn("lid", Vec3::X * (-20.0 + 7.0 * wave(time, 1.6) - 22.0 * hop));

    let squash = 0.09 * wave(time, 1.6);
    let size = vec3(1.0 - squash / 2.0, 1.0 + squash, 1.0 - squash / 2.0) * 0.62;
    let slime = painter.figure(stock.slime, painter.standing(vec3(2.9, 0.8, 1.0), -0.45, size));

    let at = vec3(2.6 + 0.25 * wave(time, 0.2), 5.2 + 0.12 * wave(time, 0.7), 0.2);
    let mut bat = painter.figure(stock.bat, painter.standing(at, -0.43, Vec3::splat(0.8)));
    bat.turn("wing", Vec3::Z * (12.0 + 24.0 * wave(time, 3.2)));

    [luggage, slime, bat].iter().for_each(|figure| painter.frame.add(Layer::Actors, figure));
}
