//! A level as it will look, while it is being painted.

use std::sync::Arc;

use canvas::Canvas;
use content::Content;
use dungeon::Layout;
use world::Course;

use crate::Stage;
use crate::frame::Scenery;
use crate::live::{course, expanse};
use crate::math::*;
use crate::painter::Painter;
use crate::view::View;

/// Few, so that painting stays smooth. What stands about shows at once, and the walls follow.
const SLICES_A_SECOND: f32 = 50.0;
/// The editor's picture is a small one, so it is framed as if the level were never small.
const FRAMED: Vec2 = vec2(11.0, 8.0);

impl Stage {
    /// Composes a still of the part of a level that is round `focus`, inside `free`.
    pub fn show_preview(
        &mut self,
        content: &Content,
        (layout, state): &(Arc<Layout>, Course),
        focus: Vec2,
        free: Rect,
        dt: f32,
        canvas: &mut Canvas,
    ) {
        self.show_nothing();
        let view = View::close_up(expanse::around(layout, focus, FRAMED), canvas.view().size, free);
        let slices = (dt * SLICES_A_SECOND) as usize + 1;
        let set = self.preview.set_for((content, &self.kit), layout, (&view, free), slices);
        self.still = !self.preview.is_building();
        let Some(set) = set else { return };
        self.frame.begin(view, 0.0);
        self.frame.sceneries.push(Scenery::plain(&set));
        let painter = &mut Painter { kit: &self.kit, frame: &mut self.frame, icons: &mut self.icons, canvas };
        course::paint(painter, content, layout, state, 0.0);
        course::paint_stand_ins(painter, content, layout);
    }
}
