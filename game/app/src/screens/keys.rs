//! The keys, each of which can be changed.

use std::rc::Rc;

use canvas::Style;
use macroquad::math::vec2;

use super::settings::ROW;
use crate::input::{Bindings, Control};
use crate::ui::theme::{DUSK, LEMON, TEAL};
use crate::ui::{Ui, cells};
use crate::{Command, Texts};

/// What is printed on the key that the window knows by this name.
pub fn key_name(texts: &Texts, key: &str) -> Rc<str> {
    match key {
        "Space" => texts.get("keys-space"),
        _ => key.trim_start_matches("Key").into(),
    }
}

/// `waiting` takes the next key that is pressed.
pub fn paint(ui: &mut Ui, bindings: &Bindings, waiting: Option<Control>) {
    ui.sheet("keys-title", [ROW, ROW, ROW, ROW, ROW, 80.0, 160.0], |ui, [rows @ .., note, pad]| {
        let mut cells = rows.into_iter().flat_map(|row| cells(row, 2));
        for (control, cell) in Control::ALL.into_iter().zip(&mut cells) {
            let is_waiting = waiting == Some(control);
            let (look, colour) = if is_waiting { (TEAL, TEAL.text) } else { (DUSK, LEMON) };
            let key = if is_waiting { "?".into() } else { key_name(ui.texts, control.key(bindings)) };
            let face = ui.blank(Command::Rebind(control), cell, look);
            let [left, right] = [face.x + 18.0, face.right() - 18.0].map(|x| vec2(x, face.center().y));
            ui.line(
                &ui.texts.of(&["control", control.name()]),
                left,
                160.0,
                Style::new(27.0, look.text).left(),
            );
            ui.line(&key, right, 120.0, Style::new(29.0, colour).right());
        }
        cells.for_each(|cell| ui.button(Command::ResetKeys, cell, DUSK, "keys-reset"));
        ui.note(if waiting.is_some() { "keys-press" } else { "keys-fixed" }, note);
        ui.note("pad-about", pad);
        ui.targets.prefer(Command::Back);
    });
}
