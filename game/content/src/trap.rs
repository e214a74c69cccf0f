//! Traps: one tile each, for heroes and walking monsters alike.

use serde::Deserialize;

use crate::error::{Fault, require};
use crate::{Attribute, Content};

/// `assets/traps/*.toml`. A trap cycles through rest, warning and strike.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrapSpec {
    pub model: String,
    /// Agility plus a roll must reach this to slip through.
    pub threshold: i32,
    /// What the trap lowers, and by how much.
    pub attribute: Attribute,
    pub amount: i32,
    /// Seconds until an attribute other than health recovers.
    #[serde(default)]
    pub lasts: f32,
    /// Seconds in each part of the cycle. With no rest and no warning it is always set.
    pub rest: f32,
    pub warning: f32,
    pub strike: f32,
}

impl TrapSpec {
    pub(crate) fn check(&self, _: &Content) -> Result<(), Fault> {
        require(self.amount > 0, "amount", "be above 0")?;
        require(self.strike > 0.0, "strike", "be above 0")?;
        require(self.rest >= 0.0, "rest", "be 0 or more")?;
        require(self.warning >= 0.0, "warning", "be 0 or more")
    }
}
