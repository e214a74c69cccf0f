//! The hero.

use std::f32::consts::TAU;

use content::{Attribute, Attributes, BuffSpec, Content, HeroSpec, Id, Perk, TrapSpec};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{ActorId, Body, Build, Gadget, Timer, heading};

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
    /// Whether the thumb is down and still.
    pub is_resting: bool,
    /// The class's heavy move, from 0 to 1.
    pub charge: f32,
    /// Until the next of the spent dashes is back.
    pub dash_cooldown: Timer,
    pub(crate) dashes_spent: u8,
    /// It takes the next hit.
    pub has_bubble: bool,
    /// Runs while the weapon reloads far faster.
    pub frenzy: Timer,
    pub gadgets: Vec<Gadget>,
    /// Who dealt the last hit, unless it was a trap, a hazard or an elite's trait.
    pub struck_by: Option<Id<content::MonsterSpec>>,
    /// Runs while nothing can hurt the hero, after a hit or a fall.
    pub grace: Timer,
    /// The monster that the weapon aims at.
    pub target: Option<ActorId>,
    pub build: Build,
    pub modifiers: Vec<Modifier>,
    pub(crate) reload: Timer,
    /// Whether there was something to strike when the weapon was last ready.
    pub(crate) is_aiming: bool,
    /// Runs while an attack would count as dashed through.
    pub(crate) dodging: Timer,
    pub(crate) dashed_from: Vec2,
    /// What a level gives the hero, in place of their kind's attributes.
    pub(crate) born: Option<Attributes>,
    /// Where the last hit was taken, and how many have been taken there in a row.
    pub(crate) battered: (Vec2, u8),
}

impl Hero {
    pub const RADIUS: f32 = 0.4;
    pub const DASH_LENGTH: f32 = 3.0;
    /// The arm is drawn back for this long before each attack.
    pub(crate) const WINDUP_SECONDS: f32 = 0.14;
    const ORBIT_RADIUS: f32 = 1.6;
    const ORBIT_RADIANS_A_SECOND: f32 = 3.4;

    pub(crate) fn new(content: &Content, kind: Id<HeroSpec>, at: Vec2) -> Self {
        let attributes = content.heroes[kind].attributes;
        let mut hero = Self {
            kind,
            body: Body::new(at, Vec2::NEG_Y, Self::RADIUS),
            velocity: Vec2::ZERO,
            attributes,
            health: attributes.health,
            stance: Stance::Standing,
            is_resting: false,
            charge: 0.0,
            dashes_spent: 0,
            has_bubble: false,
            frenzy: Timer::default(),
            gadgets: Vec::new(),
            struck_by: None,
            dash_cooldown: Timer::default(),
            grace: Timer::default(),
            target: None,
            build: Build::new(content, &content.heroes[kind]),
            modifiers: Vec::new(),
            reload: Timer::default(),
            is_aiming: false,
            dodging: Timer::default(),
            dashed_from: at,
            born: None,
            battered: (at, 0),
        };
        hero.refresh(content);
        hero.health = hero.attributes.health;
        hero
    }

    pub fn health_share(&self) -> f32 {
        self.health as f32 / self.attributes.health as f32
    }

    /// Tiles a second at a full push.
    pub fn top_speed(&self) -> f32 {
        self.attributes.speed as f32 / 10.0
    }

    pub fn can_dash(&self) -> bool {
        self.stance == Stance::Standing && self.dashes() > 0
    }

    /// How many are ready.
    pub fn dashes(&self) -> u8 {
        (self.build.perk(Perk::Dashes) as u8).saturating_add(1).saturating_sub(self.dashes_spent)
    }

    pub fn dash_length(&self) -> f32 {
        Self::DASH_LENGTH * (1.0 + self.build.perk(Perk::DashLength).min(2.0))
    }

    /// How far the arm is drawn back for the next attack, from 0 to 1.
    pub fn windup(&self) -> f32 {
        if self.is_aiming { (1.0 - self.reload.left() / Self::WINDUP_SECONDS).max(0.0) } else { 0.0 }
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
