//! What the overhead camera sees round a room: the walk below its near wall, and dim ground.

use content::Outside;
use dungeon::Layout;

use super::draft::{Draft, Paint};
use super::grid::middle;
use crate::kit::Kit;
use crate::math::*;

/// How far the walk runs on past the room, into the fog.
const OVERRUN: i32 = 7;
const WALK_DEPTH: f32 = 1.65;
/// From the walk's edge to the middle of what is moored at it.
const MOORING: f32 = 1.3;
/// How far the ground reaches to each side of the room, and behind it.
const GROUND_MARGIN: IVec2 = ivec2(6, 9);
/// Above any deeper room, the screen ends at the far wall.
const DEEPEST_WITH_BACKDROP: i32 = 16;
/// Dims and cools the backdrop, so that it stays in the background.
const DUSK: Vec3 = vec3(0.55, 0.62, 0.95);

pub fn build(draft: &mut Draft, kit: &Kit, layout: &Layout, style: &Outside) {
    let (size, salt) = (layout.size, (layout.seed % 1000) as f32);
    for IVec2 { x, .. } in draft.tiles(ivec2(-OVERRUN, size.y), size + ivec2(OVERRUN, 1)) {
        let at = vec3(x as f32 + 0.5, 0.0, size.y as f32);
        let colour = rgb(style.apron) * (0.9 + 0.1 * noise(at.x, salt));
        draft.tile(at + Vec3::Z * 0.61, vec2(0.98, 1.22), 0.0, colour);
        draft.put(kit.named(&style.edge), place(at + Vec3::Z * WALK_DEPTH, 0.0, 1.0), Paint::ALOFT);
    }
    if let Some(model) = &style.moored {
        let at =
            vec3(size.x as f32 * (0.15 + 0.7 * noise(salt, 1.0)), 0.0, size.y as f32 + WALK_DEPTH + MOORING);
        draft.put(kit.named(model), place(at, 0.0, 1.0), Paint::ALOFT);
    }
    // It fills the band above a short room.
    for share in [-0.05, 0.22, 0.5, 0.78, 1.05].into_iter().filter(|_| size.y <= DEEPEST_WITH_BACKDROP) {
        let luck = noise(share + salt, 11.0);
        let placement =
            place(vec3(size.x as f32 * share, 0.0, -2.9 - luck * 1.2), luck * 360.0, 1.75 - luck * 0.2);
        draft.put(kit.named(&style.backdrop), placement, Paint::ALOFT.of(DUSK));
    }
    for tile in
        draft.tiles(-GROUND_MARGIN, size + GROUND_MARGIN * IVec2::X).filter(|&tile| !layout.is_floor(tile))
    {
        let colour = rgb(style.ground) * (0.8 + 0.2 * noise(tile.x as f32 + salt, tile.y as f32));
        draft.tile(middle(tile, -0.04), Vec2::splat(0.98), 0.0, colour);
    }
}
