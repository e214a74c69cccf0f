//! A set while it is being put together, before its light is baked.

use super::grid::{Grid, tiles};
use super::{KEY, MOVER_VECTORS, Mood, Mover, Set, SetVertex, Shell};
use crate::math::*;
use crate::mesh::Mesh;
use crate::model::surface::{Bulk, Surface};
use crate::model::{Finish, Model, Piece};

/// The part of a prop that flickers.
const FLAME: &str = "flame";
/// A point whose normal leans further than this from a fixed camera is never seen.
const AVERTED: f32 = -0.2;

#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub colour: Vec3,
    pub finish: Finish,
    pub shell: Shell,
    pub mover: Mover,
    pub casts_shadow: bool,
    /// It sways more and more above this height.
    pub sways_above: f32,
}

impl Paint {
    pub const BODY: Self = Self {
        colour: Vec3::ONE,
        finish: Finish::Matte,
        shell: Shell::Body,
        mover: Mover(0),
        casts_shadow: true,
        sways_above: f32::INFINITY,
    };
    pub const FLOOR: Self = Self { shell: Shell::Floor, ..Self::ALOFT };
    /// For the vault and all else that must not keep the key light out.
    pub const ALOFT: Self = Self { casts_shadow: false, ..Self::BODY };

    pub fn of(self, colour: Vec3) -> Self {
        Self { colour, ..self }
    }
}

pub struct Draft {
    pub set: Set,
    pub bulks: Vec<Bulk>,
    /// Which tiles take marks.
    pub open_tiles: Grid<bool>,
    /// All that is built, if that is not everything.
    part: Option<Rect>,
    /// The direction to a camera that never turns: what faces away from it is left out.
    eye: Option<Vec3>,
    movers: u8,
    /// For each point of the surface in hand: what is known of it so far.
    scratch: Vec<Placed>,
}

struct Placed {
    normal: Vec3,
    faces_eye: bool,
    /// A triangle that may be seen has it as a corner.
    is_needed: bool,
    /// In the mesh.
    index: u16,
}

impl Draft {
    pub fn new(floor: Rect, mood: Mood, eye: Option<Vec3>) -> Self {
        let set = Set {
            meshes: Default::default(),
            light_map: Grid::default(),
            mood,
            floor,
            lights: Vec::new(),
            gates: Vec::new(),
            containers: Vec::new(),
        };
        Self {
            set,
            bulks: Vec::new(),
            open_tiles: Grid::new(floor, 1.0, true),
            part: None,
            eye,
            movers: 0,
            scratch: Vec::new(),
        }
    }

    /// Leaves out what is beyond these whole tiles.
    pub fn confine(&mut self, part: Rect) {
        self.open_tiles = Grid::new(self.set.floor.intersect(part).unwrap_or_default(), 1.0, true);
        self.part = Some(part);
    }

    /// Whether what stands here is to be built.
    pub fn takes(&self, at: Vec2) -> bool {
        self.part.is_none_or(|part| part.contains(at))
    }

    /// Those that are to be built, from `start` up to but not including `end`.
    pub fn tiles(&self, start: IVec2, end: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        let bounds = self.part.map(|part| [part.point(), part.point() + part.size()].map(|at| at.as_ivec2()));
        let [first, last] = bounds.unwrap_or([start, end]);
        tiles(start.max(first), end.min(last))
    }

    /// Once they have run out, the mover that never moves.
    pub fn new_mover(&mut self) -> Mover {
        if usize::from(self.movers) + 1 == MOVER_VECTORS / 2 {
            return Mover::default();
        }
        self.movers += 1;
        Mover(self.movers)
    }

