//! Which space is taken, so that nothing stands in anything else.

use glam::Vec2;

use crate::grid::Grid;
use crate::{Cut, Layout, Shape};

/// Things may touch, give or take a rounding error.
const TOUCHING: f32 = -0.001;

/// A range of heights. Things whose bands do not overlap can share a spot: a table and its rug.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Band {
    pub bottom: f32,
    pub top: f32,
}

impl Band {
    pub const EVERYTHING: Self = Self { bottom: f32::MIN, top: f32::MAX };
    /// Reserving this keeps out solid props and traps, but lets low dressing lie there.
    pub const WALKWAY: Self = Self { bottom: 0.9, top: 1.0 };
    pub const RUG: Self = Self { bottom: -1.0, top: 0.0 };
    pub const TRAP: Self = Self { bottom: Self::RUG.bottom, top: Self::WALKWAY.top };

    fn overlaps(self, other: Self) -> bool {
        self.bottom < other.top && other.bottom < self.top
    }
}

pub(crate) struct Claims {
    size: Vec2,
    /// Each tile's newest link, so that a test looks only at its neighbourhood.
    tiles: Grid<Option<u32>, 1>,
    links: Vec<Link>,
}

struct Link {
    shape: Shape,
    band: Band,
    older: Option<u32>,
}

impl Claims {
    pub fn new(layout: &Layout) -> Self {
        let mut claims =
            Self { size: layout.size.as_vec2(), tiles: Grid::new(layout.size, None), links: Vec::new() };
        layout.cuts.iter().copied().map(Cut::shape).for_each(|cut| claims.add(cut, Band::EVERYTHING));
        claims
    }

    pub fn add(&mut self, shape: Shape, band: Band) {
        self.tiles.paint(shape, |newest, _| {
            let older = newest.replace(self.links.len() as u32);
            self.links.push(Link { shape, band, older });
        });
    }

    pub fn is_free(&self, shape: Shape, band: Band) -> bool {
        let inside = shape.min().min(self.size - shape.max()).min_element() >= TOUCHING;
        let clashes = |link: &Link| link.band.overlaps(band) && link.shape.gap(shape) < TOUCHING;
        inside && !self.tiles.under(shape).cells().any(|tile| self.chain(self.tiles[tile]).any(clashes))
    }

    fn chain(&self, newest: Option<u32>) -> impl Iterator<Item = &Link> {
        let link = |index: Option<u32>| index.map(|index| &self.links[index as usize]);
        std::iter::successors(link(newest), move |last| link(last.older))
    }
}
