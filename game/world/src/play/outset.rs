//! How a run starts: what the hero's people and background, and the heat, give or take.

use content::Content;

use super::Backstage;
use crate::threat::Twist;
use crate::{Finale, Scene};

impl Backstage {
    pub fn set_out(&mut self, content: &Content, scene: &mut Scene) {
        let hero = &mut scene.hero;
        for origin in hero.build.origins(content) {
            scene.tally.streak += origin.streak;
            let keepsake = self.dice.pick(origin.keepsakes.iter());
            if let Some(upgrade) = keepsake.and_then(|name| content.upgrades.id(name)) {
                hero.build.set(content, upgrade, 1);
            }
        }
        hero.refresh(content);
        hero.health = hero.attributes.health;
        if self.threat.has(Twist::LastTrain) {
            scene.finale.falls = Finale::FALLS_TO_LOSE - 1;
        }
    }
}
