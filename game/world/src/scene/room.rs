//! The room that the hero is in: its doors, traps and loot.

use std::sync::Arc;

use content::{BiomeSpec, BuffSpec, Content, Id, Role};
use dungeon::{Layout, Order};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{ActorId, Body, Hazard, Puzzle, Stall, Timer, Trap};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// Counts the rooms entered, from 1.
    pub number: u32,
    pub booking: Booking,
    /// Of its room type.
    pub biome: Id<BiomeSpec>,
    pub layout: Arc<Layout>,
    /// World seconds since the hero came in.
    pub age: f32,
    pub state: RoomState,
    /// How many of the layout's waves have come.
    pub waves_come: u8,
    /// One for each of the layout's exits.
    pub doors: Vec<Door>,
    pub traps: Vec<Trap>,
    /// The containers that are smashed or open, as indices of the layout's props.
    pub smashed: Vec<u16>,
    pub course: crate::Course,
    pub hazard: Option<Hazard>,
    pub puzzle: Option<Puzzle>,
    /// A merchant's wares, or a shrine's blessings.
    pub stalls: Vec<Stall>,
    /// The first wave is lying in wait.
    pub ambush: bool,
    /// What the door to this room asked for, until that is failed.
    pub dare: Option<Dare>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dare {
    /// No more hits than the run had taken before.
    Flawless { hits: u32 },
    /// To clear the room before the timer ends.
    Sprint(Timer),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomState {
    Fighting,
    /// The fight is over, and the doors open when the timer ends.
    Settling(Timer),
    Open,
}

/// A room as the director asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    pub order: Order,
    pub role: Role,
    pub prize: Prize,
}

/// What clearing a room gives, shown on the door that leads to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    Coins,
    Heart,
    Buff(Id<BuffSpec>),
    /// A chest, which an elite monster guards.
    Elite,
    /// A chest, which the guardian of this leg guards.
    Guardian,
    /// A chest, for a fight without a hit.
    Flawless,
    /// A chest, for a fight against the clock.
    Sprint,
    /// An upgrade, behind one wave more.
    Horde,
    /// A chest, for solving it.
    Puzzle,
    /// A chest, and nothing in the way.
    Secret,
    Shop,
    Shrine,
    Boss,
}

impl Prize {
    pub fn usual(role: Role) -> Self {
        match role {
            Role::Fight | Role::Peak | Role::Gauntlet | Role::Treasure => Self::Coins,
            Role::Rest => Self::Shrine,
            Role::Puzzle => Self::Puzzle,
            Role::Shop => Self::Shop,
            Role::Secret => Self::Secret,
            Role::Terminus => Self::Boss,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// The middle of the doorway, on the wall's line.
    pub at: Vec2,
    /// What lies behind, built when the door first opens and never changed.
    pub way: Option<Way>,
    /// Walled up, until the hero comes near.
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    pub booking: Booking,
    pub layout: Arc<Layout>,
}

impl Way {
    pub(crate) fn build(content: &Content, booking: Booking) -> Self {
        Self { booking, layout: Arc::new(dungeon::generate(content, &booking.order)) }
    }
}

impl Room {
    pub fn new(content: &Content, number: u32, Way { booking, layout }: Way) -> Self {
        let is_generated = layout.painted.is_none();
        let is_secret = |index: usize| layout.secret && index + 1 == layout.exits.len();
        let door = |(index, &at): (usize, &Vec2)| Door { at, way: None, hidden: is_secret(index) };
        let kind = content.rooms.id(&layout.kind).unwrap_or(booking.order.kind);
        let (spec, biome) = (&content.rooms[kind], content.biome_of(kind));
        Self {
            number,
            booking,
            biome,
            age: 0.0,
            state: RoomState::Fighting,
            waves_come: 0,
            doors: layout.exits.iter().enumerate().map(door).collect(),
            traps: layout.traps.iter().filter_map(|trap| Trap::set(content, &layout, trap)).collect(),
            smashed: Vec::new(),
            hazard: Hazard::brew(&content.biomes[biome].hazard, &booking).filter(|_| is_generated),
            puzzle: Puzzle::lay(&spec.puzzles, &layout).filter(|_| booking.prize == Prize::Puzzle),
            stalls: Stall::set_out(content, &booking, layout.centre),
            ambush: spec.ambush && is_generated && !layout.spawns.is_empty(),
            dare: None,
            course: crate::Course::of(&layout),
            layout,
        }
    }

    /// The props that still hold loot, with their indices.
    pub fn containers(&self) -> impl Iterator<Item = (u16, &dungeon::Prop)> {
        (0..).zip(&self.layout.props).filter(|(index, prop)| prop.loot > 0 && !self.smashed.contains(index))
    }

    /// The monsters of the waves that have yet to come.
    pub(crate) fn reserves(&self) -> impl Iterator<Item = &dungeon::Spawn> {
        self.layout.spawns.iter().filter(|spawn| spawn.wave >= self.waves_come)
    }

    /// The boss's coming shuts doors that were open; a door with nothing behind it stays barred.
    pub fn is_open(&self, door: &Door) -> bool {
        self.state == RoomState::Open && door.way.is_some() && !door.hidden
    }

    /// Where the boss stands between attacks, if the walls allow.
    pub(crate) fn head(&self) -> Vec2 {
        const FROM_FAR_WALL: f32 = 4.2;
        Vec2::new(self.layout.size.x as f32 / 2.0, FROM_FAR_WALL)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub id: ActorId,
    pub loot: Loot,
    pub body: Body,
    /// Runs while it bounces out, before it can be taken.
    pub bounce: Timer,
    pub(crate) velocity: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loot {
    Coin(u32),
    Gem(u32),
    /// Bursts into this much treasure when touched.
    Chest(u32),
    Heart,
    Buff(Id<BuffSpec>),
    /// Heals, and banks the loot that is carried.
    Shrine,
    /// An offer of upgrades.
    Card,
}

impl Loot {
    pub fn treasure(self) -> u32 {
        match self {
            Self::Coin(worth) | Self::Gem(worth) | Self::Chest(worth) => worth,
            Self::Heart | Self::Buff(_) | Self::Shrine | Self::Card => 0,
        }
    }

    /// Whether it flies to the hero by itself.
    pub fn is_light(self) -> bool {
        matches!(self, Self::Coin(_) | Self::Gem(_))
    }
}
