//! The start screen: a chip and Play.

pub mod add;
pub mod logo;
pub mod other;
pub mod places;
pub mod sky;

use canvas::{Pose, SNOW, Style};
use content::Content;
use macroquad::math::{Rect, vec2};
use ride::Profile;
use trip::{Goal, Legs, Memory, Place};

use crate::form::{Form, MINUTE_CHIPS};
use crate::ui::theme::DUSK;
use crate::ui::{Emblem, Layout, MARGIN, ROW, Symbol, Ui, cells, take_row};
use crate::{Command, Sheet};

const PANEL_HEIGHT: f32 = 420.0;
const PLAY_HEIGHT: f32 = 124.0;
const CHIP_HEIGHT: f32 = 100.0;
const TILES: usize = 2;

/// The logo shrinks on a short screen, to leave the diorama some sky.
fn logo_pose(layout: Layout) -> (f32, f32) {
    let tallness =
        if layout.view.landscape { 0.6 } else { ((layout.column.h - 1200.0) / 280.0).clamp(0.0, 1.0) };
    (layout.column.y + 46.0 * tallness, 0.82 + 0.18 * tallness)
}

/// Where the diorama floats.
pub fn scenery(layout: Layout) -> Rect {
    let (top, scale) = logo_pose(layout);
    let upright = || Rect {
        x: layout.column.x,
        w: layout.column.w,
        ..layout.between(top + logo::HEIGHT * scale + 10.0, layout.column.bottom() - PANEL_HEIGHT - 20.0)
    };
    layout.beside_column().unwrap_or_else(upright)
}

pub fn title(ui: &mut Ui) {
    let (top, scale) = logo_pose(ui.layout);
    let at = vec2(ui.layout.column.center().x, top);
    ui.posed(Pose::about(at, scale, 1.0), |ui| logo::paint(ui, at));
}

fn heading(ui: &mut Ui, area: &mut Rect, text: &str) {
    let row = take_row(area, 46.0);
    ui.name(text, row.center(), row.w, Style::new(33.0, SNOW));
    let gear = Rect::new(ui.layout.column.right() - MARGIN - 72.0, row.y - 112.0, 72.0, 72.0);
    ui.sign_button(Command::Open(Sheet::Settings), ui.handed(gear, ui.layout.column), Symbol::Gear, 38.0);
    super::studio::door(ui, ui.handed(Rect { x: gear.x - 118.0, w: 104.0, ..gear }, ui.layout.column));
}

/// Over a corner of the panel, across from the settings.
pub fn station_button(ui: &mut Ui, profile: &Profile, content: &Content) {
    let column = ui.layout.column;
    let rect = Rect::new(column.x + MARGIN, column.bottom() - PANEL_HEIGHT - 112.0, 210.0, 72.0);
    super::station::entrance(ui, ui.handed(rect, column), profile, content);
}

/// `memory` is `None` on a device with no location.
pub fn paint(ui: &mut Ui, form: &Form, memory: Option<&Memory>) {
    ui.panel(PANEL_HEIGHT, |ui, mut area| {
        let question = match &form.plan.learn_as {
            Some(name) => ui.texts.with("start-question-learning", &[("place", name.as_str().into())]),
            None if form.is_likely_trip() => ui.texts.get("start-question-likely"),
            None => ui.texts.get("start-question"),
        };
        heading(ui, &mut area, &question);
        chips(ui, take_row(&mut area, CHIP_HEIGHT), &form.plan.goal);
        tiles(ui, take_row(&mut area, ROW), form, memory);
        ui.primary(Command::Play, last_row(area), Some(Symbol::Play), "start-play");
    });
}

fn last_row(area: Rect) -> Rect {
    Rect { y: area.bottom() - PLAY_HEIGHT, h: PLAY_HEIGHT, ..area }
}

