//! The result as a picture to share. It is given nothing of the trip but its length.

use std::f32::consts::TAU;

use canvas::{CREAM, Canvas, Colour, Fill, GOLD, INK, Pose, SNOW, Style, VOID, Viewport, grown};
use content::Content;
use macroquad::math::{Rect, Vec2, vec2};
use ride::{Daily, Ride};
use stage::{Exhibit, Stand};
use world::{Ending, Rank, Scene};

use super::{medal, rank, rank_look};
use crate::screens::start::logo;
use crate::screens::station::heat_name;
use crate::ui::theme::{LEMON, LILAC, NIGHT, PILL};
use crate::ui::{Layout, MARGIN, TALL_ROW, Ui, cells};
use crate::{Command, Texts};

/// In units, and four by five as feeds like it.
const WHOLE: Rect = Rect { x: 0.0, y: 0.0, w: 720.0, h: 900.0 };
const HERO: Rect = Rect { x: 150.0, y: 170.0, w: 420.0, h: 410.0 };
const PIXELS_A_UNIT: f32 = 2.0;
const PANEL: f32 = 300.0;

#[derive(Clone, Copy)]
pub struct Card<'a> {
    content: &'a Content,
    scene: &'a Scene,
    rank: Option<Rank>,
    minutes: u32,
    heat: u8,
    daily: Option<Daily>,
}

/// Of the picture that is shared.
pub fn viewport() -> Viewport {
    let size = WHOLE.size();
    Viewport { pixels: size * PIXELS_A_UNIT, size, safe: WHOLE, scale: PIXELS_A_UNIT, landscape: false }
}

/// Puts the card where it is previewed.
pub fn preview(layout: Layout) -> Pose {
    let upright = Rect { h: layout.column.h - PANEL - 20.0, ..layout.column };
    let free = grown(layout.beside_column().unwrap_or(upright), -MARGIN);
    let scale = (free.size() / WHOLE.size()).min_element();
    Pose { shift: free.center() - WHOLE.center() * scale, scale, alpha: 1.0 }
}

/// Paints what lies behind the hero, and returns where they stand.
pub fn paint_back(canvas: &mut Canvas, pose: Pose) -> Rect {
    const RAYS: u8 = 14;
    canvas.band(canvas.view().whole(), VOID);
    canvas.posed(pose, |canvas| {
        canvas.band(grown(WHOLE, 6.0), CREAM);
        canvas.band(Rect { h: 330.0, ..WHOLE }, Fill::hex(0x2A2380, 0x8A4FC8));
        canvas.band(Rect { y: 330.0, h: 270.0, ..WHOLE }, Fill::hex(0x8A4FC8, 0xF98FA0));
        let sun = HERO.center() + Vec2::Y * 20.0;
        for ray in 0..RAYS {
            let tip =
                |turn: f32| sun + Vec2::from_angle((f32::from(ray) + turn) * TAU / f32::from(RAYS)) * 350.0;
            canvas.polygon([sun, sun, tip(0.0), tip(0.5)], Fill(CREAM.alpha(0.5), Colour::CLEAR));
        }
        canvas.glow(sun, 300.0, Colour::hex(0x6B4A1E));
        canvas.band(Rect { y: 600.0, h: 300.0, ..WHOLE }, NIGHT.fill);
        canvas.band(Rect { y: 597.0, h: 6.0, ..WHOLE }, INK);
    });
    let corner = pose.apply(HERO.point());
    Rect::new(corner.x, corner.y, HERO.w * pose.scale, HERO.h * pose.scale)
}

pub fn paint_choices(ui: &mut Ui) {
    ui.titled_panel(
        &ui.texts.get("card-title"),
        [PANEL - TALL_ROW - 126.0, TALL_ROW],
        |ui, [about, ways]| {
            ui.note("card-about", about);
            ui.pair((Command::Share, "card-as-text"), (Command::SharePicture, "card-as-picture"), ways);
        },
    );
}

