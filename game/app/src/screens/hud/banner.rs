//! Words over the ride: the get-off alert, and short calls such as a room's name.

use std::rc::Rc;

use canvas::{Colour, Fill, GOLD, INK, Pose, SNOW, Style};
use content::Content;
use macroquad::math::{Rect, Vec2, vec2};
use trip::{Approach, Outlook};
use world::{Act, Event, Feat, Finale, Loot, Prize, Scene};

use crate::Texts;
use crate::ui::motion::{arrival, presence, pulse};
use crate::ui::{Symbol, Ui};

const ALERT_HEIGHT: f32 = 80.0;
const ALERT_SECONDS: f32 = 7.0;
const FLOOD_SECONDS: f32 = 1.6;
const CALL_SECONDS: f32 = 1.9;

#[derive(Default)]
pub struct Alert {
    /// The key of its words, and its age in seconds.
    showing: Option<(&'static str, f32)>,
    /// It begins by filling the screen, as the device may have no other way to be noticed.
    pub floods: bool,
}

impl Alert {
    pub fn raise(&mut self, outlook: &Outlook) {
        let key = match outlook.approach {
            _ if outlook.change_in.is_some() => "alert-change",
            Approach::Riding => "alert-next",
            Approach::Arriving | Approach::Arrived => "alert-now",
        };
        self.showing = Some((key, 0.0));
    }

    pub fn age(&mut self, seconds: f32) {
        self.showing =
            self.showing.map(|(key, age)| (key, age + seconds)).filter(|shown| shown.1 < ALERT_SECONDS);
    }

    /// A warning that is still up when the stop comes says so.
    pub fn follow(&mut self, outlook: &Outlook) {
        if let Some((key, _)) = self.showing.as_mut().filter(|_| outlook.approach == Approach::Arrived) {
            *key = "alert-now";
        }
    }

    /// How far it pushes the rest of the HUD down.
    pub fn height(&self) -> f32 {
        self.showing.map_or(0.0, |(_, age)| presence(age, ALERT_SECONDS) * (ALERT_HEIGHT + 10.0))
    }

    /// Edge to edge and flat, so that it cannot be mistaken for a button.
    pub fn paint(&self, ui: &mut Ui, top: f32) {
        let Some((key, age)) = self.showing else { return };
        let middle = vec2(ui.layout.column.center().x, top + ALERT_HEIGHT / 2.0);
        ui.posed(Pose { alpha: presence(age, ALERT_SECONDS), ..Pose::REST }, |ui| {
            let mut strip = ui.layout.between(top, top + ALERT_HEIGHT);
            if ui.layout.view.landscape {
                strip.w = ui.layout.column.right();
            }
            ui.canvas.band(strip, INK);
            ui.canvas.band(Rect { y: strip.y + 4.0, h: strip.h - 8.0, ..strip }, GOLD);
            for side in [Vec2::X, Vec2::NEG_X] {
                for step in [0.0, 1.0, 2.0] {
                    let colour = Colour::hex(0xFFCE35).mix(INK, 0.25 + 0.75 * pulse(age + step * 0.2, 1.2));
                    Symbol::Chevron(-side).paint(
                        ui.canvas,
                        middle + side * (270.0 + step * 30.0),
                        44.0,
                        colour,
                    );
                }
            }
            ui.line(&ui.texts.get(key), middle - Vec2::Y * 2.0, 490.0, Style::new(50.0, INK));
        });
    }

    pub fn hides_the_room(&self) -> bool {
        self.floods && self.showing.is_some_and(|(_, age)| age < FLOOD_SECONDS)
    }

