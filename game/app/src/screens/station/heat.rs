//! The heat levels, each earned by a win at the one before.

use std::rc::Rc;

use canvas::Style;
use macroquad::math::{Rect, vec2};
use stage::{Exhibit, Stand};
use world::HEAT_LEVELS;

use super::{Visit, name_plate};
use crate::ui::theme::WELL;
use crate::ui::{GAP, Ui};
use crate::{Command, Texts};

pub fn name(texts: &Texts, level: u8) -> Rc<str> {
    texts.of(&["heat", &level.min(HEAT_LEVELS - 1).to_string()])
}

pub fn exhibit(visit: Visit<'_>) -> Exhibit<'_> {
    let share = f32::from(visit.profile.settings.heat.min(HEAT_LEVELS)) / f32::from(HEAT_LEVELS - 1);
    Exhibit { size: 0.7 + 0.7 * share, floats: true, ..Exhibit::new("home_flame", Stand::Platform) }
}

pub fn paint(ui: &mut Ui, board: Rect, visit: Visit) {
    let (chosen, top) = (visit.profile.settings.heat, visit.profile.top_heat());
    name_plate(ui, &name(ui.texts, chosen));
    let step = (board.h + GAP) / f32::from(HEAT_LEVELS);
    for level in 0..HEAT_LEVELS {
        let row = Rect { y: board.y + f32::from(level) * step, h: step - GAP, ..board };
        let look = Ui::look(level == chosen);
        let (face, model, size) = if level <= top {
            (ui.blank(Command::Heat(level), row, look), "home_flame", 48.0 + 6.0 * f32::from(level))
        } else {
            ui.canvas.plate(row, 26.0, WELL);
            (row, "home_lock", 52.0)
        };
        ui.icon(model, vec2(face.x + 46.0, face.center().y), size);
        let about = match level {
            _ if level == top + 1 => {
                ui.texts.with("station-heat-locked", &[("heat", name(ui.texts, top).as_ref().into())])
            }
            _ => ui.texts.of(&["heat", &level.to_string(), "about"]),
        };
        let (left, width) = (vec2(face.x + 92.0, face.center().y), face.w - 110.0);
        ui.line(&name(ui.texts, level), left - vec2(0.0, 16.0), width, Style::new(29.0, look.text).left());
        ui.line(&about, left + vec2(0.0, 18.0), width, Style::new(23.0, look.aside).left());
        ui.tick(row, level == chosen);
    }
}
