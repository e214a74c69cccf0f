//! The parts that screens are built from. Painting a control also makes it pressable.

mod layout;
mod list;
pub mod motion;
mod symbol;
mod targets;
pub mod theme;
mod words;

use canvas::{Canvas, Fill, INK, Pose, SNOW, Style, VOID, grown};
use macroquad::math::{Rect, Vec2, vec2};
use stage::Stage;

pub use layout::{COLUMN, GAP, Layout, MARGIN, ROW_GAP, cells, centred, take_end, take_row};
pub use symbol::Symbol;
pub use targets::Targets;
use theme::{DUSK, LINE, Look, NIGHT, PAPER, SKY, SUNNY};

use crate::Command;
use crate::text_box::TextBox;
use crate::texts::Texts;

/// The usual height of a row of buttons, and of the yellow one.
pub const ROW: f32 = 88.0;
pub const TALL_ROW: f32 = 112.0;
const RADIUS: f32 = 26.0;
const HEADING: f32 = 72.0;

/// What stands before a label: a model's icon, or a flat sign.
#[derive(Clone, Copy)]
pub enum Emblem<'a> {
    Model(&'a str),
    Sign(Symbol),
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub targets: &'a mut Targets,
    pub texts: &'a Texts,
    pub stage: &'a mut Stage,
    pub layout: Layout,
    /// Seconds since the page on top appeared.
    pub page_age: f32,
    /// Text is typed in the system's own field.
    pub has_text_field: bool,
    /// Keys were used last: the focus shows, and hints name keys.
    pub by_keys: bool,
    /// Motion is to be kept down: nothing slides, swells or sways.
    pub calm: bool,
    pub large_text: bool,
    pub left_hand: bool,
}

