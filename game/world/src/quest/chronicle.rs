//! All that the player has done for and against the cast, and has yet to do.

use std::collections::{BTreeMap, BTreeSet};

use content::{Content, FactionSpec, HeroSpec, Id};
use serde::{Deserialize, Serialize};

use super::{Quest, Step};

const MOST_REPUTATION: i32 = 30;
const HEAD_START_FOR_KIN: i32 = 3;
const FOR_A_QUEST: i32 = 2;
const FOR_HELPING_A_RIVAL: i32 = -1;
const FOR_CROSSING: i32 = -2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chronicle {
    /// Oldest first, which is the order that they are played in.
    pub open: Vec<Quest>,
    /// The last few that were done or turned down, newest last.
    pub past: Vec<Past>,
    pub taken: u32,
    /// By faction.
    pub reputation: BTreeMap<String, i32>,
    /// Everyone that the player has met.
    pub cast: BTreeMap<String, Acquaintance>,
    /// The beats that have been told, in order.
    pub story: Vec<String>,
    pub deeds: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Past {
    pub kind: String,
    pub giver: String,
    pub thing: String,
    #[serde(default)]
    pub detours: Vec<String>,
    pub solved: bool,
}

/// What one character remembers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Acquaintance {
    pub helped: u32,
    pub crossed: u32,
    pub last: Option<Dealing>,
    /// They have yet to bring the last dealing up.
    pub is_news: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    /// With this thing.
    Helped(String),
    Refused,
    Crossed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regard {
    Foe,
    Stranger,
    Friend,
}

impl Regard {
    pub const FRIEND: i32 = 6;
    const FOE: i32 = -3;

    pub fn of(standing: i32) -> Self {
        match standing {
            Self::FRIEND.. => Self::Friend,
            ..=Self::FOE => Self::Foe,
            _ => Self::Stranger,
        }
    }
}

impl Chronicle {
    pub const MOST_OPEN: usize = 2;
    /// How many quests back the generator looks, to keep from repeating itself.
    pub const REMEMBERED: usize = 48;

    /// Without the quests that this content cannot finish.
    pub fn under(mut self, content: &Content) -> Self {
        self.open.retain(|quest| quest.tag(content).is_some() && quest.steps_left().next().is_some());
        self.open.truncate(Self::MOST_OPEN);
        self
    }

    /// Takes in another device's: the story that is further on, and whichever has more to show of each tie.
    pub fn absorb(&mut self, other: Self) {
        let Self { open, past, taken, reputation, cast, story, deeds } = other;
        // A quest with a number that has been reached here may have been finished here.
        self.open.extend(open.into_iter().filter(|quest| quest.id > self.taken));
        self.open.truncate(Self::MOST_OPEN);
        if taken > self.taken {
            (self.taken, self.past) = (taken, past);
        }
        for (faction, earned) in reputation {
            let own = self.reputation.entry(faction).or_insert(earned);
            *own = earned.max(*own);
        }
        for (who, known) in cast {
            let own = self.cast.entry(who).or_insert_with(|| known.clone());
            (own.helped, own.crossed) = (own.helped.max(known.helped), own.crossed.max(known.crossed));
        }
        // Two branches cannot both have been taken.
        if story.len() > self.story.len() {
            (self.story, self.deeds) = (story, deeds);
        }
    }

    /// The quest in hand, and what is to be done for it next.
    pub fn next_step(&self) -> Option<(&Quest, &Step)> {
        let quest = self.open.first()?;
        Some((quest, quest.steps_left().next()?))
    }

    pub fn steps_left(&self) -> impl Iterator<Item = &Step> {
        self.open.iter().flat_map(Quest::steps_left)
    }

    /// Reputation, with the head start that a faction gives its own.
    pub fn standing(&self, content: &Content, faction: &str, hero: &HeroSpec) -> i32 {
        let is_kin = content.factions.get(faction).is_some_and(|spec| spec.kin.contains(&hero.background));
        let earned = self.reputation.get(faction).copied().unwrap_or(0);
        earned.clamp(-MOST_REPUTATION, MOST_REPUTATION) + i32::from(is_kin) * HEAD_START_FOR_KIN
    }

    /// The faction that thinks most of the hero, and how much.
    pub fn favourite(&self, content: &Content, hero: &HeroSpec) -> Option<(Id<FactionSpec>, i32)> {
        let standing = |(id, _)| (id, self.standing(content, content.factions.name(id), hero));
        content.factions.iter().map(standing).max_by_key(|faction| faction.1)
    }

    /// What merchants ask, in percent.
    pub fn prices(&self, content: &Content, hero: &HeroSpec) -> u32 {
        let traders = content.factions.iter().filter(|(_, faction)| faction.trades);
        let standing: i32 =
            traders.map(|(id, _)| self.standing(content, content.factions.name(id), hero)).sum();
        (100 - 2 * standing).clamp(70, 130) as u32
    }

    pub fn take(&mut self, quest: Quest) {
        self.taken = quest.id;
        self.open.push(quest);
    }

    pub fn refuse(&mut self, quest: Quest) {
        self.remember(&quest.giver, Dealing::Refused);
        self.file(quest, false);
    }

    /// Counts the next step as done once more. Returns its quest, if that was the last of it.
    pub fn advance(&mut self, content: &Content) -> Option<Quest> {
        let quest = self.open.first_mut()?;
        quest.steps.iter_mut().find(|step| !step.is_done())?.done += 1;
        if quest.steps_left().next().is_some() {
            return None;
        }
        let quest = self.open.remove(0);
        let faction = &content.cast.get(&quest.giver)?.faction;
        let rivals = &content.factions.get(faction)?.rival;
        self.earn(faction, FOR_A_QUEST);
        self.remember(&quest.giver, Dealing::Helped(quest.thing.clone()));
        if content.quests.get(&quest.kind)?.against {
            self.earn(rivals, FOR_CROSSING);
            self.remember(&quest.rival, Dealing::Crossed);
        } else {
            self.earn(rivals, FOR_HELPING_A_RIVAL);
        }
        self.file(quest.clone(), true);
        Some(quest)
    }

    /// Takes one count off the next step.
    pub(crate) fn fall_back(&mut self) {
        if let Some(step) =
            self.open.iter_mut().flat_map(|quest| &mut quest.steps).find(|step| !step.is_done())
        {
            step.done = step.done.saturating_sub(1);
        }
    }

    pub(super) fn earn(&mut self, faction: &str, change: i32) {
        let reputation = self.reputation.entry(faction.to_owned()).or_default();
        *reputation = reputation.saturating_add(change).clamp(-MOST_REPUTATION, MOST_REPUTATION);
    }

    pub(super) fn remember(&mut self, who: &str, dealing: Dealing) {
        let known = self.cast.entry(who.to_owned()).or_default();
        known.helped = known.helped.saturating_add(matches!(dealing, Dealing::Helped(_)).into());
        known.crossed = known.crossed.saturating_add((dealing == Dealing::Crossed).into());
        (known.last, known.is_news) = (Some(dealing), true);
    }

    fn file(&mut self, Quest { kind, giver, thing, steps, .. }: Quest, solved: bool) {
        let detours = steps.into_iter().filter_map(|step| step.detour).collect();
        self.past.push(Past { kind, giver, thing, detours, solved });
        self.past.drain(..self.past.len().saturating_sub(Self::REMEMBERED));
    }
}
