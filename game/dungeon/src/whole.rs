//! A whole dungeon made ahead of time, with side rooms behind the doors that the main line leaves.

use content::{Content, Id, Role, RoomSpec};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::atlas::{PASSAGE, ROCK};
use crate::dice::Dice;
use crate::{Atlas, Layout, Order, Plot, Shape, Wish, generate, pick_kind};

/// The roles along the main line, over and over: build-up, peak, rest. A ride's director has its own.
const RHYTHM: [Role; 6] = [Role::Fight, Role::Fight, Role::Gauntlet, Role::Fight, Role::Peak, Role::Rest];
const ROOMS_A_BIOME: u32 = 24;
const SIDE_ROLES: [Role; 4] = [Role::Treasure, Role::Puzzle, Role::Shop, Role::Secret];
/// How far the passage to a side room may run to get clear of the main line.
const SIDE_PASSAGES: [f32; 4] = [4.0, 6.0, 8.0, 10.0];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dungeon {
    pub seed: u64,
    /// The main line in order, then the side rooms.
    pub rooms: Vec<Room>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// How many rooms come before it.
    pub depth: u32,
    /// The door that leads to it; the first room has none.
    pub behind: Option<Door>,
    pub plot: Plot,
    pub layout: Layout,
}

/// An exit, by its place in its room and the room's place in the dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub room: usize,
    pub exit: usize,
}

impl Dungeon {
    /// A main line of `length` rooms that ends at the terminus; or, to study a type, all of that `kind`.
    pub fn generate(content: &Content, seed: u64, length: u32, kind: Option<Id<RoomSpec>>) -> Self {
        let mut builder = Builder { content, kind, rng: Pcg32::seed_from_u64(seed), rooms: Vec::new() };
        for door in builder.main_line(length) {
            builder.side_room(door);
        }
        Self { seed, rooms: builder.rooms }
    }
}

struct Builder<'a> {
    content: &'a Content,
    kind: Option<Id<RoomSpec>>,
    rng: Pcg32,
    rooms: Vec<Room>,
}

impl Builder<'_> {
    /// Returns the doors that it did not take.
    fn main_line(&mut self, length: u32) -> Vec<Door> {
        let (mut atlas, mut behind, mut spare) = (Atlas::default(), None, Vec::new());
        for (depth, role) in (0..length).zip(RHYTHM.into_iter().cycle()) {
            let (role, exits) =
                if depth + 1 == length { (Role::Terminus, 0) } else { (role, self.rng.between(1, 2)) };
            let layout = self.layout(role, exits as u8, behind);
            let plot = atlas.join(&layout, behind.map_or(0, |door: Door| door.exit)).clone();
            let taken =
                Door { room: self.rooms.len(), exit: self.rng.below(layout.exits.len() as u32) as usize };
            spare.extend(
                (0..layout.exits.len()).map(|exit| Door { exit, ..taken }).filter(|door| *door != taken),
            );
            self.rooms.push(Room { depth, behind, plot, layout });
            behind = Some(taken);
        }
        spare
    }

    fn side_room(&mut self, door: Door) {
        let role = self.rng.pick(SIDE_ROLES.into_iter()).unwrap_or(Role::Treasure);
        let layout = self.layout(role, 0, Some(door));
        let Room { plot: parent, depth, .. } = &self.rooms[door.room];
        let (from, ahead) = (parent.exit(door.exit), parent.heading * PASSAGE / 2.0);
        let outwards = parent.heading.perp() * if door.exit == 0 { -1.0 } else { 1.0 };
        let mut plots = SIDE_PASSAGES.into_iter().flat_map(|length| {
            let steps = [ahead, outwards * length, ahead];
            [2, 3].map(|taken| Plot::after(&layout, from, &steps[..taken]))
        });
        if let Some(plot) = plots.find(|plot| self.has_space_for(plot, door.room)) {
            self.rooms.push(Room { depth: depth + 1, behind: Some(door), plot, layout });
        }
    }

    fn has_space_for(&self, plot: &Plot, parent: usize) -> bool {
        self.rooms.iter().enumerate().all(|(index, room)| {
            let clear = |shape: Shape, of: Shape| shape.gap(of) >= ROCK;
            let is_own_door = |stretch: usize| index == parent && stretch == 0;
            room.plot.floors().all(|other| clear(plot.bounds(), other))
                && plot.corridors().enumerate().all(|(stretch, corridor)| {
                    (is_own_door(stretch) || clear(corridor, room.plot.bounds()))
                        && room.plot.corridors().all(|other| clear(corridor, other))
                })
        })
    }

    fn layout(&mut self, role: Role, exits: u8, behind: Option<Door>) -> Layout {
        let before = behind.map(|door| &self.rooms[door.room]);
        let depth = before.map_or(0, |room| room.depth + 1);
        let avoid = before.and_then(|room| self.content.rooms.id(&room.layout.kind));
        let wish = Wish { role, biome: self.content.biome_on_tour((depth / ROOMS_A_BIOME).into()), depth };
        let kind =
            self.kind.unwrap_or_else(|| pick_kind(self.content, wish, avoid.as_slice(), &mut self.rng));
        let waves = if self.content.rooms[kind].role == Role::Peak { 2 } else { 1 };
        generate(self.content, &Order { kind, depth, strength: 1.0, waves, exits, seed: self.rng.next_u64() })
    }
}
