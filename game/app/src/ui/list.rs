//! Lists, which turn by the leaf so that a jolted thumb cannot scroll past anything.

use canvas::{SNOW, Style};
use macroquad::math::{Rect, Vec2, vec2};

use super::layout::ROW_GAP;
use super::theme::{DUSK, LILAC, Look};
use super::{ROW, Symbol, Ui, centred, take_row};
use crate::Command;

const ROWS: usize = 5;
const ROWS_SIDEWAYS: usize = 3;
const PAGER: f32 = 68.0;
const ARROW_WIDTH: f32 = 200.0;
/// A name is shrunk to this share of its size before its end is cut off.
const SMALLEST: f32 = 0.8;

impl Ui<'_> {
    fn rows_to_a_leaf(&self) -> usize {
        if self.layout.view.landscape { ROWS_SIDEWAYS } else { ROWS }
    }

    /// The height of a list of so many entries.
    pub fn list_height(&self, count: usize) -> f32 {
        let rows = count.clamp(1, self.rows_to_a_leaf()) as f32 * (ROW + ROW_GAP);
        if count > self.rows_to_a_leaf() { rows + PAGER } else { rows - ROW_GAP }
    }

    /// Has `paint` fill a row for each entry on this `leaf`, given with its index.
    pub fn list<T>(
        &mut self,
        mut area: Rect,
        leaf: usize,
        entries: impl Iterator<Item = (usize, T)> + Clone,
        mut paint: impl FnMut(&mut Self, Rect, usize, T),
    ) {
        let rows = self.rows_to_a_leaf();
        let leaves = entries.clone().count().div_ceil(rows).max(1);
        let leaf = leaf.min(leaves - 1);
        let pager = Rect { y: area.bottom() - PAGER, h: PAGER, ..area };
        for (index, entry) in entries.skip(leaf * rows).take(rows) {
            paint(self, take_row(&mut area, ROW), index, entry);
        }
        if leaves > 1 {
            self.pager(pager, leaf, leaves);
        }
    }

    /// For pages that fill a leaf each: cuts a pager off the foot of `area`, and says which to show.
    pub fn leaves(&mut self, area: &mut Rect, leaf: usize, leaves: usize) -> usize {
        let leaf = leaf.min(leaves.saturating_sub(1));
        if leaves > 1 {
            self.pager(Rect { y: area.bottom() - PAGER, h: PAGER, ..*area }, leaf, leaves);
            area.h -= PAGER + ROW_GAP;
        }
        leaf
    }

    pub fn pager(&mut self, row: Rect, leaf: usize, leaves: usize) {
        let turns =
            [(leaf.checked_sub(1), Vec2::NEG_X), (Some(leaf + 1).filter(|&next| next < leaves), Vec2::X)];
        for (to, way) in turns.into_iter().filter_map(|(to, way)| to.zip(Some(way))) {
            let arrow = centred(row.center() + way * (row.w - ARROW_WIDTH) / 2.0, ARROW_WIDTH, row.h);
            self.sign_button(Command::Turn(to), arrow, Symbol::Chevron(way), 34.0);
        }
        let place =
            self.texts.with("list-leaf", &[("n", (leaf as u32 + 1).into()), ("of", (leaves as u32).into())]);
        self.canvas.text(&place, row.center(), Style::new(27.0, LILAC));
    }

    /// A button with a name over what tells it apart, and maybe a time at its end.
    pub fn entry(&mut self, command: Command, rect: Rect, name: &str, about: &str, time: &str) {
        let mut face = self.blank(command, rect, DUSK);
        let style = Style::new(30.0, SNOW).right();
        self.canvas.text(time, vec2(face.right() - 24.0, face.center().y), style);
        face.w -= style.width(time) + if time.is_empty() { 0.0 } else { 16.0 };
        self.two_lines(face, name, about, DUSK);
    }

    pub fn two_lines(&mut self, face: Rect, name: &str, about: &str, look: Look) {
        let (left, width) = (vec2(face.x + 24.0, face.center().y), face.w - 48.0);
        let rise = if about.is_empty() { 0.0 } else { 15.0 };
        self.name(name, left - Vec2::Y * rise, width, Style::new(30.0, look.text).left());
        self.name(about, left + Vec2::Y * 19.0, width, Style::new(23.0, look.aside).left());
    }

    /// A line of somebody else's words, of any length and alphabet. Returns the x at which it ends.
    pub fn name(&mut self, text: &str, at: Vec2, width: f32, style: Style) -> f32 {
        let (text, room) = (self.texts.plain(text), width / SMALLEST);
        if style.width(&text) <= room {
            return self.line(&text, at, width, style);
        }
        let mut left = room - style.width("…");
        let overflows = |letter: char| {
            left -= style.width(letter.encode_utf8(&mut [0; 4]));
            left < 0.0
        };
        let start = text.split(overflows).next().unwrap_or_default();
        self.line(&self.texts.with("plain-cut", &[("text", start.trim_end().into())]), at, width, style)
    }
}
