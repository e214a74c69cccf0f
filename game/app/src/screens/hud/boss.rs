//! The boss's bar, and the round of the stand-off.

use canvas::{Fill, INK, Pose, SNOW, Style, VOID, grown};
use content::Content;
use macroquad::math::{Rect, vec2};
use world::{Act, Finale, LAST_SEGMENT, Round};

use crate::screens::nemesis;
use crate::ui::Ui;
use crate::ui::motion::{Gauge, approach};
use crate::ui::theme::{AMBER, LEMON, PILL, ROSE};

const HEIGHT: f32 = 80.0;
const PHASES: u8 = 3;

#[derive(Default)]
pub struct BossBar {
    health: Gauge,
    guard: Gauge,
    /// From 0 to 1, as the boss comes and goes.
    shown: f32,
}

impl BossBar {
    pub fn follow(&mut self, finale: &Finale, seconds: f32) {
        self.health.follow(finale.health, seconds);
        approach(&mut self.shown, f32::from(finale.act.is_on_stage()), seconds);
        if let Act::StandOff(round) = finale.act {
            self.guard.follow(round.health as f32 / round.full_health.max(1) as f32, seconds);
        }
    }

    pub fn height(&self) -> f32 {
        HEIGHT * self.shown
    }

    pub fn paint(&self, ui: &mut Ui, top: f32, content: &Content, finale: &Finale) {
        if self.shown == 0.0 {
            return;
        }
        let bar = Rect::new(ui.layout.column.x + 60.0, top + 40.0, 632.0, 26.0);
        ui.posed(Pose { alpha: self.shown, ..Pose::REST }, |ui| {
            if !ui.layout.view.landscape {
                ui.canvas.blurred(ui.layout.between(top - 20.0, top + 64.0), 0.0, 30.0, VOID.alpha(0.7));
            }
            ui.canvas.rect(grown(bar, 6.0), 18.0, Fill::hex(0xFFD23C, 0xE08A1A));
            ui.canvas.bar(bar, self.health.level, self.health.lost(), Fill::hex(0xFF6B7A, 0xE81E48));
            for phase in 0..PHASES {
                let x = bar.x
                    + bar.w * (LAST_SEGMENT + (1.0 - LAST_SEGMENT) * f32::from(phase) / f32::from(PHASES));
                ui.canvas.line(vec2(x, bar.y + 1.0), vec2(x, bar.bottom() - 1.0), 3.0, INK);
            }
            let title = match (finale.act, &finale.nemesis) {
                (Act::StandOff(_), _) => {
                    let task = ui.texts.of(&["stall", &finale.stall(content).name]);
                    ui.texts.with("stall-round", &[("n", finale.rounds.into()), ("task", (*task).into())])
                }
                (_, Some(foe)) => nemesis::name(ui.texts, foe),
                (_, None) => ui.texts.of(&["monster", content.monsters.name(finale.boss)]),
            };
            let style = Style::new(27.0, SNOW).fit(&title, bar.w - 60.0);
            ui.canvas.shout(&title, vec2(ui.layout.column.center().x, top + 16.0), style);
            let badge = vec2(bar.x - 8.0, bar.center().y - 2.0);
            ui.canvas.badge(badge, 33.0, ROSE);
            ui.icon("skull", badge, 56.0);
            if let Act::StandOff(round) = finale.act {
                self.round(
                    ui,
                    Rect {
                        x: bar.x + bar.w * LAST_SEGMENT + 14.0,
                        w: bar.w * (1.0 - LAST_SEGMENT) - 8.0,
                        ..bar
                    },
                    &round,
                );
            }
        });
    }

    /// It lies over the empty part of the bar, so that it hides none of the fight.
    fn round(&self, ui: &mut Ui, over: Rect, round: &Round) {
        let plate = Rect { y: over.y - 4.0, h: over.h + 12.0, ..over };
        ui.canvas.plate(plate, 19.0, PILL);
        let bar = Rect::new(plate.x + 8.0, plate.y + 7.0, plate.w - 78.0, plate.h - 14.0);
        ui.canvas.bar(bar, self.guard.level, self.guard.lost(), Fill::hex(0x9FEBFF, 0x3F9BF0));

        let prize = vec2(plate.right() - 28.0, plate.center().y);
        ui.canvas.badge(prize, 33.0, PILL);
        ui.canvas.arc(
            prize,
            27.0,
            5.0,
            1.0 - round.timer.progress(),
            if round.forfeit { ROSE } else { AMBER },
        );
        if round.forfeit {
            ui.canvas.text(
                &ui.texts.number(round.timer.left().ceil() as u32),
                prize,
                Style::new(26.0, LEMON),
            );
        } else {
            ui.icon("chest", prize, 48.0);
        }
    }
}
