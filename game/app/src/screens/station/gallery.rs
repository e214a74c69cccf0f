//! A grid of models to choose one from.

use canvas::{Colour, SNOW, Style};
use macroquad::math::{Rect, vec2};

use crate::Command;
use crate::ui::theme::{LEMON, WELL};
use crate::ui::{GAP, Ui, cells};

const PAGER: f32 = 64.0;
pub const SILHOUETTE: Colour = Colour::hex(0x000000);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    /// It comes on the next ride.
    Taken,
    /// With whether the player can pay it.
    Price(u32, bool),
    Unmet,
}

#[derive(Clone, Copy)]
pub struct Gallery {
    pub columns: usize,
    pub rows: usize,
}

impl Gallery {
    /// The entry to show: the one tapped if it is on this leaf, or else the leaf's first.
    pub fn shown(self, looked_at: usize, leaf: usize, count: usize) -> usize {
        let to_a_leaf = self.columns * self.rows;
        let shown = if looked_at / to_a_leaf == leaf { looked_at } else { leaf * to_a_leaf };
        shown.min(count.saturating_sub(1))
    }

    /// Paints the leaf that holds the entry `shown`.
    pub fn paint(self, ui: &mut Ui, mut area: Rect, entries: &[(&str, Mark)], shown: usize) {
        let to_a_leaf = self.columns * self.rows;
        let (leaf, leaves) = (shown / to_a_leaf, entries.len().div_ceil(to_a_leaf));
        if leaves > 1 {
            area.h -= PAGER + GAP;
            ui.pager(Rect { y: area.bottom() + GAP, h: PAGER, ..area }, leaf, leaves);
        }
        let step = (area.h + GAP) / self.rows as f32;
        let row = |row: usize| Rect { y: area.y + row as f32 * step, h: step - GAP, ..area };
        let grid = (0..self.rows).flat_map(|index| cells(row(index), self.columns));
        for ((index, &(model, mark)), cell) in entries.iter().enumerate().skip(leaf * to_a_leaf).zip(grid) {
            let face = ui.blank(Command::LookAt(index), cell, Ui::look(index == shown));
            paint_entry(ui, face, model, mark);
            ui.tick(cell, mark == Mark::Taken);
        }
    }
}

fn paint_entry(ui: &mut Ui, face: Rect, model: &str, mark: Mark) {
    let (at, size) = (face.center(), face.size().min_element() - 8.0);
    match mark {
        Mark::None | Mark::Taken => ui.icon(model, at, size),
        Mark::Unmet => ui.tinted_icon(model, at, size, SILHOUETTE.alpha(0.7)),
        Mark::Price(price, is_affordable) => {
            ui.icon(model, at - vec2(0.0, 8.0), size - 12.0);
            let tag = Rect::new(at.x - 50.0, face.bottom() - 26.0, 100.0, 30.0);
            ui.canvas.plate(tag, 15.0, WELL);
            ui.icon("coin", vec2(tag.x + 13.0, tag.center().y), 30.0);
            let style = Style::new(24.0, if is_affordable { LEMON } else { SNOW });
            ui.line(&ui.texts.number(price), tag.center() + vec2(12.0, 0.0), tag.w - 34.0, style);
        }
    }
}
