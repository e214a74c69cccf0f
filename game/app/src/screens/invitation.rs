//! The trip that a link asks for.

use trip::Goal;

use super::location::statement;
use crate::Command;
use crate::ui::{Symbol, TALL_ROW, Ui};

/// `ends_run` if a run would be banked to make way for it.
pub fn paint(ui: &mut Ui, goal: &Goal, ends_run: bool) {
    ui.sheet("link-title", [50.0, 66.0, TALL_ROW], |ui, [what, note, foot]| {
        let trip = match goal {
            Goal::Destination(place) if place.name.is_empty() => {
                format!("{:.4}, {:.4}", place.point.lat, place.point.lon)
            }
            Goal::Destination(place) => place.name.clone(),
            Goal::Minutes(legs) => {
                ui.texts.with("link-minutes", &[("legs", legs.to_string().as_str().into())]).to_string()
            }
            Goal::ArriveBy(time) => time.to_string(),
        };
        statement(ui, &trip, what);
        ui.note(if ends_run { "link-ends-run" } else { "link-about" }, note);
        match goal {
            Goal::Destination(place) if place.name.is_empty() => {
                ui.pair(
                    (Command::SaveInvitation, "places-save"),
                    (Command::AcceptInvitation, "start-play"),
                    foot,
                );
            }
            _ => ui.primary(Command::AcceptInvitation, foot, Some(Symbol::Play), "start-play"),
        }
    });
}