impl Ui<'_> {
    pub fn posed(&mut self, pose: Pose, paint: impl FnOnce(&mut Self)) {
        let outer = self.canvas.pose;
        self.canvas.pose = outer.around(pose);
        paint(self);
        self.canvas.pose = outer;
    }

    pub fn icon(&mut self, model: &str, at: Vec2, size: f32) {
        self.tinted_icon(model, at, size, SNOW);
    }

    pub fn tinted_icon(&mut self, model: &str, at: Vec2, size: f32, tint: canvas::Colour) {
        if let Some(uv) = self.stage.icon(model) {
            self.canvas.image(centred(at, size, size), uv, tint);
        }
    }

    /// Cuts a cell off the end of `row` that the thumb is at.
    pub fn take_near(&self, row: &mut Rect, width: f32) -> Rect {
        let (whole, cell) = (*row, take_end(row, width));
        *row = self.handed(*row, whole);
        self.handed(cell, whole)
    }

    /// `rect` is laid out for a right hand, and is mirrored within `area` for a left.
    pub fn handed(&self, rect: Rect, area: Rect) -> Rect {
        if self.left_hand { Rect { x: area.x + area.right() - rect.right(), ..rect } } else { rect }
    }

    /// A button with nothing on it. Returns its face.
    pub fn blank(&mut self, command: Command, rect: Rect, look: Look) -> Rect {
        let radius = (rect.h * 0.36).min(if look == SUNNY { 40.0 } else { RADIUS });
        self.targets.add(command, rect);
        if self.by_keys && self.targets.focus() == Some(command) {
            self.canvas.rect(grown(rect, 9.0), radius + 9.0, SKY);
        }
        self.canvas.button(rect, radius, look.face, f32::from(self.targets.pressed == Some(command)))
    }

    pub fn button(&mut self, command: Command, rect: Rect, look: Look, key: &str) {
        self.labelled_button(command, rect, look, &self.texts.get(key));
    }

    pub fn labelled_button(&mut self, command: Command, rect: Rect, look: Look, label: &str) {
        let face = self.blank(command, rect, look);
        let style = Style::new(if rect.h < ROW { 28.0 } else { 31.0 }, look.text);
        self.line(label, face.center(), face.w - 24.0, style);
    }

    pub fn sign_button(&mut self, command: Command, rect: Rect, symbol: Symbol, size: f32) {
        let face = self.blank(command, rect, DUSK);
        symbol.paint(self.canvas, face.center(), size, SNOW);
    }

    /// A small button: a sign over a word.
    pub fn sign_chip(&mut self, command: Command, rect: Rect, look: Look, symbol: Symbol, key: &str) {
        let face = self.blank(command, rect, look);
        let size = if matches!(symbol, Symbol::Dots) { 45.0 } else { 30.0 };
        symbol.paint(self.canvas, vec2(face.center().x, face.y + face.h * 0.38), size, look.text);
        self.caption(&self.texts.get(key), face, look);
    }

    /// A small button: a number over its unit.
    pub fn minutes_chip(&mut self, command: Command, rect: Rect, look: Look, number: &str) {
        let face = self.blank(command, rect, look);
        self.line(number, vec2(face.center().x, face.y + 36.0), face.w - 16.0, Style::new(44.0, look.text));
        self.caption(&self.texts.get("unit-minutes"), face, look);
    }

    fn caption(&mut self, text: &str, face: Rect, look: Look) {
        self.line(
            text,
            vec2(face.center().x, face.bottom() - 19.0),
            face.w - 14.0,
            Style::new(22.0, look.aside),
        );
    }

    /// A wide button with an emblem, which is ticked when `chosen`. Returns where its label ends.
    pub fn tile(&mut self, command: Command, rect: Rect, emblem: Emblem, label: &str, chosen: bool) -> Vec2 {
        let look = Self::look(chosen);
        let face = self.blank(command, rect, look);
        let at = vec2(face.x + 44.0, face.center().y);
        match emblem {
            Emblem::Model(model) => self.icon(model, at, 64.0),
            Emblem::Sign(symbol) => {
                symbol.paint(self.canvas, at, 38.0, if chosen { LINE } else { theme::MINT })
            }
        }
        let end = self.name(label, at + vec2(38.0, 0.0), face.w - 100.0, Style::new(30.0, look.text).left());
        self.tick(rect, chosen);
        vec2(end, at.y)
    }

    /// One of several, of which one is chosen.
    pub fn option(&mut self, command: Command, rect: Rect, key: &str, chosen: bool) {
        self.button(command, rect, Self::look(chosen), key);
        self.tick(rect, chosen);
    }

    pub fn look(chosen: bool) -> Look {
        if chosen { PAPER } else { DUSK }
    }

    pub fn tick(&mut self, rect: Rect, chosen: bool) {
        if chosen {
            let at = vec2(rect.right() - 8.0, rect.y + 4.0);
            self.canvas.badge(at, 18.0, LINE);
            Symbol::Tick.paint(self.canvas, at, 19.0, SNOW);
        }
    }

    /// The screen's one yellow button, which Enter presses.
    pub fn primary(&mut self, command: Command, rect: Rect, symbol: Option<Symbol>, key: &str) {
        self.targets.prefer(command);
        let face = self.blank(command, rect, SUNNY);
        let gloss = Rect::new(face.x + 24.0, face.y + 10.0, face.w - 48.0, face.h * 0.32);
        self.canvas.rect(gloss, 18.0, Fill(SNOW.alpha(0.45), SNOW.alpha(0.05)));
        let label = self.texts.get(key);
        let size = if rect.h > TALL_ROW { 68.0 } else { 46.0 };
        let sign = if symbol.is_some() { size } else { 0.0 };
        let style =
            Style::new(size, SUNNY.text).tracking(0.04).grow(size * 0.01).fit(&label, face.w - 70.0 - sign);
        for (drop, colour) in [(3.0, canvas::Colour::hex(0xFFF0A0)), (0.0, SUNNY.text)] {
            let at = face.center() + vec2(sign / 2.0, drop);
            self.canvas.text(&label, at, style.filled(colour));
            if let Some(symbol) = symbol {
                symbol.paint(
                    self.canvas,
                    at - vec2(style.width(&label) / 2.0 + size * 0.66, 0.0),
                    size * 0.7,
                    colour,
                );
            }
        }
    }

    /// Two ways on, side by side, with the yellow one under the thumb.
    pub fn pair(&mut self, lesser: (Command, &str), main: (Command, &str), mut row: Rect) {
        let width = row.w * 0.6;
        self.primary(main.0, self.take_near(&mut row, width), None, main.1);
        self.button(lesser.0, row, DUSK, lesser.1);
    }

    /// Darkens all that is painted so far, and puts it out of reach.
    pub fn dim(&mut self) {
        self.targets.clear();
        self.canvas.cover(self.layout.view.whole());
        self.canvas
            .band(self.layout.view.whole(), VOID.alpha(0.66 * motion::arrival(self.page_age).min(1.0)));
    }

    /// A panel at the foot of the column, with `height` for its contents.
    pub fn panel(&mut self, height: f32, paint: impl FnOnce(&mut Self, Rect)) {
        let Layout { view, column } = self.layout;
        let inside = Rect::new(column.x + MARGIN, column.bottom() - height, COLUMN - 2.0 * MARGIN, height);
        let top = inside.y - 20.0;
        let arrived = motion::arrival(self.page_age);
        let pose = Pose { shift: vec2(0.0, (1.0 - arrived) * 260.0), scale: 1.0, alpha: arrived.min(1.0) };
        let face = Rect::new(column.x - 6.0, top, COLUMN + 12.0, view.size.y - top + 90.0);
        self.posed(pose, |ui| {
            ui.canvas.cover(face);
            ui.canvas.button(face, 48.0, NIGHT, 0.0);
            paint(ui, inside);
        });
    }

    /// A panel over everything, with a title and a way to close it. Its rows are these heights.
    pub fn sheet<const N: usize>(
        &mut self,
        title: &str,
        heights: [f32; N],
        paint: impl FnOnce(&mut Self, [Rect; N]),
    ) {
        self.sheet_named(&self.texts.get(title), heights, paint);
    }

    /// A sheet whose title is given in words, and not by its key.
    pub fn sheet_named<const N: usize>(
        &mut self,
        title: &str,
        heights: [f32; N],
        paint: impl FnOnce(&mut Self, [Rect; N]),
    ) {
        self.dim();
        self.titled_panel(title, heights, paint);
    }

    /// A sheet that leaves what is behind it bright.
    pub fn titled_panel<const N: usize>(
        &mut self,
        title: &str,
        heights: [f32; N],
        paint: impl FnOnce(&mut Self, [Rect; N]),
    ) {
        let mut measure = Rect::default();
        heights.iter().for_each(|&height| _ = take_row(&mut measure, height));
        self.panel(HEADING + measure.y, |ui, mut area| {
            let heading = take_row(&mut area, HEADING);
            ui.name(title, heading.center(), heading.w - 170.0, Style::new(38.0, SNOW));
            ui.sign_button(
                Command::Back,
                ui.handed(Rect::new(heading.right() - 68.0, heading.y + 4.0, 68.0, 64.0), heading),
                Symbol::Cross,
                26.0,
            );
            paint(ui, heights.map(|height| take_row(&mut area, height)));
        });
    }

    /// A sunken box that shows what is typed, or a faint example.
    pub fn field(&mut self, rect: Rect, text: &str, example: &str, size: f32) {
        self.canvas.plate(rect, 22.0, theme::WELL);
        let style = Style::new(size, SNOW);
        if text.is_empty() {
            self.line(&self.texts.get(example), rect.center(), rect.w - 40.0, style.filled(theme::SLATE));
        } else {
            self.line(&self.texts.plain(text), rect.center(), rect.w - 40.0, style);
        }
    }

    /// A field for any text, with a button that pastes into it or clears it.
    pub fn text_box(&mut self, mut row: Rect, text: &TextBox, example: &str) {
        let button = self.take_near(&mut row, 140.0);
        self.field(row, text.shown(), example, 29.0);
        if self.has_text_field {
            self.targets.add(Command::EditText, row);
        }
        match text.shown() {
            "" => self.button(Command::Paste, button, DUSK, "places-paste"),
            _ => self.button(Command::ClearText, button, DUSK, "places-clear"),
        }
    }

    /// A row of dots, of which `lit` are gold.
    pub fn pips(&mut self, first: Vec2, step: f32, lit: u8, count: u8) {
        for index in 0..count {
            let at = first + vec2(f32::from(index) * step, 0.0);
            self.canvas.disc(at, step * 0.46, INK);
            self.canvas.disc(at, step * 0.32, if index < lit { theme::AMBER } else { theme::RAIL });
        }
    }
}
