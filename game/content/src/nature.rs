//! What a monster does without deciding to: by its kind, or by a trait that sets it apart.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::{AttackSpec, Content, Effect, limits};

/// `assets/traits/*.toml`. Each elite, guardian and nemesis has one.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TraitSpec {
    /// The model that floats over its bearer.
    pub badge: String,
    /// Whether a nemesis may have it.
    #[serde(default)]
    pub suits_bosses: bool,
    pub nature: Nature,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Nature {
    /// The share by which it walks faster, and attacks more often.
    pub haste: f32,
    /// Other monsters within this many tiles take half the damage.
    pub shelters: f32,
    pub reflex: Option<Reflex>,
}

/// An attack that goes off by itself, whatever the monster is doing.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reflex {
    pub on: Trigger,
    /// The least seconds between two.
    #[serde(default)]
    pub rest: f32,
    pub attack: AttackSpec,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// As soon as it has rested.
    Time,
    Hit,
    /// A hit while it is curled up.
    Block,
    Death,
}

impl TraitSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.nature.check(content)
    }
}

impl Nature {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require_within(self.haste, 0.0..=3.0, "haste")?;
        require_within(self.shelters, 0.0..=*limits::TILES.end(), "shelters")?;
        let Some(Reflex { on, rest, attack }) = &self.reflex else { return Ok(()) };
        let least = if *on == Trigger::Death { 0.0 } else { 0.5 };
        require_within(*rest, least..=*limits::SECONDS.end(), "rest")?;
        let needs_body = matches!(attack.effect, Effect::Leap { .. } | Effect::Charge { .. });
        require(!needs_body, "reflex", "be neither a leap nor a charge")?;
        attack.check(content)
    }
}
