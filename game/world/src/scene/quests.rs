//! What there is to see of quests: who has come to talk, and the step that is set in this room.

use content::{BeatSpec, CastSpec, Content, Id, Verb};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{ActorId, Body, Chronicle, Greeting, Quest, QuestTag, Shape, Timer};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quests {
    pub chronicle: Chronicle,
    /// The number of the room that each step left is set in, in order.
    pub reserved: Vec<u32>,
    pub errand: Option<Errand>,
    pub visitor: Option<Visitor>,
    pub ally: Option<Ally>,
}

impl Quests {
    pub(crate) fn new(content: &Content, chronicle: Option<&Chronicle>) -> Self {
        Self { chronicle: chronicle.cloned().unwrap_or_default().under(content), ..Self::default() }
    }

    /// The visitor, while the world waits for the hero's reply.
    pub fn talk(&self) -> Option<&Visitor> {
        self.visitor.as_ref().filter(|visitor| visitor.state == Visit::Talking)
    }

    /// The visitor, while they wait for the hero to come over.
    pub fn caller(&self) -> Option<&Visitor> {
        self.visitor.as_ref().filter(|visitor| visitor.state == Visit::Waiting)
    }

    pub(crate) fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        let targets =
            self.errand.iter_mut().flat_map(|errand| errand.subject.iter_mut().chain(&mut errand.targets));
        targets.map(|target| &mut target.body)
    }

    /// Expected for all open steps, on top of their rooms.
    pub(crate) fn seconds(&self, content: &Content) -> f32 {
        self.chronicle.steps_left().map(|step| step.seconds(content)).sum()
    }
}

/// Comes into a room once it is cleared, and can be walked past.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    pub who: Id<CastSpec>,
    pub at: Vec2,
    /// The room's age when they came.
    pub since: f32,
    pub greeting: Greeting,
    pub topic: Topic,
    pub state: Visit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Visit {
    Waiting,
    Talking,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    /// The first reply takes it, and the second turns it down.
    Quest(Quest),
    Story(Id<BeatSpec>),
}

impl Topic {
    pub fn replies(&self, content: &Content) -> u8 {
        match *self {
            Self::Quest(_) => 2,
            Self::Story(beat) => content.story[beat].replies.len() as u8,
        }
    }
}

/// A friend who has come to the boss fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ally {
    pub who: Id<CastSpec>,
    pub at: Vec2,
    /// Until they next help.
    pub timer: Timer,
}

/// A step as it is played in one room. Nothing in it can be hurt, and it is set out anew in the next
/// room if the hero leaves it undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    pub verb: Verb,
    /// The room's age when it was set out.
    pub since: f32,
    /// The fixture, or the character, that it turns on.
    pub subject: Option<Target>,
    /// What is to be touched: things on the floor, gremlins, or the spot to lead someone to.
    pub targets: Vec<Target>,
    /// The monster to be brought down.
    pub quarry: Option<ActorId>,
    /// From 0 to 1, for what takes a while.
    pub effort: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub body: Body,
    /// Runs while it cannot be touched, or stands and waits.
    pub pause: Timer,
    pub(crate) goal: Vec2,
}

impl Errand {
    /// How near the hero has to be.
    pub fn reach(&self) -> f32 {
        match self.verb {
            Verb::Gather | Verb::Guard | Verb::Hunt | Verb::Corner => 0.9,
            Verb::Kick | Verb::Carry | Verb::Shoo => 1.3,
            Verb::Mend => 1.7,
            Verb::Listen => 2.0,
            Verb::Tail => 2.8,
            Verb::Escort => 3.2,
        }
    }

    /// What someone who is being tailed can see.
    pub fn gaze(&self) -> Option<Shape> {
        let body = self.subject.filter(|_| self.verb == Verb::Tail)?.body;
        Some(Shape::Wedge { at: body.at, direction: body.facing, reach: 3.6, half_arc: 0.65 })
    }

    /// Whether the quest's thing is in the hero's hands.
    pub fn is_held(&self) -> bool {
        self.verb == Verb::Shoo || (self.verb == Verb::Carry && self.targets.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuestEvent {
    /// A visitor has come.
    Visit,
    /// The hero has walked up to them, and the world waits.
    Talk,
    Reply,
    /// Also at the start of a ride, for a quest that was left open on the last.
    Taken(QuestTag),
    /// The next step has been set out in this room.
    Errand,
    /// Someone who is being listened to has begun a line: the first is 0.
    Tale {
        who: Id<CastSpec>,
        line: u8,
    },
    Progress {
        at: Vec2,
    },
    /// The hero was seen, dropped a parcel or let a gremlin through, or an outlaw slipped away.
    Setback {
        at: Vec2,
    },
    Done(QuestTag),
    /// The run has ended, and the quest waits for the next.
    LeftOpen(QuestTag),
    /// A friend has come to the boss fight.
    Ally {
        who: Id<CastSpec>,
    },
    /// They have done their bit, at this spot.
    Help {
        at: Vec2,
    },
}
