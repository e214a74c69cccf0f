//! Where things go, in any window.

use canvas::Viewport;
use macroquad::math::{Rect, Vec2};

pub const COLUMN: f32 = 720.0;
pub const MARGIN: f32 = 28.0;
pub const GAP: f32 = 14.0;
pub const ROW_GAP: f32 = GAP + 4.0;
/// The height of the trip card and the row under it.
const HUD: f32 = 232.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub view: Viewport,
    /// The 720 units that hold the HUD and the menus: centred, or on the left of a wide window.
    pub column: Rect,
}

impl Layout {
    pub fn new(view: Viewport) -> Self {
        let Viewport { safe, size, landscape, .. } = view;
        // Tall phones have round corners even where they report no inset; short ones need the room.
        let tallness = ((size.y - 1280.0) / 280.0).clamp(0.0, 1.0);
        let top = safe.y.max(16.0 + 28.0 * tallness);
        let bottom = safe.bottom().min(size.y - 22.0 - 14.0 * tallness);
        let spare = safe.w - COLUMN;
        let left = safe.x + if landscape { (spare - 800.0).max(0.0) / 2.0 } else { spare / 2.0 };
        Self { view, column: Rect::new(left, top, COLUMN, bottom - top) }
    }

    pub fn below_hud(&self) -> f32 {
        self.column.y + HUD
    }

    /// What is left for the room.
    pub fn arena(&self) -> Rect {
        self.beside_column().unwrap_or_else(|| self.between(self.below_hud(), self.view.size.y))
    }

    /// In a wide window, the part that the column leaves free.
    pub fn beside_column(&self) -> Option<Rect> {
        let Viewport { safe, size, landscape, .. } = self.view;
        let width = safe.right() - self.column.right() - (self.column.x - safe.x);
        landscape.then(|| Rect::new(self.column.right(), 0.0, width, size.y))
    }

    /// In a wide window, the same with its column over the room, for a panel to lie in.
    pub fn over_arena(self) -> Self {
        Self { column: Rect { x: self.arena().center().x - COLUMN / 2.0, ..self.column }, ..self }
    }

    /// A strip from edge to edge.
    pub fn between(&self, top: f32, bottom: f32) -> Rect {
        Rect::new(0.0, top, self.view.size.x, bottom - top)
    }
}

pub fn centred(at: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(at.x - width / 2.0, at.y - height / 2.0, width, height)
}

/// Cuts a row off the top of `area`, and a gap after it.
pub fn take_row(area: &mut Rect, height: f32) -> Rect {
    let row = Rect { h: height, ..*area };
    area.y += height + ROW_GAP;
    area.h -= height + ROW_GAP;
    row
}

/// Cuts a cell off the right of `row`, and a gap before it.
pub fn take_end(row: &mut Rect, width: f32) -> Rect {
    row.w -= width + GAP;
    Rect { x: row.right() + GAP, w: width, ..*row }
}

/// `count` equal cells, side by side.
pub fn cells(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let step = (row.w + GAP) / count as f32;
    (0..count).map(move |index| Rect { x: row.x + index as f32 * step, w: step - GAP, ..row })
}
