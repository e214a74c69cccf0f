//! Getting about the current room. Everything here follows from the scene, so none of it is saved.

use content::Content;
use dungeon::{Layer, Routes, Terrain};
use glam::{IVec2, Vec2};

use crate::{Room, towards};

/// The widest that a body counts as when it passes between things, however large it is drawn.
pub const WIDEST_BODY: f32 = 0.5;
/// Thinner than any body, so that one which is sliding along a wall still has a clear way ahead.
const WAY_RADIUS: f32 = 0.3;
const SIGHT_RADIUS: f32 = 0.12;

pub struct Space {
    pub terrain: Terrain,
    /// The last flow field asked for on each layer, with the tile that it leads to.
    routes: Vec<(Layer, IVec2, Routes)>,
}

impl Space {
    pub fn new(content: &Content, room: &Room) -> Self {
        Self { terrain: Terrain::new(content, &room.layout, &room.smashed), routes: Vec::new() }
    }

    /// Whether a shot could fly between the two.
    pub fn sees(&self, from: Vec2, to: Vec2) -> bool {
        self.terrain.is_clear(Layer::Air, from, to, SIGHT_RADIUS)
    }

    pub fn has_straight_way(&self, layer: Layer, from: Vec2, to: Vec2) -> bool {
        self.terrain.is_clear(layer, from, to, WAY_RADIUS)
    }

    /// Which way to set off for `goal`: straight if nothing is between, or else by the shortest path.
    pub fn way(&mut self, layer: Layer, from: Vec2, goal: Vec2) -> Vec2 {
        if self.has_straight_way(layer, from, goal) {
            return towards(from, goal);
        }
        let tile = goal.floor().as_ivec2();
        let known = self.routes.iter().position(|known| (known.0, known.1) == (layer, tile));
        let index = known.unwrap_or_else(|| {
            // By tile, so that what is cached never changes the answer.
            let middle = self.terrain.nearest_open(layer, tile.as_vec2() + 0.5, WIDEST_BODY);
            self.routes.retain(|known| known.0 != layer);
            self.routes.push((layer, tile, Routes::to(&self.terrain, layer, middle)));
            self.routes.len() - 1
        });
        self.routes[index].2.direction(from).try_normalize().unwrap_or_else(|| towards(from, goal))
    }
}
