//! Sets: a room or the street as meshes with the light baked in, made once and then only drawn.

mod bake;
mod draft;
mod floors;
mod grid;
mod occlusion;
mod outside;
mod paving;
mod props;
mod room;
mod shadows;
mod stand;
mod street;
mod vault;
mod walls;

pub use room::RoomBuild;
pub use stand::stand;
pub use street::street;

use crate::math::*;
use crate::mesh::Mesh;
use crate::model::Light;
use grid::Grid;

/// With the camera's uniforms, these stay within the 128 vectors that WebGL 1 promises.
pub const MOVER_VECTORS: usize = 96;

/// Towards the key light.
const KEY: Vec3 = vec3(-0.55, 0.74, 0.39);

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct SetVertex {
    at: [f32; 3],
    /// The last byte is gloss.
    normal: [u8; 4],
    /// Paint, and after baking half of the lit colour. The last byte is fog.
    colour: [u8; 4],
    mover: u8,
    sway: u8,
    glows: bool,
    casts_shadow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    /// Lit by the light map, and under the marks.
    Floor,
    /// Lit at each vertex.
    Body,
}

pub struct Set {
    meshes: [Vec<Mesh<SetVertex>>; 2],
    /// Half the light on the floor; its alpha says where marks may lie.
    pub light_map: Grid<[u8; 4]>,
    pub mood: Mood,
    pub floor: Rect,
    /// Each with the index of the container that it belongs to, if any.
    pub lights: Vec<(Light, Option<u16>)>,
    /// One for each exit.
    pub gates: Vec<Mover>,
    pub containers: Vec<Container>,
}

impl Set {
    pub fn meshes(&self, shell: Shell) -> &[Mesh<SetVertex>] {
        &self.meshes[shell as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mood {
    ambient: Vec3,
    key: Vec3,
    pub fog: Vec3,
    fade: Fade,
}

/// Where a set sinks into the fog.
#[derive(Clone, Copy, Debug)]
enum Fade {
    Outwards,
    Upwards,
    Downwards,
}

impl Fade {
    fn at(self, point: Vec3, floor: Rect) -> f32 {
        match self {
            Self::Outwards => {
                let beyond = (point.xz() - floor.center()).abs() - floor.size() / 2.0;
                let near = point.z > floor.bottom();
                let sideways =
                    if near { ramp(beyond.x, 0.4, 7.0) } else { ramp(beyond.x, 0.5, 6.0).powf(0.6) };
                sideways.max(if near { ramp(beyond.y, 1.1, 7.5) } else { ramp(beyond.y, 1.0, 9.0) })
            }
            Self::Upwards => ramp(point.y, 4.5, 16.0),
            Self::Downwards => ramp(point.y, -0.26, -2.9),
        }
    }
}

/// A prop that holds loot. It casts no baked shadow, because it may go.
#[derive(Clone, Copy, Debug)]
pub struct Container {
    /// Its index among the layout's props.
    pub prop: u16,
    pub at: Vec3,
    pub radius: f32,
    /// Of its splinters.
    pub colour: Vec3,
    pub body: Mover,
    pub lid: Option<Lid>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lid {
    pub mover: Mover,
    pub pivot: Vec3,
    pub hinge: Vec3,
}

/// Names some of a set's vertices, so that they can move together. The default never moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mover(u8);

/// Where each [`Mover`] is in this frame.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Movers([Vec4; MOVER_VECTORS]);

impl Default for Movers {
    fn default() -> Self {
        Self(std::array::from_fn(|index| if index % 2 == 0 { Vec4::W } else { Vec4::ZERO }))
    }
}

/// A turn and a scale about a pivot, then a shift.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub pivot: Vec3,
    pub turn: Quat,
    pub scale: f32,
    pub shift: Vec3,
    /// White light added.
    pub flash: f32,
}

impl Motion {
    pub const NONE: Self =
        Self { pivot: Vec3::ZERO, turn: Quat::IDENTITY, scale: 1.0, shift: Vec3::ZERO, flash: 0.0 };
}

impl Movers {
    pub fn set(&mut self, mover: Mover, Motion { pivot, turn, scale, shift, flash }: Motion) {
        if mover != Mover::default() {
            let first = usize::from(mover.0) * 2;
            self.0[first] = Vec4::from(turn) * scale.sqrt();
            self.0[first + 1] = (pivot - turn * pivot * scale + shift).extend(flash);
        }
    }
}
