//! What is wrong with a level, and where. Quick enough to be asked after every stroke.

use content::Content;
use glam::{IVec2, ivec2};

use crate::{Block, Ground, Level, Sort, limits};

/// A cell is no way if a solid prop comes this near its middle. Furnishing leaves lanes that need
/// not run through the middles of cells, so it is given the benefit of the doubt.
const CLEARANCE: f32 = 0.49;
const FURNISHED_CLEARANCE: f32 = 0.1;

/// From the gravest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Flaw {
    #[error("there is no start")]
    NoStart,
    #[error("there is no treasure")]
    NoTreasure,
    #[error("the start is inside a prop")]
    StartBlocked,
    #[error("the treasure is out of reach")]
    OutOfReach,
    #[error("the game has no thing of this kind, so it is left out")]
    UnknownKind,
    #[error("the game has no such look, so another is used")]
    UnknownLook,
    #[error("the prop has no tall wall to hang on, so it is left out")]
    NoWall,
    #[error("a room for rides is 7 to 11 cells wide and 11 to 19 long")]
    RideSize,
    #[error("a room for rides has its start in the bottom row")]
    RideStart,
    #[error("a room for rides has one or two doors in the top row, within reach, and no others")]
    RideDoors,
    #[error("a room for rides has 1 to 10 enemies, all within reach")]
    RideEnemies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub flaw: Flaw,
    pub at: Option<IVec2>,
}

impl Flaw {
    /// Without a start or a goal there is nothing to play.
    pub fn bars_play(self) -> bool {
        matches!(self, Self::NoStart | Self::NoTreasure)
    }

    pub fn bars_winning(self) -> bool {
        self <= Self::OutOfReach
    }
}

impl Level {
    /// The gravest first.
    pub fn problems(&self, content: &Content) -> Vec<Problem> {
        let (start, reach) = (self.start().map(|start| start.0), self.reach(content));
        let is_reached = |tile| reach[self.place_of(tile)];
        let (mut problems, mut has_treasure) = (Vec::new(), false);
        for (tile, thing) in self.things() {
            has_treasure |= thing.sort == Sort::Treasure;
            let flaw = match thing.sort {
                _ if !thing.is_known(content) => Flaw::UnknownKind,
                Sort::Start if !is_reached(tile) => Flaw::StartBlocked,
                Sort::Treasure if start.is_some_and(is_reached) && !is_reached(tile) => Flaw::OutOfReach,
                Sort::Prop if !thing.is_furnishing() && self.prop(tile, thing, content).is_none() => {
                    Flaw::NoWall
                }
                _ => continue,
            };
            problems.push(Problem { flaw, at: Some(tile) });
        }
        let has_look = self.look.is_empty() || Self::looks(content).contains(&self.look.as_str());
        let needs = [
            (start.is_some(), Flaw::NoStart),
            (has_treasure, Flaw::NoTreasure),
            (has_look, Flaw::UnknownLook),
        ];
        problems.extend(needs.into_iter().filter(|need| !need.0).map(|(_, flaw)| Problem { flaw, at: None }));
        problems.sort_by_key(|problem| problem.flaw);
        problems
    }

    /// The first reason why the level cannot be a room of a ride.
    pub fn unfit_for_rides(&self, content: &Content) -> Option<Flaw> {
        let size = self.size();
        if !limits::RIDE_WIDTH.contains(&size.x) || !limits::RIDE_LENGTH.contains(&size.y) {
            return Some(Flaw::RideSize);
        }
        let reach = self.reach(content);
        let is_reached = |tile| reach[self.place_of(tile)];
        let mut doors = self.whole().tiles().filter(|&tile| self.ground(tile) == Ground::Door);
        let enemies = self.things().filter(|(_, thing)| thing.sort == Sort::Enemy && thing.is_known(content));
        let enemies: Vec<IVec2> = enemies.map(|enemy| enemy.0).collect();
        let needs = [
            (self.start().is_some_and(|start| start.0.y == size.y - 1), Flaw::RideStart),
            (
                (1..=2).contains(&self.exits().len())
                    && doors.all(|door| self.is_exit(door) && is_reached(door)),
                Flaw::RideDoors,
            ),
            (
                limits::RIDE_ENEMIES.contains(&enemies.len()) && enemies.into_iter().all(is_reached),
                Flaw::RideEnemies,
            ),
        ];
        needs.into_iter().find(|need| !need.0).map(|need| need.1)
    }

    /// For each cell, row by row, whether the hero can walk there.
    fn reach(&self, content: &Content) -> Vec<bool> {
        let (mut is_open, whole) = (self.map(|cell| cell.ground != Ground::Wall), self.whole());
        for (tile, thing) in self.things() {
            let Some(spec) = thing.prop(content).filter(|spec| spec.solid) else { continue };
            let Some(prop) = self.prop(tile, thing, content).filter(|prop| prop.lift == 0.0) else {
                continue;
            };
            let zone =
                prop.shape(spec).grown(if thing.is_furnishing() { FURNISHED_CLEARANCE } else { CLEARANCE });
            let [min, max] = [zone.min(), zone.max()].map(|corner| whole.nearest(corner.as_ivec2()));
            for near in (Block { min, max }).tiles().filter(|near| zone.distance(near.as_vec2() + 0.5) < 0.0)
            {
                is_open[self.place_of(near)] = false;
            }
        }
        let mut is_reached = vec![false; is_open.len()];
        self.spread(self.start().map_or(ivec2(-1, -1), |start| start.0), |tile| {
            let place = self.place_of(tile);
            is_reached[place] |= is_open[place];
            std::mem::take(&mut is_open[place])
        });
        is_reached
    }
}
