//! Getting about the current room. Everything here follows from the scene, so none of it is saved.

use std::f32::consts::TAU;

use content::Content;
use dungeon::{BODY, Layer, Routes, Terrain};
use glam::{IVec2, Vec2};

use crate::{Body, Room, heading, towards};

/// The widest that a body counts as when it passes between things, however large it is drawn.
pub(crate) const WIDEST_BODY: f32 = 0.5;
/// Taken off a body's radius, so that one which is sliding along a wall still has a clear way ahead.
const SLACK: f32 = 0.02;
const NOOK_PROBES: u8 = 24;
const NOOK_PROBE: f32 = 2.5;
const SIGHT_RADIUS: f32 = 0.12;
const SEARCH_STEP: f32 = 0.5;
const SEARCH_STEPS: i32 = 12;
/// How many tiles further off a spot may be for a tile more of room.
const CRAMP: f32 = 20.0;

pub struct Space {
    pub terrain: Terrain,
    /// The last flow field asked for on each layer, with the tile that it leads to.
    routes: Vec<(Layer, IVec2, Routes)>,
    /// How many tiles from its goal a route is looked for.
    horizon: f32,
}

impl Space {
    pub fn new(content: &Content, room: &Room) -> Self {
        Self {
            terrain: Terrain::new(content, &room.layout, &room.smashed),
            routes: Vec::new(),
            horizon: f32::INFINITY,
        }
    }

    pub(crate) fn within(self, horizon: f32) -> Self {
        Self { horizon, ..self }
    }

    /// Whether a shot could fly between the two.
    pub fn sees(&self, from: Vec2, to: Vec2) -> bool {
        self.terrain.is_clear(Layer::Air, from, to, SIGHT_RADIUS)
    }

    /// Whether a body could walk straight up to the point.
    pub fn has_straight_way(&self, layer: Layer, body: &Body, to: Vec2) -> bool {
        self.walk(layer, body, to) >= body.at.distance(to) - body.radius
    }

    /// How far a body gets on its way straight to the point.
    pub(crate) fn walk(&self, layer: Layer, body: &Body, to: Vec2) -> f32 {
        self.terrain.reach(layer, body.at, to, body.radius.min(WIDEST_BODY) - SLACK)
    }

    /// The spot nearest to `point` with `radius` of `clearance` round it, or else with nearly the most.
    pub(crate) fn roomy_spot(point: Vec2, radius: f32, clearance: impl Fn(Vec2) -> f32) -> Vec2 {
        let steps = -SEARCH_STEPS..=SEARCH_STEPS;
        let offsets = steps.clone().flat_map(|y| steps.clone().map(move |x| IVec2::new(x, y)));
        let spots = offsets.map(|offset| point + offset.as_vec2() * SEARCH_STEP);
        let costs = spots.map(|at| (at, at.distance(point) + CRAMP * (radius - clearance(at)).max(0.0)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(point, |best| best.0)
    }

    /// Which way to set off for `goal`: straight if nothing is between, or else by the shortest path.
    pub fn way(&mut self, layer: Layer, body: &Body, goal: Vec2) -> Vec2 {
        if self.has_straight_way(layer, body, goal) {
            return towards(body.at, goal);
        }
        let open = self.terrain.nearest_open(layer, body.at, BODY);
        if !self.has_straight_way(layer, body, open) {
            return self.way_out_of_nook(layer, body);
        }
        self.routes(layer, goal).direction(body.at).try_normalize().unwrap_or_else(|| towards(body.at, goal))
    }

    /// A small body can squeeze in behind furniture, where no route leads.
    fn way_out_of_nook(&self, layer: Layer, body: &Body) -> Vec2 {
        let promise = |way: &Vec2| {
            let end = body.at + *way * self.walk(layer, body, body.at + *way * NOOK_PROBE);
            // In whole millimetres, to have an order.
            (end.distance(self.terrain.nearest_open(layer, end, BODY)) * 1000.0) as u32
        };
        let ways = (0..NOOK_PROBES).map(|probe| heading(TAU * f32::from(probe) / f32::from(NOOK_PROBES)));
        ways.min_by_key(promise).unwrap_or(Vec2::Y)
    }

    fn routes(&mut self, layer: Layer, goal: Vec2) -> &Routes {
        // By tile, so that what is cached never changes the answer.
        let tile = goal.floor().as_ivec2();
        let known = self.routes.iter().position(|known| (known.0, known.1) == (layer, tile));
        let index = known.unwrap_or_else(|| {
            self.routes.retain(|known| known.0 != layer);
            self.routes.push((
                layer,
                tile,
                Routes::within(&self.terrain, layer, tile.as_vec2() + 0.5, self.horizon),
            ));
            self.routes.len() - 1
        });
        &self.routes[index].2
    }
}
