//! Telegraphs and shots.

use content::{AttackSpec, Content, Effect, Id, MonsterSpec};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{ActorId, Body, Shape, Timer};

/// One attack of one kind of monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackRef {
    pub(crate) monster: Id<MonsterSpec>,
    pub(crate) index: u8,
}

impl AttackRef {
    pub fn spec(self, content: &Content) -> &AttackSpec {
        let attack = content.monsters[self.monster].attack(self.index);
        attack.expect("only made from the attacks of the same content").1
    }
}

/// What an attack does to the hero if it lands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub owner: ActorId,
    pub attack: AttackRef,
    pub(crate) damage: f32,
    pub(crate) skill: i32,
}

/// A mark on the floor: the shape says where, the timer when.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Telegraph {
    pub id: ActorId,
    pub shape: Shape,
    pub timer: Timer,
    pub warning: Warning,
    pub blow: Blow,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Warning {
    /// All of the shape is struck at once.
    Blow,
    /// A bomb is in the air, and lands on the shape.
    Bomb { from: Vec2 },
    /// The monster will run down the lane.
    Charge,
    /// A shot will fly down the lane.
    Shot,
    /// Shots will fly out from the circle, the first of them at this angle in radians.
    Ring { first: f32 },
    /// A summons or a mending, which does no harm.
    Spell,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub id: ActorId,
    /// It flies the way that it faces.
    pub body: Body,
    pub speed: f32,
    pub kind: ShotKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ShotKind {
    Hero {
        heavy: bool,
        damage: f32,
        pierces: u8,
        ricochets: u8,
        /// The last monsters that it hit, which it passes on through.
        past: [Option<ActorId>; 3],
    },
    Hostile(Blow),
}

impl Shot {
    /// The model of a monster's shot.
    pub fn model<'a>(&self, content: &'a Content) -> Option<&'a str> {
        let ShotKind::Hostile(blow) = self.kind else { return None };
        match &blow.attack.spec(content).effect {
            Effect::Shoot { model, .. } | Effect::Ring { model, .. } => Some(model),
            _ => None,
        }
    }
}
