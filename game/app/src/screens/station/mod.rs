//! The home station: a model on show, over a board of the same height in each of its halls.

mod bestiary;
mod concourse;
mod daily;
mod gallery;
mod heat;
mod logbook;
mod shop;
pub mod wanted;

use std::rc::Rc;

use canvas::{Pose, SNOW, Style};
use content::Content;
use macroquad::math::{Rect, vec2};
use ride::{Daily, Profile, Ware};
use stage::{Exhibit, Stand};

pub use self::heat::name as heat_name;
pub use self::logbook::commute_name;
pub use self::shop::{ware_icon, ware_name};
use crate::ui::motion::arrival;
use crate::ui::theme::{DUSK, LEMON, LILAC, PILL, PINK, ROSE};
use crate::ui::{Layout, MARGIN, Symbol, Ui, cells, centred};
use crate::{Command, Hall, Sheet};

/// Under the heading.
const BOARD: f32 = 600.0;
const HEADING: f32 = 90.0;

/// What the halls show.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub hall: Hall,
    pub content: &'a Content,
    pub profile: &'a Profile,
    pub today: Daily,
    /// The entry that the player has tapped in this hall.
    pub looked_at: Option<usize>,
    pub leaf: usize,
}

/// Where the exhibit stands.
pub fn scenery(layout: Layout) -> Rect {
    let upright = layout.between(layout.column.y + 60.0, layout.column.bottom() - BOARD - HEADING - 30.0);
    layout.beside_column().unwrap_or(Rect { x: layout.column.x, w: layout.column.w, ..upright })
}

pub fn exhibit(visit: Visit<'_>) -> Exhibit<'_> {
    match visit.hall {
        Hall::Concourse => {
            let hero = visit.profile.locker.hero(visit.content);
            Exhibit::new(&visit.content.heroes[hero].model, Stand::Platform)
        }
        Hall::Heroes | Hall::Kiosk => shop::exhibit(visit),
        Hall::Heat => heat::exhibit(visit),
        Hall::Daily => daily::exhibit(visit),
        Hall::Wanted => wanted::exhibit(visit),
        Hall::Bestiary => bestiary::exhibit(visit),
        Hall::Rides | Hall::Records => {
            Exhibit { floats: true, ..Exhibit::new("home_trophy", Stand::Platform) }
        }
    }
}

pub fn paint(ui: &mut Ui, visit: Visit) {
    let paint = match visit.hall {
        Hall::Concourse => concourse::paint,
        Hall::Heroes | Hall::Kiosk => shop::paint,
        Hall::Heat => heat::paint,
        Hall::Daily => daily::paint,
        Hall::Wanted => wanted::paint,
        Hall::Bestiary => bestiary::paint,
        Hall::Rides | Hall::Records => logbook::paint,
    };
    ui.targets.clear();
    ui.targets.prefer(Command::Back);
    ui.titled_panel(&ui.texts.get(visit.hall.title()), [BOARD], |ui, [board]| paint(ui, board, visit));
    if visit.hall != Hall::Wanted {
        purse(ui, visit.profile.loot);
    }
}

impl Hall {
    fn title(self) -> &'static str {
        match self {
            Self::Concourse => "station-title",
            Self::Heroes => "station-heroes",
            Self::Kiosk => "station-kiosk",
            Self::Heat => "station-heat",
            Self::Daily => "station-daily",
            Self::Wanted => "station-wanted",
            Self::Bestiary => "station-bestiary",
            Self::Rides | Self::Records => "station-log",
        }
    }
}

/// The way in from the start screen, with a mark while there is something to buy.
pub fn entrance(ui: &mut Ui, rect: Rect, profile: &Profile, content: &Content) {
    let face = ui.blank(Command::Open(Sheet::Station(Hall::Concourse)), rect, DUSK);
    ui.icon("home_engine", vec2(face.x + 38.0, face.center().y), 56.0);
    let style = Style::new(28.0, SNOW);
    ui.line(&ui.texts.get("station-entrance"), face.center() + vec2(28.0, 0.0), face.w - 84.0, style);
    if profile.next_ware(content).is_some_and(|ware| profile.can_buy(ware, content)) {
        beckon(ui, rect);
    }
}

fn can_buy_any(wares: &[Ware], visit: Visit) -> bool {
    wares.iter().any(|&ware| visit.profile.can_buy(ware, visit.content))
}

/// Marks a button behind which there is something new.
fn beckon(ui: &mut Ui, rect: Rect) {
    let at = vec2(rect.right() - 8.0, rect.y + 4.0);
    ui.canvas.badge(at, 19.0, ROSE);
    Symbol::Plus.paint(ui.canvas, at, 20.0, SNOW);
}

fn purse(ui: &mut Ui, loot: u64) {
    let column = ui.layout.column;
    let rect = Rect::new(column.right() - MARGIN - 190.0, column.y + 8.0, 190.0, 58.0);
    ui.canvas.plate(rect, 29.0, PILL);
    ui.icon("coin", vec2(rect.x + 28.0, rect.center().y), 60.0);
    let loot = ui.texts.number(u32::try_from(loot).unwrap_or(u32::MAX));
    ui.line(&loot, rect.center() + vec2(22.0, 0.0), rect.w - 80.0, Style::new(34.0, LEMON));
}

/// The exhibit's name, on a sign at its feet.
fn name_plate(ui: &mut Ui, name: &str) {
    let scenery = scenery(ui.layout);
    let style = Style::new(38.0, SNOW);
    let width = (ui.sized(style).width(name) + 70.0).clamp(220.0, 640.0);
    let at = vec2(scenery.center().x, scenery.bottom().min(ui.layout.column.bottom()) - 34.0);
    ui.posed(Pose::about(at, 1.0, arrival(ui.page_age).min(1.0)), |ui| {
        let face = ui.canvas.button(centred(at, width, 66.0), 24.0, PINK, 0.0);
        ui.line(name, face.center(), width - 40.0, style);
    });
}

/// How many of so many.
fn tally(ui: &Ui, some: usize, all: usize) -> Rc<str> {
    ui.texts.with("list-leaf", &[("n", (some as u32).into()), ("of", (all as u32).into())])
}

/// The foot of the board, for its yellow button.
fn take_foot(board: &mut Rect) -> Rect {
    const HEIGHT: f32 = 104.0;
    board.h -= HEIGHT + 18.0;
    Rect { y: board.bottom() + 18.0, h: HEIGHT, ..*board }
}

/// Figures side by side: each a number over what it counts.
fn figures(ui: &mut Ui, row: Rect, figures: &[(u32, &str)]) {
    for (&(number, key), cell) in figures.iter().zip(cells(row, figures.len())) {
        ui.canvas.plate(cell, 24.0, PILL);
        let (at, width) = (cell.center(), cell.w - 20.0);
        ui.line(&ui.texts.number(number), at - vec2(0.0, 17.0), width, Style::new(42.0, SNOW));
        ui.line(&ui.texts.get(key), at + vec2(0.0, 27.0), width, Style::new(23.0, LILAC));
    }
}
