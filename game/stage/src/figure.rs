//! A model in a pose. The mesh stays on the GPU; a frame sends only each figure's [`Instance`].

use crate::hues;
use crate::math::*;
use crate::mesh::Mesh;
use crate::model::{Finish, Library, MAX_PARTS, Model, ModelId, Piece};

/// Legs take turns, where every other mirrored part moves as its twin's reflection.
const ALTERNATING_PART: &str = "leg";

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct FigureVertex {
    at: [f32; 3],
    /// The pivot of its part, then the part's number from 1, or 0.
    joint: [f32; 4],
    /// The last byte is 0 for the part as written, 1 for its reflection and 2 for the other leg.
    normal: [u8; 4],
    /// The last byte is 0 for matte, 1 for gloss, 2 for glow and 3 for outline.
    colour: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Instance {
    rows: [Vec4; 3],
    /// A colour, and how much of it covers the model's own.
    tint: Vec4,
    /// A colour and a width.
    outline: Vec4,
    /// The vector of a unit quaternion, and a rise.
    parts: [Vec4; MAX_PARTS],
}

/// The model, with its outline as an inside-out copy that the shader inflates.
pub fn mesh(model: &Model) -> Mesh<FigureVertex> {
    const OUTLINE: u8 = 3;
    let mut mesh = Mesh::default();
    for piece in &model.pieces {
        let finish = match piece.finish {
            Finish::Matte => 0,
            Finish::Gloss => 1,
            Finish::Glow => 2,
        };
        mesh.extend(vertices(model, piece, finish), piece.surface.triangles.iter().copied());
    }
    // Last, so that the depth test spares most of its pixels.
    for piece in model.pieces.iter().filter(|piece| !piece.bare) {
        let inside_out = piece.surface.triangles.iter().map(|&[a, b, c]| [c, b, a]);
        mesh.extend(vertices(model, piece, OUTLINE), inside_out);
    }
    mesh
}

/// How many [`mesh`] makes.
pub fn triangles(model: &Model) -> usize {
    model.pieces.iter().map(|piece| piece.surface.triangles.len() * if piece.bare { 1 } else { 2 }).sum()
}

fn vertices(model: &Model, piece: &Piece, finish: u8) -> impl Iterator<Item = FigureVertex> {
    let (joint, side) = piece.part.map_or((Vec4::ZERO, 0), |index| {
        let part = &model.parts[index];
        let joint = part.pivot.extend(index as f32 + 1.0);
        match piece.mirrored {
            false => (joint, 0),
            true => (joint * vec4(-1.0, 1.0, 1.0, 1.0), 1 + u8::from(part.name == ALTERNATING_PART)),
        }
    });
    let [r, g, b, _] = bytes(piece.colour.extend(0.0));
    piece.surface.points.iter().map(move |point| FigureVertex {
        at: point.at.into(),
        joint: joint.into(),
        normal: normal_bytes(point.normal, side),
        colour: [r, g, b, finish],
    })
}

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub id: ModelId,
    pub model: &'a Model,
    pub instance: Instance,
}

impl<'a> Figure<'a> {
    pub fn new(library: &'a Library, id: ModelId, placement: Affine3A, outline: f32) -> Self {
        let rows = Mat4::from(placement).transpose();
        let instance = Instance {
            rows: [rows.x_axis, rows.y_axis, rows.z_axis],
            tint: Vec4::ZERO,
            outline: hues::INK.extend(outline),
            parts: [Vec4::ZERO; MAX_PARTS],
        };
        Self { id, model: &library[id], instance }
    }

    /// Turns a part about its pivot. A model without that part stays as it is.
    pub fn turn(&mut self, part: &str, degrees: Vec3) -> &mut Self {
        if let Some(index) = self.model.part(part) {
            let (turn, part) = (euler(degrees), &mut self.instance.parts[index]);
            *part = (turn.xyz() * turn.w.signum()).extend(part.w);
        }
        self
    }

    /// Turns a hero's arm, and the weapon in it.
    pub fn swing(&mut self, degrees: Vec3) -> &mut Self {
        self.turn("sword_arm", degrees).turn("weapon", degrees)
    }

    pub fn raise(&mut self, part: &str, height: f32) -> &mut Self {
        if let Some(index) = self.model.part(part) {
            self.instance.parts[index].w = height;
        }
        self
    }

    /// Lays a colour over the model and over any earlier tint.
    pub fn tint(&mut self, colour: Vec3, amount: f32) -> &mut Self {
        self.instance.tint = self.instance.tint * (1.0 - amount) + sheer(colour, amount);
        self
    }

    /// Recolours the outline, and multiplies its width.
    pub fn outline(&mut self, colour: Vec3, times: f32) -> &mut Self {
        self.instance.outline = colour.extend(self.instance.outline.w * times);
        self
    }
}
