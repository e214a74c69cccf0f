//! The nemesis on a poster, and the score with each boss.

use canvas::{Canvas, Colour, Fill, SNOW, Style, grown};
use macroquad::math::{Rect, vec2};
use stage::{Exhibit, Stand};

use super::gallery::SILHOUETTE;
use super::{Visit, bestiary, scenery, take_foot};
use crate::Command;
use crate::screens::nemesis;
use crate::ui::theme::{COCOA, DUSK, LEMON, LILAC, ROSE, WELL};
use crate::ui::{Layout, Symbol, Ui, cells, centred, take_row};

const PARCHMENT: Fill = Fill::hex(0xFFF0CC, 0xF0CD9A);
const BOSSES_SHOWN: usize = 5;

fn poster(layout: Layout) -> Rect {
    let scenery = scenery(layout);
    let height = (scenery.h + 24.0).min(760.0);
    centred(scenery.center() - vec2(0.0, 26.0), (height * 0.92).min(600.0), height)
}

/// Paints the paper, and returns where the likeness goes on it.
pub fn paper(canvas: &mut Canvas, layout: Layout) -> Rect {
    let poster = poster(layout);
    canvas.blurred(poster.offset(vec2(0.0, 12.0)), 10.0, 18.0, Colour::hex(0x0D0926).alpha(0.5));
    canvas.plate(poster, 10.0, PARCHMENT);
    canvas.outline(grown(poster, -14.0), 4.0, 4.0, COCOA.alpha(0.55));
    let likeness = Rect::new(poster.x + 40.0, poster.y + poster.h * 0.2, poster.w - 80.0, poster.h * 0.54);
    canvas.rect(likeness, 14.0, Fill::hex(0xE0B283, 0xD9A06E));
    for x in [poster.x + 16.0, poster.right() - 16.0] {
        canvas.badge(vec2(x, poster.y + 16.0), 14.0, ROSE);
    }
    grown(likeness, -6.0)
}

pub fn exhibit(visit: Visit<'_>) -> Exhibit<'_> {
    let boss =
        visit.profile.rivals.nemesis.as_ref().and_then(|nemesis| visit.content.monsters.get(&nemesis.boss));
    match boss {
        Some(boss) => Exhibit::new(&boss.model, Stand::Plinth),
        None => {
            let boss = visit.content.monsters.iter().find(|(_, spec)| spec.boss.is_some());
            Exhibit { hidden: true, ..Exhibit::new(boss.map_or("", |(_, spec)| &spec.model), Stand::Plinth) }
        }
    }
}

pub fn paint(ui: &mut Ui, mut board: Rect, visit: Visit) {
    let nemesis = visit.profile.rivals.nemesis.as_ref();
    let nemesis = nemesis.filter(|nemesis| visit.content.monsters.id(&nemesis.boss).is_some());
    let texts = ui.texts;
    let (name, reward, story, advice) = match nemesis {
        Some(nemesis) => (
            nemesis::name(texts, nemesis),
            texts.count("wanted-bounty", nemesis.bounty()),
            nemesis::taunt(texts, nemesis),
            texts.with("wanted-at-large", &[("grudge", nemesis::grudge(texts, nemesis).as_ref().into())]),
        ),
        None => (
            texts.get("wanted-nobody"),
            texts.get("wanted-vacancy"),
            texts.get("wanted-none"),
            texts.get("wanted-how"),
        ),
    };
    let poster = poster(ui.layout);
    let lines = [
        (texts.get("wanted-heading"), 0.115, poster.h * 0.125),
        (name, 0.81, poster.h * 0.07),
        (reward, 0.905, poster.h * 0.058),
    ];
    for (words, down, size) in lines {
        let at = vec2(poster.center().x, poster.y + poster.h * down);
        ui.line(&words, at, poster.w - 70.0, Style::new(size, COCOA).tracking(0.03));
    }

    ui.primary(Command::Back, take_foot(&mut board), Some(Symbol::Tick), "result-done");
    let quirk = nemesis.and_then(|nemesis| Some((&nemesis.quirk, visit.content.traits.get(&nemesis.quirk)?)));
    let height = if quirk.is_some() { 74.0 } else { 122.0 };
    ui.paragraph(&story, take_row(&mut board, height), Style::new(30.0, SNOW));
    ui.paragraph(&advice, take_row(&mut board, height), Style::new(26.0, LILAC));
    if let Some((id, spec)) = quirk {
        let row = take_row(&mut board, 84.0);
        ui.canvas.plate(row, 24.0, WELL);
        ui.icon(&spec.badge, vec2(row.x + 48.0, row.center().y), 68.0);
        let (name, about) = (texts.of(&["trait", id]), texts.of(&["trait", id, "about"]));
        ui.two_lines(Rect { x: row.x + 72.0, w: row.w - 72.0, ..row }, &name, &about, DUSK);
    }
    scores(ui, board, visit);
}

/// How often each boss has been beaten.
fn scores(ui: &mut Ui, row: Rect, visit: Visit) {
    let bosses = visit.content.monsters.iter().filter(|(_, spec)| spec.boss.is_some());
    for ((kind, spec), cell) in bosses.zip(cells(row, BOSSES_SHOWN)) {
        ui.canvas.plate(cell, 22.0, DUSK.face.fill);
        let kills = bestiary::kills(visit, kind);
        let tint = if kills.is_some() { SNOW } else { SILHOUETTE.alpha(0.7) };
        ui.tinted_icon(&spec.model, cell.center() - vec2(0.0, 24.0), cell.w - 4.0, tint);
        let score = kills
            .map_or_else(|| ui.texts.get("bestiary-unknown"), |kills| ui.texts.count("wanted-beaten", kills));
        ui.line(&score, vec2(cell.center().x, cell.bottom() - 30.0), cell.w - 14.0, Style::new(24.0, LEMON));
    }
}
