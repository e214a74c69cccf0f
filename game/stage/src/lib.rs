//! Everything in 3D: models, rooms, light, cameras, poses and effects. See `docs/rendering.md`.
//!
//! A [`Stage`] turns the world's scene and events into a frame of plain data, with no GL context.
//! A [`Renderer`] sends that frame to the GPU.

mod exhibit;
mod figure;
mod flats;
mod frame;
mod gpu;
mod hues;
mod icons;
mod kit;
mod live;
mod math;
mod mesh;
mod model;
mod painter;
mod preview;
mod set;
mod street;
mod view;

use std::rc::Rc;
use std::sync::Arc;

use canvas::Canvas;
use content::{Content, ContentError};
use dungeon::Layout;
use world::{Event, Scene};

pub use exhibit::{Exhibit, Stand};
use frame::{Draw, Frame, Scenery};
pub use gpu::Renderer;
use icons::Icons;
use kit::Kit;
use live::Live;
use math::*;
pub use model::Library;
use painter::Painter;
use set::{RoomBuild, Set};
pub use view::Camera;
use view::View;

/// How a frame of a ride is to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    /// The part of the canvas that the room is fitted into.
    pub free: Rect,
    /// Real seconds since the last frame.
    pub dt: f32,
    /// How far time has gone from the last tick to the next, from 0 to 1.
    pub between: f32,
    pub camera: Camera,
    /// Whether the picture may shake and zoom.
    pub shake: bool,
    /// The player gets sick easily: the camera cuts and does not travel, and nothing flashes.
    pub calm: bool,
}

pub struct Stage {
    kit: Kit,
    frame: Frame,
    icons: Icons,
    live: Live,
    preview: live::expanse::Expanse,
    /// Made when it is first shown, with its own clock.
    street: Option<(Rc<Set>, f32)>,
    /// Likewise, for each [`Stand`].
    stands: [Option<Rc<Set>>; 2],
    still: bool,
}

impl Stage {
    /// Reads the models, and checks that every one that is named exists.
    pub fn new(content: &Content) -> Result<Self, ContentError> {
        let kit = Kit::load(content)?;
        let mut icons = Icons::default();
        // Drawn at the start, so that no frame of play has to.
        let upgrades = content.upgrades.iter().map(|(_, spec)| &spec.icon);
        let named = upgrades.chain(content.buffs.iter().map(|(_, spec)| &spec.model));
        let common = [kit.stock.hero_head, kit.stock.skull, kit.stock.heart, kit.stock.coin, kit.stock.chest];
        for model in common.into_iter().chain(named.filter_map(|name| kit.library.id(name))) {
            icons.uv(model);
        }
        Ok(Self {
            kit,
            frame: Frame::default(),
            icons,
            live: Live::default(),
            preview: Default::default(),
            street: None,
            stands: [None, None],
            still: true,
        })
    }

    /// Takes note of a tick: the scene after it, and what happened in it.
    pub fn observe(&mut self, content: &Content, scene: &Scene, events: &[Event]) {
        self.live.observe(content, &self.kit, scene, events);
        self.still &= self.live.is_still();
    }

    /// Makes ready for another ride.
    pub fn forget_ride(&mut self) {
        self.live = Live::default();
    }

    /// Composes a frame of a ride. Glows, bars and numbers go on the canvas, so the HUD comes after.
    pub fn show_ride(&mut self, content: &Content, scene: &Scene, framing: &Framing, canvas: &mut Canvas) {
        self.icons.begin_frame();
        self.live.show(
            content,
            scene,
            framing,
            &mut Painter { kit: &self.kit, frame: &mut self.frame, canvas, icons: &mut self.icons },
        );
        self.still = self.live.is_still();
    }

    /// Composes the start screen's diorama inside `free`, with `sign` over its gate and this `hero` model before it.
    pub fn show_street(&mut self, free: Rect, dt: f32, sign: &str, hero: &str, canvas: &mut Canvas) {
        self.icons.begin_frame();
        let (set, time) = self.street.get_or_insert_with(|| (Rc::new(set::street(&self.kit)), 0.0));
        *time += dt;
        self.frame.begin(View::street(street::yaw(*time), canvas.view().size, free), *time);
        self.frame.sceneries.push(Scenery::plain(set));
        let hero = self.kit.library.id(hero);
        street::paint(
            &mut Painter { kit: &self.kit, frame: &mut self.frame, canvas, icons: &mut self.icons },
            set,
            sign,
            hero,
        );
        self.still = dt == 0.0;
    }

    /// Composes one model on show inside `free`, as it stands at this `time`.
    pub fn show_exhibit(&mut self, exhibit: Exhibit, free: Rect, time: f32, canvas: &mut Canvas) {
        self.icons.begin_frame();
        let set = self.stands[exhibit.stand as usize]
            .get_or_insert_with(|| Rc::new(set::stand(&self.kit, exhibit.stand)));
        self.frame.begin(exhibit.view(time, canvas.view().size, free), time);
        // A little veiled, which puts the exhibit in a spotlight.
        self.frame.sceneries.push(Scenery { veil: 0.1, ..Scenery::plain(set) });
        exhibit.paint(
            &mut Painter { kit: &self.kit, frame: &mut self.frame, canvas, icons: &mut self.icons },
            set,
        );
    }

    /// Composes an empty frame, for a screen with only icons.
    pub fn show_nothing(&mut self) {
        self.icons.begin_frame();
        self.frame.begin(View::default(), 0.0);
        self.still = true;
    }

    /// Where [`Renderer::icons`] has this model, centred in a square, as `Canvas::image` takes it.
    pub fn icon(&mut self, model: &str) -> Option<Rect> {
        self.icons.uv(self.kit.library.id(model)?)
    }

    /// Radians by which the camera is turned to the left; 0 from overhead.
    pub fn yaw(&self) -> f32 {
        self.frame.view.yaw
    }

    /// Where a point on the room's floor shows on the canvas in this frame, unless it is behind the camera.
    pub fn spot(&self, at: Vec2) -> Option<Vec2> {
        self.frame.view.project(lift(at, 0.0)).map(|(spot, _)| spot)
    }

    /// Turns a push on the screen into a direction in the room.
    pub fn steer(&self, stick: Vec2) -> Vec2 {
        Vec2::from_angle(-self.yaw()).rotate(stick)
    }

    /// Whether another frame would look the same as the last.
    pub fn is_still(&self) -> bool {
        self.still
    }

    /// Whether the boss is still falling, which is worth watching before a result covers it.
    pub fn is_celebrating(&self) -> bool {
        self.live.is_celebrating()
    }

    /// What [`Renderer`] takes for this frame, new icons included.
    pub fn draw_calls(&self) -> usize {
        self.frame.draws().count() + self.icons.fresh
    }

    pub fn triangles(&self) -> usize {
        let count = |draw| match draw {
            Draw::Scenery { scenery, shell, mesh } => scenery.set.meshes(shell)[mesh].triangles.len(),
            Draw::Figures { model, detail, instances, .. } => {
                figure::triangles(self.kit.library.model(model, detail)) * instances.len()
            }
            Draw::Marks => self.frame.marks.mesh.triangles.len(),
            Draw::Trails => self.frame.trails.mesh.triangles.len(),
        };
        self.frame.draws().map(count).sum()
    }

    /// Makes a room's meshes at once, with no light, and counts their triangles. For benchmarks.
    pub fn mesh_room(&self, content: &Content, layout: Arc<Layout>, camera: Camera) -> usize {
        let mut build = RoomBuild::new(content, layout, camera);
        while build.step_mesh(content, &self.kit) {}
        build.triangles()
    }
}
