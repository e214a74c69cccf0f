//! The daily dungeon.

use canvas::{SNOW, Style};
use macroquad::math::{Rect, vec2};
use ride::Daily;
use stage::{Exhibit, Stand};

use super::{Visit, figures, name_plate, take_foot};
use crate::Command;
use crate::ui::theme::WELL;
use crate::ui::{Symbol, Ui, cells, take_row};

pub fn exhibit(visit: Visit<'_>) -> Exhibit<'_> {
    let hero = visit.content.heroes.get(&visit.today.setup(visit.content).hero);
    Exhibit::new(hero.map_or("", |hero| &hero.model), Stand::Platform)
}

pub fn paint(ui: &mut Ui, mut board: Rect, Visit { content, profile, today, .. }: Visit) {
    name_plate(ui, &ui.texts.date(today.0));
    ui.primary(Command::PlayDaily, take_foot(&mut board), Some(Symbol::Play), "start-play");
    ui.paragraph(&ui.texts.get("daily-about"), take_row(&mut board, 130.0), Style::new(27.0, SNOW));

    let setup = today.setup(content);
    let terms = [
        (
            content.heroes.get(&setup.hero).map_or("", |hero| &hero.portrait),
            ui.texts.of(&["hero", &setup.hero]),
        ),
        (
            content.biomes.get(&setup.biome).map_or("", |biome| &biome.icon),
            ui.texts.of(&["biome", &setup.biome]),
        ),
        ("stopwatch", ui.texts.minutes(Daily::MINUTES)),
    ];
    for ((model, words), cell) in terms.iter().zip(cells(take_row(&mut board, 186.0), terms.len())) {
        ui.canvas.plate(cell, 24.0, WELL);
        ui.icon(model, vec2(cell.center().x, cell.y + 70.0), 116.0);
        ui.line(words, vec2(cell.center().x, cell.bottom() - 30.0), cell.w - 20.0, Style::new(27.0, SNOW));
    }
    let scores = profile.daily;
    let today = scores.best_of(today).unwrap_or(0);
    figures(
        ui,
        board,
        &[(today, "daily-today"), (scores.best_ever, "daily-ever"), (scores.days_played, "daily-days")],
    );
}
