//! Which model is pictured in which cell of the icon atlas.

use crate::figure::Figure;
use crate::math::*;
use crate::model::{Library, ModelId};

/// In pixels. A power of two, as WebGL makes mipmaps of nothing else.
pub const ATLAS_SIZE: u32 = 2048;
const CELLS_ACROSS: u32 = 10;
const CELLS: usize = (CELLS_ACROSS * CELLS_ACROSS) as usize;
pub const CELL_SIZE: u32 = ATLAS_SIZE / CELLS_ACROSS;

const TURN: Vec3 = vec3(9.0, -8.0, 0.0);
/// Of a cell that spans -1..1.
const OUTLINE: f32 = 0.075;
const MARGIN: f32 = 0.03;

#[derive(Default)]
pub struct Icons {
    /// Each with the frame in which it was last shown.
    cells: Vec<(ModelId, u64)>,
    frame: u64,
    /// How many cells have got a model in this frame: each costs it a draw call.
    pub fresh: usize,
}

impl Icons {
    pub fn begin_frame(&mut self) {
        (self.frame, self.fresh) = (self.frame + 1, 0);
    }

    pub fn models(&self) -> impl Iterator<Item = ModelId> {
        self.cells.iter().map(|cell| cell.0)
    }

    /// A free cell, or else the one that was shown longest ago, unless that was in this frame.
    fn claim(&mut self, model: ModelId) -> Option<usize> {
        let cell = if self.cells.len() < CELLS {
            self.cells.push((model, self.frame));
            self.cells.len() - 1
        } else {
            (0..CELLS)
                .filter(|&cell| self.cells[cell].1 < self.frame)
                .min_by_key(|&cell| self.cells[cell].1)?
        };
        self.fresh += 1;
        Some(cell)
    }

    /// Gives the model a cell if it has none, unless this frame alone fills the atlas.
    pub fn uv(&mut self, model: ModelId) -> Option<Rect> {
        let held = self.models().position(|other| other == model);
        let cell = held.or_else(|| self.claim(model))?;
        self.cells[cell] = (model, self.frame);
        let (at, size) = (corner(cell).as_vec2() / ATLAS_SIZE as f32, CELL_SIZE as f32 / ATLAS_SIZE as f32);
        // What is rendered to a texture lies in it bottom row first.
        Some(Rect::new(at.x, at.y + size, size, -size))
    }
}

/// In pixels.
pub fn corner(cell: usize) -> UVec2 {
    uvec2(cell as u32 % CELLS_ACROSS, cell as u32 / CELLS_ACROSS) * CELL_SIZE
}

/// The model centred and fitted, with its outline, into the square -1..1.
pub fn figure(library: &Library, model: ModelId) -> Figure<'_> {
    let turn = euler(TURN);
    let (low, high) = bounds(library[model].positions().map(|at| (turn * at).xy()));
    let scale = 2.0 * (1.0 - OUTLINE - MARGIN) / (high - low).max_element();
    let centre = ((low + high) / 2.0).extend(0.0);
    let placement = Affine3A::from_scale_rotation_translation(Vec3::splat(scale), turn, -centre * scale);
    Figure::new(library, model, placement, OUTLINE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_atlas_gives_up_the_icon_shown_longest_ago_but_none_of_this_frame() {
        let mut icons = Icons::default();
        let cells: Vec<_> = (0..CELLS).map(|model| icons.uv(ModelId(model))).collect();
        assert_eq!(icons.uv(ModelId(CELLS)), None);
        icons.begin_frame();
        assert_eq!([0, CELLS].map(|model| icons.uv(ModelId(model))), [cells[0], cells[1]]);
        assert_eq!(icons.fresh, 1);
    }
}
