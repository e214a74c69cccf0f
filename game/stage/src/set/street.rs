//! The start screen's diorama: the dungeon's entrance, on a floating scrap of park.

use super::bake::Bake;
use super::draft::{Draft, Paint};
use super::grid::tiles;
use super::{Fade, Mood, Set};
use crate::kit::Kit;
use crate::math::*;
use crate::model::Detail;

const PLOT: f32 = 0.86;
const RADIUS: f32 = 3.9;
const MIDDLE: Vec2 = vec2(0.0, 0.4);
const EYE: Vec3 = vec3(-0.146, 0.358, 0.922);

pub fn street(kit: &Kit) -> Set {
    let mood = Mood {
        ambient: vec3(0.78, 0.74, 0.94),
        key: vec3(0.6, 0.56, 0.2),
        fog: rgb(0x3A2A80),
        fade: Fade::Downwards,
    };
    let mut draft = Draft::new(Rect::new(-6.0, -4.0, 12.0, 9.0), mood, Some(EYE));
    for plot in tiles(ivec2(-4, -3), ivec2(5, 5)) {
        let is_stairwell = plot.x.abs() <= 1 && plot.y <= 0;
        if (plot.as_vec2() * PLOT).distance(MIDDLE) <= RADIUS && !is_stairwell {
            ground(&mut draft, kit, plot);
        }
    }
    let stock = &kit.stock;
    let built = [
        (stock.gate, 0.0, -0.6),
        (stock.stairway, 0.0, -0.6),
        (stock.lamp, -2.35, 0.35),
        (stock.lamp, 2.35, 0.35),
    ];
    for (model, x, z) in built {
        draft.put(kit.library.model(model, Detail::Fine), place(vec3(x, 0.0, z), 0.0, 1.0), Paint::BODY);
    }
    let grown = [
        (stock.tree, -2.55, -1.4, 1.25),
        (stock.tree, 2.6, -1.3, 1.1),
        (stock.barrel, 2.9, 1.0, 0.8),
        (stock.pot, -2.9, 1.1, 0.9),
        (stock.fern, -2.6, 2.6, 0.8),
        (stock.fern, 2.7, 2.6, 0.8),
        (stock.fern, 3.3, 0.0, 1.0),
        (stock.fern, -3.3, 0.2, 1.0),
        (stock.flower, -1.9, 3.6, 1.0),
        (stock.flower, 1.7, 3.4, 1.2),
        (stock.flower, 3.4, 1.7, 1.1),
        (stock.flower, -3.4, 1.7, 1.1),
        (stock.flower, 2.0, 3.6, 0.8),
    ];
    for (model, x, z, scale) in grown {
        let placement = place(vec3(x, 0.0, z), noise(x, z) * 50.0 - 25.0, scale);
        draft.put(kit.library.model(model, Detail::Fine), placement, Paint::BODY);
    }
    Bake::new(draft).finish()
}

/// Paving or turf, on a column of rock that is shorter towards the rim.
fn ground(draft: &mut Draft, kit: &Kit, plot: IVec2) {
    let (at, palette) = (plot.as_vec2() * PLOT, &kit.palette);
    let wear = noise(at.x, at.y);
    let paved = plot.x.abs() <= 1 || ((1..=3).contains(&plot.y) && plot.x.abs() + plot.y <= 5);
    let (height, top, soil) = match paved {
        true => (0.0, palette.sand.lerp(palette.clay, wear), palette.grout),
        false => (0.04, palette.leaf.lerp(palette.lime, 0.6 * wear), palette.green),
    };
    draft.tile(lift(at, height), Vec2::splat(PLOT - 0.01), 0.0, top);
    draft.block(lift(at, height - 0.19), vec3(PLOT, 0.32, PLOT), 0.02, Paint::BODY.of(soil));
    for depth in [0.0, 1.0, 2.0] {
        if at.distance(MIDDLE) < RADIUS + 0.1 - depth * 0.55 + wear * 0.3 {
            let rock = Paint::BODY.of(palette.stone * (0.85 + 0.25 * noise(at.x + depth, at.y)));
            draft.block(lift(at, -0.6 - depth * 0.56), vec3(0.84, 0.55, 0.84), 0.08, rock);
        }
    }
}
