//! The plan of the whole dungeon.
//!
//! The dungeon winds north in bands, like a plough. Each room goes beyond the rim of all that came
//! before it, so rooms cannot overlap, and none has to be remembered to make sure of it.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::{DOORWAY, Layout, Shape};

/// The length of a passage straight ahead, which leaves space for another to cross behind a room.
pub(crate) const PASSAGE: f32 = 4.0;
/// The least rock between two rooms.
pub(crate) const ROCK: f32 = 1.0;
/// A band turns north once it is this far from the first room's line.
const BAND_REACH: f32 = 30.0;
const NORTH: Vec2 = Vec2::NEG_Y;

/// Where a room lies on the plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    /// Where its far left corner is.
    pub origin: Vec2,
    /// The way from its near wall to its far wall: a unit vector along an axis.
    pub heading: Vec2,
    pub size: Vec2,
    /// Its exits, on the plan.
    pub exits: Vec<Vec2>,
    /// The corners of the passage from the door before to its entrance.
    pub passage: Vec<Vec2>,
}

impl Plot {
    /// The room at the end of a passage that starts at `from` and takes these steps.
    pub(crate) fn after(layout: &Layout, from: Vec2, steps: &[Vec2]) -> Self {
        let mut passage = vec![from];
        let mut end = from;
        for step in steps {
            end += *step;
            passage.push(end);
        }
        let heading = steps.last().map_or(NORTH, |step| *step / step.length());
        let mut plot =
            Self { origin: Vec2::ZERO, heading, size: layout.size.as_vec2(), exits: Vec::new(), passage };
        plot.origin = end - plot.to_plan(layout.entrance);
        plot.exits = layout.exits.iter().map(|exit| plot.to_plan(*exit)).collect();
        plot
    }

    /// Where a point of the room is on the plan.
    pub fn to_plan(&self, local: Vec2) -> Vec2 {
        self.origin + self.heading.perp() * local.x - self.heading * local.y
    }

    pub fn bounds(&self) -> Shape {
        Shape::between(self.origin, self.to_plan(self.size))
    }

    /// The floor of each straight stretch of the passage.
    pub fn corridors(&self) -> impl Iterator<Item = Shape> {
        self.passage.windows(2).enumerate().map(|(index, ends)| {
            let way = (ends[1] - ends[0]).normalize_or_zero() * DOORWAY / 2.0;
            // A later stretch starts further back, to fill the bend.
            let start = if index == 0 { ends[0] } else { ends[0] - way };
            Shape::between(start - way.perp(), ends[1] + way.perp())
        })
    }

    /// The room's rectangle and its corridors.
    pub fn floors(&self) -> impl Iterator<Item = Shape> {
        self.corridors().chain([self.bounds()])
    }

    /// A room without that exit is left through the middle of its far wall.
    pub(crate) fn exit(&self, index: usize) -> Vec2 {
        self.exits.get(index).copied().unwrap_or_else(|| self.to_plan(vec2(self.size.x / 2.0, 0.0)))
    }
}

#[derive(Debug, Default)]
pub struct Atlas {
    last: Option<Plot>,
    /// Nothing lies north of this `y`.
    rim: f32,
    /// Nothing lies north of this `y` but the band that is being built.
    band: f32,
}

impl Atlas {
    /// Adds the room behind this exit of the last one. For the first room, `exit` means nothing.
    pub fn join(&mut self, layout: &Layout, exit: usize) -> &Plot {
        let plot = match &self.last {
            None => Plot::after(layout, Vec2::ZERO, &[]),
            Some(last) if last.heading == NORTH => {
                self.band = self.rim;
                self.leave_band(layout, last.exit(exit))
            }
            Some(last) => self.follow_band(layout, last.exit(exit), last.heading),
        };
        self.rim = self.rim.min(plot.bounds().min().y);
        self.last.insert(plot)
    }

    /// Goes north past the rim, and mostly turns there to start a band back across the plan.
    fn leave_band(&self, layout: &Layout, door: Vec2) -> Plot {
        let to_rim = door.y - self.rim;
        if layout.seed.is_multiple_of(4) {
            return Plot::after(layout, door, &[NORTH * (to_rim + PASSAGE)]);
        }
        let across = if door.x > 0.0 { Vec2::NEG_X } else { Vec2::X };
        Plot::after(layout, door, &[NORTH * (to_rim + PASSAGE + flank(layout)), across * DOORWAY])
    }

    /// Goes on along the band, or turns north past its end.
    fn follow_band(&self, layout: &Layout, door: Vec2, heading: Vec2) -> Plot {
        let ahead = Plot::after(layout, door, &[heading * PASSAGE]);
        if door.dot(heading) < BAND_REACH && ahead.bounds().max().y + ROCK <= self.band {
            return ahead;
        }
        Plot::after(layout, door, &[heading * (PASSAGE + flank(layout)), NORTH * DOORWAY])
    }
}

/// How far the room reaches to either side of its entrance.
fn flank(layout: &Layout) -> f32 {
    layout.entrance.x.max(layout.size.x as f32 - layout.entrance.x)
}
