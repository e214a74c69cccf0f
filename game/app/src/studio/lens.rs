//! Which part of a level the board shows, and how large.

use editor::Block;
use macroquad::math::{IVec2, Rect, Vec2};

/// Canvas units to a cell, at the closest.
const LARGEST_CELL: f32 = 130.0;
const MARGIN: f32 = 18.0;

/// The default fits the whole level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lens {
    /// The point of the level in the middle of the board, and canvas units to a cell.
    aim: Option<(Vec2, f32)>,
    board: Rect,
    size: Vec2,
}

impl Lens {
    /// For a level of this size on this board.
    pub fn over(self, size: IVec2, board: Rect) -> Self {
        Self { size: size.as_vec2(), board, ..self }
    }

    pub fn board(&self) -> Rect {
        self.board
    }

    fn fitting_cell(&self) -> f32 {
        ((self.board.size() - 2.0 * MARGIN) / self.size).min_element().clamp(0.1, LARGEST_CELL)
    }

    /// Canvas units to a cell.
    pub fn cell(&self) -> f32 {
        self.aim.map_or(0.0, |aim| aim.1).clamp(self.fitting_cell(), LARGEST_CELL)
    }

    /// The level cannot be pushed out of sight.
    pub fn middle(&self) -> Vec2 {
        let half =
            ((self.board.size() / 2.0 - 3.0 * MARGIN) / self.cell()).min(self.size / 2.0).max(Vec2::ZERO);
        self.aim.map_or(self.size / 2.0, |aim| aim.0.clamp(half, self.size - half))
    }

    pub fn to_level(self, spot: Vec2) -> Vec2 {
        self.middle() + (spot - self.board.center()) / self.cell()
    }

    pub fn tile_at(&self, spot: Vec2) -> IVec2 {
        self.to_level(spot).floor().as_ivec2()
    }

    pub fn rect_of(&self, block: Block) -> Rect {
        let corner = self.board.center() + (block.min.as_vec2() - self.middle()) * self.cell();
        let size = block.size().as_vec2() * self.cell();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn pan(&mut self, by: Vec2) {
        self.aim = Some((self.middle() - by / self.cell(), self.cell()));
    }

    /// What is under `spot` stays there.
    pub fn zoom(&mut self, spot: Vec2, factor: f32) {
        let (held, cell) =
            (self.to_level(spot), (self.cell() * factor).clamp(self.fitting_cell(), LARGEST_CELL));
        self.aim = Some((held - (spot - self.board.center()) / cell, cell));
    }

    /// Close enough to work on it.
    pub fn look_at(&mut self, tile: IVec2) {
        self.aim = Some((tile.as_vec2() + 0.5, self.cell().max(LARGEST_CELL / 2.5)));
    }

    pub fn fit(&mut self) {
        self.aim = None;
    }
}
