//! What happened in a tick, for pictures, sound and logs. Positions are in the current room.

use content::{BiomeSpec, BuffSpec, Id, MonsterSpec, RoomSpec, TrapSpec, UpgradeSpec, WareSpec};
use glam::Vec2;

use crate::{ActorId, AttackRef, Ending, Loot, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The hero entered a new room, the first included.
    Room {
        kind: Id<RoomSpec>,
    },
    /// That room is the first of a new chapter.
    Chapter {
        biome: Id<BiomeSpec>,
    },
    /// The wave that lay in wait is arriving.
    Ambush,
    /// What the door asked for has been failed.
    DareLost,
    HazardWarns,
    HazardStrikes,
    /// A wrong step put the puzzle back to its start.
    PuzzleMiss {
        at: Vec2,
    },
    PuzzleSolved,
    /// The hero bought a ware, or took a blessing.
    Ware {
        kind: Id<WareSpec>,
        at: Vec2,
    },
    /// A further wave of monsters is arriving.
    Wave,
    /// The last monster is dead.
    Cleared,
    DoorsOpen,
    /// The director changed its plan.
    Plan {
        rooms_ahead: u32,
        strength: f32,
    },

    /// The hero attacked.
    Attack {
        weapon: Weapon,
        towards: Vec2,
    },
    Dash {
        from: Vec2,
        towards: Vec2,
    },
    /// A trap was passed, an attack dashed through, a puzzle's step made or a secret found.
    Feat {
        at: Vec2,
        kind: Feat,
    },
    /// `health` is the share that is left.
    Hurt {
        damage: i32,
        health: f32,
        from: Vec2,
    },
    /// A thief took some of the unbanked loot.
    Robbed {
        at: Vec2,
        amount: u32,
    },
    Healed {
        amount: i32,
    },
    Down {
        loot_dropped: u32,
    },
    /// The hero is up again, and has thrown everything near back.
    Up,

    /// A monster, or what shields it, took damage.
    Hit {
        who: ActorId,
        at: Vec2,
        damage: i32,
        weapon: Weapon,
        quality: Quality,
    },
    /// A dash, a heavy shot or a wall left a monster dazed.
    Dazed {
        who: ActorId,
        at: Vec2,
    },
    Kill {
        who: ActorId,
        kind: Id<MonsterSpec>,
        at: Vec2,
    },
    /// A monster is gone without being killed: it ran, or blew itself up.
    Bolted {
        who: ActorId,
        at: Vec2,
    },
    Mended {
        who: ActorId,
        at: Vec2,
        amount: i32,
    },
    /// A monster began to wind up.
    Telegraph {
        who: ActorId,
        attack: AttackRef,
    },
    /// A telegraph came due.
    Strike {
        attack: AttackRef,
        shape: Shape,
    },
    /// A power of the hero's struck a wedge or a lane.
    Swept {
        power: crate::PowerRef,
        shape: Shape,
    },
    /// A power did the hero good, or set a gadget down.
    Boost {
        power: crate::PowerRef,
    },
    /// The hero's bubble took a hit.
    Popped,
    /// A power of the hero's struck all round.
    Burst {
        power: crate::PowerRef,
        at: Vec2,
        radius: f32,
    },
    /// Lightning jumped between two monsters.
    Arc {
        from: Vec2,
        to: Vec2,
    },
    /// A shot hit a wall or a prop.
    ShotSpent {
        at: Vec2,
        hostile: bool,
    },
    /// A trap caught the hero or a monster.
    Trapped {
        kind: Id<TrapSpec>,
        at: Vec2,
        hero: bool,
    },
    /// The container at this index of the layout's props was smashed or opened.
    Smashed {
        prop: u16,
        at: Vec2,
    },

    Pickup {
        loot: Loot,
        at: Vec2,
    },
    BuffEnds {
        kind: Id<BuffSpec>,
    },
    /// Upgrades are on offer, and the world waits.
    Offer,
    Choice {
        upgrade: Id<UpgradeSpec>,
    },

    Quest(crate::QuestEvent),

    BossEnters {
        kind: Id<MonsterSpec>,
    },
    /// The hero hit the boss or what shields it. `health` is always the boss's own share.
    BossHit {
        health: f32,
    },
    /// The duel went into its second (1) or third (2) phase.
    BossPhase {
        phase: u8,
    },
    /// The boss raised armour or a dome.
    RoundBegins,
    /// What the boss raised is gone. A round that was won drops a chest.
    RoundEnds {
        won: bool,
    },
    BossLeaves {
        kind: Id<MonsterSpec>,
    },
    BossLaidOpen,
    /// The hero leaps for the last blow.
    Leap,
    BossFalls {
        at: Vec2,
    },
    End {
        ending: Ending,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Weapon {
    Bolt,
    Heavy,
    Sword,
    Star,
    Dash,
    /// Any power that is neither the weapon nor the class's own.
    Power,
    Fire,
    Lightning,
    Trap,
    LastBlow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    Plain,
    Critical,
    /// A carried shield, or the boss's armour, took it.
    Blocked,
    /// It glanced off the boss's dome, and did no damage.
    Deflected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Dodge,
    Trap,
    Puzzle,
    /// A hidden door was found.
    Secret,
}
