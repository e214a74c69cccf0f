//! Every monster: how to beat those that were met, and the shapes of the rest.

use canvas::{SNOW, Style};
use content::{Content, Id, MonsterSpec};
use macroquad::math::Rect;
use stage::{Exhibit, Stand};

use super::gallery::{Gallery, Mark};
use super::{Visit, name_plate};
use crate::ui::theme::LEMON;
use crate::ui::{Ui, take_row};

const GALLERY: Gallery = Gallery { columns: 5, rows: 3 };

/// Bosses come last.
pub fn kinds(content: &Content) -> Vec<Id<MonsterSpec>> {
    let mut kinds: Vec<_> =
        content.monsters.iter().filter(|(_, spec)| !spec.extra).map(|(id, _)| id).collect();
    kinds.sort_by_key(|&kind| content.monsters[kind].boss.is_some());
    kinds
}

/// `None` for a kind that has not been met.
pub fn kills(visit: Visit, kind: Id<MonsterSpec>) -> Option<u32> {
    visit.profile.bestiary.get(visit.content.monsters.name(kind)).copied()
}

/// Those met come first, so that the book opens on something. With the one on show.
fn pages(visit: Visit) -> (Vec<Id<MonsterSpec>>, usize) {
    let mut kinds = kinds(visit.content);
    kinds.sort_by_key(|&kind| kills(visit, kind).is_none());
    let shown = GALLERY.shown(visit.looked_at.unwrap_or(0), visit.leaf, kinds.len());
    (kinds, shown)
}

pub fn exhibit(visit: Visit<'_>) -> Exhibit<'_> {
    let (kinds, shown) = pages(visit);
    let model = &visit.content.monsters[kinds[shown]].model;
    Exhibit { hidden: kills(visit, kinds[shown]).is_none(), ..Exhibit::new(model, Stand::Platform) }
}

pub fn paint(ui: &mut Ui, mut board: Rect, visit: Visit) {
    let ((kinds, shown), monsters) = (pages(visit), &visit.content.monsters);
    let (id, mut words) = (monsters.name(kinds[shown]), take_row(&mut board, 140.0));
    if let Some(kills) = kills(visit, kinds[shown]) {
        name_plate(ui, &ui.texts.of(&["monster", id]));
        ui.paragraph(
            &ui.texts.of(&["monster", id, "hint"]),
            take_row(&mut words, 90.0),
            Style::new(27.0, SNOW),
        );
        ui.line(&ui.texts.count("bestiary-kills", kills), words.center(), words.w, Style::new(27.0, LEMON));
    } else {
        name_plate(ui, &ui.texts.get("bestiary-unknown"));
        ui.paragraph(&ui.texts.get("bestiary-unmet"), words, Style::new(27.0, SNOW));
    }
    let mark = |kind| if kills(visit, kind).is_some() { Mark::None } else { Mark::Unmet };
    let entries: Vec<_> = kinds.iter().map(|&kind| (monsters[kind].model.as_str(), mark(kind))).collect();
    GALLERY.paint(ui, board, &entries, shown);
}
