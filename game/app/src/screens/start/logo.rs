//! The game's name.

use canvas::{CREAM, Colour, Fill, INK, SNOW, Style};
use macroquad::math::{Vec2, vec2};

use crate::ui::theme::{MINT, PINK, ROSE};
use crate::ui::{Ui, centred};

pub const HEIGHT: f32 = 220.0;

/// From the back to the front: drop, growth, and fill.
const LAYERS: [(f32, f32, Fill); 7] = [
    (18.0, 15.0, Fill(INK, INK)),
    (9.0, 15.0, Fill(INK, INK)),
    (0.0, 15.0, Fill(INK, INK)),
    (10.0, 1.6, Fill::hex(0xD9560F, 0xD9560F)),
    (5.0, 1.6, Fill::hex(0xD9560F, 0xD9560F)),
    (0.0, 1.6, Fill::hex(0xFFFFFF, 0xFFD040)),
    (2.0, 0.2, Fill::hex(0xFFF56E, 0xFFA418)),
];

/// `top` is the middle of its upper edge.
pub fn paint(ui: &mut Ui, top: Vec2) {
    let name = ui.texts.get("title-name");
    for (drop, grow, fill) in LAYERS {
        ui.line(
            &name,
            top + vec2(0.0, 56.0 + drop),
            640.0,
            Style::new(110.0, fill).grow(grow).tracking(0.035),
        );
    }
    let line = top + vec2(0.0, 172.0);
    for (width, colour) in [(24.0, INK), (15.0, MINT)] {
        ui.canvas.line(line - Vec2::X * 290.0, line + Vec2::X * 290.0, width, colour);
    }
    for (x, colour) in [(-290.0, SNOW), (-236.0, SNOW), (236.0, SNOW), (290.0, ROSE)] {
        ui.canvas.disc(line + Vec2::X * x, 19.0, INK);
        ui.canvas.disc(line + Vec2::X * x, 13.0, colour);
    }
    let sign = ui.canvas.button(centred(line + Vec2::Y * 3.0, 388.0, 78.0), 26.0, PINK, 0.0);
    for (drop, fill) in [(4.0, Colour::hex(0x8E1650).into()), (-1.0, Fill(SNOW, CREAM))] {
        let style = Style::new(54.0, fill).grow(1.2).tracking(0.07);
        ui.line(&ui.texts.get("title-kind"), sign.center() + Vec2::Y * drop, 350.0, style);
    }
}
