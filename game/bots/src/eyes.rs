//! Noticing danger: late, and sometimes not at all.

use content::Content;
use glam::Vec2;
use world::{Activity, ActorId, Dice, Scene, Shape, ShotKind, TICK, Warning, Zone, ZoneKind};

use crate::skill::Traits;
use crate::surroundings;

/// Each further attacker makes a lapse this much likelier.
const DISTRACTION: f32 = 0.5;
/// How fast a player takes a charge or an arrow to be, in tiles a second.
const GUESSED_SPEED: f32 = 12.0;
/// Something that stays on the floor is seen in the end, after this many reaction times.
const SECOND_LOOK: f32 = 2.5;
/// How much is made of glue, and of ground that a beam has yet to reach.
const NUISANCE: f32 = 0.15;
const FORESIGHT: f32 = 0.5;
const WIRE_LEAD: f32 = 0.4;

pub(crate) enum Danger {
    /// All of the shape, in this many seconds.
    Area {
        shape: Shape,
        due: f32,
    },
    Shot {
        at: Vec2,
        velocity: Vec2,
        radius: f32,
    },
    /// Ground to keep off, with how much it matters: 1 if it hurts.
    Ground {
        shape: Shape,
        harm: f32,
    },
    /// A lane that turns about its start by `turn` radians a second, once `due` seconds have passed.
    Beam {
        shape: Shape,
        turn: f32,
        due: f32,
    },
    Trap {
        at: Vec2,
    },
}

/// Attention goes by attacker: all that one monster has out is noticed together.
#[derive(Default)]
pub(crate) struct Eyes {
    /// Each with the seconds until it is noticed.
    attackers: Vec<(ActorId, f32)>,
    /// The newest telegraph that has been counted.
    newest: ActorId,
    /// Seconds after which a zone is noticed, even if its telegraph was not.
    second_look: f32,
    /// Whether the traps of this room are being minded.
    minds_traps: (u32, bool),
}

impl Eyes {
    pub fn watch(&mut self, scene: &Scene, traits: &Traits, dice: &mut Dice) {
        if self.minds_traps.0 != scene.room.number {
            self.attackers.clear();
            self.minds_traps = (scene.room.number, !dice.chance(traits.lapse));
        }
        self.second_look = SECOND_LOOK * traits.reaction;
        for (_, unnoticed) in &mut self.attackers {
            *unnoticed -= TICK;
        }
        let mut counted = None;
        for mark in
            scene.telegraphs.iter().filter(|mark| mark.id > self.newest && mark.warning != Warning::Spell)
        {
            let owner = mark.blow.owner;
            if counted.replace(owner) == Some(owner) {
                continue;
            }
            let others =
                scene.monsters.iter().filter(|other| other.is_attacking() && other.id != owner).count();
            let lapses = dice.chance(traits.lapse * (1.0 + DISTRACTION * others as f32));
            let unnoticed = if lapses { f32::INFINITY } else { traits.reaction * dice.between(0.75, 1.35) };
            // Nobody loses sight of what they are already dodging.
            let is_watched =
                scene.telegraphs.iter().any(|old| old.id <= self.newest && old.blow.owner == owner)
                    || mark.warning == Warning::Blast;
            let unnoticed = if is_watched && self.has_noticed(owner) { 0.0 } else { unnoticed };
            self.attackers.retain(|known| known.0 != owner);
            self.attackers.push((owner, unnoticed));
        }
        self.newest = scene.telegraphs.iter().map(|mark| mark.id).fold(self.newest, ActorId::max);
    }

    fn has_noticed(&self, attacker: ActorId) -> bool {
        self.attackers.iter().any(|&(known, unnoticed)| known == attacker && unnoticed <= 0.0)
    }

    pub fn dangers(&self, content: &Content, scene: &Scene) -> Vec<Danger> {
        let hero = scene.hero.body.at;
        let travelling = |shape: Shape, due: f32| Danger::Area {
            shape,
            due: due + shape.origin().distance(hero) / GUESSED_SPEED,
        };
        let marks = scene.telegraphs.iter().filter(|mark| self.has_noticed(mark.blow.owner));
        let marks = marks.filter_map(|mark| match mark.warning {
            Warning::Blow | Warning::Bomb { .. } | Warning::Blast | Warning::Wire { .. } => {
                Some(Danger::Area { shape: mark.shape, due: mark.timer.left() })
            }
            Warning::Charge | Warning::Shot => Some(travelling(mark.shape, mark.timer.left())),
            Warning::Beam { turn } => Some(Danger::Beam { shape: mark.shape, turn, due: mark.timer.left() }),
            Warning::Ring { .. } | Warning::Wind { .. } | Warning::Spell => None,
        });
        let charges = scene.monsters.iter().filter_map(|monster| match monster.activity {
            Activity::Charging { to, .. } if self.has_noticed(monster.id) => Some(travelling(
                Shape::Lane { from: monster.body.at, to, width: 2.0 * monster.body.radius },
                0.0,
            )),
            _ => None,
        });
        let shots = scene.shots.iter().filter_map(|shot| match shot.kind {
            ShotKind::Hostile(blow) if self.has_noticed(blow.owner) => Some(Danger::Shot {
                at: shot.body.at,
                velocity: shot.body.facing * shot.speed,
                radius: shot.body.radius,
            }),
            _ => None,
        });
        let room = if self.minds_traps.1 { surroundings::dangers(content, scene) } else { Vec::new() };
        marks.chain(self.lasting_dangers(content, scene)).chain(charges).chain(shots).chain(room).collect()
    }

    fn lasting_dangers(&self, content: &Content, scene: &Scene) -> Vec<Danger> {
        let is_seen =
            |zone: &&Zone| self.has_noticed(zone.blow.owner) || zone.timer.elapsed > self.second_look;
        let zones = scene.zones.iter().filter(is_seen).filter_map(|&Zone { shape, kind, .. }| match kind {
            ZoneKind::Scalding | ZoneKind::Mine | ZoneKind::Wire { .. } => {
                Some(Danger::Ground { shape, harm: 1.0 })
            }
            ZoneKind::Sticky => Some(Danger::Ground { shape, harm: NUISANCE }),
            ZoneKind::Beam { turn } => Some(Danger::Beam { shape, turn, due: 0.0 }),
            ZoneKind::Wind { .. } | ZoneKind::Drag { .. } => None,
        });
        let swathes = scene.swathes(content).filter(|(blow, _)| self.has_noticed(blow.owner));
        let swathes = swathes.map(|(_, shape)| Danger::Ground { shape, harm: FORESIGHT });
        // A wire is going where its ends are.
        let wires = scene.zones.iter().filter(is_seen).filter_map(|zone| {
            let (ZoneKind::Wire { to }, Shape::Lane { width, .. }) = (zone.kind, zone.shape) else {
                return None;
            };
            let soon = |id| scene.monster(id).map(|end| end.body.at + end.velocity * WIRE_LEAD);
            Some(Danger::Ground {
                shape: Shape::Lane { from: soon(zone.blow.owner)?, to: soon(to)?, width },
                harm: FORESIGHT,
            })
        });
        zones.chain(swathes).chain(wires).collect()
    }
}
