//! What a character has to say on seeing the hero.

use content::{CastSpec, Content, HeroSpec, Id, UpgradeSpec};
use serde::{Deserialize, Serialize};

use super::{Chronicle, Dealing, Regard};
use crate::Dice;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Greeting {
    Hello,
    /// About the hero's class, people or background.
    Origin(String),
    Gear(Id<UpgradeSpec>),
    Memory(Dealing),
    Friend,
    Foe,
}

impl Chronicle {
    /// Whatever the hero last did to them comes first, however many rides ago that was.
    pub fn meet(
        &mut self,
        content: &Content,
        who: Id<CastSpec>,
        hero: &HeroSpec,
        gear: Option<Id<UpgradeSpec>>,
        dice: &mut Dice,
    ) -> Greeting {
        let (name, spec) = (content.cast.name(who), &content.cast[who]);
        let regard = Regard::of(self.standing(content, &spec.faction, hero));
        let is_stranger = !self.cast.contains_key(name);
        let known = self.cast.entry(name.to_owned()).or_default();
        if let Some(dealing) = known.last.as_ref().filter(|_| known.is_news) {
            known.is_news = false;
            // Thanks wear thin, unlike a grudge.
            if !matches!(dealing, Dealing::Helped(_)) || known.helped <= 1 || dice.chance(0.25) {
                return Greeting::Memory(dealing.clone());
            }
        }
        let noticed = spec.notices.iter().filter(|origin| hero.origins().contains(origin));
        let mut lines: Vec<_> = noticed.map(|origin| (Greeting::Origin(origin.clone()), 3.0)).collect();
        lines.push((Greeting::Hello, if is_stranger { 3.0 } else { 0.5 }));
        lines.extend(gear.map(|gear| (Greeting::Gear(gear), 2.0)));
        match regard {
            Regard::Friend if !is_stranger => lines.push((Greeting::Friend, 2.0)),
            Regard::Foe => lines.push((Greeting::Foe, 6.0)),
            _ => {}
        }
        dice.draw(&mut lines).unwrap_or(Greeting::Hello)
    }
}
