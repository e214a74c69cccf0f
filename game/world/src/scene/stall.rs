//! A ware on show, which the hero takes by stopping on it.

use content::{Content, Gift, Id, WareSpec};
use glam::Vec2;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{Booking, Dice, Prize, Scene};

const SPACING: f32 = 2.7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stall {
    pub ware: Id<WareSpec>,
    pub at: Vec2,
    /// From 0 to 1, while the hero stands on it.
    pub resolve: f32,
    usual_price: u32,
}

impl Stall {
    pub const RADIUS: f32 = 0.9;

    /// A merchant has three wares. A shrine has a blessing on each side.
    pub(crate) fn set_out(content: &Content, booking: &Booking, centre: Vec2) -> Vec<Self> {
        let (places, is_sold): (&[f32], _) = match booking.prize {
            Prize::Shop => (&[-1.0, 0.0, 1.0], true),
            Prize::Shrine => (&[-1.0, 1.0], false),
            _ => return Vec::new(),
        };
        let mut stock: Vec<_> =
            content.wares.iter().filter(|(_, spec)| (spec.price > 0) == is_sold).collect();
        stock.shuffle(Dice::new(booking.order.seed, "wares").rng());
        let stall = |(place, (ware, spec)): (&f32, (_, &WareSpec))| Self {
            ware,
            at: centre + Vec2::X * SPACING * *place,
            resolve: 0.0,
            usual_price: booking.order.loot(spec.price),
        };
        places.iter().zip(stock).map(stall).collect()
    }

    pub fn price(&self, scene: &Scene) -> u32 {
        self.usual_price.saturating_mul(scene.prices) / 100
    }

    /// The health that it costs.
    pub(crate) fn toll(&self, content: &Content, scene: &Scene) -> i32 {
        (content.wares[self.ware].toll * scene.hero.attributes.health as f32) as i32
    }

    /// Whether the hero can pay for it and live, and has a use for it.
    pub fn is_within_means(&self, content: &Content, scene: &Scene) -> bool {
        let upgrades = content.wares[self.ware].gifts.iter().any(|gift| matches!(gift, Gift::Upgrade));
        scene.tally.carried >= self.price(scene)
            && scene.hero.health > self.toll(content, scene)
            && (!upgrades || scene.finale.act.is_ahead())
    }
}
