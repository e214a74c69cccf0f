//! Kinds of monster. Lengths are tiles.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::{AttackSpec, Attributes, BossSpec, Content, Nature, Placement};

/// `assets/monsters/*.toml`
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MonsterSpec {
    pub model: String,
    /// The model that it shows while its script has it lurk.
    pub disguise: Option<String>,
    /// How much larger than its model it is drawn.
    #[serde(default = "one")]
    pub scale: f32,
    pub radius: f32,
    /// `assets/scripts/NAME.rhai`
    pub script: String,
    pub attributes: Attributes,
    /// Comes only with another: as its half, its brood or its ward.
    #[serde(default)]
    pub extra: bool,
    /// Passes over traps and low props.
    #[serde(default)]
    pub flies: bool,
    /// Carries a shield that takes most of a light hit from the front.
    #[serde(default)]
    pub shielded: bool,
    /// Two of these are left when it dies.
    pub splits_into: Option<String>,
    #[serde(default)]
    pub death: Death,
    /// Where in a room it likes to start.
    #[serde(default)]
    pub placement: Placement,
    #[serde(default)]
    pub nature: Nature,
    #[serde(default)]
    pub attacks: BTreeMap<String, AttackSpec>,
    pub boss: Option<BossSpec>,
}

/// How its death looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Death {
    /// Is knocked head over heels.
    #[default]
    Tumbles,
    /// Is flattened into a puddle.
    Splats,
    /// Rattles, and flies to pieces.
    Shatters,
    /// Totters, and falls flat on its back.
    Topples,
    /// Whizzes off like a balloon.
    Deflates,
    /// Is drawn up into a wisp.
    Fades,
}

fn one() -> f32 {
    1.0
}

impl MonsterSpec {
    pub fn script_path(&self) -> String {
        format!("scripts/{}.rhai", self.script)
    }

    /// Neither a boss nor an extra.
    pub fn is_ordinary(&self) -> bool {
        self.boss.is_none() && !self.extra
    }

    /// The attack at this place in the order of their names.
    pub fn attack(&self, index: u8) -> Option<(&str, &AttackSpec)> {
        self.attacks.iter().nth(index.into()).map(|(name, attack)| (name.as_str(), attack))
    }

    /// Those that its script chooses from, and its reflex.
    pub fn all_attacks(&self) -> impl Iterator<Item = &AttackSpec> {
        self.attacks.values().chain(self.nature.reflex.iter().map(|reflex| &reflex.attack))
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.attributes.check()?;
        require_within(self.scale, 0.1..=10.0, "scale")?;
        require_within(self.radius, 0.1..=3.0, "radius")?;
        require(content.pack.text(&self.script_path()).is_ok(), "script", "name a file in scripts/")?;
        self.placement.check(content)?;
        if let Some(name) = &self.splits_into {
            let half = content.monsters.find(name)?;
            require(half.splits_into.is_none(), "splits_into", "name a monster that does not split")?;
        }
        self.nature.check(content)?;
        require_within(self.attacks.len(), 0..=u8::MAX.into(), "attacks")?;
        self.attacks.values().try_for_each(|attack| attack.check(content))?;
        self.boss.iter().try_for_each(|boss| boss.check(content))
    }
}
