//! What merchants sell and shrines grant.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::{Fault, require, require_within};
use crate::{Content, limits};

/// `assets/wares/*.toml`
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WareSpec {
    pub model: String,
    /// Coins in the first room; depth multiplies them. With none, it is a shrine's blessing.
    #[serde(default)]
    pub price: i32,
    /// The share of full health that it costs.
    #[serde(default)]
    pub toll: f32,
    pub gifts: Vec<Gift>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Gift {
    /// This share of full health.
    Heal {
        share: f32,
    },
    /// Makes the carried loot safe.
    Bank,
    /// Coins in the first room, won at this chance.
    Treasure {
        coins: i32,
        chance: f32,
    },
    Buff {
        buff: String,
        seconds: f32,
    },
    Streak {
        length: u8,
    },
    /// An offer of upgrades, on top of the ride's own.
    Upgrade,
}

impl WareSpec {
    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require_within(self.price, limits::POINTS, "price")?;
        require_within(self.toll, 0.0..=0.9, "toll")?;
        require(!self.gifts.is_empty(), "gifts", "hold at least one gift")?;
        self.gifts.iter().try_for_each(|gift| match *gift {
            Gift::Heal { share } => require_within(share, 0.0..=1.0, "share"),
            Gift::Treasure { coins, chance } => {
                require_within(coins, limits::POINTS, "coins")?;
                require_within(chance, 0.0..=1.0, "chance")
            }
            Gift::Buff { ref buff, seconds } => {
                content.buffs.find(buff)?;
                require_within(seconds, limits::PERIOD, "seconds")
            }
            Gift::Bank | Gift::Streak { .. } | Gift::Upgrade => Ok(()),
        })
    }
}
