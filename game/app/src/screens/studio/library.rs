//! The list of levels, and the card of one.

use canvas::{SNOW, Style};
use editor::Level;

use super::board::Board;
use super::report::{rating_text, summary};
use super::{Showing, dock, signs};
use crate::Command;
use crate::studio::{Deed, Lens, Panel, Shelf, Work};
use crate::ui::theme::{DUSK, WELL};
use crate::ui::{Emblem, ROW, Symbol, TALL_ROW, Ui, cells};

/// The player's own come first, the newest on top.
pub fn list(ui: &mut Ui, Showing { studio, content, library, leaf }: Showing) {
    let (own, shipped, texts) = (library.entries(), studio.shipped(content), ui.texts);
    let shelves = (0..own.len()).rev().map(Shelf::Own).chain((0..shipped.len()).map(Shelf::Shipped));
    let height = ui.list_height(own.len() + shipped.len());
    ui.sheet("levels-title", [height, ROW, TALL_ROW], |ui, [list, ways_in, new]| {
        ui.list(list, leaf, shelves.enumerate(), |ui, row, _, shelf| {
            let (name, about) = match shelf {
                Shelf::Shipped(index) => (shipped[index].name(), texts.get("levels-shipped")),
                Shelf::Own(index) => {
                    let entry = &own[index];
                    let rating = entry
                        .rating
                        .map_or_else(|| texts.get("levels-own"), |rating| rating_text(rating, texts));
                    let rides = entry.for_rides.then(|| texts.get("levels-in-rides"));
                    (entry.name.as_str(), texts.pair(&rating, rides.as_deref().unwrap_or("")))
                }
            };
            ui.entry(Deed::Show(shelf).into(), row, name, &about, "");
        });
        let ways =
            [(Command::Paste, signs::COPY, "levels-paste"), (Command::Import, signs::FILE, "levels-import")];
        for ((command, sign, key), cell) in ways.into_iter().zip(cells(ways_in, 2)) {
            ui.tile(command, cell, Emblem::Sign(sign), &texts.get(key), false);
        }
        ui.primary(Deed::New.into(), new, Some(Symbol::Plus), "levels-new");
    });
}

pub fn card(ui: &mut Ui, work: &Work, Showing { content, .. }: Showing) {
    let (level, height) = (work.level(), (ui.layout.column.h - 430.0).min(620.0));
    ui.sheet_named(level.name(), [height, 36.0, ROW, TALL_ROW], |ui, [plan, about, buttons, play]| {
        ui.canvas.plate(plan, 26.0, WELL);
        Board { ui, lens: Lens::default().over(level.size(), plan) }.level(level, content);
        ui.line(&summary(work, true, ui.texts), about.center(), about.w, Style::new(28.0, SNOW));
        let choices = [
            (Deed::Edit.into(), signs::BRUSH, "card-edit"),
            (Panel::Share.into(), signs::SHARE, "share-button"),
            (Deed::Duplicate.into(), signs::COPY, "card-duplicate"),
            (Panel::Discard.into(), Symbol::Bin, "desk-delete"),
        ];
        let count = choices.len() - usize::from(work.slot.is_none());
        for ((command, sign, key), cell) in choices.into_iter().zip(cells(buttons, count)) {
            dock::chip(ui, command, cell, DUSK, sign, key);
        }
        ui.primary(Deed::Play.into(), play, Some(Symbol::Play), "desk-play");
    });
}

pub fn discard(ui: &mut Ui, level: &Level) {
    ui.sheet("discard-title", [100.0, TALL_ROW], |ui, [about, answers]| {
        let question = ui.texts.with("discard-question", &[("text", level.name().into())]);
        ui.paragraph(&question, about, Style::new(30.0, SNOW));
        ui.pair((Deed::Discard.into(), "desk-delete"), (Command::Back, "discard-keep"), answers);
    });
}
