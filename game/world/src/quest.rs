//! Quests, the cast's memory and the story, with no room or monster in sight. See `docs/quests.md`.
//!
//! All of it names content by string id, since it goes from ride to ride in the profile.

mod chronicle;
mod generator;
mod greeting;
mod story;

pub use chronicle::{Acquaintance, Chronicle, Dealing, Past, Regard};
use content::{CastSpec, Content, Id, MotiveSpec, QuestSpec};
pub use generator::Generator;
pub use greeting::Greeting;
use serde::{Deserialize, Serialize};

/// What the room that a step is set in is expected to take, before the step itself.
const SECONDS_A_ROOM: f32 = 20.0;
const COINS_A_STEP: u32 = 15;

/// A prototype with all its slots filled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quest {
    /// Counts the quests that the player has taken.
    pub id: u32,
    pub kind: String,
    pub giver: String,
    pub thing: String,
    /// Whom its steps deliver to, escort or listen to.
    pub friend: String,
    /// Whom they spy on: a member of the rival faction.
    pub rival: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub task: String,
    /// The sub-quest that it belongs to.
    pub detour: Option<String>,
    pub count: u8,
    pub done: u8,
}

/// A quest, as an event names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuestTag {
    pub id: u32,
    pub kind: Id<QuestSpec>,
    pub giver: Id<CastSpec>,
    pub motive: Id<MotiveSpec>,
}

impl Step {
    pub fn is_done(&self) -> bool {
        self.done >= self.count
    }

    /// Expected for what is left of it, on top of its room.
    pub fn seconds(&self, content: &Content) -> f32 {
        let left = f32::from(self.count.saturating_sub(self.done));
        content.tasks.get(&self.task).map_or(0.0, |task| task.seconds * left)
    }
}

impl Quest {
    pub fn steps_left(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| !step.is_done())
    }

    /// Expected until it is done, with a room to each step.
    pub fn seconds(&self, content: &Content) -> f32 {
        self.steps_left().map(|step| SECONDS_A_ROOM + step.seconds(content)).sum()
    }

    /// In coins.
    pub fn reward(&self, content: &Content) -> u32 {
        let is_doubled = content.quests.get(&self.kind).is_some_and(|kind| kind.for_friends);
        COINS_A_STEP * (1 + self.steps.len() as u32) * if is_doubled { 2 } else { 1 }
    }

    /// `None` if content that it needs is gone.
    pub fn tag(&self, content: &Content) -> Option<QuestTag> {
        let giver = content.cast.id(&self.giver)?;
        let motive = content.motives.id(content.cast[giver].wishes.get(&self.thing)?)?;
        let is_cast = [&self.friend, &self.rival].iter().all(|name| content.cast.id(name).is_some());
        let is_playable = self.steps.iter().all(|step| content.tasks.id(&step.task).is_some());
        (is_cast && is_playable).then_some(QuestTag {
            id: self.id,
            kind: content.quests.id(&self.kind)?,
            giver,
            motive,
        })
    }
}
