//! How things stand in a painted room. In a generated one there is none of this.

use content::{Attributes, Id, MonsterSpec};
use dungeon::{Boon, Gift, Layout, Zone};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::ActorId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// Those that have not been taken.
    pub gifts: Vec<Gift>,
    pub gates: Vec<Gate>,
    /// Only where the room is played by itself, as a level.
    pub contest: Option<Contest>,
    /// The monsters of a level that the hero is not near.
    pub sleepers: Vec<Sleeper>,
    /// Where each monster that is awake belongs.
    pub(crate) posts: Vec<(ActorId, Zone)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gate {
    pub tile: IVec2,
    /// The room's age when it opened, which is for good.
    pub opened: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    /// How many there were at the start.
    pub treasures: u32,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sleeper {
    pub kind: Id<MonsterSpec>,
    pub at: Vec2,
    pub(crate) attributes: Attributes,
    pub(crate) health: i32,
}

impl Gate {
    /// It opens to a hero this near its middle, unless a monster is in sight.
    pub const REACH: f32 = 1.7;

    pub fn at(&self) -> Vec2 {
        self.tile.as_vec2() + 0.5
    }
}

impl Course {
    pub(crate) fn of(layout: &Layout) -> Self {
        layout.painted.as_ref().map_or_else(Self::default, |painted| Self {
            gifts: painted.gifts.clone(),
            gates: painted.gates.iter().map(|&tile| Gate { tile, opened: None }).collect(),
            ..Self::default()
        })
    }

    /// A level before the hero's first step.
    pub fn level(content: &content::Content, layout: &Layout) -> Self {
        let sleeper = |&dungeon::Spawn { ref kind, at, attributes, .. }| {
            Some(Sleeper { kind: content.monsters.id(kind)?, at, attributes, health: attributes.health })
        };
        let course = Self::of(layout);
        Self {
            contest: Some(Contest { treasures: course.treasures().count() as u32, verdict: None }),
            sleepers: layout.spawns.iter().filter_map(sleeper).collect(),
            ..course
        }
    }

    /// Where the treasures are that have not been taken.
    pub fn treasures(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.gifts.iter().filter(|gift| matches!(gift.boon, Boon::Treasure(_))).map(|gift| gift.at)
    }

    pub fn shut_gates(&self) -> impl Iterator<Item = &Gate> {
        self.gates.iter().filter(|gate| gate.opened.is_none())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.contest?.verdict
    }
}
