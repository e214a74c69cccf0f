//! Whose work the game stands on.

use crate::Command;
use crate::ui::Ui;
use crate::ui::theme::{DUSK, PILL};

/// A licence on each line, and after a tab some of the libraries under it. `cargo xtask credits` writes it.
const LIBRARIES: &str = include_str!("../../libraries.tsv");

pub fn paint(ui: &mut Ui, leaf: usize) {
    let lines = LIBRARIES.lines().filter_map(|line| line.split_once('\t'));
    ui.sheet("credits-title", [170.0, ui.list_height(lines.clone().count())], |ui, [about, list]| {
        ui.note("credits-about", about);
        ui.list(list, leaf, lines.enumerate(), |ui, row, _, (licence, names)| {
            ui.canvas.plate(row, 26.0, PILL);
            ui.two_lines(row, names, licence, DUSK);
        });
        ui.targets.prefer(Command::Back);
    });
}
