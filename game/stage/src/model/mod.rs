//! The model library: `models/*.txt`, read as one text and turned into triangles.

mod assemble;
mod parse;
mod shape;
pub(crate) mod surface;

use std::collections::BTreeMap;
use std::ops::Index;

use content::{ContentError, Pack};

use crate::math::*;
use surface::Surface;

/// A figure's instance data has room for this many moving parts.
pub(crate) const MAX_PARTS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ModelId(pub usize);

/// How finely curves are cut: coarse for the overhead camera, fine for close-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Coarse,
    Fine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Finish {
    #[default]
    Matte,
    Gloss,
    /// Ignores light.
    Glow,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub name: String,
    pub pivot: Vec3,
}

/// One shape of a model, in one colour.
#[derive(Clone, Debug, Default)]
pub(crate) struct Piece {
    pub surface: Surface,
    pub colour: Vec3,
    pub finish: Finish,
    /// Has no outline.
    pub bare: bool,
    /// An index into the model's parts.
    pub part: Option<usize>,
    /// Belongs to the part's twin on the other side.
    pub mirrored: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Light {
    pub at: Vec3,
    pub colour: Vec3,
    pub radius: f32,
    pub power: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Model {
    pub pieces: Vec<Piece>,
    pub parts: Vec<Part>,
    pub lights: Vec<Light>,
    /// The height of its highest point.
    pub top: f32,
}

impl Model {
    pub fn part(&self, name: &str) -> Option<usize> {
        self.parts.iter().position(|part| part.name == name)
    }

    /// The colour of its bulkiest piece.
    pub fn main_colour(&self) -> Vec3 {
        let volume =
            |piece: &Piece| piece.surface.bulk.map_or(0.0, |bulk| bulk.frame.matrix3.determinant().abs());
        self.pieces
            .iter()
            .max_by(|a, b| volume(a).total_cmp(&volume(b)))
            .map_or(Vec3::ONE, |piece| piece.colour)
    }

    pub fn positions(&self) -> impl Iterator<Item = Vec3> {
        self.pieces.iter().flat_map(|piece| &piece.surface.points).map(|point| point.at)
    }
}

/// Every colour and model of a pack.
#[derive(Debug)]
pub struct Library {
    colours: BTreeMap<String, Vec3>,
    /// Sorted; `coarse` and `fine` run parallel to it.
    names: Vec<String>,
    coarse: Vec<Model>,
    fine: Vec<Model>,
}

impl Library {
    pub fn load(pack: &Pack) -> Result<Self, ContentError> {
        let source = parse::read(pack)?;
        Ok(Self {
            fine: assemble::all(&source, Detail::Fine)?,
            coarse: assemble::all(&source, Detail::Coarse)?,
            names: source.models.keys().map(|&name| name.to_owned()).collect(),
            colours: source.colours.iter().map(|(&name, &colour)| (name.to_owned(), colour)).collect(),
        })
    }

    /// The models' names, in order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn id(&self, name: &str) -> Option<ModelId> {
        self.names.binary_search_by(|other| other.as_str().cmp(name)).ok().map(ModelId)
    }

    pub(crate) fn colour(&self, name: &str) -> Option<Vec3> {
        self.colours.get(name).copied()
    }

    pub(crate) fn model(&self, id: ModelId, detail: Detail) -> &Model {
        match detail {
            Detail::Coarse => &self.coarse[id.0],
            Detail::Fine => &self.fine[id.0],
        }
    }
}

impl Index<ModelId> for Library {
    type Output = Model;

    fn index(&self, id: ModelId) -> &Model {
        self.model(id, Detail::Coarse)
    }
}
