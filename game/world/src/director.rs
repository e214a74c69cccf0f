//! The director fits the dungeon to the trip. It plans and gives cues, and never touches the scene.

mod chapters;
mod cues;
mod elastic;
mod pace;
mod reservations;
mod rhythm;

use content::Content;
pub use elastic::Elastic;
pub use pace::RoomLog;
pub use reservations::{reserve, seconds_for_quests};
pub(crate) use rhythm::first_booking;

use crate::{Booking, Line, Scene, TripStatus};

/// All that a director may know.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub content: &'a Content,
    pub scene: &'a Scene,
    pub trip: TripStatus,
}

impl Situation<'_> {
    /// The health of the monsters in the room, and of those still to come into it.
    pub fn health_left_in_room(&self) -> f32 {
        let present = self.scene.monsters.iter().map(|monster| monster.health);
        let reserves = self.scene.room.reserves().map(|spawn| spawn.attributes.health);
        present.chain(reserves).map(|health| health as f32).sum()
    }

    /// A rough figure for the hero's damage a second, from the build alone.
    pub fn power(&self) -> f32 {
        crate::play::power(self.content, &self.scene.hero)
    }
}

/// What the boss is to do. A cue that makes no sense in the current act is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Break into the hero's room.
    Enter,
    Flee,
    /// Be laid open for the last blow, entering first if need be.
    LayOpen,
    /// Get up again.
    Rally,
}

pub trait Director {
    /// Called each second, and whenever the forecast or the room changes.
    fn replan(&mut self, situation: Situation) -> Line;

    /// The rooms behind the doors that are about to open: at least one.
    fn book(&mut self, situation: Situation) -> Vec<Booking>;

    /// Called as the hero leaves a room, and as the boss comes and goes.
    fn learn(&mut self, situation: Situation, log: &RoomLog);

    /// Called each tick.
    fn cue(&self, situation: Situation) -> Option<Cue>;

    /// Called once, before the boss is first seen.
    fn boss_health(&self, situation: Situation) -> i32;
}
