//! What makes a monster a final boss.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Content;
use crate::error::{Fault, require};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossSpec {
    /// Where it is at home.
    pub biome: String,
    /// The rounds of the stand-off, which repeat in this order.
    pub stalls: Vec<Stall>,
    pub passage: Passage,
    pub fall: Downfall,
    /// Of its breath, its wake and what it bursts into, written `0xRRGGBB`.
    pub colour: u32,
    /// The place of its left eye on its model. Both burn brighter with each phase.
    pub eye: [f32; 3],
    /// The places on its model that give off steam.
    #[serde(default)]
    pub vents: Vec<[f32; 3]>,
}

/// Something that the boss raises, and the hero can fight, while the stop is not yet there.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stall {
    /// The text `stall-NAME` tells the player what to do.
    pub name: String,
    /// A dome holds while any of these monsters stands. With none, the boss puts on armour.
    #[serde(default)]
    pub wards: Vec<String>,
}

/// How it comes, and how it flees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Passage {
    /// Through the far wall.
    Rolls,
    /// Through the floor, in a whirl.
    Dives,
    /// Up and down on a jet of fire.
    Blasts,
    /// In bounds, from the side.
    Bounds,
    /// On the wing, in a spiral.
    Flutters,
}

/// What the last blow does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Downfall {
    /// Swells, and bursts.
    Bursts,
    /// Spins down a plughole.
    Drains,
    /// Glows white, and slumps into a puddle.
    Melts,
    /// Rears, and keels over.
    Topples,
    /// Rises, and dwindles to a star.
    Ascends,
}

impl BossSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let is_on_model = |place: &[f32; 3]| place.iter().all(|tiles| tiles.abs() <= 10.0);
        content.biomes.find(&self.biome)?;
        require(self.colour <= 0xFF_FFFF, "colour", "be written 0xRRGGBB")?;
        require(is_on_model(&self.eye), "eye", "be within 10 tiles")?;
        require(self.vents.iter().all(is_on_model), "vents", "be within 10 tiles")?;
        require(!self.stalls.is_empty(), "stalls", "hold at least one round")?;
        let mut wards = self.stalls.iter().flat_map(|stall| &stall.wards);
        wards.try_for_each(|name| content.monsters.find(name).map(drop))
    }
}