    /// `placement` must not mirror, and should scale nearly alike along each axis.
    pub fn add(&mut self, surface: &Surface, placement: Affine3A, paint: Paint) {
        let paint = Paint { casts_shadow: paint.casts_shadow && paint.finish != Finish::Glow, ..paint };
        if let Some(bulk) = surface.bulk.filter(|_| paint.casts_shadow) {
            self.bulks.push(Bulk { frame: placement * bulk.frame, ..bulk });
        }
        let eye = self.eye.filter(|_| paint.mover == Mover::default()).unwrap_or(Vec3::ZERO);
        let placed = &mut self.scratch;
        placed.clear();
        placed.extend(surface.points.iter().map(|point| {
            let normal = placement.transform_vector3(point.normal).normalize_or_zero();
            Placed { normal, faces_eye: normal.dot(eye) > AVERTED, is_needed: false, index: 0 }
        }));

        // In three plain passes, which is much quicker than adding each corner as it is met.
        let Set { meshes, mood, floor, .. } = &mut self.set;
        let mesh = mesh_with_room(&mut meshes[paint.shell as usize], surface.points.len());
        let first = mesh.triangles.len();
        for triangle in &surface.triangles {
            let [a, b, c] = triangle.map(usize::from);
            if placed[a].faces_eye | placed[b].faces_eye | placed[c].faces_eye {
                (placed[a].is_needed, placed[b].is_needed, placed[c].is_needed) = (true, true, true);
                mesh.triangles.push(*triangle);
            }
        }
        for (point, placed) in surface.points.iter().zip(placed.iter_mut()).filter(|pair| pair.1.is_needed) {
            let at = placement.transform_point3(point.at);
            placed.index = mesh.vertices.len() as u16;
            mesh.vertices.push(vertex(at, placed.normal, mood.fade.at(at, *floor), &paint));
        }
        for corner in mesh.triangles[first..].as_flattened_mut() {
            *corner = placed[usize::from(*corner)].index;
        }
    }

    pub fn block(&mut self, at: Vec3, size: Vec3, bevel: f32, paint: Paint) {
        self.add(&Surface::block(size, bevel, 1), Affine3A::from_translation(at), paint);
    }

    /// A paving stone whose top is at `at`.
    pub fn tile(&mut self, at: Vec3, size: Vec2, yaw: f32, colour: Vec3) {
        self.add(&Surface::slab(size, 0.04), place(at, yaw, 1.0), Paint::FLOOR.of(colour));
    }

    /// Adds a model with its lights. The paint's colour multiplies the model's own.
    pub fn put(&mut self, model: &Model, placement: Affine3A, paint: Paint) {
        self.put_pieces(model, placement, |_| paint);
        self.put_lights(model, placement, None);
    }

    pub fn put_pieces(&mut self, model: &Model, placement: Affine3A, paint: impl Fn(&Piece) -> Paint) {
        let flame =
            model.part(FLAME).map(|part| (part, placement.transform_point3(model.parts[part].pivot).y));
        for piece in &model.pieces {
            let paint = paint(piece);
            let root = flame.filter(|&(part, _)| piece.part == Some(part));
            let sways_above = root.map_or(paint.sways_above, |(_, height)| height);
            let paint =
                Paint { colour: piece.colour * paint.colour, finish: piece.finish, sways_above, ..paint };
            self.add(&piece.surface, placement, paint);
        }
    }

    pub fn put_lights(&mut self, model: &Model, placement: Affine3A, container: Option<u16>) {
        for &(mut light) in &model.lights {
            light.at = placement.transform_point3(light.at);
            self.set.lights.push((light, container));
        }
    }
}

fn mesh_with_room(meshes: &mut Vec<Mesh<SetVertex>>, vertices: usize) -> &mut Mesh<SetVertex> {
    if meshes.last().is_none_or(|mesh| !mesh.has_room_for(vertices)) {
        // Reserved at once, as a mesh that doubled in mid-frame would be copied whole.
        meshes.push(Mesh::roomy());
    }
    let last = meshes.len() - 1;
    &mut meshes[last]
}

#[inline]
fn vertex(at: Vec3, normal: Vec3, fog: f32, paint: &Paint) -> SetVertex {
    const GLOSS: u8 = 150;
    // The light map knows no slopes, so the floor's bevels are shaded here.
    let relief = if paint.shell == Shell::Floor { 0.72 + 0.35 * normal.dot(KEY) } else { 1.0 };
    SetVertex {
        at: at.into(),
        normal: normal_bytes(normal, if paint.finish == Finish::Gloss { GLOSS } else { 0 }),
        colour: bytes((paint.colour * relief).extend(fog)),
        mover: paint.mover.0,
        sway: ((at.y - paint.sways_above) * 255.0) as u8,
        glows: paint.finish == Finish::Glow,
        casts_shadow: paint.casts_shadow,
    }
}
