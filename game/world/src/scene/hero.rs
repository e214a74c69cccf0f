//! The hero, and the build that a ride gives them.

use std::f32::consts::TAU;

use content::{Attribute, Attributes, BuffSpec, Content, HeroSpec, Id, Perk, TrapSpec, UpgradeSpec};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{ActorId, Body, Timer, heading};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub kind: Id<HeroSpec>,
    pub body: Body,
    /// Tiles a second.
    pub velocity: Vec2,
    /// With the build and the modifiers counted in. Full health is `attributes.health`.
    pub attributes: Attributes,
    pub health: i32,
    pub stance: Stance,
    /// The heavy shot, from 0 to 1.
    pub charge: f32,
    pub dash_cooldown: Timer,
    /// Runs while nothing can hurt the hero, after a hit or a fall.
    pub grace: Timer,
    /// The monster that the weapon aims at.
    pub target: Option<ActorId>,
    pub build: Build,
    pub modifiers: Vec<Modifier>,
    pub(crate) reload: Timer,
    /// Runs while an attack would count as dashed through.
    pub(crate) dodging: Timer,
    pub(crate) dashed_from: Vec2,
    /// What a level gives the hero, in place of their kind's attributes.
    pub(crate) born: Option<Attributes>,
}

impl Hero {
    pub const RADIUS: f32 = 0.4;
    pub const DASH_LENGTH: f32 = 3.0;
    const ORBIT_RADIUS: f32 = 1.6;
    const ORBIT_RADIANS_A_SECOND: f32 = 3.4;

    pub(crate) fn new(content: &Content, kind: Id<HeroSpec>, at: Vec2) -> Self {
        let attributes = content.heroes[kind].attributes;
        Self {
            kind,
            body: Body::new(at, Vec2::NEG_Y, Self::RADIUS),
            velocity: Vec2::ZERO,
            attributes,
            health: attributes.health,
            stance: Stance::Standing,
            charge: 0.0,
            dash_cooldown: Timer::default(),
            grace: Timer::default(),
            target: None,
            build: Build::default(),
            modifiers: Vec::new(),
            reload: Timer::default(),
            dodging: Timer::default(),
            dashed_from: at,
            born: None,
        }
    }

    pub fn health_share(&self) -> f32 {
        self.health as f32 / self.attributes.health as f32
    }

    /// Tiles a second at a full push.
    pub fn top_speed(&self) -> f32 {
        self.attributes.speed as f32 / 10.0
    }

    pub fn can_dash(&self) -> bool {
        self.stance == Stance::Standing && !self.dash_cooldown.is_running()
    }

    /// Where the circling stars are, from the hero, when the room is `age` seconds old.
    pub fn stars(&self, age: f32) -> impl Iterator<Item = Vec2> + use<> {
        let count = self.build.perk(Perk::Orbit) as u8;
        (0..count).map(move |star| {
            let angle = age * Self::ORBIT_RADIANS_A_SECOND + TAU * f32::from(star) / f32::from(count);
            heading(angle) * Self::ORBIT_RADIUS
        })
    }

    /// Works the attributes out anew, after the build or the modifiers have changed.
    pub(crate) fn refresh(&mut self, content: &Content) {
        const SLOWEST: i32 = 15;
        let mut attributes = self.born.unwrap_or(content.heroes[self.kind].attributes);
        for (attribute, perk) in [
            (Attribute::Speed, Perk::Speed),
            (Attribute::Health, Perk::Health),
            (Attribute::Attack, Perk::Attack),
            (Attribute::Defence, Perk::Defence),
            (Attribute::Agility, Perk::Agility),
        ] {
            attributes[attribute] += self.build.perk(perk) as i32;
        }
        for modifier in &self.modifiers {
            attributes[modifier.attribute] += modifier.amount;
        }
        attributes.speed = attributes.speed.max(SLOWEST);
        attributes.health = attributes.health.max(1);
        self.health = self.health.min(attributes.health);
        self.attributes = attributes;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stance {
    /// On their feet, walking or not.
    Standing,
    Dashing {
        direction: Vec2,
        timer: Timer,
    },
    Down(Timer),
    /// In the air for the last blow; the body moves from `from` to `to`.
    Leaping {
        from: Vec2,
        to: Vec2,
        timer: Timer,
    },
}

/// A buff or a trap's mark, which shifts an attribute until its timer ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modifier {
    pub source: ModifierSource,
    pub attribute: Attribute,
    pub amount: i32,
    pub timer: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ModifierSource {
    Buff(Id<BuffSpec>),
    Trap(Id<TrapSpec>),
}

/// The upgrades taken, each with its level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Build {
    slots: Vec<(Id<UpgradeSpec>, u8)>,
    perks: [f32; Perk::COUNT],
}

impl Build {
    pub const SLOTS: usize = 8;

    pub fn slots(&self) -> &[(Id<UpgradeSpec>, u8)] {
        &self.slots
    }

    pub fn level(&self, upgrade: Id<UpgradeSpec>) -> u8 {
        self.slots.iter().find(|slot| slot.0 == upgrade).map_or(0, |slot| slot.1)
    }

    pub fn perk(&self, perk: Perk) -> f32 {
        self.perks[perk as usize]
    }

    /// Level 0 empties the upgrade's slot.
    pub(crate) fn set(&mut self, content: &Content, upgrade: Id<UpgradeSpec>, level: u8) {
        match self.slots.iter_mut().find(|slot| slot.0 == upgrade) {
            Some(slot) => slot.1 = level,
            None => self.slots.push((upgrade, level)),
        }
        self.slots.retain(|slot| slot.1 > 0);
        self.perks = [0.0; Perk::COUNT];
        for &(upgrade, level) in &self.slots {
            for (&perk, amount) in &content.upgrades[upgrade].perks {
                self.perks[perk as usize] += amount * f32::from(level);
            }
        }
    }
}
