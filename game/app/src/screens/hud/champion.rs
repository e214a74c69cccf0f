//! Who a great monster is: an elite's trait, and what a boss has to say as it comes on.

use canvas::{SNOW, Style};
use content::{Content, Id, TraitSpec};
use macroquad::math::{Rect, vec2};
use world::{Act, ActorId, Monster, Scene};

use crate::screens::nemesis;
use crate::ui::Ui;
use crate::ui::motion::presence;
use crate::ui::theme::{LEMON, PILL};

const SECONDS: f32 = 4.5;
const SIZE: (f32, f32) = (660.0, 84.0);

#[derive(Default)]
pub struct Introduction {
    /// The last to be introduced, and the room's age when it came.
    of: Option<(ActorId, f32)>,
}

impl Introduction {
    pub fn follow(&mut self, scene: &Scene) {
        let great = scene.boss().or_else(|| scene.monsters.iter().find(|monster| monster.quirk.is_some()));
        self.of = great.map(|it| self.of.filter(|known| known.0 == it.id).unwrap_or((it.id, scene.room.age)));
    }

    /// In world time, so that it waits for a player who has looked up.
    fn showing<'a>(&self, scene: &'a Scene) -> Option<(&'a Monster, f32)> {
        let (id, since) = self.of?;
        Some((scene.monster(id)?, scene.room.age - since)).filter(|(_, age)| *age < SECONDS)
    }

    pub fn is_showing(&self, scene: &Scene) -> bool {
        self.showing(scene).is_some()
    }

    pub fn paint(&self, ui: &mut Ui, y: f32, content: &Content, scene: &Scene) {
        let Some((monster, age)) = self.showing(scene) else {
            return;
        };
        let (id, finale) = (content.monsters.name(monster.kind), &scene.finale);
        let about = |quirk: Id<TraitSpec>, part: &[&str]| {
            ui.texts.of(&[&["trait", content.traits.name(quirk)], part].concat())
        };
        let (title, words) = match (&finale.nemesis, monster.quirk) {
            (_, Some(quirk)) if !finale.act.is_on_stage() => {
                (ui.texts.pair(&ui.texts.of(&["monster", id]), &about(quirk, &[])), about(quirk, &["about"]))
            }
            _ if finale.act != Act::Duel => return,
            // The bar has its name, which leaves room here for its trait.
            (Some(foe), Some(quirk)) if finale.flights == 0 => {
                (ui.texts.pair(&about(quirk, &[]), &about(quirk, &["about"])), nemesis::taunt(ui.texts, foe))
            }
            _ => {
                let line = if finale.flights == 0 { "greeting" } else { "cornered" };
                (ui.texts.of(&["monster", id]), ui.texts.of(&["monster", id, line]))
            }
        };
        let icon = monster.quirk.map_or("skull", |quirk| &content.traits[quirk].badge);
        let plate = Rect::new(ui.layout.arena().center().x - SIZE.0 / 2.0, y - SIZE.1 / 2.0, SIZE.0, SIZE.1);
        ui.posed(canvas::Pose { alpha: presence(age, SECONDS), ..canvas::Pose::REST }, |ui| {
            let (middle, width) = (plate.center() + vec2(34.0, 0.0), plate.w - 110.0);
            ui.canvas.plate(plate, 26.0, PILL);
            ui.icon(icon, vec2(plate.x + 46.0, y), 68.0);
            ui.line(&title, middle - vec2(0.0, 18.0), width, Style::new(28.0, LEMON));
            ui.line(&words, middle + vec2(0.0, 16.0), width, Style::new(25.0, SNOW));
        });
    }
}
