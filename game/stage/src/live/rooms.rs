//! The set of the room that the hero is in, those being built behind its doors, and the passage
//! from one to the next.

use std::rc::Rc;
use std::sync::Arc;

use content::Content;
use dungeon::Layout;
use world::Scene;

use crate::frame::{Frame, Scenery};
use crate::kit::Kit;
use crate::math::*;
use crate::set::{Container, RoomBuild, Set};
use crate::view::Camera;

const SLICES_A_FRAME: usize = 2;
const PASSAGE_SECONDS: f32 = 0.5;
/// From a room's near wall, over the tracks, to the far wall of the one before.
const GAP: f32 = 12.5;

#[derive(Default)]
pub struct Rooms {
    current: Option<(Arc<Layout>, Camera, Rc<Set>)>,
    ahead: Vec<RoomBuild>,
    /// The current room as it was last seen.
    seen: Option<Scenery>,
    /// The room before, while it slides out of the picture.
    behind: Option<Scenery>,
}

impl Rooms {
    /// The scene's room, finished at once if need be. Otherwise, gets on with the rooms ahead.
    pub fn set_for(&mut self, content: &Content, kit: &Kit, scene: &Scene, camera: Camera) -> Rc<Set> {
        let layout = &scene.room.layout;
        self.ahead.retain(|build| build.camera == camera);
        if let Some((_, _, set)) =
            self.current.as_ref().filter(|shown| Arc::ptr_eq(&shown.0, layout) && shown.1 == camera)
        {
            let set = Rc::clone(set);
            self.build_ahead(content, kit, scene, camera);
            return set;
        }
        let begun = self.ahead.drain(..).find(|build| Arc::ptr_eq(&build.layout, layout));
        let set = Rc::new(
            begun.unwrap_or_else(|| RoomBuild::new(content, Arc::clone(layout), camera)).finish(content, kit),
        );
        let before = self.current.replace((Arc::clone(layout), camera, Rc::clone(&set)));
        let slides = camera == Camera::Overhead && before.is_some_and(|before| before.1 == camera);
        self.behind = self.seen.take().filter(|_| slides).map(|old| Scenery {
            offset: vec3((set.floor.w - old.set.floor.w) / 2.0, 0.0, set.floor.h + GAP),
            ..old
        });
        set
    }

    /// The door nearest the hero comes first.
    fn build_ahead(&mut self, content: &Content, kit: &Kit, scene: &Scene, camera: Camera) {
        let ways = || scene.room.doors.iter().filter_map(|door| Some((door.at, &door.way.as_ref()?.layout)));
        for (_, layout) in ways() {
            if !self.ahead.iter().any(|build| Arc::ptr_eq(&build.layout, layout)) {
                self.ahead.push(RoomBuild::new(content, Arc::clone(layout), camera));
            }
        }
        self.ahead.sort_unstable_by_key(|build| {
            let door = ways().find(|(_, layout)| Arc::ptr_eq(&build.layout, layout));
            door.map_or(u32::MAX, |(at, _)| at.distance_squared(scene.hero.body.at) as u32)
        });
        for _ in 0..SLICES_A_FRAME {
            if !self.ahead.iter_mut().any(|build| build.step(content, kit)) {
                break;
            }
        }
    }

    /// The floor that the overhead camera is on, `age` seconds into the room.
    pub fn framed(&self, floor: Rect, age: f32) -> Rect {
        let Some(old) = &self.behind else { return floor };
        let (from, t) = (old.set.floor.offset(old.offset.xz()), ease_out(age / PASSAGE_SECONDS).powf(1.6));
        let (corner, size) = (from.point().lerp(floor.point(), t), from.size().lerp(floor.size(), t));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Puts the room on stage: it slides in after the last, or else comes out of the dark.
    pub fn present(&mut self, frame: &mut Frame, mut room: Scenery, age: f32) {
        let t = age / PASSAGE_SECONDS;
        self.behind.take_if(|_| t >= 1.0);
        self.seen = Some(room.clone());
        if self.behind.is_none() {
            room.veil = room.veil.max(0.85 * (1.0 - ease_out(t)));
        }
        frame.sceneries.push(room);
        frame.sceneries.extend(self.behind.clone().map(|old| Scenery { veil: ease_in_out(t * 2.0), ..old }));
    }

    pub fn container(&self, prop: u16) -> Option<&Container> {
        self.current.as_ref()?.2.containers.iter().find(|container| container.prop == prop)
    }
}
