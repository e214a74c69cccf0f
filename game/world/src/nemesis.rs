//! The bosses that a player has met, and the one that got away. All of it names content by string id.

use content::{Content, Effect, Id, MonsterSpec, TraitSpec};
use serde::{Deserialize, Serialize};

use crate::{Dice, Ending, Finale, Outcome, Setup};

/// So many bosses sit out after a ride, if there are others to send.
const RESTING: usize = 3;
const BOUNTY_AN_ESCAPE: u32 = 150;
/// Or losing on purpose would pay.
const DEAREST_ESCAPE: u8 = 3;

/// What the player and the bosses remember of each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rivals {
    /// It ends every ride until it falls, or another boss gets away.
    pub nemesis: Option<Nemesis>,
    /// The bosses of the last few rides, the latest last.
    pub met: Vec<String>,
    /// How many nemeses have fallen.
    pub settled: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Nemesis {
    pub boss: String,
    pub escapes: u8,
    /// How it last won, which it is named for and boasts of.
    pub deed: Deed,
    /// The trait that it has picked up since.
    pub quirk: String,
}

/// What struck the hero down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Shot,
    Crushed,
    Trampled,
    Scorched,
    /// It left the work to a servant or a trap.
    #[default]
    Outwitted,
}

impl Deed {
    pub const ALL: [Self; 5] = [Self::Shot, Self::Crushed, Self::Trampled, Self::Scorched, Self::Outwitted];

    pub fn name(self) -> &'static str {
        ["shot", "crushed", "trampled", "scorched", "outwitted"][self as usize]
    }

    pub(crate) fn of(effect: &Effect) -> Self {
        match effect {
            Effect::Shoot { .. } | Effect::Rank { .. } | Effect::Ring { .. } => Self::Shot,
            Effect::Charge { .. } | Effect::Stripes { .. } => Self::Trampled,
            Effect::Beam { .. } | Effect::Tether { .. } | Effect::Lob { .. } => Self::Scorched,
            _ => Self::Crushed,
        }
    }
}

impl Nemesis {
    /// The loot that its fall adds.
    pub fn bounty(&self) -> u32 {
        BOUNTY_AN_ESCAPE * u32::from(self.escapes.clamp(1, DEAREST_ESCAPE))
    }

    pub(crate) fn trait_id(&self, content: &Content) -> Option<Id<TraitSpec>> {
        content.traits.id(&self.quirk)
    }
}

impl Rivals {
    pub fn note(&mut self, Outcome { boss, ending, nemesis, .. }: &Outcome) {
        self.met.retain(|known| known != boss);
        self.met.push(boss.to_owned());
        self.met.drain(..self.met.len().saturating_sub(RESTING));
        let Some(nemesis) = nemesis else { return };
        if *ending == Ending::Victory {
            self.nemesis = None;
            self.settled = self.settled.saturating_add(1);
        } else {
            self.nemesis = Some(nemesis.clone());
        }
    }
}

impl Finale {
    /// The boss that was asked for, or else the nemesis, or else one that has not been met of late.
    pub(crate) fn cast(content: &Content, bosses: &[Id<MonsterSpec>], setup: &Setup) -> Self {
        let Rivals { nemesis, met, .. } = &setup.rivals;
        let named = |name: &str| content.monsters.id(name).filter(|id| bosses.contains(id));
        let freshness = |&id: &Id<MonsterSpec>| met.iter().position(|name| name == content.monsters.name(id));
        let stalest = bosses.iter().map(freshness).min();
        let fresh: Vec<_> = bosses.iter().copied().filter(|id| Some(freshness(id)) == stalest).collect();
        let boss = named(&setup.boss)
            .or_else(|| named(&nemesis.as_ref()?.boss))
            .or_else(|| Dice::new(setup.seed, "boss").pick(fresh.into_iter()))
            .expect("the rules hold a boss");
        Self::new(boss, nemesis.clone().filter(|nemesis| named(&nemesis.boss) == Some(boss)))
    }

    pub(crate) fn nemesis_after(&self, content: &Content, seed: u64) -> Option<Nemesis> {
        match self.ending() {
            Ending::Held => None,
            Ending::Victory => self.nemesis.clone(),
            Ending::Escaped => {
                let old = self.nemesis.clone().unwrap_or_default();
                let traits = content.traits.iter().filter(|(_, spec)| spec.suits_bosses);
                let new: Vec<_> =
                    traits.map(|(id, _)| content.traits.name(id)).filter(|name| *name != old.quirk).collect();
                Some(Nemesis {
                    boss: content.monsters.name(self.boss).to_owned(),
                    escapes: old.escapes.saturating_add(1),
                    deed: self.deed,
                    quirk: Dice::new(seed, "nemesis").pick(new.into_iter()).map_or(old.quirk, Into::into),
                })
            }
        }
    }
}
