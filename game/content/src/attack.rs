//! What monsters can do. Lengths are tiles, times seconds and angles degrees.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::{Content, limits};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AttackSpec {
    /// How long the telegraph shows.
    pub windup: f32,
    /// How long the monster is open afterwards.
    #[serde(default)]
    pub recover: f32,
    #[serde(default)]
    pub damage: f32,
    pub effect: Effect,
    /// What stays on the floor that it struck.
    pub leaves: Option<Residue>,
    /// A hero who is hurt is dragged to the attacker.
    #[serde(default)]
    pub drags: bool,
    /// The share of the unbanked loot that a hero who is hurt loses, until the thief is killed.
    #[serde(default)]
    pub steals: f32,
    /// It hurts other monsters on the floor that it strikes, too.
    #[serde(default)]
    pub reckless: bool,
    /// A common monster is gone once it has struck, and all that it carried with it.
    #[serde(default)]
    pub last: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Goes up to `reach` towards its aim, and strikes a circle there.
    Leap {
        reach: f32,
        radius: f32,
        #[serde(default)]
        by: Travel,
        #[serde(default)]
        aim: Aim,
    },
    /// Throws bombs, each landing `interval` after the last, whatever becomes of the thrower.
    Lob {
        model: String,
        aims: Vec<Aim>,
        radius: f32,
        interval: f32,
    },
    /// Strikes `count` wedges, `apart` from each other and centred on the hero, `interval` after each other.
    Sweep {
        reach: f32,
        arc: f32,
        count: u8,
        apart: f32,
        #[serde(default)]
        interval: f32,
    },
    /// Runs down a lane, and is dazed for `daze` if it ends in a wall.
    Charge {
        reach: f32,
        speed: f32,
        daze: f32,
    },
    /// Strikes all round itself from `hollow` out to `radius`, in `waves` that spread `interval` apart.
    Nova {
        radius: f32,
        #[serde(default)]
        hollow: f32,
        #[serde(default = "once")]
        waves: u8,
        #[serde(default)]
        interval: f32,
    },
    /// Cracks the floor in `count` lines, `apart` from each other: circles that burst `interval` apart.
    Fissure {
        reach: f32,
        radius: f32,
        interval: f32,
        count: u8,
        apart: f32,
    },
    /// Strikes `count` strips from wall to wall, `spacing` apart about the hero and `interval` after each other.
    Stripes {
        count: u8,
        width: f32,
        spacing: f32,
        interval: f32,
        across: bool,
    },
    /// Fires `count` shots, `apart` from each other, centred on the hero.
    Shoot {
        model: String,
        speed: f32,
        count: u8,
        apart: f32,
        /// Times the usual.
        #[serde(default = "usual")]
        size: f32,
        #[serde(default)]
        flight: Flight,
    },
    /// Fires a rank of `count` shots abreast, with a `gap` of so many missing somewhere off the middle.
    Rank {
        model: String,
        speed: f32,
        count: u8,
        gap: u8,
    },
    /// Fires shots all round, in `ripples` that are `interval` apart.
    Ring {
        model: String,
        speed: f32,
        count: u8,
        ripples: u8,
        interval: f32,
        /// How far each ripple is turned from the last, as a share of the gap between two shots.
        #[serde(default = "half")]
        twist: f32,
    },
    /// Swings `count` evenly spread beams through `arc` in `seconds`, across the hero. Cover stops them.
    Beam {
        arc: f32,
        seconds: f32,
        count: u8,
    },
    /// Holds a live wire to another monster, wherever the two go.
    Tether {
        seconds: f32,
    },
    /// Blows the hero away at `speed`, in a wedge.
    Gust {
        reach: f32,
        arc: f32,
        speed: f32,
        seconds: f32,
    },
    /// Draws the hero in at `speed`, from all round.
    Pull {
        radius: f32,
        speed: f32,
        seconds: f32,
    },
    Summon {
        monster: String,
        count: u8,
    },
    /// Gives the monsters within `radius` back this share of their health.
    Mend {
        radius: f32,
        share: f32,
    },
}

/// Where a bomb is thrown, or a leap ends.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    #[default]
    AtHero,
    /// Where the hero will be if they keep going.
    Ahead,
    /// Somewhere around the hero.
    Nearby,
    /// On the hero's far side.
    Behind,
    /// Somewhere near the head of the room.
    Home,
}

