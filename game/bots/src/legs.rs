//! Getting out of the way: the step nearest to the wanted one that looks safe.

use std::f32::consts::TAU;

use dungeon::Layer;
use glam::Vec2;
use world::{Scene, Space, heading};

use crate::eyes::Danger;

const DIRECTIONS: u8 = 12;
/// A step is imagined to go on for this many seconds.
const STRIDE_SECONDS: f32 = 0.7;
const SHOT_SECONDS: f32 = 0.8;
/// The moments of a step at which lasting dangers are weighed.
const GLANCES: [f32; 3] = [0.2, 0.4, STRIDE_SECONDS];
/// A mark that is further off than the second of these seconds can be left for later.
const URGENT: (f32, f32) = (0.9, 1.5);
/// The berth that is given to a danger.
const BERTH: f32 = 0.6;
/// A danger that is this near, and this soon, cannot be walked out of.
const GRAZE: f32 = 0.25;
const IMMINENT: f32 = 0.3;
/// What going the opposite way to the wanted one costs, where a certain hit costs about 1.
const RELUCTANCE: f32 = 0.12;

pub(crate) struct Step {
    pub push: Vec2,
    /// Even the best step is about to be hit.
    pub is_cornered: bool,
}

/// A walk in a straight line, until a wall or the end of the stride.
struct Walk {
    from: Vec2,
    velocity: Vec2,
    seconds: f32,
}

impl Walk {
    fn at(&self, time: f32) -> Vec2 {
        self.from + self.velocity * time.min(self.seconds)
    }

    /// How near it comes to the danger, and when.
    fn brush(&self, danger: &Danger) -> (f32, f32) {
        match *danger {
            Danger::Area { shape, due } => (shape.distance(self.at(due)), due),
            Danger::Shot { at, velocity, radius } => {
                let closing = velocity - self.velocity * (self.seconds / STRIDE_SECONDS);
                let time = ((self.from - at).dot(closing) / closing.length_squared().max(0.01))
                    .clamp(0.0, SHOT_SECONDS);
                (self.at(time).distance(at + velocity * time) - radius, time)
            }
            Danger::Ground { shape, .. } => self.nearest(0.0, |time| shape.distance(self.at(time))),
            Danger::Beam { shape, turn, due } => self.nearest(due, |time| {
                let from = shape.origin();
                shape.distance(from + heading(-turn * (time - due)).rotate(self.at(time) - from))
            }),
            Danger::Trap { at } => ((self.at(0.25) - at).abs().max_element() - 0.1, f32::INFINITY),
        }
    }

    /// The least of a gap that changes with time, from `due` on, and when that is.
    fn nearest(&self, due: f32, gap: impl Fn(f32) -> f32) -> (f32, f32) {
        let gaps = GLANCES.map(|glance| (gap(due + glance), due + glance));
        gaps.into_iter().fold((f32::MAX, 0.0), |least, gap| if gap.0 < least.0 { gap } else { least })
    }

    fn risk(&self, dangers: &[Danger]) -> f32 {
        let weight = |danger: &Danger| match *danger {
            Danger::Area { due, .. } => {
                1.0 - 0.75 * ((due - URGENT.0) / (URGENT.1 - URGENT.0)).clamp(0.0, 1.0)
            }
            Danger::Ground { harm, .. } => harm,
            _ => 1.0,
        };
        dangers
            .iter()
            .map(|danger| weight(danger) * (1.0 - self.brush(danger).0 / BERTH).clamp(0.0, 6.0))
            .sum()
    }
}

pub(crate) fn step(scene: &Scene, space: &Space, dangers: &[Danger], wanted: Vec2) -> Step {
    let (from, speed) = (scene.hero.body.at, scene.hero.top_speed());
    let wind: Vec2 = scene.zones.iter().map(|zone| zone.flow(from)).sum();
    let walk = |push: Vec2| {
        let (velocity, thin) = (push * speed + wind, scene.hero.body.radius * 0.8);
        let reach = space.terrain.reach(Layer::Ground, from, from + velocity * STRIDE_SECONDS, thin);
        Walk { from, velocity, seconds: reach / velocity.length().max(0.01) }
    };
    if dangers.is_empty() || walk(wanted).risk(dangers) == 0.0 {
        return Step { push: wanted, is_cornered: false };
    }
    let pushes = (0..DIRECTIONS).map(|index| heading(TAU * f32::from(index) / f32::from(DIRECTIONS)));
    let costs = pushes
        .chain([Vec2::ZERO, wanted])
        .map(|push| (push, walk(push).risk(dangers) + RELUCTANCE * push.distance(wanted)));
    let push = costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(wanted, |best| best.0);
    let best = walk(push);
    let hurts = |danger: &&Danger| !matches!(danger, Danger::Ground { harm: ..1.0, .. });
    let is_cornered = dangers
        .iter()
        .filter(hurts)
        .map(|danger| best.brush(danger))
        .any(|(gap, time)| gap < GRAZE && time < IMMINENT);
    Step { push, is_cornered }
}
