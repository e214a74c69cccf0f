//! Scores candidate points by a thing's rules.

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

/// The spots from the best down, without those that score more than `regret` below the best.
///
/// All of a kind are placed from one ranking, which is what makes the placer fast. So rules see
/// the props of earlier rules, and those of their own only through `apart`.
pub(crate) fn rank<'a, R: Rng>(
    site: &Site,
    spots: &'a [Spot],
    rules: &Placement,
    regret: f32,
    rng: &mut R,
) -> impl Iterator<Item = Spot> + Clone + use<'a, R> {
    let mut scores: Vec<f32> = spots.iter().map(|_| rules.prefer.chance * rng.share()).collect();
    add_rules(&mut scores, site, spots, rules);
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let losses =
        scores.into_iter().map(|score| best - score).zip(0_u64..).filter(|(loss, _)| *loss <= regret);
    // The bits of a positive float sort as it does, and the index below them settles ties.
    let mut keys: Vec<u64> = losses.map(|(loss, index)| u64::from(loss.to_bits()) << 32 | index).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| spots[key as u32 as usize])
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
