//! Path finding: one search from the goal serves every body in the room.

use glam::{IVec2, Vec2, ivec2};

use crate::grid::Grid;
use crate::{Layer, Terrain};

/// 7 to 5 is within a hundredth of √2.
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;
const STEPS: [(IVec2, u16); 8] = [
    (IVec2::X, STRAIGHT),
    (IVec2::NEG_X, STRAIGHT),
    (IVec2::Y, STRAIGHT),
    (IVec2::NEG_Y, STRAIGHT),
    (ivec2(1, 1), DIAGONAL),
    (ivec2(-1, 1), DIAGONAL),
    (ivec2(1, -1), DIAGONAL),
    (ivec2(-1, -1), DIAGONAL),
];
const TILES_PER_COST: f32 = Grid::<u16>::SPACING / STRAIGHT as f32;
/// Lower than any cost, so that the search needs no second test to leave closed points alone.
const CLOSED: u16 = 0;
const ARRIVED: u16 = 1;
/// Aiming a few points down the route rounds off its corners.
const LOOK_AHEAD: usize = 2;

/// The way to one goal from everywhere, for bodies up to [`BODY`](crate::BODY) in radius.
#[derive(Clone, Debug)]
pub struct Routes {
    goal: Vec2,
    /// The open point nearest to the goal.
    end: Vec2,
    costs: Grid<u16>,
}

impl Routes {
    pub fn to(terrain: &Terrain, layer: Layer, goal: Vec2) -> Self {
        Self::within(terrain, layer, goal, f32::INFINITY)
    }

    /// Only from up to so many tiles away, so that the search takes no longer in a large level.
    pub fn within(terrain: &Terrain, layer: Layer, goal: Vec2, tiles: f32) -> Self {
        let open = terrain.open(layer);
        let mut costs = open.map(|open| if *open { u16::MAX } else { CLOSED });
        let end = open.nearest(goal, |cell| open[cell]);
        if let Some(end) = end {
            spread(&mut costs, end, (tiles / TILES_PER_COST) as u16);
        }
        Self { goal, end: end.map_or(goal, |cell| open.point(cell)), costs }
    }

    /// A unit vector, or zero at the goal.
    pub fn direction(&self, from: Vec2) -> Vec2 {
        let ahead = self.join(from).map(|cell| (0..LOOK_AHEAD).fold(cell, |cell, _| self.downhill(cell)));
        let aim = ahead.filter(|cell| self.costs[*cell] != ARRIVED).map(|cell| self.costs.point(cell));
        (aim.unwrap_or(self.goal) - from).normalize_or_zero()
    }

    /// Whether a body can get from beside this point to the goal.
    pub fn reaches(&self, from: Vec2) -> bool {
        let beside = self.costs.around(self.costs.cell(from), 2);
        beside.cells().any(|cell| (ARRIVED..u16::MAX).contains(&self.costs[cell]))
    }

    /// In tiles, on foot.
    pub fn distance(&self, from: Vec2) -> f32 {
        match self.join(from) {
            Some(cell) if self.costs[cell] > ARRIVED + DIAGONAL => {
                let between = f32::from(self.costs[cell] - ARRIVED) * TILES_PER_COST;
                from.distance(self.costs.point(cell)) + between + self.end.distance(self.goal)
            }
            _ => from.distance(self.goal),
        }
    }

    /// Where a body here joins the routes.
    fn join(&self, from: Vec2) -> Option<IVec2> {
        let here = self.costs.cell(from);
        let is_open = |cell| self.costs[cell] != CLOSED;
        if is_open(here) { Some(here) } else { self.costs.nearest(from, is_open) }
    }

    fn downhill(&self, cell: IVec2) -> IVec2 {
        let nearer = |next: IVec2| (ARRIVED..self.costs[cell]).contains(&self.costs[next]);
        let steps = STEPS.iter().map(|(step, cost)| (cell + *step, cost)).filter(|(next, _)| nearer(*next));
        // Of equally short ways, the one that points most nearly at the goal.
        let rank = |next: IVec2, cost: u16| {
            (self.costs[next].saturating_add(cost), self.costs.point(next).distance(self.goal).to_bits())
        };
        steps.min_by_key(|(next, cost)| rank(*next, **cost)).map_or(cell, |(next, _)| next)
    }
}

/// The rim of the grid is always closed, so the neighbours of an open point are all in it.
fn spread(costs: &mut Grid<u16>, from: IVec2, limit: u16) {
    let steps = STEPS.map(|(step, cost)| (costs.offset(step), cost));
    let mut queue = Vec::with_capacity(costs.values.len());
    queue.push(costs.offset(from) as usize);
    costs[from] = ARRIVED;
    let mut done = 0;
    while let Some(&index) = queue.get(done) {
        done += 1;
        let here = costs.values[index];
        for (offset, cost) in steps {
            let (next, total) = (index.wrapping_add_signed(offset), here.saturating_add(cost));
            if total < costs.values[next] && total < limit {
                costs.values[next] = total;
                queue.push(next);
            }
        }
    }
}
