//! Bodies, and the monsters that have them.

use content::{Attributes, Content, Id, MonsterSpec, Nature, Reflex, TraitSpec};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{AttackRef, Scene, Timer};

/// Names one monster, shot or pickup for as long as a run lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ActorId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub radius: f32,
}

impl Body {
    pub fn new(at: Vec2, facing: Vec2, radius: f32) -> Self {
        Self { at, was: at, facing, radius }
    }

    /// Where to draw it, `fraction` of a tick after the last one.
    pub fn between(&self, fraction: f32) -> Vec2 {
        self.was.lerp(self.at, fraction)
    }

    /// The space between two bodies; negative when they overlap.
    pub fn gap(&self, other: &Self) -> f32 {
        self.at.distance(other.at) - self.radius - other.radius
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    pub id: ActorId,
    pub kind: Id<MonsterSpec>,
    pub standing: Standing,
    /// Of an elite, a guardian or a nemesis.
    pub quirk: Option<Id<TraitSpec>>,
    pub body: Body,
    /// Tiles a second, of its own walking or charging.
    pub velocity: Vec2,
    /// Its full health is `attributes.health`.
    pub attributes: Attributes,
    pub health: i32,
    pub activity: Activity,
    pub burning: Timer,
    pub chilled: Timer,
    /// Loot that it has stolen.
    pub swag: u32,
    /// The head of the room, or as near to it as it fits.
    pub(crate) home: Vec2,
    /// Fire damage that is still to be dealt.
    pub(crate) burn_damage: i32,
    /// Knock-back still to be travelled.
    pub(crate) shove: Vec2,
    /// Spares it from being hit every tick by a star, a dash or a trap.
    pub(crate) touched: Timer,
    pub(crate) loot: u32,
    /// How much harder than its kind it hits, fixed before it is seen.
    pub(crate) threat: f32,
    /// Its script's memory.
    pub(crate) state: i32,
    pub(crate) attacks_made: i32,
    /// How many others have died since it came.
    pub(crate) bereaved: i32,
    /// The rest that each of its reflexes still needs.
    pub(crate) reflexes: [Timer; 2],
}

impl Monster {
    pub fn health_share(&self) -> f32 {
        self.health as f32 / self.attributes.health as f32
    }

    /// Whether it is there to be hit.
    pub fn is_present(&self) -> bool {
        let is_away = matches!(
            self.activity,
            Activity::Arriving(_) | Activity::Leaving(_) | Activity::Leaping { hidden: true, .. }
        );
        self.health > 0 && !is_away && !self.is_lurking()
    }

    pub fn is_lurking(&self) -> bool {
        self.has_gait(Gait::Lurk)
    }

    pub fn is_curled(&self) -> bool {
        self.has_gait(Gait::Curl)
    }

    pub(crate) fn has_gait(&self, wanted: Gait) -> bool {
        matches!(self.activity, Activity::Moving { gait, .. } if gait == wanted)
    }

    /// Its kind's and its trait's, each with the name that its reflex would go by.
    fn natures<'a>(&self, content: &'a Content) -> impl Iterator<Item = (AttackRef, &'a Nature)> + use<'a> {
        let acquired = self.quirk.map(|id| (AttackRef::Trait(id), &content.traits[id].nature));
        [(AttackRef::Reflex(self.kind), &content.monsters[self.kind].nature)].into_iter().chain(acquired)
    }

    pub(crate) fn reflexes<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = (AttackRef, &'a Reflex)> + use<'a> {
        self.natures(content).filter_map(|(attack, nature)| Some((attack, nature.reflex.as_ref()?)))
    }

    /// How many times as fast as its attributes say it walks, and gets round to attacking.
    pub(crate) fn haste(&self, content: &Content) -> f32 {
        1.0 + self.natures(content).map(|(_, nature)| nature.haste).sum::<f32>()
    }

    /// How far round it others are sheltered.
    pub fn shelters(&self, content: &Content) -> f32 {
        self.natures(content).map(|(_, nature)| nature.shelters).fold(0.0, f32::max)
    }

    pub fn is_attacking(&self) -> bool {
        matches!(
            self.activity,
            Activity::WindingUp { .. } | Activity::Leaping { .. } | Activity::Charging { .. }
        )
    }

    /// Whether it can be pushed about. One that attacks cannot, or its telegraph would lie.
    pub(crate) fn gives_way(&self) -> bool {
        self.standing != Standing::Boss
            && self.attributes.speed > 0
            && !self.is_attacking()
            && !self.is_lurking()
    }

    pub(crate) fn push(&mut self, distance: Vec2) {
        if self.gives_way() {
            self.shove += distance / self.standing.toughness();
        }
    }

    /// Whether a shield, if its kind has one, is held up.
    pub fn is_on_guard(&self) -> bool {
        matches!(self.activity, Activity::Moving { .. } | Activity::WindingUp { .. })
    }
}

impl Scene {
    /// The monster that takes half of the hits on this one. Those that give shelter get none.
    pub fn shelterer(&self, content: &Content, monster: &Monster) -> Option<&Monster> {
        let covers = |other: &&Monster| other.body.at.distance(monster.body.at) < other.shelters(content);
        let may_shelter = monster.standing != Standing::Boss && monster.shelters(content) == 0.0;
        self.monsters.iter().filter(|other| may_shelter && other.is_present()).find(covers)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Common,
    Elite,
    /// Ends a leg of the trip.
    Guardian,
    /// Holds up the boss's dome.
    Ward,
    Boss,
}

impl Standing {
    /// How much larger than its kind it is drawn.
    pub fn scale(self) -> f32 {
        match self {
            Self::Elite => 1.3,
            Self::Guardian => 1.7,
            Self::Common | Self::Ward | Self::Boss => 1.0,
        }
    }

    /// How many times its kind's health and loot it has.
    pub(crate) fn toughness(self) -> f32 {
        match self {
            Self::Elite => 2.0,
            Self::Guardian => 6.0,
            Self::Common | Self::Ward | Self::Boss => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    /// Dropping into the room; a boss comes in its own way.
    Arriving(Timer),
    Moving {
        gait: Gait,
        timer: Timer,
    },
    WindingUp {
        attack: AttackRef,
        timer: Timer,
    },
    /// In the air or `hidden` under the floor, and there as the timer ends.
    Leaping {
        attack: AttackRef,
        from: Vec2,
        to: Vec2,
        timer: Timer,
        hidden: bool,
    },
    /// Running down a lane. `spent` once it has met the hero.
    Charging {
        attack: AttackRef,
        to: Vec2,
        into_wall: bool,
        spent: bool,
    },
    /// The follow-through of an attack.
    Recovering {
        attack: AttackRef,
        timer: Timer,
    },
    /// Takes more damage.
    Dazed(Timer),
    /// The boss, laid open for the last blow.
    Slumped,
    /// The boss, on its way out.
    Leaving(Timer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Wait,
    Chase,
    Flee,
    Circle,
    /// Back to the head of the room.
    Home,
    /// To the other side of the hero from an ally.
    Flank,
    /// Still, and in its shell.
    Curl,
    /// Still, and in disguise.
    Lurk,
}
