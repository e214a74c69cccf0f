//! Turns a layout into a set, a slice at a time.

use std::sync::Arc;

use content::{Content, Id, RoomSpec};
use dungeon::Layout;

use super::bake::Bake;
use super::draft::Draft;
use super::paving::Paver;
use super::walls::Mason;
use super::{Fade, Mood, Set, outside, props, vault};
use crate::hues;
use crate::kit::Kit;
use crate::math::*;
use crate::view::{Camera, OVERHEAD_EYE};

const WALL_ROWS_A_SLICE: i32 = 7;
const PROP_POINTS_A_SLICE: usize = 9000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Floor,
    Surroundings,
    Walls { row: i32 },
    Props { index: usize },
    Light,
}

pub struct RoomBuild {
    pub layout: Arc<Layout>,
    pub camera: Camera,
    kind: Id<RoomSpec>,
    next: Next,
    draft: Option<Draft>,
    bake: Option<Bake>,
}

impl RoomBuild {
    /// A layout whose type is not in the content takes the look of any that is.
    pub fn new(content: &Content, layout: Arc<Layout>, camera: Camera) -> Self {
        let any = || content.rooms.iter().next().expect("loaded content has room types").0;
        let kind = content.rooms.id(&layout.kind).unwrap_or_else(any);
        let light = content.biomes[content.biome_of(kind)].light;
        let (fade, eye) = match camera {
            Camera::Overhead => (Fade::Outwards, Some(OVERHEAD_EYE)),
            Camera::FirstPerson => (Fade::Upwards, None),
        };
        let mood = Mood { ambient: light.ambient.into(), key: light.key.into(), fog: hues::VOID, fade };
        let floor = Rect::new(0.0, 0.0, layout.size.x as f32, layout.size.y as f32);
        Self {
            layout,
            camera,
            kind,
            next: Next::Floor,
            draft: Some(Draft::new(floor, mood, eye)),
            bake: None,
        }
    }

    /// Builds no more than these whole tiles of a large layout.
    pub fn only(mut self, part: Rect) -> Self {
        self.draft.iter_mut().for_each(|draft| draft.confine(part));
        self
    }

    /// Does one slice of the work. Returns false once none is left.
    pub fn step(&mut self, content: &Content, kit: &Kit) -> bool {
        if self.step_mesh(content, kit) {
            return true;
        }
        if let Some(draft) = self.draft.take() {
            self.bake = Some(Bake::new(draft));
            return true;
        }
        self.bake.as_mut().is_some_and(Bake::step)
    }

    /// Does one slice of the meshes. Returns false once only the light is left.
    pub fn step_mesh(&mut self, content: &Content, kit: &Kit) -> bool {
        let (layout, camera) = (&*self.layout, self.camera);
        let Some(draft) = &mut self.draft else { return false };
        let (RoomSpec { look, role, .. }, biome) =
            (&content.rooms[self.kind], &content.biomes[content.biome_of(self.kind)]);
        let mason = Mason { kit, layout, style: &biome.walls, glaze: rgb(look.glaze), camera };
        self.next = match self.next {
            Next::Floor => {
                props::doors(draft, &mason, *role);
                Paver::new(draft, kit, layout, *look).floor();
                Next::Surroundings
            }
            Next::Surroundings => {
                match camera {
                    Camera::Overhead => outside::build(draft, kit, layout, &biome.outside),
                    Camera::FirstPerson => vault::build(draft, kit, layout, &biome.walls),
                }
                Next::Props { index: 0 }
            }
            Next::Props { mut index } => {
                let mut points = 0;
                while index < layout.props.len() && points < PROP_POINTS_A_SLICE {
                    points += props::prop(draft, content, &mason, index);
                    index += 1;
                }
                if index < layout.props.len() { Next::Props { index } } else { Next::Walls { row: -1 } }
            }
            Next::Walls { row } => {
                let end = row + WALL_ROWS_A_SLICE;
                mason.build(draft, row..end);
                if end <= layout.size.y { Next::Walls { row: end } } else { Next::Light }
            }
            Next::Light => return false,
        };
        true
    }

    /// Of the meshes so far, until the bake begins.
    pub fn triangles(&self) -> usize {
        self.draft
            .iter()
            .flat_map(|draft| draft.set.meshes.iter().flatten())
            .map(|mesh| mesh.triangles.len())
            .sum()
    }

    pub fn finish(mut self, content: &Content, kit: &Kit) -> Set {
        while self.step(content, kit) {}
        self.bake.expect("the last slices are the bake's").finish()
    }
}
