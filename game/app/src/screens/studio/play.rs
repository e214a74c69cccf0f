//! What lies over a level while it is played, and when it is over.

use canvas::{GOLD, INK, SNOW, Style};
use content::Content;
use editor::Level;
use macroquad::math::{Rect, Vec2, vec2};
use world::{Gate, Scene, Verdict};

use super::report::duration;
use super::{dock, signs};
use crate::screens::hud::{self, Device, Hands};
use crate::studio::{Deed, Playing};
use crate::ui::theme::{DUSK, LILAC, LINE, PAPER, SLATE, TEAL};
use crate::ui::{Emblem, Layout, ROW, Symbol, TALL_ROW, Ui, cells, centred, take_end};
use crate::{Command, Sheet};

const CARD: f32 = 112.0;
const HEIGHT: f32 = CARD + 70.0;
/// World seconds for which a level says how it is won.
const BRIEFING_SECONDS: f32 = 2.5;

/// What is left for the level.
pub fn arena(layout: Layout) -> Rect {
    layout.between(layout.column.y + HEIGHT, layout.view.size.y)
}

/// The column, in the middle of any window.
fn centre(ui: &mut Ui) {
    ui.layout.column.x = ui.layout.view.safe.center().x - ui.layout.column.w / 2.0;
}

pub fn hud(ui: &mut Ui, playing: &Playing, level: &Level, content: &Content, from_editor: bool) {
    centre(ui);
    let (scene, column) = (playing.scene(), ui.layout.column);
    let face =
        ui.canvas.button(Rect::new(column.x + 18.0, column.y, column.w - 36.0, CARD), 32.0, PAPER.face, 0.0);
    let mut row = Rect::new(face.x + 20.0, face.y + 12.0, face.w - 34.0, face.h - 22.0);
    ui.sign_button(Command::Open(Sheet::Pause), take_end(&mut row, 76.0), Symbol::Pause, 28.0);
    if from_editor {
        dock::chip(ui, Deed::Leave.into(), take_end(&mut row, 104.0), TEAL, signs::BRUSH, "card-edit");
    }
    let (left, hero) = (scene.room.course.treasures(), scene.hero.body.at);
    let all = scene.room.course.contest.map_or(0, |contest| contest.treasures);
    let count = ui
        .texts
        .with("level-count", &[("n", (all - left.clone().count() as u32).into()), ("of", all.into())]);
    ui.icon("gem", vec2(row.x + 30.0, row.center().y), 64.0);
    let needle = take_end(&mut row, 64.0).center();
    ui.line(&count, vec2(row.x + 72.0, row.y + 24.0), row.w - 72.0, Style::new(40.0, INK).left());
    ui.name(
        level.name(),
        vec2(row.x + 72.0, row.bottom() - 14.0),
        row.w - 72.0,
        Style::new(24.0, SLATE).left(),
    );
    // It points to the nearest treasure, which in a large level may be far out of sight.
    if let Some(nearest) = left.min_by(|a, b| a.distance(hero).total_cmp(&b.distance(hero))) {
        let way = (nearest - hero).normalize_or_zero();
        ui.canvas.disc(needle, 30.0, LINE);
        ui.canvas.triangle(
            [way * 22.0, way.perp() * 14.0 - way * 13.0, way.perp() * -14.0 - way * 13.0]
                .map(|tip| needle + tip),
            SNOW,
        );
    }
    playing.status.paint(ui, column.y + CARD + 16.0, scene);
    hud::modifiers(ui, column.y + HEIGHT, content, &scene.hero);
}

pub fn controls(ui: &mut Ui, scene: &Scene, hands: Hands) {
    let is_barred =
        scene.room.course.shut_gates().any(|gate| gate.at().distance(scene.hero.body.at) < Gate::REACH);
    let hint = match () {
        () if scene.ending.is_some() => None,
        () if scene.is_halted() && matches!(hands.device, Device::Flick | Device::DoubleTap) => {
            Some("level-hint-move")
        }
        () if scene.room.age < BRIEFING_SECONDS => Some("level-hint-goal"),
        () => is_barred.then_some("level-hint-door"),
    };
    if let Some(key) = hint {
        let (text, at) =
            (ui.texts.get(key), vec2(ui.layout.column.center().x, ui.layout.column.bottom() - 34.0));
        let style = Style::new(29.0, SNOW);
        let width = ui.sized(style).width(&text).min(640.0);
        ui.canvas.rect(centred(at, width + 48.0, 60.0), 30.0, INK.alpha(0.85));
        ui.line(&text, at, width, style);
    }
    if let Some((base, knob)) = hands.stick {
        hud::stick(ui.canvas, base, knob, scene.hero.dash_cooldown.progress());
    }
}

fn way_out(from_editor: bool) -> &'static str {
    if from_editor { "level-back-to-editor" } else { "level-leave" }
}

pub fn pause(ui: &mut Ui, from_editor: bool) {
    ui.sheet("pause-title", [ROW, TALL_ROW], |ui, [choices, resume]| {
        let tiles =
            [(Deed::Leave, Symbol::Cross, way_out(from_editor)), (Deed::Play, signs::UNDO, "level-again")];
        for ((deed, sign, key), cell) in tiles.into_iter().zip(cells(choices, 2)) {
            ui.tile(deed.into(), cell, Emblem::Sign(sign), &ui.texts.get(key), false);
        }
        ui.primary(Command::Back, resume, Some(Symbol::Play), "pause-resume");
    });
}

pub fn verdict(ui: &mut Ui, playing: &Playing, from_editor: bool) {
    let (tally, is_won, texts) = (playing.scene().tally, playing.verdict() == Some(Verdict::Won), ui.texts);
    ui.dim();
    ui.panel(410.0, |ui, area| {
        let (title, top) =
            (texts.get(if is_won { "level-won" } else { "level-lost" }), vec2(area.center().x, area.y));
        ui.icon(if is_won { "chest" } else { "skull" }, top - Vec2::Y * 70.0, 190.0);
        let style = if is_won { Style::new(64.0, GOLD) } else { Style::new(64.0, SNOW) };
        ui.canvas.shout(&title, top + Vec2::Y * 74.0, style.fit(&title, area.w));
        let figures = [
            ("level-figure-time", duration(tally.seconds_played(), texts)),
            ("pot-treasure", texts.number(tally.loot())),
            ("level-figure-hits", texts.number(tally.hits_taken)),
        ];
        for ((key, figure), cell) in
            figures.into_iter().zip(cells(Rect { y: area.y + 140.0, h: 120.0, ..area }, 3))
        {
            ui.canvas.plate(cell, 22.0, DUSK.face.lip);
            ui.line(&figure, cell.center() - Vec2::Y * 16.0, cell.w - 20.0, Style::new(42.0, SNOW));
            ui.line(&texts.get(key), cell.center() + Vec2::Y * 32.0, cell.w - 20.0, Style::new(24.0, LILAC));
        }
        let [again, out] = [(Deed::Play.into(), "level-again"), (Deed::Leave.into(), way_out(from_editor))];
        let (lesser, main) = if is_won { (again, out) } else { (out, again) };
        ui.pair(lesser, main, Rect { y: area.bottom() - TALL_ROW, h: TALL_ROW, ..area });
    });
}
