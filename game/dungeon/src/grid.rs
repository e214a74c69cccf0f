//! Values on a regular grid of points over a room.

use std::ops::{Index, IndexMut};

use glam::{IVec2, Vec2, ivec2};

use crate::Shape;

/// Candidate points and routes use three points to a tile each way: nine to the square metre.
pub(crate) const FINE: i32 = 3;
pub(crate) const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// One value for each cell, `DENSITY` cells to a tile each way. A cell's point is its middle.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T, const DENSITY: i32 = FINE> {
    size: IVec2,
    pub values: Vec<T>,
}

/// A rectangle of cells, with both ends included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub min: IVec2,
    pub max: IVec2,
}

impl Window {
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        (self.min.y..self.max.y + 1).flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| ivec2(x, y)))
    }

    #[inline]
    pub fn contains(self, cell: IVec2) -> bool {
        cell.cmpge(self.min).all() && cell.cmple(self.max).all()
    }
}

impl<T: Clone, const DENSITY: i32> Grid<T, DENSITY> {
    pub fn new(tiles: IVec2, value: T) -> Self {
        let size = tiles.max(IVec2::ONE) * DENSITY;
        Self { size, values: vec![value; (size.x * size.y) as usize] }
    }
}

impl<T, const DENSITY: i32> Grid<T, DENSITY> {
    pub const SPACING: f32 = 1.0 / DENSITY as f32;

    pub fn map<U>(&self, value: impl FnMut(&T) -> U) -> Grid<U, DENSITY> {
        Grid { size: self.size, values: self.values.iter().map(value).collect() }
    }

    pub fn whole(&self) -> Window {
        Window { min: IVec2::ZERO, max: self.size - 1 }
    }

    #[inline]
    pub fn point(&self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * Self::SPACING
    }

    /// The cell that holds the point, or the nearest to it.
    #[inline]
    pub fn cell(&self, point: Vec2) -> IVec2 {
        (point * DENSITY as f32).as_ivec2().max(IVec2::ZERO).min(self.size - 1)
    }

    /// The cells that the shape's bounds touch.
    pub fn under(&self, shape: Shape) -> Window {
        Window { min: self.cell(shape.min()), max: self.cell(shape.max()) }
    }

    pub fn around(&self, cell: IVec2, reach: i32) -> Window {
        Window { min: (cell - reach).max(IVec2::ZERO), max: (cell + reach).min(self.size - 1) }
    }

    /// A cell's place in `values`; for a step between cells, the difference of their places.
    #[inline]
    pub fn offset(&self, cell: IVec2) -> isize {
        (cell.y * self.size.x + cell.x) as isize
    }

    /// Visits the values under the shape's bounds, with their points.
    #[inline]
    pub fn paint(&mut self, shape: Shape, mut brush: impl FnMut(&mut T, Vec2)) {
        let Window { min, max } = self.under(shape);
        for y in min.y..max.y + 1 {
            for x in min.x..max.x + 1 {
                let point = self.point(ivec2(x, y));
                brush(&mut self[ivec2(x, y)], point);
            }
        }
    }

    /// The cell nearest to the point, of those that pass.
    pub fn nearest(&self, point: Vec2, passes: impl Fn(IVec2) -> bool) -> Option<IVec2> {
        let distance = |cell: IVec2| self.point(cell).distance(point);
        let mut reach = 1;
        loop {
            let cells = self.around(self.cell(point), reach).cells().filter(|cell| passes(*cell));
            let best = cells.min_by(|a, b| distance(*a).total_cmp(&distance(*b)));
            let none_nearer = best.is_some_and(|cell| distance(cell) <= reach as f32 * Self::SPACING);
            if none_nearer || reach >= self.size.max_element() {
                return best;
            }
            reach *= 2;
        }
    }
}

impl Grid<bool> {
    /// True where a body of this radius is inside a room of this size.
    pub fn inside(tiles: IVec2, radius: f32) -> Self {
        let mut grid = Self::new(tiles, false);
        let inner = Shape::between(Vec2::splat(radius), tiles.as_vec2() - radius);
        grid.paint(inner, |open, point| {
            *open = point.cmpge(inner.min()).all() && point.cmple(inner.max()).all()
        });
        grid
    }

    pub fn close(&mut self, shape: Shape) {
        self.paint(shape, |open, point| *open &= shape.distance(point) >= 0.0);
    }

    /// Closes this open cell and all that are joined to it inside the window, and counts them.
    pub fn drain(&mut self, from: IVec2, window: Window) -> usize {
        let mut pending = Vec::with_capacity(64);
        pending.push(from);
        self[from] = false;
        let mut closed = 0;
        while let Some(cell) = pending.pop() {
            closed += 1;
            for next in SIDES.map(|side| cell + side) {
                if window.contains(next) && std::mem::take(&mut self[next]) {
                    pending.push(next);
                }
            }
        }
        closed
    }

    /// Only the open cells that are joined to the one nearest this point.
    pub fn joined_to(&self, point: Vec2) -> Self {
        let mut rest = self.clone();
        if let Some(from) = self.nearest(point, |cell| self[cell]) {
            rest.drain(from, self.whole());
        }
        rest.values.iter_mut().zip(&self.values).for_each(|(left, open)| *left = *open && !*left);
        rest
    }
}

impl<T, const DENSITY: i32> Index<IVec2> for Grid<T, DENSITY> {
    type Output = T;

    #[inline]
    fn index(&self, cell: IVec2) -> &T {
        &self.values[self.offset(cell) as usize]
    }
}

impl<T, const DENSITY: i32> IndexMut<IVec2> for Grid<T, DENSITY> {
    #[inline]
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        let offset = self.offset(cell) as usize;
        &mut self.values[offset]
    }
}
