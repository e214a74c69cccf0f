//! Monsters and their attacks. Lengths are tiles, times seconds and angles degrees.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::{Attributes, Content, Placement, limits};

/// `assets/monsters/*.toml`
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterSpec {
    pub model: String,
    /// How much larger than its model it is drawn.
    #[serde(default = "one")]
    pub scale: f32,
    pub radius: f32,
    /// `assets/scripts/NAME.rhai`
    pub script: String,
    pub attributes: Attributes,
    /// Passes over traps and low props.
    #[serde(default)]
    pub flies: bool,
    /// Carries a shield that takes most of a light hit from the front.
    #[serde(default)]
    pub shielded: bool,
    /// Two of these are left when it dies.
    pub splits_into: Option<String>,
    /// Where in a room it likes to start.
    #[serde(default)]
    pub placement: Placement,
    #[serde(default)]
    pub attacks: BTreeMap<String, AttackSpec>,
    pub boss: Option<BossSpec>,
}

/// What makes a monster a final boss.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossSpec {
    /// The rounds of the stand-off, which repeat in this order.
    pub stalls: Vec<Stall>,
}

/// Something that the boss raises, and the hero can fight, while the stop is not yet there.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Stall {
    /// Plates on the boss itself.
    Armour,
    /// A dome that holds while any of these monsters stands.
    Wards { monsters: Vec<String> },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackSpec {
    /// How long the telegraph shows.
    pub windup: f32,
    /// How long the monster is open afterwards.
    pub recover: f32,
    #[serde(default)]
    pub damage: f32,
    pub effect: Effect,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Jumps up to `reach` towards the hero and lands in a circle.
    Leap {
        reach: f32,
        radius: f32,
    },
    /// Throws bombs, each landing `interval` after the last, whatever becomes of the thrower.
    Lob {
        aims: Vec<Aim>,
        radius: f32,
        interval: f32,
    },
    /// Strikes `count` wedges, `apart` from each other, centred on the hero.
    Sweep {
        reach: f32,
        arc: f32,
        count: u8,
        apart: f32,
    },
    /// Runs down a lane, and is dazed for `daze` if it ends in a wall.
    Charge {
        reach: f32,
        speed: f32,
        daze: f32,
    },
    /// Fires `count` shots, `apart` from each other, centred on the hero.
    Shoot {
        model: String,
        speed: f32,
        count: u8,
        apart: f32,
    },
    /// Fires shots all round, in `ripples` that are `interval` apart.
    Ring {
        model: String,
        speed: f32,
        count: u8,
        ripples: u8,
        interval: f32,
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

/// Where a bomb is thrown.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    AtHero,
    /// Where the hero will be if they keep going.
    Ahead,
    /// Somewhere around the hero.
    Nearby,
}

fn one() -> f32 {
    1.0
}

impl MonsterSpec {
    pub fn script_path(&self) -> String {
        format!("scripts/{}.rhai", self.script)
    }

    /// The attack at this place in the order of their names.
    pub fn attack(&self, index: u8) -> Option<(&str, &AttackSpec)> {
        self.attacks.iter().nth(index.into()).map(|(name, attack)| (name.as_str(), attack))
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.attributes.check()?;
        require_within(self.scale, 0.1..=10.0, "scale")?;
        require_within(self.radius, 0.1..=3.0, "radius")?;
        require(content.pack.text(&self.script_path()).is_ok(), "script", "name a file in scripts/")?;
        self.placement.check(content)?;
        if let Some(name) = &self.splits_into {
            let half = content.monsters.find(name)?;
            require(half.splits_into.is_none(), "splits_into", "name a monster that does not split")?;
        }
        require_within(self.attacks.len(), 0..=u8::MAX.into(), "attacks")?;
        self.attacks.values().try_for_each(|attack| attack.check(content))?;
        if let Some(boss) = &self.boss {
            require(!boss.stalls.is_empty(), "stalls", "hold at least one round")?;
            for stall in &boss.stalls {
                if let Stall::Wards { monsters } = stall {
                    require(!monsters.is_empty(), "monsters", "name at least one monster")?;
                    monsters.iter().try_for_each(|name| content.monsters.find(name).map(drop))?;
                }
            }
        }
        Ok(())
    }
}

impl AttackSpec {
    fn check(&self, content: &Content) -> Result<(), Fault> {
        require_within(self.windup, limits::WINDUP, "windup")?;
        require_within(self.recover, limits::SECONDS, "recover")?;
        require_within(self.damage, limits::DAMAGE, "damage")?;
        match self.effect {
            Effect::Leap { reach, radius } => {
                require_within(reach, limits::TILES, "reach")?;
                require_within(radius, limits::TILES, "radius")
            }
            Effect::Lob { radius, interval, .. } => {
                require_within(radius, limits::TILES, "radius")?;
                require_within(interval, limits::SECONDS, "interval")
            }
            Effect::Sweep { reach, arc, count, apart } => {
                require_within(reach, limits::TILES, "reach")?;
                require_within(arc, limits::DEGREES, "arc")?;
                require_within(count, limits::COUNT, "count")?;
                require_within(apart, limits::DEGREES, "apart")
            }
            Effect::Charge { reach, speed, daze } => {
                require_within(reach, limits::TILES, "reach")?;
                require_within(speed, limits::TILES_A_SECOND, "speed")?;
                require_within(daze, limits::SECONDS, "daze")
            }
            Effect::Shoot { speed, count, apart, .. } => {
                require_within(speed, limits::TILES_A_SECOND, "speed")?;
                require_within(count, limits::COUNT, "count")?;
                require_within(apart, limits::DEGREES, "apart")
            }
            Effect::Ring { speed, count, ripples, interval, .. } => {
                require_within(speed, limits::TILES_A_SECOND, "speed")?;
                require_within(count, limits::COUNT, "count")?;
                require_within(ripples, limits::COUNT, "ripples")?;
                require_within(interval, limits::SECONDS, "interval")
            }
            Effect::Summon { ref monster, count } => {
                content.monsters.find(monster)?;
                require_within(count, limits::COUNT, "count")
            }
            Effect::Mend { radius, share } => {
                require_within(radius, limits::TILES, "radius")?;
                require_within(share, 0.0..=1.0, "share")
            }
        }
    }
}
