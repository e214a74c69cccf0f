//! Text that keeps to its place, in any language and at the size that the player chose.

use canvas::{Align, Style};
use macroquad::math::{Rect, Vec2, vec2};

use super::Ui;
use super::layout::ROW_GAP;
use super::theme::DUSK;

/// Larger text brings every smaller size this share of the way to a headline's.
const GROWTH: f32 = 0.3;
const HEADLINE: f32 = 46.0;

impl Ui<'_> {
    /// The style as the player wants it, for text that is measured before it is drawn.
    pub fn sized(&self, style: Style) -> Style {
        let growth = if self.large_text { GROWTH * (HEADLINE - style.size).max(0.0) } else { 0.0 };
        Style { size: style.size + growth, ..style }
    }

    /// One line, shrunk to `width` if it has to be. Returns the x at which it ends.
    pub fn line(&mut self, text: &str, at: Vec2, width: f32, style: Style) -> f32 {
        self.canvas.text(text, at, self.sized(style).fit(text, width))
    }

    /// Wrapped in `area`, and shrunk if it has to be. It may reach into the gaps above and below.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        let style = self.sized(style).fit_wrapped(text, area.size() + Vec2::Y * ROW_GAP);
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.center().x,
            Align::Right => area.right(),
        };
        self.canvas.paragraph(text, vec2(x, area.center().y), area.w, style);
    }

    /// The text of `key`, wrapped in the middle of `area`.
    pub fn note(&mut self, key: &str, area: Rect) {
        self.remark(&self.texts.get(key), area);
    }

    pub fn remark(&mut self, text: &str, area: Rect) {
        self.paragraph(text, area, Style::new(25.0, DUSK.aside));
    }
}