fn chips(ui: &mut Ui, row: Rect, goal: &Goal) {
    let mut cells = cells(row, MINUTE_CHIPS.len() + 1);
    let mut is_usual = false;
    for (minutes, cell) in MINUTE_CHIPS.into_iter().zip(&mut cells) {
        let chosen = matches!(goal, Goal::Minutes(legs) if legs.minutes() == [minutes]);
        ui.minutes_chip(Command::PickMinutes(minutes), cell, Ui::look(chosen), &ui.texts.number(minutes));
        ui.tick(cell, chosen);
        is_usual |= chosen;
    }
    let (other, cell) = (Command::Open(Sheet::OtherTrip), cells.next().unwrap_or(row));
    match goal {
        Goal::Minutes(legs) if !is_usual => {
            ui.minutes_chip(other, cell, Ui::look(true), &ui.texts.number(total(legs)));
            ui.tick(cell, true);
        }
        _ => ui.sign_chip(other, cell, DUSK, Symbol::Dots, "start-other"),
    }
}

fn total(legs: &Legs) -> u32 {
    legs.minutes().iter().sum()
}

/// What the row of places can hold.
enum Tile<'a> {
    Learning,
    Place(Command, &'a Place),
    Waiting,
    Demo,
}

/// Saved places come first, the chosen one among them; the demo and "Not on yet" fill what is left.
fn tiles(ui: &mut Ui, mut row: Rect, form: &Form, memory: Option<&Memory>) {
    let places = memory.map_or(&[][..], Memory::places);
    let offer = form.likely_place().filter(|place| !places.contains(place));
    if memory.is_some() {
        let cell = ui.take_near(&mut row, 99.0);
        match places {
            [] => ui.sign_chip(Command::Open(Sheet::AddPlace), cell, DUSK, Symbol::Plus, "start-add"),
            _ => ui.sign_chip(Command::Open(Sheet::Places), cell, DUSK, Symbol::Pin, "start-places"),
        }
    }
    let saved = places.iter().enumerate().map(|(index, place)| (Command::PickPlace(index), place));
    let all = offer.map(|place| (Command::PickOffer, place)).into_iter().chain(saved);
    let chosen = all.clone().position(|(_, place)| form.is_going_to(place)).unwrap_or(0);
    let shown =
        all.skip((chosen + 1).saturating_sub(TILES)).map(|(command, place)| Tile::Place(command, place));
    let learning = form.plan.learn_as.as_ref().map(|_| Tile::Learning);
    for (tile, cell) in
        learning.into_iter().chain(shown).chain([Tile::Waiting, Tile::Demo]).zip(cells(row, TILES))
    {
        match tile {
            Tile::Learning => {
                _ = ui.tile(
                    Command::StopLearning,
                    cell,
                    Emblem::Model("flag"),
                    &ui.texts.get("start-learning"),
                    true,
                )
            }
            Tile::Place(command, place) => {
                memory.into_iter().for_each(|memory| places::tile(ui, cell, command, place, form, memory))
            }
            Tile::Waiting => waiting_tile(ui, cell, form),
            Tile::Demo => demo_tile(ui, cell),
        }
    }
}

fn waiting_tile(ui: &mut Ui, cell: Rect, form: &Form) {
    ui.tile(
        Command::ToggleWaiting,
        cell,
        Emblem::Model("stopwatch"),
        &ui.texts.get("start-waiting"),
        form.plan.waiting,
    );
}

fn demo_tile(ui: &mut Ui, cell: Rect) {
    ui.tile(Command::Demo, cell, Emblem::Model("roundel"), &ui.texts.get("start-demo"), false);
}

/// In place of the chips, while a finale is held with this much loot.
pub fn held(ui: &mut Ui, boss: &str, loot: u32) {
    ui.panel(PANEL_HEIGHT, |ui, mut area| {
        let name = ui.texts.of(&["monster", boss]);
        heading(ui, &mut area, &ui.texts.with("held-title", &[("boss", name.as_ref().into())]));
        ui.remark(&ui.texts.count("held-about", loot), take_row(&mut area, CHIP_HEIGHT));
        ui.button(Command::BankHeld, take_row(&mut area, ROW), DUSK, "held-bank");
        ui.primary(Command::FinishHeld, last_row(area), Some(Symbol::Play), "held-finish");
    });
}
