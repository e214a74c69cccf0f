//! Upgrades, which are made of perks and powers.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::{Content, Occasion, Power, limits};

/// One number that the combat rules read. Shares are fractions: 0.25 is a quarter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    Speed,
    Health,
    Attack,
    Defence,
    Agility,
    /// Share more attacks a second.
    FireRate,
    /// The same, in full at no health and not at all at full health.
    Desperation,
    /// More bolts to each attack, and to each shot of a turret.
    Bolts,
    /// Monsters that a shot passes through.
    Pierce,
    /// Times that a shot jumps to another monster.
    Ricochet,
    /// Times that a shot comes off a wall.
    Rebound,
    /// Radians a second by which shots turn towards a monster.
    Homing,
    /// Share of a hit that is dealt again as fire.
    Burn,
    /// Share of speed that a hit takes away for a while.
    Chill,
    /// Share of a hit that arcs to the nearest other monster.
    Arc,
    /// Stars that circle the hero.
    Orbit,
    /// Share more size for sweeps, blasts, pools and shots.
    Reach,
    /// Share faster charging.
    ChargeRate,
    /// Share of damage that standing still keeps off.
    Brace,
    /// Share faster recovery of the dash.
    DashRate,
    /// Share longer dashes.
    DashLength,
    /// Further dashes in a row.
    Dashes,
    /// The hero's `damage` times this, to all that a dash passes through.
    DashDamage,
    /// Further turrets at a time.
    Turrets,
    /// Share longer life for turrets, mines and pools.
    Lasting,
    /// Health regained for each kill.
    Leech,
    /// Share of health under which a hit finishes any monster but the boss.
    Finisher,
    /// Further offers in a ride.
    Picks,
    /// Added chance of a critical hit: on a monster that is unhurt, chilled, far off, close by; on any.
    CriticalUnhurt,
    CriticalChilled,
    CriticalFar,
    CriticalNear,
    Critical,
}

impl Perk {
    pub const COUNT: usize = Self::Critical as usize + 1;
}

pub type Perks = BTreeMap<Perk, f32>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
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
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UpgradeSpec {
    /// The model on its card.
    pub icon: String,
    #[serde(default)]
    pub kind: UpgradeKind,
    /// The model that the hero holds or wears.
    pub worn: Option<String>,
    /// In loot, at the station. One that costs nothing is dealt from the first ride.
    #[serde(default)]
    pub price: u32,
    /// It is dealt only to this class.
    pub class: Option<String>,
    /// It is of no use to these classes.
    #[serde(default)]
    pub not_for: Vec<String>,
    /// It is dealt only to a build that holds one of these upgrades, or their evolutions.
    #[serde(default)]
    pub needs: Vec<String>,
    /// An evolution is dealt to a build that holds both, and takes the place and the level of the first.
    pub from: Option<[String; 2]>,
    pub levels: u8,
    /// What each level adds.
    #[serde(default)]
    pub perks: Perks,
    #[serde(default)]
    pub powers: Vec<Power>,
}

impl UpgradeSpec {
    pub fn suits(&self, class: &str) -> bool {
        self.class.as_ref().is_none_or(|own| own == class) && !self.not_for.iter().any(|other| other == class)
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require_within(self.levels, 1..=10, "levels")?;
        require_within(self.price, limits::PRICE, "price")?;
        require(!self.perks.is_empty() || !self.powers.is_empty(), "levels", "add a perk or a power")?;
        let evolves = self.kind == UpgradeKind::Evolution;
        require(evolves == self.from.is_some(), "from", "be given for an evolution, and for nothing else")?;
        let is_gear = matches!(self.kind, UpgradeKind::Weapon | UpgradeKind::Relic);
        require(
            is_gear == self.worn.is_some(),
            "worn",
            "be given for a weapon or relic, and for nothing else",
        )?;
        let is_armed = self.powers.iter().any(|power| power.on == Occasion::Weapon);
        let is_weapon = self.kind == UpgradeKind::Weapon;
        require(is_armed == is_weapon, "powers", "hold a weapon if, and only if, the kind is `weapon`")?;
        self.class.iter().chain(&self.not_for).try_for_each(|name| content.classes.find(name).map(drop))?;
        let mut others = self.needs.iter().chain(self.from.iter().flatten());
        others.try_for_each(|name| content.upgrades.find(name).map(drop))?;
        check_boons(&self.perks, &self.powers)
    }
}

pub(crate) fn check_boons(perks: &Perks, powers: &[Power]) -> Result<(), Fault> {
    perks.values().try_for_each(|&amount| require_within(amount, 0.0..=100.0, "perks"))?;
    require_within(powers.len(), 0..=16, "powers")?;
    powers.iter().try_for_each(Power::check)
}
