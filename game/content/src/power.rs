//! Powers: when something happens, the hero does something. Classes and upgrades are made of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::{Fault, require_within};
use crate::limits;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub on: Occasion,
    /// How much of its occasion it takes: times, seconds or tiles.
    #[serde(default = "one")]
    pub every: f32,
    /// It counts only hits on, or kills of, a monster that suffers from this.
    pub victim: Option<Element>,
    /// A weapon, or a class's heavy move, waits for a monster to be this near.
    #[serde(default = "sight")]
    pub range: f32,
    pub does: Deed,
    /// Of each hit, as a multiple of the hero's own `damage`.
    #[serde(default)]
    pub damage: f32,
    pub element: Option<Element>,
    /// What flies, falls or stands on the floor.
    pub model: Option<String>,
    #[serde(default)]
    pub grows: Growth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// It is the weapon, and `every` is its reload. The first that is in range is used.
    Weapon,
    /// A use of the weapon.
    Attack,
    /// The charge is full, and is let go.
    Charged,
    Dash,
    /// A dash ends.
    Landing,
    Dodge,
    /// By anything but an upgrade's own powers, so that none sets itself off.
    Hit,
    Critical,
    Kill,
    Hurt,
    /// A room is entered.
    Room,
    /// Seconds of a fight.
    Pulse,
    /// Seconds of standing still in a fight.
    Rest,
    /// Tiles walked in a fight.
    Stride,
    /// Coins collected. They are saved up for the next fight.
    Loot,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Deed {
    Shoot(Volley),
    /// Strikes a wedge towards the target.
    Sweep {
        reach: f32,
        arc: f32,
    },
    /// Strikes a lane towards the target.
    Beam {
        reach: f32,
        width: f32,
    },
    /// Strikes all round. A `push` below 0 pulls.
    Blast {
        radius: f32,
        push: f32,
    },
    /// Something falls on the target, and any more on other monsters.
    Drop {
        radius: f32,
    },
    /// Lightning that goes from monster to monster.
    Chain {
        jumps: u8,
    },
    /// Hurts what stands in it, twice a second.
    Pool {
        radius: f32,
        seconds: f32,
    },
    /// Goes off when a monster comes near.
    Mine {
        radius: f32,
        seconds: f32,
    },
    Turret {
        reload: f32,
        seconds: f32,
    },
    /// A turret that follows the hero through the room.
    Pet {
        reload: f32,
    },
    /// Sends monsters' shots back.
    Repel {
        radius: f32,
    },
    /// Takes the next hit.
    Bubble,
    Heal {
        health: i32,
    },
    /// Gives a dash back.
    Refresh,
    /// Does all that a full charge does.
    Unleash,
    /// The weapon reloads far faster.
    Frenzy {
        seconds: f32,
    },
    Treasure {
        coins: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Volley {
    pub count: u8,
    /// Degrees between the shots.
    pub apart: f32,
    pub speed: f32,
    /// How far they fly.
    pub reach: f32,
    pub radius: f32,
    /// Monsters that each passes through.
    pub pierces: u8,
    /// The radius in which each bursts, if above 0.
    pub burst: f32,
    pub flight: Trajectory,
}

impl Default for Volley {
    fn default() -> Self {
        let flight = Trajectory::Straight;
        Self { count: 1, apart: 0.0, speed: 16.0, reach: 14.0, radius: 0.22, pierces: 0, burst: 0.0, flight }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trajectory {
    Straight,
    Homing,
    /// Through everything, and back to the hero.
    Returning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    Fire,
    Frost,
    /// Bosses and guardians shrug it off.
    Daze,
}

/// What further levels of an upgrade add to a power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Growth {
    #[default]
    Damage,
    /// How often it happens.
    Rate,
    /// One more shot, jump, pet or falling thing.
    Count,
}

fn one() -> f32 {
    1.0
}

fn sight() -> f32 {
    10.0
}

impl Power {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        require_within(self.every, limits::PERIOD, "every")?;
        require_within(self.range, limits::TILES, "range")?;
        require_within(self.damage, 0.0..=100.0, "damage")?;
        let tiles = |value, field| require_within(value, limits::TILES, field);
        let period = |value, field| require_within(value, limits::PERIOD, field);
        match self.does {
            Deed::Shoot(volley) => volley.check(),
            Deed::Sweep { reach, arc } => tiles(reach, "reach").and(require_within(arc, 1.0..=350.0, "arc")),
            Deed::Beam { reach, width } => tiles(reach, "reach").and(tiles(width, "width")),
            Deed::Blast { radius, push } => {
                tiles(radius, "radius").and(require_within(push, -10.0..=10.0, "push"))
            }
            Deed::Drop { radius } | Deed::Repel { radius } => tiles(radius, "radius"),
            Deed::Chain { jumps } => require_within(jumps, limits::COUNT, "jumps"),
            Deed::Pool { radius, seconds } | Deed::Mine { radius, seconds } => {
                tiles(radius, "radius").and(period(seconds, "seconds"))
            }
            Deed::Turret { reload, seconds } => period(reload, "reload").and(period(seconds, "seconds")),
            Deed::Pet { reload } => period(reload, "reload"),
            Deed::Heal { health } => require_within(health, limits::HEALTH, "health"),
            Deed::Frenzy { seconds } => period(seconds, "seconds"),
            Deed::Treasure { coins } => require_within(coins, 1..=100, "coins"),
            Deed::Bubble | Deed::Refresh | Deed::Unleash => Ok(()),
        }
    }
}

impl Volley {
    fn check(&self) -> Result<(), Fault> {
        require_within(self.count, limits::COUNT, "count")?;
        require_within(self.apart, limits::DEGREES, "apart")?;
        require_within(self.speed, limits::TILES_A_SECOND, "speed")?;
        require_within(self.reach, limits::TILES, "reach")?;
        require_within(self.radius, limits::TILES, "radius")?;
        require_within(self.burst, 0.0..=*limits::TILES.end(), "burst")
    }
}
