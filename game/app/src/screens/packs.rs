//! The packs that the player has imported.

use ride::Packs;

use crate::Command;
use crate::ui::theme::{DUSK, PILL};
use crate::ui::{ROW, Symbol, TALL_ROW, Ui};

pub fn paint(ui: &mut Ui, packs: &Packs, leaf: usize) {
    let kept = packs.kept();
    ui.sheet("packs-title", [ui.list_height(kept.len()), 110.0, TALL_ROW], |ui, [list, note, add]| {
        if kept.is_empty() {
            ui.note("packs-none", list);
        }
        ui.list(list, leaf, kept.iter().enumerate(), |ui, mut row, index, pack| {
            let remove = ui.take_near(&mut row, ROW);
            let state = ui.texts.get(if pack.is_set_aside { "packs-aside" } else { "packs-in-play" });
            ui.canvas.plate(row, 26.0, PILL);
            ui.two_lines(row, &pack.name, &state, DUSK);
            ui.sign_button(Command::RemovePack(index), remove, Symbol::Bin, 40.0);
        });
        ui.note("packs-about", note);
        ui.primary(Command::Import, add, Some(Symbol::Plus), "packs-add");
    });
}
