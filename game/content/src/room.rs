//! Room types: what a room may look like and hold. Lengths are tiles.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::{Fault, require, require_within};
use crate::{Companion, Content, Placement, Span, Squad};

/// What the camera takes in without scrolling.
const WIDTHS: Span = Span { min: 7, max: 11 };
const DEPTHS: Span = Span { min: 11, max: 19 };
/// The length of far wall that two arches take.
pub const TWO_EXIT_WIDTH: i32 = 8;

/// What a room is for in the rhythm of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Fight,
    Peak,
    Gauntlet,
    Rest,
    Treasure,
    Puzzle,
    Shop,
    /// Behind a cracked wall.
    Secret,
    Terminus,
}

impl Role {
    pub const ALL: [Self; 9] = {
        use Role::*;
        [Fight, Peak, Gauntlet, Rest, Treasure, Puzzle, Shop, Secret, Terminus]
    };

    /// Whether it goes without squads.
    pub fn is_calm(self) -> bool {
        !matches!(self, Self::Fight | Self::Peak | Self::Gauntlet | Self::Treasure)
    }
}

/// `assets/rooms/*.toml`
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomSpec {
    pub role: Role,
    pub biome: String,
    /// Its weight among the types of its role.
    pub frequency: u32,
    /// How many rooms come before it, at least.
    #[serde(default)]
    pub min_depth: u32,
    pub width: Span,
    pub length: Span,
    /// Equally likely; name one twice to see more of it.
    pub outlines: Vec<Outline>,
    /// The width of the lane down the middle that stays free of furniture.
    #[serde(default)]
    pub aisle: f32,
    /// Where the reward or shrine goes, as a share of the length from the far wall.
    #[serde(default = "half")]
    pub centre: f32,
    pub look: Look,
    /// It seems empty but for a chest, until its first wave falls all round the hero.
    #[serde(default)]
    pub ambush: bool,
    /// One of these is laid round the centre of a room whose role is `puzzle`.
    #[serde(default)]
    pub puzzles: Vec<PuzzleKind>,
    #[serde(default)]
    pub traps: Vec<TrapRule>,
    /// Placed in this order, so the large and important come first.
    pub props: Vec<PropRule>,
    /// Each wave is one of these. If there are none, it is one of the biome's in `squads/`.
    #[serde(default)]
    pub squads: Vec<Squad>,
    #[serde(default)]
    pub bonus: Bonus,
    #[serde(default)]
    pub loot: Loot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outline {
    Rectangle,
    /// A tile off each corner.
    CutCorners,
    /// One far corner is missing.
    Ell,
    /// Both far corners are missing.
    Apse,
    Cross,
    /// Pinched from both sides.
    Waist,
    /// Pinched from the left and the right in turn.
    Zigzag,
    /// A solid block in the middle.
    Island,
}

/// Each is solved by stepping on plates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    /// In the order of their numbers.
    Order,
    /// In the order in which they flash.
    Echo,
    /// Two with the same hidden sign, one after the other.
    Pairs,
    /// Each switches itself and its neighbours; all must be on.
    Switches,
    /// Each turns a mirror; the beam must reach the crystal.
    Mirrors,
}

/// Colours are written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The light and the dark paving.
    pub floor: [u32; 2],
    pub grout: u32,
    /// The band of glazed tile in the walls, and the accent of the motif.
    pub glaze: u32,
    pub motif: Motif,
    #[serde(default)]
    pub paving: Paving,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Paving {
    #[default]
    Flagstones,
    Planks,
    Cobbles,
    /// Riveted metal.
    Plates,
    /// One unbroken sheet, with drifts.
    Snow,
    /// Woven mats, two tiles long.
    Mats,
}

