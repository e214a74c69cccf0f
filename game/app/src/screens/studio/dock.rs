//! What lies under the thumb in the editor: the tools, the pots, and a row about the one in hand.

use std::rc::Rc;

use canvas::{Colour, Style};
use content::Content;
use editor::{Dial, Sort, Thing};
use macroquad::math::{Rect, Vec2, vec2};

use super::board::{AREAS, FLOOR, WALL, icon_of};
use super::signs;
use crate::studio::{Bench, Deed, Panel, Pot, Tool, Work};
use crate::ui::theme::{DUSK, LILAC, Look, SLATE};
use crate::ui::{Emblem, GAP, Symbol, Ui, cells, centred};
use crate::{Command, Texts};

const TOOLS: f32 = 80.0;
const POTS: f32 = 92.0;
const FOOT: f32 = 92.0;
pub const HEIGHT: f32 = TOOLS + 2.0 * POTS + FOOT + 3.0 * GAP;
const PROPS_IN_A_ROW: usize = 5;
/// For a button that has nothing to do.
const IDLE: Look = Look { text: SLATE, aside: SLATE, face: crate::ui::theme::NIGHT };

pub fn paint(ui: &mut Ui, area: Rect, bench: &Bench, work: &Work, content: &Content) {
    let mut top = area.y;
    let [tools, upper, lower, mut foot] = [TOOLS, POTS, POTS, FOOT].map(|height| {
        top += height + GAP;
        Rect { y: top - height - GAP, h: height, ..area }
    });
    let tool = |tool, sign, key| {
        let is_held = bench.tool == tool || (bench.tool, tool) == (Tool::Stamp, Tool::Select);
        (Deed::Use(tool), Ui::look(is_held), sign, key)
    };
    let able = |is_able| if is_able { DUSK } else { IDLE };
    let buttons = [
        tool(Tool::Brush, signs::BRUSH, "tool-brush"),
        tool(Tool::Rectangle, signs::RECTANGLE, "tool-rectangle"),
        tool(Tool::Fill, signs::FILL, "tool-fill"),
        tool(Tool::Select, signs::SELECT, "tool-select"),
        tool(Tool::Pan, signs::PAN, "tool-pan"),
        (Deed::Undo, able(work.document.can_undo()), signs::UNDO, "tool-undo"),
        (Deed::Redo, able(work.document.can_redo()), signs::REDO, "tool-redo"),
    ];
    for ((deed, look, sign, key), cell) in buttons.into_iter().zip(cells(tools, buttons.len())) {
        chip(ui, deed.into(), cell, look, sign, key);
    }
    let across = Pot::ALL.len() / 2;
    for (which, cell) in Pot::ALL.into_iter().zip(cells(upper, across).chain(cells(lower, across))) {
        pot(ui, cell, which, bench, content);
    }
    let play = ui.take_near(&mut foot, 214.0);
    ui.primary(Deed::Play.into(), play, Some(Symbol::Play), "desk-play");
    in_hand(ui, foot, bench, work, content);
}

/// A sign over a small word.
pub fn chip(ui: &mut Ui, command: Command, rect: Rect, look: Look, sign: Symbol, key: &str) {
    let face = ui.blank(command, rect, look);
    sign.paint(ui.canvas, vec2(face.center().x, face.y + face.h * 0.36), 29.0, look.text);
    caption(ui, &ui.texts.get(key), face, look);
}

fn caption(ui: &mut Ui, text: &str, face: Rect, look: Look) {
    ui.line(text, vec2(face.center().x, face.bottom() - 14.0), face.w - 12.0, Style::new(20.0, look.aside));
}

fn swatch(ui: &mut Ui, at: Vec2, colour: Colour) {
    ui.canvas.plate(centred(at, 36.0, 36.0), 7.0, colour);
}

fn pot(ui: &mut Ui, rect: Rect, pot: Pot, bench: &Bench, content: &Content) {
    let look = Ui::look(bench.pot == pot && matches!(bench.tool, Tool::Brush | Tool::Rectangle | Tool::Fill));
    let face = ui.blank(Deed::Dip(pot).into(), rect, look);
    let at = vec2(face.center().x, face.y + 31.0);
    match pot {
        Pot::Wall => swatch(ui, at, WALL),
        Pot::Floor => swatch(ui, at, FLOOR),
        Pot::Area => swatch(ui, at, AREAS[usize::from(bench.colour)]),
        Pot::Door => ui.icon("door", at, 54.0),
        Pot::Rubber => signs::RUBBER.paint(ui.canvas, at, 40.0, look.text),
        Pot::Thing(sort) => ui.icon(icon_of(&bench.brush(sort, content), content), at, 54.0),
    }
    caption(ui, &ui.texts.of(&["pot", pot.name()]), face, look);
}

