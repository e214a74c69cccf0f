//! Health, loot, streak and buffs.

use canvas::{Fill, GOLD, Pose, SNOW, Style};
use content::Content;
use macroquad::math::{Rect, Vec2, vec2};
use world::{Hero, ModifierSource, Scene, Tally};

use crate::ui::motion::{Gauge, approach};
use crate::ui::theme::{LEMON, LILAC, MINT, PILL, ROSE};
use crate::ui::{Ui, take_end};

pub const HEIGHT: f32 = 44.0;
const LOW_HEALTH: f32 = 0.3;
/// A streak shorter than this is not worth showing.
const LEAST_STREAK: u32 = 3;

/// A number that swells for a moment when it rises.
#[derive(Default)]
struct Counter {
    value: u32,
    swell: f32,
}

impl Counter {
    fn follow(&mut self, value: u32, seconds: f32) {
        if value > self.value {
            self.swell = 0.3;
        }
        self.value = value;
        approach(&mut self.swell, 0.0, seconds);
    }

    fn pose(&self, pivot: Vec2) -> Pose {
        Pose::about(pivot, 1.0 + self.swell, 1.0)
    }
}

#[derive(Default)]
pub struct Status {
    health: Gauge,
    loot: Counter,
    streak: Counter,
}

impl Status {
    pub fn follow(&mut self, scene: &Scene, seconds: f32) {
        self.health.follow(scene.hero.health_share(), seconds);
        self.loot.follow(scene.tally.loot(), seconds);
        self.streak.follow(scene.tally.streak, seconds);
    }

    pub fn paint(&self, ui: &mut Ui, top: f32, scene: &Scene) {
        let mut row = Rect::new(ui.layout.column.x + 18.0, top, 684.0, HEIGHT);
        self.score(ui, take_end(&mut row, 274.0), &scene.tally);
        self.purse(ui, take_end(&mut row, 146.0));

        // It begins clear of the heart, which would hide the last of the health.
        let bar = Rect::new(row.x + 58.0, top + 6.0, row.w - 60.0, 32.0);
        let is_low = self.health.level < LOW_HEALTH;
        let fill = if is_low { Fill::hex(0xFFC14A, 0xFF8A1F) } else { Fill::hex(0xA6F550, 0x45C23C) };
        ui.canvas.bar(bar, self.health.level, self.health.lost(), fill);
        ui.canvas.shout(
            &ui.texts.number(scene.hero.health.max(0) as u32),
            bar.center(),
            Style::new(27.0, SNOW),
        );
        ui.icon("heart", vec2(row.x + 26.0, bar.center().y), 66.0);
    }

    fn purse(&self, ui: &mut Ui, rect: Rect) {
        ui.canvas.plate(rect, 22.0, PILL);
        let coin = vec2(rect.x + 23.0, rect.center().y);
        ui.posed(self.loot.pose(coin), |ui| ui.icon("coin", coin, 46.0));
        let at = vec2(rect.right() - 16.0, coin.y);
        ui.line(&ui.texts.number(self.loot.value), at, rect.w - 66.0, Style::new(27.0, LEMON).right());
    }

    fn score(&self, ui: &mut Ui, rect: Rect, tally: &Tally) {
        ui.canvas.plate(rect, 22.0, PILL);
        let (left, right) =
            (vec2(rect.x + 16.0, rect.center().y), vec2(rect.right() - 16.0, rect.center().y));
        ui.line(&ui.texts.number(tally.score), right, 92.0, Style::new(27.0, SNOW).right());
        if tally.streak < LEAST_STREAK {
            ui.line(&ui.texts.get("hud-score"), left, 140.0, Style::new(23.0, LILAC).left());
            return;
        }
        let streak =
            ui.texts.with("hud-streak", &[("n", tally.streak.into()), ("times", tally.multiplier().into())]);
        ui.posed(self.streak.pose(left + Vec2::X * 40.0), |ui| {
            ui.line(&streak, left, 144.0, Style::new(24.0, GOLD).left());
        });
    }
}

/// A badge for each modifier, ringed by the time that it has left.
pub fn modifiers(ui: &mut Ui, top: f32, content: &Content, hero: &Hero) {
    for (index, modifier) in hero.modifiers.iter().enumerate() {
        let at = vec2(ui.layout.column.x + 48.0 + index as f32 * 68.0, top + 32.0);
        let (model, colour) = match modifier.source {
            ModifierSource::Buff(buff) => (&content.buffs[buff].model, MINT),
            ModifierSource::Trap(trap) => (&content.traps[trap].model, ROSE),
        };
        ui.canvas.badge(at, 31.0, PILL);
        ui.canvas.arc(at, 25.0, 5.0, 1.0 - modifier.timer.progress(), colour);
        ui.icon(model, at, 44.0);
    }
}
