//! Telegraphs, what they leave behind, and shots.

use content::{AttackSpec, Content, Effect, Id, MonsterSpec, TraitSpec};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{ActorId, Body, Scene, Shape, Timer, heading, towards};

/// Names an attack in the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackRef {
    /// One that a script chooses, by its place in the order of their names.
    Chosen(Id<MonsterSpec>, u8),
    Reflex(Id<MonsterSpec>),
    Trait(Id<TraitSpec>),
}

impl AttackRef {
    pub fn spec(self, content: &Content) -> &AttackSpec {
        let attack = match self {
            Self::Chosen(kind, index) => content.monsters[kind].attack(index).map(|named| named.1),
            Self::Reflex(kind) => content.monsters[kind].nature.reflex.as_ref().map(|reflex| &reflex.attack),
            Self::Trait(id) => content.traits[id].nature.reflex.as_ref().map(|reflex| &reflex.attack),
        };
        attack.expect("only made from the attacks of the same content")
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
    /// A mine has been set off, and strikes the shape.
    Blast,
    /// The monster will run down the lane.
    Charge,
    /// A shot will fly down the lane.
    Shot,
    /// Shots will fly out from the circle, the first of them at this angle in radians.
    Ring { first: f32 },
    /// A beam will light up along the lane, and turn by this many radians a second.
    Beam { turn: f32 },
    /// A wire to this monster will go live.
    Wire { to: ActorId },
    /// A wind will blow from the shape's origin; to it, if its speed is negative.
    Wind { speed: f32 },
    /// Something that does no harm, such as a summons.
    Spell,
}

/// What an attack leaves in force until its timer ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub id: ActorId,
    pub shape: Shape,
    pub timer: Timer,
    pub kind: ZoneKind,
    pub blow: Blow,
}

/// The spills of [`content::Spill`], and what the warnings of the same names announce.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ZoneKind {
    Scalding,
    Sticky,
    Mine,
    Beam {
        turn: f32,
    },
    Wire {
        to: ActorId,
    },
    Wind {
        speed: f32,
    },
    /// The hero is being reeled in along the lane.
    Drag {
        speed: f32,
    },
}

impl ZoneKind {
    /// Whether it stays, whatever becomes of the monster that made it.
    pub fn lies_on_floor(self) -> bool {
        matches!(self, Self::Scalding | Self::Sticky | Self::Mine)
    }
}

impl Scene {
    /// The floor that each beam has yet to swing over, whether it is lit or only announced.
    pub fn swathes<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (Blow, Shape)> + 'a {
        let announced = self.telegraphs.iter().filter_map(|mark| {
            match (mark.warning, &mark.blow.attack.spec(content).effect) {
                (Warning::Beam { turn }, Effect::Beam { seconds, .. }) => {
                    Some((mark.blow, mark.shape, turn * seconds))
                }
                _ => None,
            }
        });
        let lit = self.zones.iter().filter_map(|zone| match zone.kind {
            ZoneKind::Beam { turn } => Some((zone.blow, zone.shape, turn * zone.timer.left())),
            _ => None,
        });
        announced.chain(lit).filter_map(|(blow, lane, radians)| {
            let at = self.monster(blow.owner)?.body.at;
            let direction = heading(radians / 2.0).rotate(towards(at, lane.origin()));
            Some((
                blow,
                Shape::Wedge { at, direction, reach: Zone::BEAM_REACH, half_arc: radians.abs() / 2.0 },
            ))
        })
    }
}

impl Zone {
    pub(crate) const BEAM_REACH: f32 = 13.0;

    /// The velocity that it adds to a hero at this place.
    pub fn flow(&self, at: Vec2) -> Vec2 {
        let outwards = towards(self.shape.origin(), at);
        match self.kind {
            ZoneKind::Wind { speed } if self.shape.distance(at) < 0.0 => outwards * speed,
            ZoneKind::Drag { speed } => -outwards * speed,
            _ => Vec2::ZERO,
        }
    }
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
    Hero(crate::Missile),
    Hostile(Blow),
}

impl Shot {
    /// The model of a monster's shot.
    pub fn model<'a>(&self, content: &'a Content) -> Option<&'a str> {
        let ShotKind::Hostile(blow) = self.kind else { return None };
        blow.attack.spec(content).effect.model().map(String::as_str)
    }
}
