//! All that the GPU needs for one frame, as plain data.

use std::rc::Rc;

use crate::figure::{Figure, Instance};
use crate::flats::Flats;
use crate::math::*;
use crate::model::{Detail, ModelId};
use crate::set::{Movers, Set, Shell};
use crate::view::View;

/// So many of one model are coarse even in close-up.
const CROWD: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Under the marks on the floor, so that no trap hides a telegraph.
    Traps,
    Actors,
    /// Shots and loot.
    Things,
    /// In front of everything: the hero's hands, or the hero when the boss would hide them.
    Front,
}

/// A set on stage.
#[derive(Clone)]
pub struct Scenery {
    pub set: Rc<Set>,
    pub offset: Vec3,
    /// How much of the fog's colour covers it.
    pub veil: f32,
    pub movers: Movers,
}

impl Scenery {
    pub fn plain(set: &Rc<Set>) -> Self {
        Self { set: Rc::clone(set), offset: Vec3::ZERO, veil: 0.0, movers: Movers::default() }
    }
}

/// One draw call.
pub enum Draw<'a> {
    Scenery { scenery: &'a Scenery, shell: Shell, mesh: usize },
    Figures { layer: Layer, model: ModelId, detail: Detail, instances: &'a [Instance] },
    Marks,
    Trails,
}

#[derive(Default)]
pub struct Frame {
    pub view: View,
    /// Seconds, for what flickers and sways in the shaders.
    pub time: f32,
    /// A room, or two while the camera passes from one to the next.
    pub sceneries: Vec<Scenery>,
    /// On the floor, and cut off at its edge.
    pub marks: Flats,
    pub trails: Flats,
    /// By layer and model: each list is one instanced draw.
    figures: [Vec<Vec<Instance>>; 4],
}

impl Frame {
    /// Empties it, keeping its memory.
    pub fn begin(&mut self, view: View, time: f32) {
        (self.view, self.time) = (view, time);
        self.sceneries.clear();
        self.marks.mesh.clear();
        self.trails.mesh.clear();
        self.figures.iter_mut().flatten().for_each(Vec::clear);
    }

    pub fn add(&mut self, layer: Layer, figure: &Figure) {
        let by_model = &mut self.figures[layer as usize];
        if by_model.len() <= figure.id.0 {
            by_model.resize_with(figure.id.0 + 1, Vec::new);
        }
        by_model[figure.id.0].push(figure.instance);
    }

    /// In order. The marks need no depth test, because all that should hide them comes later.
    pub fn draws(&self) -> impl Iterator<Item = Draw<'_>> {
        let unless_empty = |flats: &Flats, draw| (!flats.mesh.triangles.is_empty()).then_some(draw);
        self.scenery(Shell::Floor)
            .chain(self.figures(Layer::Traps))
            .chain(unless_empty(&self.marks, Draw::Marks))
            .chain(self.scenery(Shell::Body))
            .chain(self.figures(Layer::Actors))
            .chain(self.figures(Layer::Things))
            .chain(unless_empty(&self.trails, Draw::Trails))
            .chain(self.figures(Layer::Front))
    }

    fn scenery(&self, shell: Shell) -> impl Iterator<Item = Draw<'_>> {
        self.sceneries.iter().flat_map(move |scenery| {
            (0..scenery.set.meshes(shell).len()).map(move |mesh| Draw::Scenery { scenery, shell, mesh })
        })
    }

    fn figures(&self, layer: Layer) -> impl Iterator<Item = Draw<'_>> {
        let by_model = self.figures[layer as usize].iter().enumerate();
        by_model.filter(|(_, instances)| !instances.is_empty()).map(move |(model, instances)| {
            let detail =
                if self.view.close && instances.len() < CROWD { Detail::Fine } else { Detail::Coarse };
            Draw::Figures { layer, model: ModelId(model), detail, instances }
        })
    }
}
