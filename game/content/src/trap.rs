//! Traps: one tile each, for heroes and walking monsters alike.

use serde::Deserialize;

use crate::error::{Fault, require_within};
use crate::{Attribute, Content, limits};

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
        require_within(self.threshold, limits::POINTS, "threshold")?;
        require_within(self.amount, 1..=*limits::POINTS.end(), "amount")?;
        require_within(self.lasts, limits::SECONDS, "lasts")?;
        require_within(self.rest, limits::SECONDS, "rest")?;
        require_within(self.warning, limits::SECONDS, "warning")?;
        require_within(self.strike, limits::PERIOD, "strike")
    }
}