/// What is laid into the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Motif {
    Plain,
    /// A round mosaic at the room's centre.
    Compass,
    /// A strip from the entrance to the far wall.
    Runner,
    /// A track from the entrance to the far wall.
    Rails,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PropRule {
    pub prop: String,
    /// Not counting companions. A layout that has no room for the minimum is drawn again.
    pub count: Span,
    /// Places as many as fit, up to the maximum, instead of drawing a number.
    #[serde(default)]
    pub fill: bool,
    /// Replaces the prop's own.
    pub placement: Option<Placement>,
    /// Replaces the prop's own.
    pub with: Option<Vec<Companion>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TrapRule {
    pub trap: String,
    pub pattern: Pattern,
    /// How many times the pattern is laid.
    pub count: Span,
    #[serde(default)]
    pub min_depth: u32,
    #[serde(default)]
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Single,
    /// Two by two, striking together.
    Bed,
    /// From wall to wall, each row a beat after the one before.
    Row,
    /// From wall to wall, the strike running along it.
    Ripple,
}

/// Drawn for each monster and added to its attributes; to health, in percent.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Bonus {
    pub speed: Span,
    pub health: Span,
    pub attack: Span,
    pub defence: Span,
    pub agility: Span,
}

/// Coins in the first room; depth multiplies them.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Loot {
    pub monster: Span,
    /// In each prop that opens.
    pub chest: Span,
    /// In each of the breakable props that hold anything.
    pub stash: Span,
    /// How many of those there are.
    pub stashes: Span,
}

impl Default for Loot {
    fn default() -> Self {
        let span = |min, max| Span { min, max };
        Self { monster: span(1, 3), chest: span(8, 14), stash: span(2, 4), stashes: span(2, 3) }
    }
}

fn half() -> f32 {
    0.5
}

impl RoomSpec {
    /// The squads that may be met this deep.
    pub fn squads_at(&self, depth: u32) -> impl Iterator<Item = &Squad> + Clone {
        self.squads.iter().filter(move |squad| squad.min_depth <= depth.max(self.min_depth))
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        let within = |span: Span, limits: Span| limits.contains(span.min) && limits.contains(span.max);
        content.biomes.find(&self.biome)?;
        require_within(self.frequency, 1..=1000, "frequency")?;
        require(within(self.width, WIDTHS), "width", "be from 7 to 11")?;
        require(self.width.max >= TWO_EXIT_WIDTH, "width", "reach 8, which two exits need")?;
        require(within(self.length, DEPTHS), "length", "be from 11 to 19")?;
        require(!self.outlines.is_empty(), "outlines", "name at least one outline")?;
        require_within(self.aisle, 0.0..=WIDTHS.max as f32, "aisle")?;
        require_within(self.centre, 0.0..=1.0, "centre")?;
        let is_puzzle = self.role == Role::Puzzle;
        require(
            is_puzzle != self.puzzles.is_empty(),
            "puzzles",
            "be named in puzzle rooms, and in no others",
        )?;
        require(!self.ambush || !self.role.is_calm(), "ambush", "go with a role that has a fight")?;
        let has_court = matches!(self.role, Role::Puzzle | Role::Shop | Role::Rest);
        require(!has_court || self.width.min >= 9, "width", "be 9 or more, to hold plates or wares")?;
        let Look { floor: [light, dark], grout, glaze, .. } = self.look;
        require((light | dark | grout | glaze) <= 0xFF_FFFF, "look", "have colours written 0xRRGGBB")?;
        require(self.loot.chest.min > 0, "chest", "hold at least 1")?;
        require(self.loot.stash.min > 0, "stash", "hold at least 1")?;
        self.traps.iter().try_for_each(|rule| rule.check(content))?;
        self.props.iter().try_for_each(|rule| rule.check(content))?;
        self.squads.iter().try_for_each(|squad| squad.check(content))?;
        if self.role.is_calm() {
            require(
                self.squads.is_empty(),
                "squads",
                "be left out of a rest room, or any other without a fight",
            )
        } else {
            let manned =
                self.squads_among(&content.squads).iter().any(|squad| squad.min_depth <= self.min_depth);
            require(manned, "role", "go with a squad that may be met at the room's own `min_depth`")
        }
    }
}

impl PropRule {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        content.props.find(&self.prop)?;
        self.placement.iter().try_for_each(|placement| placement.check(content))?;
        self.with.iter().flatten().try_for_each(|companion| companion.check(content))
    }
}

impl TrapRule {
    fn check(&self, content: &Content) -> Result<(), Fault> {
        let rests = content.traps.find(&self.trap)?.can_be_crossed();
        let bars_the_way = matches!(self.pattern, Pattern::Row | Pattern::Ripple);
        require(rests || !bars_the_way, &self.trap, "rest between strikes to be laid from wall to wall")?;
        self.placement.check(content)
    }
}
