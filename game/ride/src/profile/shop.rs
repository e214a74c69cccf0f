//! What loot buys. Nothing here makes a hero stronger: it adds heroes, and cards to those a ride deals.

use std::collections::{BTreeMap, BTreeSet};

use content::{Content, HeroSpec, Id, UpgradeSpec};
use serde::{Deserialize, Serialize};

use super::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Hero(Id<HeroSpec>),
    Upgrade(Id<UpgradeSpec>),
}

/// What has been bought, and what of it comes along.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Locker {
    hero: String,
    heroes: BTreeSet<String>,
    /// With whether each is packed.
    upgrades: BTreeMap<String, bool>,
}

impl Ware {
    /// Every hero, cheapest first.
    pub fn heroes(content: &Content) -> Vec<Self> {
        Self::by_price(content.heroes.iter().map(|(id, _)| Self::Hero(id)), content)
    }

    /// The upgrades that have a price, cheapest first.
    pub fn upgrades(content: &Content) -> Vec<Self> {
        let sold = content.upgrades.iter().filter(|(_, spec)| spec.price > 0);
        Self::by_price(sold.map(|(id, _)| Self::Upgrade(id)), content)
    }

    fn by_price(wares: impl Iterator<Item = Self>, content: &Content) -> Vec<Self> {
        let mut wares: Vec<Self> = wares.collect();
        wares.sort_by_key(|ware| ware.price(content));
        wares
    }

    pub fn price(self, content: &Content) -> u32 {
        match self {
            Self::Hero(id) => content.heroes[id].price,
            Self::Upgrade(id) => content.upgrades[id].price,
        }
    }
}

impl Locker {
    pub fn holds(&self, ware: Ware, content: &Content) -> bool {
        ware.price(content) == 0
            || match ware {
                Ware::Hero(id) => self.heroes.contains(content.heroes.name(id)),
                Ware::Upgrade(id) => self.upgrades.contains_key(content.upgrades.name(id)),
            }
    }

    /// Whether it comes on the next ride.
    pub fn takes(&self, ware: Ware, content: &Content) -> bool {
        match ware {
            Ware::Hero(id) => self.hero(content) == id,
            Ware::Upgrade(id) => self.upgrades.get(content.upgrades.name(id)) == Some(&true),
        }
    }

    /// The chosen one, or the cheapest if that one is gone.
    pub fn hero(&self, content: &Content) -> Id<HeroSpec> {
        let cheapest = || content.heroes.iter().min_by_key(|(_, spec)| spec.price).map(|(id, _)| id);
        content.heroes.id(&self.hero).or_else(cheapest).expect("the rules hold a hero")
    }

    /// Chooses a hero, or packs or unpacks an upgrade, if it is owned.
    pub fn choose(&mut self, ware: Ware, content: &Content) {
        match ware {
            _ if !self.holds(ware, content) => {}
            Ware::Hero(id) => self.hero = content.heroes.name(id).into(),
            Ware::Upgrade(id) => *self.upgrades.entry(content.upgrades.name(id).into()).or_default() ^= true,
        }
    }

    /// The price of all that is here and not in the other.
    pub(super) fn worth_beyond(&self, other: &Self, content: &Content) -> u64 {
        let wares = Ware::heroes(content).into_iter().chain(Ware::upgrades(content));
        let beyond = wares.filter(|&ware| self.holds(ware, content) && !other.holds(ware, content));
        beyond.map(|ware| u64::from(ware.price(content))).sum()
    }

    pub(super) fn absorb(&mut self, mut other: Self) {
        if self.hero.is_empty() {
            self.hero = other.hero;
        }
        self.heroes.append(&mut other.heroes);
        other.upgrades.append(&mut self.upgrades);
        self.upgrades = other.upgrades;
    }

    pub(super) fn equip(&self, setup: &mut world::Setup) {
        setup.hero.clone_from(&self.hero);
        setup.unlocked = self.upgrades.iter().filter(|entry| *entry.1).map(|entry| entry.0.clone()).collect();
    }
}

impl Profile {
    /// How much more loot it takes.
    pub fn short_of(&self, ware: Ware, content: &Content) -> u32 {
        u64::from(ware.price(content)).saturating_sub(self.loot) as u32
    }

    pub fn can_buy(&self, ware: Ware, content: &Content) -> bool {
        !self.locker.holds(ware, content) && self.short_of(ware, content) == 0
    }

    /// What is bought comes on the next ride.
    pub fn buy(&mut self, ware: Ware, content: &Content) {
        if self.can_buy(ware, content) {
            self.loot -= u64::from(ware.price(content));
            match ware {
                Ware::Hero(id) => _ = self.locker.heroes.insert(content.heroes.name(id).into()),
                Ware::Upgrade(id) => _ = self.locker.upgrades.insert(content.upgrades.name(id).into(), false),
            }
            self.locker.choose(ware, content);
        }
    }

    /// A hero who can be afforded, or else the cheapest thing that is still to be had.
    pub fn next_ware(&self, content: &Content) -> Option<Ware> {
        let wares = Ware::heroes(content).into_iter().chain(Ware::upgrades(content));
        let wanted = wares.filter(|&ware| !self.locker.holds(ware, content));
        wanted.min_by_key(|&ware| self.short_of(ware, content))
    }
}
