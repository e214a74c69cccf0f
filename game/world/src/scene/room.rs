//! The room that the hero is in: its doors, traps and loot.

use std::sync::Arc;

use content::{BiomeSpec, BuffSpec, Content, Id, Role, TrapSpec};
use dungeon::{Layout, Order};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{ActorId, Body, Timer};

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
    Shrine,
    Boss,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// The middle of the doorway, on the wall's line.
    pub at: Vec2,
    /// What lies behind, built when the door first opens and never changed.
    pub way: Option<Way>,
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
        let set = |trap: &dungeon::Trap| {
            Some(Trap {
                kind: content.traps.id(&trap.kind)?,
                at: trap.tile.as_vec2() + 0.5,
                offset: trap.offset,
            })
        };
        Self {
            number,
            booking,
            biome: content.biome_of(content.rooms.id(&layout.kind).unwrap_or(booking.order.kind)),
            age: 0.0,
            state: RoomState::Fighting,
            waves_come: 0,
            doors: layout.exits.iter().map(|&at| Door { at, way: None }).collect(),
            traps: layout.traps.iter().filter_map(set).collect(),
            smashed: Vec::new(),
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
        self.state == RoomState::Open && door.way.is_some()
    }

    /// Where the boss stands between attacks, if the walls allow.
    pub(crate) fn head(&self) -> Vec2 {
        const FROM_FAR_WALL: f32 = 4.2;
        Vec2::new(self.layout.size.x as f32 / 2.0, FROM_FAR_WALL)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    pub kind: Id<TrapSpec>,
    /// The middle of its tile.
    pub at: Vec2,
    /// How far through its cycle it starts, from 0 to 1.
    pub(crate) offset: f32,
}

/// Each with its progress from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrapPhase {
    Resting(f32),
    Warning(f32),
    Striking(f32),
}

impl Trap {
    /// Its phase when the room is `age` seconds old.
    pub fn phase(&self, content: &Content, age: f32) -> TrapPhase {
        let spec = &content.traps[self.kind];
        let cycle = spec.rest + spec.warning + spec.strike;
        let time = libm::fmodf(age + self.offset * cycle, cycle);
        if time < spec.rest {
            TrapPhase::Resting(time / spec.rest)
        } else if time < spec.rest + spec.warning {
            TrapPhase::Warning((time - spec.rest) / spec.warning)
        } else {
            TrapPhase::Striking((time - spec.rest - spec.warning) / spec.strike)
        }
    }

    pub fn covers(&self, point: Vec2) -> bool {
        (point - self.at).abs().max_element() <= 0.5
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
}

impl Loot {
    pub fn treasure(self) -> u32 {
        match self {
            Self::Coin(worth) | Self::Gem(worth) | Self::Chest(worth) => worth,
            Self::Heart | Self::Buff(_) | Self::Shrine => 0,
        }
    }

    /// Whether it flies to the hero by itself.
    pub fn is_light(self) -> bool {
        matches!(self, Self::Coin(_) | Self::Gem(_))
    }
}
