//! Scores candidate points by a thing's rules.

use std::collections::BinaryHeap;

use content::Placement;
use glam::Vec2;
use rand::Rng;

use super::{Site, Spot};
use crate::dice::Dice;
use crate::grid::Grid;
use crate::shape::positive;
use crate::{Layout, Shape, Wall};

/// How many tiles away each thing stops counting as close.
const WALL_REACH: f32 = 3.0;
const CORNER_REACH: f32 = 3.0;
const DOOR_REACH: f32 = 4.0;
const COVER_REACH: f32 = 2.0;
const PROP_REACH: f32 = 3.0;
/// Scores are ordered as whole numbers.
const STEPS_PER_POINT: f32 = 4096.0;

/// How close each point is to something, from 0 to 1.
pub(crate) struct Closeness(Grid<f32>);

impl Closeness {
    fn to(layout: &Layout, shapes: impl Iterator<Item = Shape>, reach: f32) -> Self {
        let mut closeness = Self(Grid::new(layout.size, 0.0));
        shapes.for_each(|shape| closeness.add(shape, reach));
        closeness
    }

    fn add(&mut self, shape: Shape, reach: f32) {
        self.0.paint(shape.grown(reach), |value, point| {
            let close = 1.0 - positive(shape.distance(point)) / reach;
            *value = if close > *value { close } else { *value };
        });
    }

    pub fn at(&self, point: Vec2) -> f32 {
        self.0[self.0.cell(point)]
    }
}

pub(crate) struct Qualities {
    pub wall: Closeness,
    corner: Closeness,
    door: Closeness,
    cover: Closeness,
}

impl Qualities {
    pub fn new(layout: &Layout, walls: &[Wall]) -> Self {
        let point = |at| Shape::disc(at, 0.0);
        let ends = walls.iter().filter(|wall| wall.normal.x == 0.0).flat_map(|wall| {
            [(wall.from, -0.5), (wall.to, 0.5)].map(|(end, on)| (end, end + wall.normal / 2.0 + Vec2::X * on))
        });
        // An inner corner is one where the floor stops with the wall.
        let corners = ends.filter(|(_, beyond)| !layout.is_floor(beyond.floor().as_ivec2()));
        Self {
            wall: Closeness::to(
                layout,
                walls.iter().map(|wall| Shape::between(wall.from, wall.to)),
                WALL_REACH,
            ),
            corner: Closeness::to(layout, corners.map(|(end, _)| point(end)), CORNER_REACH),
            door: Closeness::to(layout, layout.exits.iter().copied().map(point), DOOR_REACH),
            cover: Closeness::to(layout, std::iter::empty(), COVER_REACH),
        }
    }

    pub fn add_cover(&mut self, shape: Shape) {
        self.cover.add(shape, COVER_REACH);
    }
}

/// Yields spots from the best down. All of a kind are placed from one ranking, which is what makes
/// the placer fast; so rules see the props of earlier rules, and of their own only through `apart`.
pub(crate) struct Ranking<'a> {
    spots: &'a [Spot],
    /// The score in the upper half, the index in the lower.
    best: BinaryHeap<i64>,
}

impl<'a> Ranking<'a> {
    /// Leaves out the spots that score more than `regret` below the best.
    pub fn new(site: &Site, spots: &'a [Spot], rules: &Placement, regret: f32, rng: &mut impl Rng) -> Self {
        let mut scores: Vec<f32> = spots.iter().map(|_| rules.prefer.chance * rng.share()).collect();
        add_rules(&mut scores, site, spots, rules);
        let least = scores.iter().copied().fold(f32::MIN, f32::max) - regret;
        let good = scores.iter().zip(0..).filter(|(score, _)| **score >= least);
        let keys =
            good.map(|(score, index): (_, i64)| i64::from((score * STEPS_PER_POINT) as i32) << 32 | index);
        Self { spots, best: keys.collect() }
    }
}

impl Iterator for Ranking<'_> {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        self.best.pop().map(|key| self.spots[key as u32 as usize])
    }
}

fn add_rules(scores: &mut [f32], site: &Site, spots: &[Spot], rules: &Placement) {
    let (Site { layout, qualities, .. }, prefer) = (site, &rules.prefer);
    let size = layout.size.as_vec2();
    let mut terms = Terms { scores, spots };
    terms.add(prefer.wall, |at| qualities.wall.at(at));
    terms.add(prefer.corner, |at| qualities.corner.at(at));
    terms.add(prefer.door, |at| qualities.door.at(at));
    terms.add(prefer.cover, |at| qualities.cover.at(at));
    terms.add(prefer.far, |at| 1.0 - at.y / size.y);
    if let Some(share) = rules.across {
        let from_middle = (share - 0.5).abs() * size.x;
        terms.add(-1.0, |at| ((at.x - size.x / 2.0).abs() - from_middle).abs());
    }
    if let Some(share) = rules.along {
        terms.add(-1.0, |at| (at.y - share * size.y).abs());
    }
    for (kind, weight) in &rules.near {
        let props = layout.props.iter().filter(|prop| prop.kind == *kind);
        let closeness = Closeness::to(layout, props.map(|prop| Shape::disc(prop.at, 0.0)), PROP_REACH);
        terms.add(*weight, |at| closeness.at(at));
    }
}

struct Terms<'a> {
    scores: &'a mut [f32],
    spots: &'a [Spot],
}

impl Terms<'_> {
    fn add(&mut self, weight: f32, quality: impl Fn(Vec2) -> f32) {
        if weight != 0.0 {
            self.scores
                .iter_mut()
                .zip(self.spots)
                .for_each(|(score, spot)| *score += weight * quality(spot.at));
        }
    }
}
