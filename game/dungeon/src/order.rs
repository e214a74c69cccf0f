//! What the planner asks for, and what it can know of a room before it is built.

use content::{BiomeSpec, Content, Id, Role, RoomSpec};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::dice::Dice;

/// Monster health outside this band of `strength` is no longer the same fight.
const STRENGTHS: [f32; 2] = [0.1, 10.0];

const HEALTH: Growth = Growth { limit: 4.6, halfway: 22.0 };
const ATTACK: Growth = Growth { limit: 6.2, halfway: 18.0 };
const DEFENCE: Growth = Growth { limit: 3.2, halfway: 25.0 };
const LOOT: Growth = Growth { limit: 3.0, halfway: 20.0 };

/// A gain that depth brings, quickly at first and then less and less.
struct Growth {
    limit: f32,
    /// The depth at which half of the limit is reached.
    halfway: f32,
}

impl Growth {
    fn at(&self, depth: u32) -> f32 {
        self.limit * depth as f32 / (depth as f32 + self.halfway)
    }
}

/// Everything that decides a room.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub kind: Id<RoomSpec>,
    /// How many rooms came before.
    pub depth: u32,
    /// Multiplies the monsters' health.
    pub strength: f32,
    pub waves: u8,
    /// Two at most.
    pub exits: u8,
    pub seed: u64,
}

impl Order {
    pub(crate) fn health_factor(&self) -> f32 {
        let [least, most] = STRENGTHS;
        self.strength.max(least).min(most) * (1.0 + HEALTH.at(self.depth))
    }

    pub(crate) fn added_attack(&self) -> i32 {
        ATTACK.at(self.depth).round() as i32
    }

    pub(crate) fn added_defence(&self) -> i32 {
        DEFENCE.at(self.depth).round() as i32
    }

    /// What so many coins of the first room come to at this depth.
    pub fn loot(&self, coins: i32) -> u32 {
        (coins as f32 * (1.0 + LOOT.at(self.depth))).round() as u32
    }
}

/// The mean, over seeds, of all the health in the room, with that of what monsters split into.
pub fn expected_health(content: &Content, order: &Order) -> f32 {
    let room = &content.rooms[order.kind];
    let (count, sum) =
        room.squads_at(order.depth).fold((0, 0.0), |(n, sum), squad| (n + 1, sum + squad.health));
    let bonus = 1.0 + room.bonus.health.mean() / 100.0;
    sum / count.max(1) as f32 * f32::from(order.waves) * bonus * order.health_factor()
}

/// The kind of room that is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub role: Role,
    pub biome: Id<BiomeSpec>,
    /// How many rooms come before it.
    pub depth: u32,
}

/// Draws a room type by frequency, from those that were seen longest ago.
///
/// `history` runs from the latest room backwards. A biome that lacks the role borrows from another.
/// The latest type comes up only if there is no other, and one that belongs deeper only to avoid that.
pub fn pick_kind(
    content: &Content,
    wish: Wish,
    history: &[Id<RoomSpec>],
    rng: &mut impl Rng,
) -> Id<RoomSpec> {
    let biome = content.biomes.name(wish.biome);
    let objection = |(id, room): (Id<RoomSpec>, &RoomSpec)| {
        let recency = history.iter().position(|&seen| seen == id).map_or(0, |ago| history.len() - ago);
        let too_deep = room.min_depth.saturating_sub(wish.depth);
        (room.role != wish.role, room.biome != biome, history.first() == Some(&id), too_deep, recency)
    };
    let least = content.rooms.iter().map(objection).min();
    let mut choices = content.rooms.iter().filter(|choice| Some(objection(*choice)) == least);
    let draw = rng.below(choices.clone().map(|(_, room)| room.frequency).sum());
    let mut passed = 0;
    let chosen = choices.find(|(_, room)| {
        passed += room.frequency;
        passed > draw
    });
    chosen.expect("loaded content has room types, each with a frequency").0
}
