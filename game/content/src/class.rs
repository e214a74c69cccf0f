//! What a hero is made of: a class, a people and a background.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::upgrade::check_boons;
use crate::{Content, Occasion, Perks, Power, limits};

/// `assets/classes/*.toml`: what moving, resting and flicking do.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassSpec {
    /// The model in the hand, in first person.
    pub weapon: String,
    pub charges: Charging,
    /// Seconds to a full charge.
    pub charge: f32,
    pub dash_cooldown: f32,
    #[serde(default)]
    pub perks: Perks,
    pub powers: Vec<Power>,
}

/// Either way, a full charge is let go while the thumb rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Charging {
    /// A step loses the charge.
    Resting,
    Moving,
}

/// `assets/peoples/*.toml` and `assets/backgrounds/*.toml`
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct OriginSpec {
    pub perks: Perks,
    pub powers: Vec<Power>,
    /// A run starts with one of these upgrades.
    pub keepsakes: Vec<String>,
    /// Carried from the end of the first room.
    pub coins: u32,
    pub streak: u32,
}

impl ClassSpec {
    pub(crate) fn check(&self, _: &Content) -> Result<(), Fault> {
        require_within(self.charge, limits::PERIOD, "charge")?;
        require_within(self.dash_cooldown, limits::PERIOD, "dash_cooldown")?;
        let has = |occasion| self.powers.iter().any(|power| power.on == occasion);
        require(
            has(Occasion::Weapon) && has(Occasion::Charged),
            "powers",
            "hold a weapon and a charged power",
        )?;
        check_boons(&self.perks, &self.powers)
    }
}

impl OriginSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require_within(self.coins, 0..=1_000, "coins")?;
        require_within(self.streak, 0..=100, "streak")?;
        self.keepsakes.iter().try_for_each(|name| content.upgrades.find(name).map(drop))?;
        check_boons(&self.perks, &self.powers)
    }
}
