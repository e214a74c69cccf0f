//! Values laid over a part of the floor.

use crate::math::*;

#[derive(Debug, Default)]
pub struct Grid<T> {
    pub corner: Vec2,
    /// Cells to a tile.
    pub density: f32,
    pub size: IVec2,
    /// Row by row.
    pub cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(area: Rect, density: f32, value: T) -> Self {
        let size = (area.size() * density).ceil().as_ivec2();
        Self { corner: area.point(), density, size, cells: vec![value; (size.x * size.y) as usize] }
    }

    pub fn area(&self) -> Rect {
        let size = self.size.as_vec2() / self.density;
        Rect::new(self.corner.x, self.corner.y, size.x, size.y)
    }

    /// In cells, where a whole number is a cell's middle.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        (point - self.corner) * self.density - 0.5
    }

    pub fn middle(&self, cell: IVec2) -> Vec2 {
        self.corner + (cell.as_vec2() + 0.5) / self.density
    }

    pub fn row(&self, y: i32) -> &[T] {
        &self.cells[(y * self.size.x) as usize..][..self.size.x as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [T] {
        &mut self.cells[(y * self.size.x) as usize..][..self.size.x as usize]
    }
}

/// `rect` with margins added before and after it.
pub fn widened(rect: Rect, before: Vec2, after: Vec2) -> Rect {
    let (corner, size) = (rect.point() - before, rect.size() + before + after);
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// Row by row, up to but not including `end`.
pub fn tiles(start: IVec2, end: IVec2) -> impl Iterator<Item = IVec2> {
    (start.y..end.y).flat_map(move |y| (start.x..end.x).map(move |x| ivec2(x, y)))
}

pub fn middle(tile: IVec2, height: f32) -> Vec3 {
    lift(tile.as_vec2() + 0.5, height)
}
