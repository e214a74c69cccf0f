//! What an exhibit stands on: the home station's platform, or a plinth.

use super::bake::Bake;
use super::draft::{Draft, Paint};
use super::grid::tiles;
use super::{Fade, Mood, Set};
use crate::Stand;
use crate::kit::Kit;
use crate::math::*;
use crate::model::Detail;

const SLAB: f32 = 0.9;
const EYE: Vec3 = vec3(-0.07, 0.26, 0.96);

pub fn stand(kit: &Kit, stand: Stand) -> Set {
    let mood = Mood {
        ambient: vec3(0.8, 0.76, 0.94),
        key: vec3(0.55, 0.5, 0.2),
        fog: rgb(0x3A2A80),
        fade: Fade::Downwards,
    };
    let mut draft = Draft::new(Rect::new(-7.0, -4.0, 14.0, 8.0), mood, Some(EYE));
    let (stock, palette) = (&kit.stock, &kit.palette);
    let model = |id| kit.library.model(id, Detail::Fine);
    match stand {
        Stand::Platform => {
            for slab in tiles(ivec2(-7, -2), ivec2(8, 4)) {
                let at = slab.as_vec2() * SLAB;
                let colour = if (slab.x + slab.y) % 2 == 0 { palette.sand } else { palette.clay };
                let worn = colour.lerp(palette.cream, 0.3 * noise(at.x, at.y));
                draft.tile(lift(at, 0.0), Vec2::splat(SLAB - 0.02), 0.0, worn);
            }
            draft.put(model(stock.home_train), Affine3A::IDENTITY, Paint::ALOFT);
            draft.put(model(stock.home_furniture), Affine3A::IDENTITY, Paint::BODY);
        }
        // As floor, so that the exhibit's shadow lies on it.
        Stand::Plinth => draft.put(model(stock.home_plinth), Affine3A::IDENTITY, Paint::FLOOR),
    }
    Bake::new(draft).finish()
}
