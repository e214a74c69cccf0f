//! The hero, and the five attributes that heroes and monsters share.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::{Fault, require, require_within};
use crate::{Content, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    Speed,
    Health,
    Attack,
    Defence,
    Agility,
}

/// Attack, defence and agility are added to a roll of 1 to 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attributes {
    /// Tenths of a tile a second.
    pub speed: i32,
    pub health: i32,
    pub attack: i32,
    pub defence: i32,
    pub agility: i32,
}

impl Attributes {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        require_within(self.speed, limits::POINTS, "speed")?;
        require_within(self.health, limits::HEALTH, "health")?;
        require_within(self.attack, limits::POINTS, "attack")?;
        require_within(self.defence, limits::POINTS, "defence")?;
        require_within(self.agility, limits::POINTS, "agility")
    }
}

impl Index<Attribute> for Attributes {
    type Output = i32;

    fn index(&self, attribute: Attribute) -> &i32 {
        match attribute {
            Attribute::Speed => &self.speed,
            Attribute::Health => &self.health,
            Attribute::Attack => &self.attack,
            Attribute::Defence => &self.defence,
            Attribute::Agility => &self.agility,
        }
    }
}

impl IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut i32 {
        match attribute {
            Attribute::Speed => &mut self.speed,
            Attribute::Health => &mut self.health,
            Attribute::Attack => &mut self.attack,
            Attribute::Defence => &mut self.defence,
            Attribute::Agility => &mut self.agility,
        }
    }
}

/// `assets/heroes/*.toml`
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeroSpec {
    pub model: String,
    /// The model of their head, for icons.
    pub portrait: String,
    pub class: String,
    pub people: String,
    pub background: String,
    /// What they are good at besides their class, from 0 to 3. Quests and characters go by these.
    #[serde(default)]
    pub skills: BTreeMap<String, u8>,
    /// In loot, at the station. A hero who costs nothing is there from the start.
    #[serde(default)]
    pub price: u32,
    pub attributes: Attributes,
    /// What a power's own `damage` multiplies.
    pub damage: f32,
}

impl HeroSpec {
    pub fn skill(&self, name: &str) -> u8 {
        self.skills.get(name).copied().unwrap_or(0)
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.attributes.check()?;
        require(self.attributes.speed > 0, "speed", "be above 0")?;
        self.skills.values().try_for_each(|&level| require_within(level, 0..=3, "skills"))?;
        require_within(self.price, limits::PRICE, "price")?;
        content.classes.find(&self.class)?;
        content.peoples.find(&self.people)?;
        content.backgrounds.find(&self.background)?;
        require_within(self.damage, 1.0..=*limits::DAMAGE.end(), "damage")
    }
}

/// `assets/buffs/*.toml`: a pickup that raises an attribute for a while.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuffSpec {
    pub model: String,
    pub attribute: Attribute,
    pub amount: i32,
    pub seconds: f32,
}

impl BuffSpec {
    pub(crate) fn check(&self, _: &Content) -> Result<(), Fault> {
        require_within(self.amount, limits::POINTS, "amount")?;
        require_within(self.seconds, limits::PERIOD, "seconds")
    }
}
