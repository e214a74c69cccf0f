//! Props: furniture, clutter and what hangs on the walls. Lengths are tiles.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require};
use crate::{Content, Placement, Span, WallKind};

/// `assets/props/*.toml`
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PropSpec {
    pub model: String,
    #[serde(default)]
    pub mount: Mount,
    /// Width and depth, seen from its front.
    pub footprint: [f32; 2],
    /// The footprint is a disc.
    #[serde(default)]
    pub round: bool,
    /// How far the model reaches above its origin.
    pub height: f32,
    /// How far the model reaches below its origin.
    #[serde(default)]
    pub drop: f32,
    /// Stops whoever walks.
    #[serde(default)]
    pub solid: bool,
    /// Stops shots and fliers too.
    #[serde(default)]
    pub tall: bool,
    #[serde(default)]
    pub container: Container,
    /// For a wall prop: the height of its origin on each kind of wall that can take it.
    #[serde(default)]
    pub hang: BTreeMap<WallKind, f32>,
    /// Its size in a room, in percent of the model's.
    #[serde(default = "full_size")]
    pub scale: Span,
    /// It is turned by up to this many degrees either way, so as not to look drilled.
    #[serde(default)]
    pub askew: f32,
    #[serde(default)]
    pub placement: Placement,
    /// The props that are placed around it, straight after it.
    #[serde(default)]
    pub with: Vec<Companion>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mount {
    #[default]
    Floor,
    /// Hangs, with its origin on the face of the wall.
    Wall,
    /// Lies under everything else, as a rug does.
    Flat,
}

/// How a prop gives up its loot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Container {
    #[default]
    None,
    /// A few in each room hold loot, and can be smashed.
    Breaks,
    /// Always holds loot.
    Opens,
}

/// The next step down a hierarchy: a table's chairs. A companion brings no companions of its own.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Companion {
    pub prop: String,
    /// How many are tried; those that do not fit are left out.
    pub count: Span,
    #[serde(default)]
    pub place: Relation,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    /// As close as it fits, towards the wall.
    #[default]
    Beside,
    /// At its sides, turned to it.
    Facing,
    Under,
    OnTop,
}

fn full_size() -> Span {
    Span { min: 100, max: 100 }
}

impl PropSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let sized = self.footprint.iter().all(|side| (0.1..=8.0).contains(side));
        require(sized, "footprint", "be a width and a depth from 0.1 to 8")?;
        require(self.height > 0.0, "height", "be above 0")?;
        require(self.drop >= 0.0, "drop", "be 0 or more")?;
        require(self.scale.min >= 10 && self.scale.max <= 400, "scale", "be from 10 to 400 percent")?;
        let most = if self.round { 180.0 } else { 40.0 };
        require((0.0..=most).contains(&self.askew), "askew", "be from 0 to 40, or to 180 if it is round")?;
        require(!self.solid || self.mount == Mount::Floor, "solid", "be left out unless it is on the floor")?;
        require(!self.tall || self.solid, "tall", "go with `solid = true`")?;
        require(self.container == Container::None || self.solid, "container", "go with `solid = true`")?;
        require(self.mount != Mount::Wall || !self.hang.is_empty(), "mount", "go with `hang` on a wall")?;
        require(self.mount == Mount::Wall || self.hang.is_empty(), "hang", "go with `mount = \"wall\"`")?;
        self.placement.check(content)?;
        self.with.iter().try_for_each(|companion| companion.check(content))
    }
}

impl Companion {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let prop = content.props.find(&self.prop)?;
        let fits = prop.mount != Mount::Wall && prop.container != Container::Opens;
        require(fits, "with", "name props that neither hang nor open")
    }
}
