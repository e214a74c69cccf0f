//! The set of a level, which may be far larger than the screen. Only the part round the camera is
//! built, and the next part is made a few slices a frame as the camera moves.

use std::rc::Rc;
use std::sync::Arc;

use canvas::grown;
use content::Content;
use dungeon::Layout;
use world::Scene;

use crate::Framing;
use crate::kit::Kit;
use crate::math::*;
use crate::painter::Painter;
use crate::set::{RoomBuild, Set};
use crate::view::{Camera, View};

/// A level no larger than this is framed whole, as a room of a ride is.
const ROOM: Vec2 = vec2(11.0, 19.0);
/// The least that a camera which follows takes in.
const FOLLOWED: Vec2 = vec2(10.0, 11.0);
/// Tiles that are built beyond what is seen, and how few of them are left when the next part is begun.
const MARGIN: f32 = 6.0;
const LEAST_MARGIN: f32 = 3.0;
/// Enough to keep ahead of a hero at a run.
const SLICES_A_SECOND: f32 = 170.0;
/// A level of no more tiles is built whole.
const BUILT_WHOLE: i32 = 900;

struct Part {
    layout: Arc<Layout>,
    tiles: Rect,
}

impl Part {
    fn covers(&self, layout: &Arc<Layout>, seen: Rect) -> bool {
        Arc::ptr_eq(&self.layout, layout) && self.tiles.combine_with(grown(seen, LEAST_MARGIN)) == self.tiles
    }
}

#[derive(Default)]
pub struct Expanse {
    shown: Option<(Part, Rc<Set>)>,
    next: Option<(Part, RoomBuild)>,
}

/// The floor that the camera frames inside `free`: all of a small level, or else what is round `focus`.
fn framed(layout: &Layout, focus: Vec2, free: Rect) -> Rect {
    let size = layout.size.as_vec2();
    let shape = free.size().max(Vec2::ONE);
    around(
        layout,
        focus,
        if size.cmple(ROOM).all() { size } else { shape * (FOLLOWED / shape).max_element() },
    )
}

/// So much of the floor as has `focus` nearest to its middle.
pub fn around(layout: &Layout, focus: Vec2, span: Vec2) -> Rect {
    let size = layout.size.as_vec2();
    let span = span.min(size);
    let corner = (focus - span / 2.0).clamp(Vec2::ZERO, size - span);
    Rect::new(corner.x, corner.y, span.x, span.y)
}

impl Expanse {
    /// Works for up to so many slices on what `view` shows inside `window`. Until the right set is
    /// ready this gives the last, if there was one.
    pub fn set_for(
        &mut self,
        (content, kit): (&Content, &Kit),
        layout: &Arc<Layout>,
        (view, window): (&View, Rect),
        slices: usize,
    ) -> Option<Rc<Set>> {
        let seen = view.floor_in(window);
        // A part that is merely late is finished, or a camera that kept moving would never get one.
        self.next.take_if(|next| !Arc::ptr_eq(&next.0.layout, layout));
        if self.next.is_none() && !self.shown.as_ref().is_some_and(|shown| shown.0.covers(layout, seen)) {
            let whole = Rect::new(0.0, 0.0, layout.size.x as f32, layout.size.y as f32);
            let wanted = grown(seen, MARGIN);
            let wanted =
                if layout.size.element_product() <= BUILT_WHOLE { grown(whole, 100.0) } else { wanted };
            let (corner, size) = (wanted.point().floor(), wanted.size().ceil());
            let part =
                Part { layout: Arc::clone(layout), tiles: Rect::new(corner.x, corner.y, size.x, size.y) };
            let build = RoomBuild::new(content, Arc::clone(layout), Camera::Overhead).only(part.tiles);
            self.next = Some((part, build));
        }
        if let Some((part, build)) = self.next.take_if(|next| (0..slices).any(|_| !next.1.step(content, kit)))
        {
            self.shown = Some((part, Rc::new(build.finish(content, kit))));
        }
        self.shown.as_ref().map(|shown| Rc::clone(&shown.1))
    }

    /// The set round the hero, and the floor to frame. `None` unless a level is being played.
    pub(super) fn follow(
        &mut self,
        content: &Content,
        scene: &Scene,
        between: f32,
        framing: &Framing,
        painter: &Painter,
    ) -> Option<(Rc<Set>, Rect)> {
        scene.room.course.contest?;
        let (layout, screen) = (&scene.room.layout, painter.canvas.view().whole());
        let floor = framed(layout, scene.hero.body.between(between), framing.free);
        let view = View::overhead(floor, screen.size(), framing.free);
        let slices =
            if self.shown.is_none() { usize::MAX } else { (framing.dt * SLICES_A_SECOND) as usize + 1 };
        Some((self.set_for((content, painter.kit), layout, (&view, screen), slices)?, floor))
    }

    pub fn is_building(&self) -> bool {
        self.next.is_some()
    }
}
