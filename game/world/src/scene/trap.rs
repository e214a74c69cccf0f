//! A trap in a room: where it reaches, and when.

use std::f32::consts::TAU;

use content::{Content, Force, Id, Reach, TrapSpec};
use dungeon::Layout;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Shape, heading};

const JET_WIDTH: f32 = 0.9;
const ARM_WIDTH: f32 = 0.6;
const RUNNER_RADIUS: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    pub kind: Id<TrapSpec>,
    /// The middle of its tile.
    pub at: Vec2,
    pub facing: Vec2,
    /// How far its jet or its track runs.
    pub run: f32,
    /// How far through its cycle it starts, from 0 to 1.
    offset: f32,
    /// For one that waits, the room's age when it was last trodden on.
    pub(crate) tripped: Option<f32>,
}

/// Each with its progress from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrapPhase {
    Resting(f32),
    Warning(f32),
    Striking(f32),
}

impl Trap {
    pub(crate) fn set(content: &Content, layout: &Layout, trap: &dungeon::Trap) -> Option<Self> {
        let kind = content.traps.id(&trap.kind)?;
        let facing = match content.traps[kind].force {
            Some(Force::Carry { .. }) if trap.tile.y % 2 == 0 => Vec2::X,
            Some(Force::Carry { .. }) => Vec2::NEG_X,
            _ => trap.facing(layout).as_vec2(),
        };
        let run = match content.traps[kind].reach {
            Reach::Jet { length } | Reach::Track { length, .. } => trap.run(layout, length),
            _ => 0.0,
        };
        Some(Self { kind, at: trap.tile.as_vec2() + 0.5, facing, run, offset: trap.offset, tripped: None })
    }

    /// Its phase when the room is `age` seconds old. One that waits is set once its rest is complete.
    pub fn phase(&self, content: &Content, age: f32) -> TrapPhase {
        let spec = &content.traps[self.kind];
        let cycle = spec.rest + spec.warning + spec.strike;
        let time = match self.tripped.map(|then| (age - then).max(0.0)) {
            _ if !spec.waits => libm::fmodf(age + self.offset * cycle, cycle),
            Some(since) if since < cycle => libm::fmodf(since + spec.rest, cycle),
            _ => return TrapPhase::Resting(1.0),
        };
        if time < spec.rest {
            TrapPhase::Resting(time / spec.rest)
        } else if time < spec.rest + spec.warning {
            TrapPhase::Warning((time - spec.rest) / spec.warning)
        } else {
            TrapPhase::Striking((time - spec.rest - spec.warning) / spec.strike)
        }
    }

    /// What it would strike at that age, if that is more than its own tile.
    pub fn zone(&self, content: &Content, age: f32) -> Option<Shape> {
        let turn = |period: f32| heading(TAU * (age / period + self.offset));
        Some(match content.traps[self.kind].reach {
            Reach::Tile => return None,
            Reach::Blast { radius } => Shape::Circle { at: self.at, radius },
            Reach::Jet { .. } => {
                Shape::Lane { from: self.at, to: self.at + self.facing * self.run, width: JET_WIDTH }
            }
            Reach::Track { period, .. } => {
                let along = self.run * (1.0 - turn(period).x) / 2.0;
                Shape::Circle { at: self.at + self.facing * along, radius: RUNNER_RADIUS }
            }
            Reach::Arm { length, period } => {
                let tip = turn(period) * Vec2::new(self.facing.x, 1.0) * (length - ARM_WIDTH / 2.0);
                Shape::Lane { from: self.at, to: self.at + tip, width: ARM_WIDTH }
            }
        })
    }

    /// Whether the point is on its tile.
    pub fn covers(&self, point: Vec2) -> bool {
        (point - self.at).abs().max_element() <= 0.5
    }

    pub(crate) fn reaches(&self, content: &Content, age: f32, point: Vec2) -> bool {
        self.zone(content, age).map_or_else(|| self.covers(point), |zone| zone.distance(point) <= 0.0)
    }
}
