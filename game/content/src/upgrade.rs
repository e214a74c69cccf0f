//! Upgrades, which are sums of perks.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::Content;
use crate::error::{Fault, require, require_within};

/// One number that the combat rules read. Shares are fractions: 0.25 is a quarter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    Speed,
    Health,
    Attack,
    Defence,
    Agility,
    /// Share more attacks a second.
    FireRate,
    /// More bolts to each attack.
    Bolts,
    /// Monsters that a bolt passes through.
    Pierce,
    /// Times that a bolt jumps to another monster.
    Ricochet,
    /// Share of a hit that is dealt again as fire.
    Burn,
    /// Share of speed that a hit takes away for a while.
    Chill,
    /// Share of a hit that arcs to the nearest other monster.
    Arc,
    /// Stars that circle the hero.
    Orbit,
    /// Share more reach and damage for the sword.
    Sword,
    /// Share faster charging of the heavy shot.
    ChargeRate,
    /// Radius in which a heavy shot bursts.
    HeavyBurst,
    /// Share faster recovery of the dash.
    DashRate,
    /// Bolts' worth of damage to all that a dash passes through.
    DashDamage,
    /// Health regained for each kill.
    Leech,
    /// Added chance of a critical hit.
    Critical,
}

impl Perk {
    pub const COUNT: usize = Self::Critical as usize + 1;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UpgradeKind {
    #[default]
    Knack,
    /// Held in the hand, in place of the class's own.
    Weapon,
    /// Worn on the back, one at a time.
    Relic,
    /// What two other upgrades grow into.
    Evolution,
}

/// `assets/upgrades/*.toml`. Its name and description are the texts `upgrade-ID` and `upgrade-ID-about`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpgradeSpec {
    /// The model on its card.
    pub icon: String,
    #[serde(default)]
    pub kind: UpgradeKind,
    /// In loot, at the station. One that costs nothing is dealt from the first ride.
    #[serde(default)]
    pub price: u32,
    /// It is dealt only to this class.
    pub class: Option<String>,
    pub levels: u8,
    /// What each level adds.
    pub perks: BTreeMap<Perk, f32>,
}

impl UpgradeSpec {
    pub(crate) fn check(&self, _: &Content) -> Result<(), Fault> {
        require_within(self.levels, 1..=10, "levels")?;
        require(!self.perks.is_empty(), "perks", "name at least one perk")?;
        self.perks.values().try_for_each(|&amount| require_within(amount, 0.0..=100.0, "perks"))
    }
}
