//! Measuring, fitting, wrapping and drawing text.

use macroquad::math::{Rect, Vec2, vec2};

use crate::batch::CORNERS;
use crate::font::{ATLAS_SIZE, EM, REACH, glyph};
use crate::{Canvas, Fill, INK};

// All as shares of the size.
const LETTER_GAP: f32 = 0.02;
/// Gives back the weight that rounding the corners took.
const WEIGHT: f32 = 0.015;
const HALF_CAP_HEIGHT: f32 = 0.36;
const LEADING: f32 = 1.28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How text is set. It is placed by the middle of its capitals, and centred unless told otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub fill: Fill,
    pub align: Align,
    /// Units added all round each letter, up to about a sixth of the size.
    pub grow: f32,
    /// Extra space between letters, as a share of the size.
    pub tracking: f32,
}

/// A line of text as it was drawn, for finding what does not fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    pub text: String,
    /// Around its capitals, in units.
    pub bounds: Rect,
    pub size: f32,
}

impl Style {
    pub fn new(size: f32, fill: impl Into<Fill>) -> Self {
        Self { size, fill: fill.into(), align: Align::Centre, grow: 0.0, tracking: 0.0 }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn grow(self, grow: f32) -> Self {
        Self { grow, ..self }
    }

    pub fn tracking(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    pub fn filled(self, fill: impl Into<Fill>) -> Self {
        Self { fill: fill.into(), ..self }
    }

    pub fn line_height(&self) -> f32 {
        self.size * LEADING
    }

    fn advance(&self, letter: char) -> f32 {
        (glyph(letter).advance / EM + LETTER_GAP + self.tracking) * self.size
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// Made smaller if need be, so that `text` is no wider than `width`.
    pub fn fit(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width.max(1.0) / self.width(text).max(1.0)).min(1.0), ..self }
    }

    /// Made smaller if need be, so that `text` wraps into `area` with no word broken.
    pub fn fit_wrapped(self, text: &str, area: Vec2) -> Self {
        const STEP: f32 = 0.96;
        const MOST_STEPS: usize = 20;
        let mut style = text.split_whitespace().fold(self, |style, word| style.fit(word, area.x - 1.0));
        for _ in 0..MOST_STEPS {
            if style.wrap(text, area.x).count() as f32 * style.line_height() <= area.y {
                break;
            }
            style.size *= STEP;
        }
        style
    }

    /// Breaks at spaces and line ends, and inside a word only if it is wider than a line.
    pub fn wrap(self, text: &str, width: f32) -> impl Iterator<Item = &str> + Clone {
        let mut rest = text.trim();
        std::iter::from_fn(move || {
            let (line, after) = rest.split_at(self.line_end(rest, width));
            rest = after.trim_start();
            (!line.is_empty()).then(|| line.trim_end())
        })
    }

    fn line_end(&self, text: &str, width: f32) -> usize {
        let (mut used, mut last_space) = (0.0, None);
        for (index, letter) in text.char_indices() {
            match letter {
                '\n' => return index,
                ' ' => last_space = Some(index),
                _ => {}
            }
            used += self.advance(letter);
            if used > width && index > 0 {
                return last_space.unwrap_or(index);
            }
        }
        text.len()
    }
}

impl Canvas {
    /// One line. Returns the x at which it ends.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let before = match style.align {
            Align::Left => 0.0,
            Align::Centre => style.width(text) / 2.0,
            Align::Right => style.width(text),
        };
        let mut pen = at + vec2(style.tracking / 2.0, HALF_CAP_HEIGHT) * style.size - vec2(before, 0.0);
        if let Some(proof) = self.proof.as_mut().filter(|_| !text.is_empty() && self.pose.alpha > 0.5) {
            let size = style.size * self.pose.scale;
            let corner = self.pose.apply(at - vec2(before, HALF_CAP_HEIGHT * style.size));
            let width = style.width(text) * self.pose.scale;
            let bounds = Rect::new(corner.x, corner.y, width, 2.0 * HALF_CAP_HEIGHT * size);
            proof.push(Lettering { text: text.into(), bounds, size });
        }
        let texel = style.size / EM;
        let field_span = 2.0 * REACH * texel;
        let (grow, soft) = (style.grow + WEIGHT * style.size, self.crisp());
        let form = [(0.5 - grow / field_span).max(0.08), (soft / field_span).min(0.2), 0.0, -1.0];
        // The cell holds the widest outline; thinner letters need less of it filled.
        let trim = (REACH - (grow + soft) / texel - 1.0).max(1.0);
        let atlas = Vec2::from(ATLAS_SIZE.map(f32::from));
        for letter in text.chars() {
            if !letter.is_whitespace() {
                let glyph = glyph(letter);
                let [x, y, width, height] = glyph.cell.map(f32::from);
                let half = vec2(width, height) / 2.0;
                let corners = CORNERS.map(|corner| {
                    let local = half + corner * (half - trim);
                    (pen + (Vec2::from(glyph.offset) + local) * texel, (vec2(x, y) + local) / atlas)
                });
                self.quad(corners, form, 0.0, style.fill);
            }
            pen.x += style.advance(letter);
        }
        pen.x
    }

    /// Outlined in ink and dropped, for anything drawn over the world.
    pub fn shout(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let outline = style.filled(INK).grow(style.grow + style.size * 0.1);
        self.text(text, at + vec2(0.0, style.size * 0.07), outline);
        self.text(text, at, outline);
        self.text(text, at, style.grow(style.grow + style.size * 0.008))
    }

    /// Wrapped to `width`, with the lines as a whole centred on `at.y`.
    pub fn paragraph(&mut self, text: &str, at: Vec2, width: f32, style: Style) {
        let lines = style.wrap(text, width);
        let first = at.y - (lines.clone().count() as f32 - 1.0) * style.line_height() / 2.0;
        for (index, line) in lines.enumerate() {
            self.text(line, vec2(at.x, first + index as f32 * style.line_height()), style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::can_draw;

    #[test]
    fn wrapping_loses_no_letter_and_overflows_no_line() {
        let text = "Mind the gap — «s’il vous plaît»…\nDonaudampfschifffahrtsgesellschaft 駅 ¿sí?";
        let style = Style::new(30.0, INK);
        for width in (40..900).step_by(7).map(|width| width as f32) {
            let lines: Vec<&str> = style.wrap(text, width).collect();
            assert!(lines.iter().all(|line| style.width(line) <= width && !line.contains('\n')));
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }

    #[test]
    fn words_stay_whole_where_they_fit() {
        let style = Style::new(30.0, INK);
        let lines: Vec<&str> = style.wrap("Your stop is next", style.width("Your stop i")).collect();
        assert_eq!(lines, ["Your stop", "is next"]);
    }

    #[test]
    fn fitting_shrinks_only_what_is_too_wide() {
        let style = Style::new(40.0, INK);
        assert_eq!(style.fit("Go", 300.0), style);
        assert_eq!(style.fit("", 300.0), style);
        assert!((style.fit("Hauptbahnhof", 100.0).width("Hauptbahnhof") - 100.0).abs() < 0.01);
    }

    #[test]
    fn latin_1_and_punctuation_are_in_the_font() {
        assert!("äßñÉ¡×°−–…’“€".chars().all(can_draw));
        assert!(!can_draw('駅'));
    }
}
