//! Where a quest's people and things stand and walk: always on floor that the hero can get to.

use dungeon::{BODY, Layer};
use glam::{Vec2, vec2};

use super::errand::Field;
use crate::geometry::turned_towards;
use crate::{Body, Target, Timer, towards};

const TRIES: u8 = 12;
/// Keeps a spot out of the doorways, and from behind the near wall.
const MARGIN: Vec2 = vec2(1.2, 2.4);
const ELBOW_ROOM: f32 = 1.4;
/// Tiles by which a spot may be off to be clear of a trap, a stall, loot or another target.
const CROWDING: f32 = 5.0;
const TURN_RADIANS_A_SECOND: f32 = 2.6;

impl Target {
    pub(super) fn new(at: Vec2, pause: f32) -> Self {
        Self { body: Body::new(at, Vec2::Y, BODY), pause: Timer::new(pause), goal: at }
    }

    /// Goes straight for its goal, turning no faster than can be read. Returns whether it is there.
    pub(super) fn walk(&mut self, speed: f32, dt: f32) -> bool {
        if self.body.at != self.goal {
            self.face(self.goal, dt);
            self.body.at += (self.goal - self.body.at).clamp_length_max(speed * dt);
        }
        self.body.at.distance(self.goal) < 0.01
    }

    pub(super) fn face(&mut self, point: Vec2, dt: f32) {
        self.body.facing =
            turned_towards(self.body.facing, towards(self.body.at, point), TURN_RADIANS_A_SECOND * dt);
    }
}

impl Field<'_> {
    /// A roomy spot about so far from a point, and clear of those that are `taken`.
    pub fn spot(&mut self, from: Vec2, distance: f32, taken: &[Vec2]) -> Vec2 {
        let (terrain, room) = (&self.space.terrain, self.room);
        let (low, high) = (MARGIN, room.layout.size.as_vec2() - MARGIN);
        let plates = room.puzzle.iter().flat_map(|puzzle| &puzzle.plates).map(|plate| plate.at);
        let fixtures = room
            .traps
            .iter()
            .map(|trap| trap.at)
            .chain(room.stalls.iter().map(|stall| stall.at))
            .chain(plates);
        let crowd = fixtures.chain([room.layout.centre]).chain(taken.iter().copied());
        let cost = |at: Vec2| {
            let is_crowded = crowd.clone().any(|other| other.distance(at) < ELBOW_ROOM);
            let cramp = (ELBOW_ROOM - terrain.clearance(Layer::Ground, at)).max(0.0);
            (at.distance(from) - distance).abs() + 3.0 * cramp + if is_crowded { CROWDING } else { 0.0 }
        };
        let tries = (0..TRIES).map(|_| (from + self.dice.direction() * distance).max(low).min(high));
        let spots = tries.map(|at| terrain.nearest_open(Layer::Ground, at, BODY)).map(|at| (at, cost(at)));
        spots.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(from, |best| best.0)
    }

    /// The far end of a straight walk from a point, of at most `distance`, that ends clear of the doors.
    pub fn stroll(&mut self, from: Vec2, distance: f32) -> Vec2 {
        let (terrain, far_end) = (&self.space.terrain, self.room.layout.size.y as f32 - MARGIN.y);
        let ends = (0..TRIES / 2).map(|_| {
            let mut to = from + self.dice.direction() * distance;
            to.y = to.y.max(MARGIN.y).min(far_end);
            let clear = terrain.reach(Layer::Ground, from, to, BODY);
            // It stops short of a wall, to have room to turn.
            from + towards(from, to) * if clear < from.distance(to) { clear * 0.8 } else { clear }
        });
        ends.max_by(|a, b| a.distance(from).total_cmp(&b.distance(from))).unwrap_or(from)
    }

    /// Walks about, resting for `pause` at each turn while it looks the way that it will go.
    pub fn wander(&mut self, target: &mut Target, speed: f32, pause: f32) {
        if target.pause.is_running() {
            target.pause.advance(self.dt);
            target.face(target.goal, self.dt);
        } else if target.walk(speed, self.dt) {
            target.goal = self.stroll(target.body.at, 5.0);
            target.pause = Timer::new(pause);
        }
    }
}