/// What can be done with the selection or the pot, or else what it is for.
fn in_hand(ui: &mut Ui, mut row: Rect, bench: &Bench, work: &Work, content: &Content) {
    let hint = |ui: &mut Ui, text: Rc<str>, area| ui.paragraph(&text, area, Style::new(23.0, LILAC));
    let values =
        |ui: &mut Ui, rect| chip(ui, Panel::Values.into(), rect, DUSK, signs::SLIDERS, "desk-values");
    match (bench.tool, bench.pot) {
        (Tool::Select, _) if bench.selection.is_some() => {
            let cells: Vec<Rect> = cells(row, 3).collect();
            if !bench.subjects(work.level()).0.is_empty() {
                values(ui, cells[0]);
            }
            chip(ui, Deed::Copy.into(), cells[1], DUSK, signs::COPY, "desk-copy");
            chip(ui, Deed::Delete.into(), cells[2], DUSK, Symbol::Bin, "desk-delete");
        }
        (Tool::Select, _) => hint(ui, ui.texts.get("tool-select-about"), row),
        (Tool::Pan, _) => hint(ui, ui.texts.get("tool-pan-about"), row),
        (Tool::Stamp, _) => hint(ui, ui.texts.get("tool-stamp-about"), row),
        (_, Pot::Thing(sort)) => {
            let (button, brush) = (ui.take_near(&mut row, 112.0), bench.brush(sort, content));
            values(ui, button);
            if sort.has_kinds() {
                let label = label(&brush, content, ui.texts);
                ui.tile(Panel::Kinds.into(), row, Emblem::Sign(Symbol::Dots), &label, false);
            } else {
                hint(ui, ui.texts.of(&["pot", sort.name(), "about"]), row);
            }
        }
        (_, Pot::Area) => {
            let next = Deed::Colour((bench.colour + 1) % AREAS.len() as u8);
            let button = ui.take_near(&mut row, 112.0);
            let face = ui.blank(next.into(), button, DUSK);
            swatch(ui, vec2(face.center().x, face.y + 31.0), AREAS[usize::from(bench.colour)]);
            caption(ui, &ui.texts.get("desk-colour"), face, DUSK);
            hint(ui, ui.texts.get("pot-area-about"), row);
        }
        (_, pot) => hint(ui, ui.texts.of(&["pot", pot.name(), "about"]), row),
    }
}

/// By its name, or if it has none by what it does.
pub fn label(thing: &Thing, content: &Content, texts: &Texts) -> Rc<str> {
    match thing.sort {
        Sort::Trap if texts.has(&["trap", &thing.kind]) => texts.of(&["trap", &thing.kind]),
        Sort::Enemy if thing.is_known(content) => texts.of(&["monster", &thing.kind]),
        Sort::Trap | Sort::Buff => {
            let what = super::values::setting(thing, Dial::Attribute, content, texts);
            let key = if thing.sort == Sort::Trap { "effect-lowers" } else { "effect-raises" };
            texts.with(
                key,
                &[("text", what.as_ref().into()), ("n", (thing.get(Dial::Amount, content) as u32).into())],
            )
        }
        Sort::Prop => texts.get("desk-props"),
        sort => texts.of(&["pot", sort.name()]),
    }
}

/// Every kind that the content has of the sort in hand.
pub fn kinds(ui: &mut Ui, bench: &Bench, content: &Content, leaf: usize) {
    let Pot::Thing(sort) = bench.pot else { return };
    let (kinds, brush) = (sort.kinds(content), bench.brush(sort, content));
    let across = if sort == Sort::Prop { PROPS_IN_A_ROW } else { 2 };
    let rows = kinds.chunks(across).enumerate();
    let height = ui.list_height(rows.len());
    ui.sheet_named(&ui.texts.of(&["pot", sort.name()]), [height], |ui, [list]| {
        ui.list(list, leaf, rows, |ui, row, index, kinds| {
            for ((place, kind), cell) in (index * across..).zip(kinds).zip(cells(row, across)) {
                let (thing, look) = (Thing::new(sort, kind), Ui::look(brush.kind == *kind));
                let face = ui.blank(Deed::Kind(place).into(), cell, look);
                if sort == Sort::Prop {
                    ui.icon(icon_of(&thing, content), face.center(), 74.0);
                } else {
                    ui.icon(icon_of(&thing, content), vec2(face.x + 40.0, face.center().y), 68.0);
                    let words = Rect::new(face.x + 78.0, face.y + 12.0, face.w - 86.0, face.h - 24.0);

                    ui.paragraph(
                        &label(&thing, content, ui.texts),
                        words,
                        Style::new(23.0, look.text).left(),
                    );
                }
            }
        });
    });
}