    pub fn paint_flood(&self, ui: &mut Ui) {
        let Some((key, age)) = self.showing.filter(|_| self.hides_the_room()) else { return };
        let (screen, width) = (ui.layout.view.whole(), ui.layout.column.w - 80.0);
        ui.posed(Pose { alpha: presence(age, FLOOD_SECONDS), ..Pose::REST }, |ui| {
            ui.canvas.band(screen, GOLD);
            let area = crate::ui::centred(screen.center(), width, screen.h);
            ui.paragraph(&ui.texts.get(key), area, Style::new(124.0, INK));
        });
    }
}

/// The latest thing worth saying.
#[derive(Default)]
pub struct Call {
    showing: Option<(Rc<str>, Fill)>,
    age: f32,
}

impl Call {
    pub fn observe(&mut self, event: &Event, scene: &Scene, content: &Content, texts: &Texts) {
        let (plain, warning) = (Fill::from(SNOW), Fill::hex(0xFFF0F4, 0xFF9DBB));
        self.showing = Some(match *event {
            Event::Room { .. } if scene.room.booking.prize == Prize::Guardian => {
                (texts.get("call-guardian"), warning)
            }
            Event::Chapter { biome } => {
                let chapter = texts.count("call-chapter", scene.chapter.number);
                (texts.pair(&chapter, &texts.of(&["biome", content.biomes.name(biome)])), GOLD)
            }
            Event::HazardWarns if scene.room.hazard.as_ref().is_some_and(|hazard| hazard.rounds == 1) => {
                (texts.of(&["biome", content.biomes.name(scene.room.biome), "hazard"]), warning)
            }
            Event::Ambush => (texts.get("call-ambush"), warning),
            Event::DareLost => (texts.get("call-dare-lost"), plain),
            Event::PuzzleSolved => (texts.get("call-solved"), GOLD),
            Event::Feat { kind: Feat::Secret, .. } => (texts.get("call-secret"), GOLD),
            Event::Ware { kind, .. } => (texts.of(&["ware", content.wares.name(kind)]), GOLD),
            Event::Room { kind } => (texts.of(&["room", content.rooms.name(kind)]), plain),
            Event::Pickup { loot: Loot::Buff(buff), .. } => {
                (texts.of(&["buff", content.buffs.name(buff)]), GOLD)
            }
            Event::Pickup { loot: Loot::Shrine, .. } => (texts.get("call-banked"), GOLD),
            Event::Down { .. } if is_last_chance(&scene.finale) => (texts.get("call-one-fall-left"), warning),
            Event::Down { loot_dropped } => (texts.count("call-down", loot_dropped), warning),
            Event::Robbed { amount, .. } => (texts.count("call-robbed", amount), warning),
            Event::BossLeaves { .. } if scene.finale.act == Act::Escaped => {
                (texts.get("call-duel-lost"), warning)
            }
            Event::BossLeaves { kind } => {
                (texts.of(&["monster", content.monsters.name(kind), "flees"]), warning)
            }
            Event::RoundBegins => (texts.of(&["stall", &scene.finale.stall(content).name]), plain),
            Event::RoundEnds { won: true } => (texts.get("call-round-won"), GOLD),
            Event::BossFalls { .. } => match &scene.finale.nemesis {
                Some(nemesis) => (texts.count("call-bounty", nemesis.bounty()), GOLD),
                None => (texts.get("call-boss-falls"), GOLD),
            },
            _ => return,
        });
        self.age = 0.0;
    }

    pub fn age(&mut self, seconds: f32) {
        self.age += seconds;
        self.showing.take_if(|_| self.age >= CALL_SECONDS);
    }

    pub fn words(&self) -> Option<&str> {
        self.showing.as_ref().map(|(text, _)| text.as_ref())
    }

    pub fn paint(&self, ui: &mut Ui, at: Vec2) {
        if let Some((text, fill)) = &self.showing {
            let pose = Pose::about(at, 0.6 + 0.4 * arrival(self.age), presence(self.age, CALL_SECONDS));
            ui.posed(pose, |ui| _ = ui.canvas.shout(text, at, Style::new(44.0, *fill).fit(text, 640.0)));
        }
    }
}

fn is_last_chance(finale: &Finale) -> bool {
    finale.act == Act::Duel && finale.falls + 1 == Finale::FALLS_TO_LOSE
}
