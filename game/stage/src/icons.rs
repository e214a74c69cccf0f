//! Which model is pictured in which cell of the icon atlas.

use crate::figure::Figure;
use crate::math::*;
use crate::model::{Library, ModelId};

/// In pixels. A power of two, as WebGL makes mipmaps of nothing else.
pub const ATLAS_SIZE: u32 = 2048;
const CELLS_ACROSS: u32 = 9;
pub const CELL_SIZE: u32 = ATLAS_SIZE / CELLS_ACROSS;

const TURN: Vec3 = vec3(9.0, -8.0, 0.0);
/// Of a cell that spans -1..1.
const OUTLINE: f32 = 0.075;
const MARGIN: f32 = 0.03;

#[derive(Default)]
pub struct Icons {
    pub cells: Vec<ModelId>,
}

impl Icons {
    /// Gives the model a cell if it has none, unless the atlas is full.
    pub fn uv(&mut self, model: ModelId) -> Option<Rect> {
        let cell = self.cells.iter().position(|&other| other == model).or_else(|| {
            let next = self.cells.len();
            (next < (CELLS_ACROSS * CELLS_ACROSS) as usize).then(|| self.cells.push(model)).map(|()| next)
        })?;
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