impl<'a> Card<'a> {
    pub fn of(ride: &'a Ride, content: &'a Content) -> Self {
        let (scene, minutes) = (ride.scene(), ride.minutes());
        Self { content, scene, rank: rank(ride), minutes, heat: ride.heat(), daily: ride.daily() }
    }

    pub fn exhibit(self) -> Exhibit<'a> {
        Exhibit::new(&self.content.heroes[self.scene.hero.kind].model, Stand::Plinth)
    }

    /// The same in a sentence.
    pub fn boast(self, texts: &Texts) -> String {
        let key = match (self.daily, self.rank) {
            (Some(_), _) => "card-boast-daily",
            (None, Some(_)) => "result-boast",
            (None, None) => "result-boast-held",
        };
        let rank = self.rank.map(|rank| texts.get(rank_look(rank).0)).unwrap_or_default();
        let date = self.daily.map(|daily| texts.date(daily.0)).unwrap_or_default();
        let args = [
            ("rank", rank.as_ref().into()),
            ("score", self.scene.tally.score.into()),
            ("minutes", self.minutes.into()),
            ("date", date.as_ref().into()),
        ];
        texts.with(key, &args).to_string()
    }

    pub fn paint_front(self, ui: &mut Ui) {
        let Self { content, scene, .. } = self;
        let (texts, top) = (ui.texts, vec2(WHOLE.center().x, 24.0));
        ui.posed(Pose::about(top, 0.62, 1.0), |ui| logo::paint(ui, top));
        ui.icon(&content.monsters[scene.finale.boss].model, vec2(112.0, 490.0), 190.0);
        self.rank.into_iter().for_each(|rank| medal(ui, vec2(606.0, 480.0), rank, 1.0));

        let deed = match scene.finale.ending() {
            Ending::Victory => "card-beat",
            Ending::Escaped => "card-lost",
            Ending::Held => "card-held",
        };
        let hero = texts.of(&["hero", content.heroes.name(scene.hero.kind)]);
        let boss = texts.of(&["monster", content.monsters.name(scene.finale.boss)]);
        let deed = texts.with(deed, &[("hero", hero.as_ref().into()), ("boss", boss.as_ref().into())]);
        ui.canvas.shout(&deed, vec2(top.x, 642.0), Style::new(42.0, GOLD).fit(&deed, 660.0));
        let terms = match self.daily {
            Some(daily) => texts.pair(&texts.get("station-daily"), &texts.date(daily.0)),
            None => texts.pair(&texts.minutes(self.minutes), &heat_name(texts, self.heat)),
        };
        ui.line(&terms, vec2(top.x, 688.0), 660.0, Style::new(28.0, LILAC));

        let tally = &scene.tally;
        let figures = [
            (tally.score, "result-score"),
            (tally.kills, "card-kills"),
            (tally.best_streak, "result-streak"),
        ];
        for ((number, key), cell) in figures.into_iter().zip(cells(Rect::new(30.0, 718.0, 660.0, 100.0), 3)) {
            ui.canvas.plate(cell, 24.0, PILL);
            let colour = if key == "result-score" { LEMON } else { SNOW };
            ui.line(
                &texts.number(number),
                cell.center() - Vec2::Y * 16.0,
                cell.w - 20.0,
                Style::new(46.0, colour),
            );
            ui.line(&texts.get(key), cell.center() + Vec2::Y * 29.0, cell.w - 20.0, Style::new(23.0, LILAC));
        }
        let build = scene.hero.build.slots();
        let step = (660.0 / build.len() as f32).min(74.0);
        for (index, &(upgrade, _)) in build.iter().enumerate() {
            let x = top.x + (index as f32 - (build.len() - 1) as f32 / 2.0) * step;
            ui.icon(&content.upgrades[upgrade].icon, vec2(x, 860.0), step - 6.0);
        }
    }
}
