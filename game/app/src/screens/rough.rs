//! Asks for a rough length when there is no location to go by. The game goes on behind it.

use canvas::{Pose, SNOW, Style};
use macroquad::math::{Rect, vec2};
use trip::Correction;

use crate::Command;
use crate::form::MINUTE_CHIPS;
use crate::ui::motion::arrival;
use crate::ui::theme::{DUSK, NIGHT};
use crate::ui::{MARGIN, Symbol, Ui, cells};

const CARD_HEIGHT: f32 = 204.0;
/// The width of the dock and its margins, which the card leaves free.
const DOCK: f32 = 156.0;

pub fn chips(ui: &mut Ui, row: Rect) {
    for (minutes, cell) in MINUTE_CHIPS.into_iter().zip(cells(row, MINUTE_CHIPS.len())) {
        ui.minutes_chip(Command::Correct(Correction::About(minutes)), cell, DUSK, &ui.texts.number(minutes));
    }
}

/// Beside the dock of a halted world, `age` seconds after that came.
pub fn card(ui: &mut Ui, age: f32, left_hand: bool) {
    let column = ui.layout.over_arena().column;
    let x = column.x + if left_hand { DOCK } else { MARGIN - 10.0 };
    let card =
        Rect::new(x, column.bottom() - 98.0 - CARD_HEIGHT, column.w - DOCK - MARGIN + 10.0, CARD_HEIGHT);
    ui.posed(Pose::about(card.center(), arrival(age), 1.0), |ui| {
        ui.canvas.button(card, 30.0, NIGHT, 0.0);
        let close = Rect::new(card.right() - 76.0, card.y + 14.0, 60.0, 56.0);
        let at = vec2(card.x + 22.0, close.center().y);
        ui.line(&ui.texts.get("rough-question"), at, card.w - 112.0, Style::new(29.0, SNOW).left());
        ui.sign_button(Command::SkipMinutes, close, Symbol::Cross, 22.0);
        chips(ui, Rect::new(card.x + 16.0, card.y + 84.0, card.w - 32.0, 100.0));
    });
}
