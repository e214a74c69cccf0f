//! The editor's screen: a bar, the board, the 3D picture and the dock.

use canvas::{Colour, SNOW, Style, VOID, grown};
use content::Content;
use macroquad::math::{Rect, Vec2};

use super::board::Board;
use super::{dock, report, signs};
use crate::studio::{Deed, Panel, Studio, Work, is_tried_unasked};
use crate::ui::theme::{DUSK, LEMON, LILAC, MINT, PILL, ROSE};
use crate::ui::{Emblem, GAP, Layout, Symbol, Ui, take_end, take_row};

const SIDE: f32 = 16.0;
const BAR: f32 = 76.0;
const STATUS: f32 = 50.0;
const TABLE: Colour = Colour::hex(0x120F2E);
/// The share of a phone's board that the picture takes.
const PREVIEW_SHARE: f32 = 0.44;
const ZOOM_BUTTON: f32 = 60.0;

/// Where each part is. A wide window has the picture in the column and the board beside it.
#[derive(Clone, Copy)]
pub struct Desk {
    pub board: Rect,
    pub preview: Option<Rect>,
    bar: Rect,
    status: Rect,
    dock: Rect,
}

impl Desk {
    pub fn new(layout: Layout, wants_preview: bool) -> Self {
        let Layout { view, mut column } = layout;
        if view.landscape {
            column.x = view.safe.x;
        }
        let mut area = Rect { x: column.x + SIDE, w: column.w - 2.0 * SIDE, ..column };
        let (bar, status) = (take_row(&mut area, BAR), take_row(&mut area, STATUS));
        let dock = Rect { y: area.bottom() - dock::HEIGHT, h: dock::HEIGHT, ..area };
        let (top, bottom) = (area.y - 4.0, dock.y - GAP);
        let split = top + (bottom - top) * PREVIEW_SHARE;
        let (board, preview) = match wants_preview {
            _ if view.landscape => (
                Rect::new(column.right(), 0.0, view.safe.right() - column.right(), view.size.y),
                Some(Rect { y: top, h: bottom - top, ..area }),
            ),
            true => (layout.between(split, bottom), Some(layout.between(top, split))),
            false => (layout.between(top, bottom), None),
        };
        Self { board, preview, bar, status, dock }
    }
}

pub fn paint(ui: &mut Ui, studio: &Studio, work: &Work, content: &Content) {
    let (desk, whole, bench) =
        (Desk::new(ui.layout, studio.wants_preview), ui.layout.view.whole(), &studio.bench);
    if ui.layout.view.landscape {
        ui.layout.column.x = ui.layout.view.safe.x;
    }
    // The stage fills the window, and shows through the one hole.
    let hole = desk.preview.unwrap_or_default();
    for cover in [
        Rect { h: hole.y, ..whole },
        Rect { y: hole.bottom(), h: whole.h - hole.bottom(), ..whole },
        Rect { x: 0.0, w: hole.x, ..hole },
        Rect { x: hole.right(), w: whole.w - hole.right(), ..hole },
    ] {
        ui.canvas.band(cover, VOID);
    }
    if ui.layout.view.landscape {
        ui.canvas.outline(grown(hole, 10.0), 30.0, 10.0, VOID);
        ui.canvas.outline(grown(hole, 3.0), 22.0, 4.0, PILL);
    }
    ui.canvas.band(desk.board, TABLE);
    let mut board = Board { ui, lens: bench.lens };
    board.level(work.level(), content);
    board.tool(bench, work.level());
    board.problems(&work.problems);
    zoom(ui, desk.board, bench.lens.cell(), work.level().size().as_vec2());
    bar(ui, desk.bar, work, studio.wants_preview);
    status(ui, desk.status, work);
    dock::paint(ui, desk.dock, bench, work, content);
}

/// Only where cells get small enough to want it: a room needs no zoom, and two fingers always can.
fn zoom(ui: &mut Ui, board: Rect, cell: f32, size: Vec2) {
    let is_whole = (size * cell).cmple(board.size()).all();
    if is_whole && cell >= 40.0 {
        return;
    }
    for (row, (deed, sign)) in (1_u8..).zip([
        (Deed::Fit, signs::SELECT),
        (Deed::Zoom(-1), signs::MINUS),
        (Deed::Zoom(1), signs::PLUS),
    ]) {
        let y = board.bottom() - f32::from(row) * (ZOOM_BUTTON + GAP) - 4.0;
        let button = Rect::new(board.right() - ZOOM_BUTTON - GAP, y, ZOOM_BUTTON, ZOOM_BUTTON);
        ui.sign_button(deed.into(), ui.handed(button, board), sign, 28.0);
    }
}

fn bar(ui: &mut Ui, row: Rect, work: &Work, wants_preview: bool) {
    ui.sign_button(Deed::Leave.into(), Rect { w: BAR, ..row }, Symbol::Chevron(Vec2::NEG_X), 34.0);
    let mut row = Rect { x: row.x + BAR + GAP, w: row.w - BAR - GAP, ..row };
    dock::chip(ui, Panel::Share.into(), take_end(&mut row, 104.0), DUSK, signs::SHARE, "share-button");
    if !ui.layout.view.landscape {
        dock::chip(
            ui,
            Deed::Preview.into(),
            take_end(&mut row, 88.0),
            Ui::look(wants_preview),
            signs::CUBE,
            "desk-preview",
        );
    }
    ui.tile(Panel::Level.into(), row, Emblem::Sign(Symbol::Gear), work.level().name(), false);
}

/// The gravest problem, or else what the bots make of the level.
fn status(ui: &mut Ui, row: Rect, work: &Work) {
    ui.targets.add(Panel::Report.into(), row);
    ui.canvas.plate(row, row.h / 2.0, PILL);
    let (light, middle) = (row.point() + row.h / 2.0, row.center());
    ui.canvas.disc(light, 11.0, if work.problems.is_empty() { MINT } else { ROSE });
    let style = Style::new(26.0, if work.problems.is_empty() { SNOW } else { LEMON });
    ui.line(
        &report::summary(work, is_tried_unasked(work.level()), ui.texts),
        middle,
        row.w - 2.4 * row.h,
        style,
    );
    Symbol::Chevron(Vec2::X).paint(ui.canvas, middle + (middle - light), 22.0, LILAC);
}
