//! The grammar of quests: a motive leads to strategies, a strategy to prototypes, a prototype to tasks,
//! and a task to sub-quests.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Content;
use crate::error::{Fault, require, require_within};

/// Of a quest, with its sub-quests.
pub const MOST_STEPS: usize = 4;
/// How much likelier or rarer something is made.
const WEIGHT: RangeInclusive<f32> = 0.01..=100.0;

/// `assets/motives/*.toml`: a reason to want something done.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MotiveSpec {
    /// The strategies that serve it, each with its weight.
    pub strategies: BTreeMap<String, f32>,
}

/// `assets/things/*.toml`: what a quest is about.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThingSpec {
    pub model: String,
    pub kind: ThingKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ThingKind {
    /// Stands on the floor.
    Fixture,
    /// Can be carried.
    Parcel,
    /// Come by the handful.
    Scraps,
}

/// `assets/quests/*.toml`: a prototype.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuestSpec {
    pub strategy: String,
    /// The things that it makes sense for. With none, it is only ever a sub-quest.
    #[serde(default)]
    pub about: Vec<ThingKind>,
    /// From -1 to 1: how much each of the hero's skills speaks against it or for it.
    #[serde(default)]
    pub skills: BTreeMap<String, f32>,
    /// It is done against a member of the rival faction, who will remember.
    #[serde(default)]
    pub against: bool,
    /// Only friends of the giver's faction are asked, and are paid twice over.
    #[serde(default)]
    pub for_friends: bool,
    pub steps: Vec<Slot>,
}

/// A step that one of these tasks fills.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    pub tasks: Vec<String>,
    #[serde(default)]
    pub by: Filling,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Filling {
    #[default]
    Chance,
    /// The task whose skill the hero is best at.
    Best,
    Worst,
}

/// `assets/tasks/*.toml`: something to do in one room.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TaskSpec {
    pub verb: Verb,
    /// What it is done to, if not to the quest's own thing.
    pub model: Option<String>,
    pub skill: String,
    /// The fewest and the most times.
    pub count: [u8; 2],
    /// That each time is expected to take.
    pub seconds: f32,
    /// Quests, one of which may have to be done first if there is time.
    #[serde(default)]
    pub detours: Vec<String>,
}

/// What the thumb has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    /// Walk over things that lie about.
    Gather,
    /// Kill the one monster that is marked, which is never the nearest.
    Hunt,
    /// Wear down an outlaw who slips away across the room.
    Corner,
    /// Dash into a thing, which skids off.
    Kick,
    /// Stand still beside a thing.
    Mend,
    /// Bring a thing to someone. A hit or a dash drops it.
    Carry,
    /// Run down gremlins that flee from the thing in hand.
    Shoo,
    /// Keep close to someone, and out of their sight.
    Tail,
    /// Walk slowly enough for someone to follow.
    Escort,
    /// Stay with someone who talks only when the room is quiet.
    Listen,
    /// Head off gremlins that make for a thing.
    Guard,
}

impl Verb {
    /// Whether the quest's friend has to be in the room for it.
    pub fn needs_a_friend(self) -> bool {
        matches!(self, Self::Carry | Self::Escort | Self::Listen)
    }
}

pub(crate) fn check_strategies(weights: &BTreeMap<String, f32>, content: &Content) -> Result<(), Fault> {
    weights.iter().try_for_each(|(strategy, &weight)| {
        let is_known = content.quests.iter().any(|(_, quest)| quest.strategy == *strategy);
        require(is_known, strategy, "be the strategy of a quest in quests/")?;
        require_within(weight, WEIGHT, strategy)
    })
}

impl MotiveSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        check_strategies(&self.strategies, content)
    }
}

impl QuestSpec {
    /// How well it serves this motive for this thing; `None` if it does not.
    pub fn fit(&self, motive: &MotiveSpec, thing: &ThingSpec) -> Option<f32> {
        motive.strategies.get(&self.strategy).copied().filter(|_| self.about.contains(&thing.kind))
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require_within(self.steps.len(), 1..=MOST_STEPS, "steps")?;
        self.skills.iter().try_for_each(|(skill, &weight)| require_within(weight, -1.0..=1.0, skill))?;
        self.steps.iter().try_for_each(|slot| {
            require(!slot.tasks.is_empty(), "tasks", "name at least one task")?;
            slot.tasks.iter().try_for_each(|task| content.tasks.find(task).map(drop))
        })
    }
}

impl TaskSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let [fewest, most] = self.count;
        require_within(fewest, 1..=9, "count")?;
        require_within(most, fewest..=9, "count")?;
        require_within(self.seconds, 0.5..=60.0, "seconds")?;
        self.detours.iter().try_for_each(|quest| content.quests.find(quest).map(drop))
    }
}