/// How a leap gets there. It can be hurt on the way only if it jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Travel {
    #[default]
    Jump,
    Burrow,
    Blink,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Flight {
    #[default]
    Straight,
    /// Turns after the hero, until it tires.
    Homing,
    /// Slows, and comes back the way that it went.
    Boomerang,
    /// Glances off three walls.
    Bouncing,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Residue {
    pub kind: Spill,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Spill {
    /// Hurts half as much as the attack.
    Scalding,
    /// Halves the hero's speed.
    Sticky,
    /// Strikes again, wider, once the hero treads on it or its time is up.
    Mine,
}

fn once() -> u8 {
    1
}

fn usual() -> f32 {
    1.0
}

fn half() -> f32 {
    0.5
}

impl Effect {
    /// The model of what it fires or throws.
    pub fn model(&self) -> Option<&String> {
        match self {
            Self::Lob { model, .. }
            | Self::Shoot { model, .. }
            | Self::Rank { model, .. }
            | Self::Ring { model, .. } => Some(model),
            _ => None,
        }
    }

    /// Whether all of its mark is hit at once.
    pub fn strikes_floor(&self) -> bool {
        use Effect::{Fissure, Leap, Lob, Nova, Stripes, Sweep};
        matches!(
            self,
            Leap { .. } | Lob { .. } | Sweep { .. } | Nova { .. } | Fissure { .. } | Stripes { .. }
        )
    }

    fn check(&self, content: &Content) -> Result<(), Fault> {
        let tiles = |value, field| require_within(value, limits::TILES, field);
        let time = |value, field| require_within(value, limits::SECONDS, field);
        let angle = |value, field| require_within(value, limits::DEGREES, field);
        let number = |value, field| require_within(value, limits::COUNT, field);
        let pace = |value| require_within(value, limits::TILES_A_SECOND, "speed");
        let lasting = |value| require_within(value, limits::PERIOD, "seconds");
        match *self {
            Self::Leap { reach, radius, .. } => tiles(reach, "reach").and(tiles(radius, "radius")),
            Self::Lob { ref aims, radius, interval, .. } => number(aims.len().min(255) as u8, "aims")
                .and(tiles(radius, "radius"))
                .and(time(interval, "interval")),
            Self::Sweep { reach, arc, count, apart, interval } => tiles(reach, "reach")
                .and(angle(arc, "arc"))
                .and(number(count, "count"))
                .and(angle(apart, "apart"))
                .and(time(interval, "interval")),
            Self::Charge { reach, speed, daze } => {
                tiles(reach, "reach").and(pace(speed)).and(time(daze, "daze"))
            }
            Self::Nova { radius, hollow, waves, interval } => tiles(radius, "radius")
                .and(require_within(hollow, 0.0..=radius, "hollow"))
                .and(number(waves, "waves"))
                .and(time(interval, "interval")),
            Self::Fissure { reach, radius, interval, count, apart } => tiles(reach, "reach")
                .and(require_within(radius, 0.5..=5.0, "radius"))
                .and(time(interval, "interval"))
                .and(require_within(count, 1..=8, "count"))
                .and(angle(apart, "apart")),
            Self::Stripes { count, width, spacing, interval, .. } => number(count, "count")
                .and(tiles(width, "width"))
                .and(tiles(spacing, "spacing"))
                .and(time(interval, "interval")),
            Self::Shoot { speed, count, apart, size, .. } => pace(speed)
                .and(number(count, "count"))
                .and(angle(apart, "apart"))
                .and(require_within(size, 0.5..=6.0, "size")),
            Self::Rank { speed, count, gap, .. } => pace(speed).and(number(count, "count")).and(require(
                gap > 0 && gap < count / 2,
                "gap",
                "be at least 1, and under half of `count`",
            )),
            Self::Ring { speed, count, ripples, interval, twist, .. } => pace(speed)
                .and(number(count, "count"))
                .and(number(ripples, "ripples"))
                .and(time(interval, "interval"))
                .and(require_within(twist, -1.0..=1.0, "twist")),
            Self::Beam { arc, seconds, count } => {
                angle(arc, "arc").and(lasting(seconds)).and(number(count, "count"))
            }
            Self::Tether { seconds } => lasting(seconds),
            Self::Gust { reach, arc, speed, seconds } => {
                tiles(reach, "reach").and(angle(arc, "arc")).and(pace(speed)).and(lasting(seconds))
            }
            Self::Pull { radius, speed, seconds } => {
                tiles(radius, "radius").and(pace(speed)).and(lasting(seconds))
            }
            Self::Summon { ref monster, count } => content.monsters.find(monster).and(number(count, "count")),
            Self::Mend { radius, share } => {
                tiles(radius, "radius").and(require_within(share, 0.0..=1.0, "share"))
            }
        }
    }
}

impl AttackSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require_within(self.windup, limits::WINDUP, "windup")?;
        require_within(self.recover, limits::SECONDS, "recover")?;
        require_within(self.damage, limits::DAMAGE, "damage")?;
        require_within(self.steals, 0.0..=1.0, "steals")?;
        self.leaves.iter().try_for_each(|left| require_within(left.seconds, limits::PERIOD, "seconds"))?;
        self.effect.check(content)
    }
}
