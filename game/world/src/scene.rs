//! Everything that is on screen. Pictures and bots read it; only the rules change it.

mod actors;
mod build;
mod course;
mod finale;
mod gadgets;
mod hazards;
mod hero;
mod progress;
mod puzzle;
mod quests;
mod room;
mod stall;
mod trap;
mod weather;

pub use actors::{Activity, ActorId, Body, Gait, Monster, Standing};
pub use build::{Build, Held, PowerRef};
pub use course::{Contest, Course, Gate, Sleeper, Verdict};
pub use finale::{Act, Finale, Guard, LAST_SEGMENT, Round};
pub use gadgets::{Cast, Gadget, Missile};
pub use hazards::{AttackRef, Blow, Shot, ShotKind, Telegraph, Warning, Zone, ZoneKind};
pub use hero::{Hero, Modifier, ModifierSource, Stance};
pub use progress::{Card, Chapter, Ending, Line, Station, Tally};
pub(crate) use puzzle::Tread;
pub use puzzle::{Plate, Puzzle};
pub use quests::{Ally, Errand, QuestEvent, Quests, Target, Topic, Visit, Visitor};
pub use room::{Booking, Dare, Door, Loot, Pickup, Prize, Room, RoomState, Way};
use serde::{Deserialize, Serialize};
pub use stall::Stall;
pub use trap::{Trap, TrapPhase};
pub use weather::{Hazard, HazardPhase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// World seconds to a real second in the last tick: 1 in play, 0 when halted.
    pub tempo: f32,
    pub room: Room,
    pub hero: Hero,
    /// The boss too, while it is on stage.
    pub monsters: Vec<Monster>,
    pub telegraphs: Vec<Telegraph>,
    pub zones: Vec<Zone>,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    /// Upgrades to pick one of. The world waits while there are any.
    pub offer: Vec<Card>,
    pub finale: Finale,
    pub line: Line,
    pub chapter: Chapter,
    /// What merchants ask, in percent of the usual.
    pub prices: u32,
    pub quests: Quests,
    pub tally: Tally,
    /// Once it is set, nothing moves until the run is resumed.
    pub ending: Option<Ending>,
}

impl Scene {
    pub fn boss(&self) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.standing == Standing::Boss)
    }

    pub fn monster(&self, id: ActorId) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.id == id)
    }

    pub(crate) fn index_of(&self, id: ActorId) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.id == id)
    }

    /// Whether the world waits for a card to be picked, or a character to be answered.
    pub fn awaits_choice(&self) -> bool {
        !self.offer.is_empty() || self.quests.talk().is_some()
    }

    pub fn is_halted(&self) -> bool {
        self.tempo == 0.0
    }
}
