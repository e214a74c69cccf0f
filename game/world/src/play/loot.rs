//! Loot: dropped, drawn to the hero, and collected.

use content::{BuffSpec, Id};
use dungeon::Layer;
use glam::Vec2;

use super::Play;
use crate::space::WIDEST_BODY;
use crate::{
    Body, Event, Loot, Modifier, ModifierSource, Monster, Pickup, Prize, RoomState, Space, Timer, towards,
};

const BOUNCE_SECONDS: f32 = 0.55;
const BOUNCE_SPEED: (f32, f32) = (1.2, 3.6);
const MAGNET_RANGE: f32 = 2.2;
const MAGNET_SPEED: f32 = 14.0;
const MOST_COINS: u32 = 5;
const GEM_WORTH: u32 = 10;
const HEART_SHARE: f32 = 0.15;
const SHRINE_SHARE: f32 = 0.4;
/// The chance of a heart from a monster grows with the hero's need, up to this.
const HEART_CHANCE: f32 = 0.16;
/// How far before the wares a merchant sets out something on the house.
const WELCOME: f32 = 3.4;
const PRIZE_COINS: u32 = 12;
pub(super) const CHEST_WORTH: u32 = 34;

impl Loot {
    fn radius(self) -> f32 {
        match self {
            Self::Shrine => 0.9,
            Self::Chest(_) => 0.7,
            Self::Heart | Self::Buff(_) | Self::Card => 0.5,
            Self::Coin(_) | Self::Gem(_) => 0.2,
        }
    }
}

impl Play<'_> {
    /// Sets loot down on the nearest floor that the hero can reach.
    pub(super) fn put(&mut self, loot: Loot, at: Vec2) {
        let dice = &mut self.backstage.dice;
        let (at, velocity) = if loot.is_light() {
            (at, dice.direction() * dice.between(BOUNCE_SPEED.0, BOUNCE_SPEED.1))
        } else {
            (self.space.terrain.nearest_open(Layer::Ground, at, WIDEST_BODY), Vec2::ZERO)
        };
        let (body, bounce) = (Body::new(at, Vec2::Y, loot.radius()), Timer::new(BOUNCE_SECONDS));
        self.scene.pickups.push(Pickup { id: self.backstage.next_id(), loot, body, bounce, velocity });
    }

    /// As a few gems and a handful of coins, however much it is.
    pub(super) fn scatter(&mut self, worth: u32, at: Vec2) {
        let gems = (worth / (2 * GEM_WORTH)).min(MOST_COINS);
        let rest = worth - gems * GEM_WORTH;
        let coins = rest.min(MOST_COINS + gems);
        for _ in 0..gems {
            self.put(Loot::Gem(GEM_WORTH), at);
        }
        for coin in 0..coins {
            self.put(Loot::Coin(rest / coins + u32::from(coin < rest % coins)), at);
        }
    }

    pub(super) fn drop_loot(&mut self, monster: &Monster) {
        self.scatter(monster.loot, monster.body.at);
        let need = 1.0 - self.scene.hero.health_share();
        if monster.loot > 0 && self.backstage.dice.chance(HEART_CHANCE * need) {
            self.put(Loot::Heart, monster.body.at);
        }
    }

    pub(super) fn smash(&mut self, index: u16) {
        let room = &mut self.scene.room;
        let prop = &room.layout.props[usize::from(index)];
        let (at, worth) = (prop.at, prop.loot);
        room.smashed.push(index);
        *self.space = Space::new(self.content, room);
        self.events.push(Event::Smashed { prop: index, at });
        self.scatter(worth, at);
    }

    pub(super) fn give_prize(&mut self) {
        if std::mem::replace(&mut self.backstage.prize_given, true) {
            return;
        }
        let at = self.scene.room.layout.centre;
        // A boss who breaks in routs the monsters, and so wins the hero no dare.
        let has_dared = self.scene.room.dare.take().is_some() && self.scene.room.waves_come != u8::MAX;
        match self.scene.room.booking.prize {
            Prize::Coins => self.scatter(PRIZE_COINS, at),
            Prize::Heart => self.put(Loot::Heart, at),
            Prize::Buff(kind) => self.put(Loot::Buff(kind), at),
            Prize::Elite => self.put(Loot::Chest(CHEST_WORTH), at),
            Prize::Guardian | Prize::Secret => self.put(Loot::Chest(2 * CHEST_WORTH), at),
            Prize::Flawless | Prize::Sprint if has_dared => self.put(Loot::Chest(2 * CHEST_WORTH), at),
            Prize::Horde => self.put(Loot::Card, at),
            Prize::Shop => self.put(Loot::Heart, at + Vec2::Y * WELCOME),
            Prize::Shrine => self.put(Loot::Shrine, at),
            Prize::Flawless | Prize::Sprint | Prize::Puzzle | Prize::Boss => {}
        }
    }

    pub(super) fn move_pickups(&mut self) {
        let (hero, is_calm) = (self.scene.hero.body, self.scene.room.state != RoomState::Fighting);
        for pickup in &mut self.scene.pickups {
            let body = &mut pickup.body;
            if pickup.bounce.is_running() {
                pickup.bounce.advance(self.dt);
                let step = pickup.velocity * (1.0 - pickup.bounce.progress()) * 2.0 * self.dt;
                body.at = self.space.terrain.slide(Layer::Walls, body.at, step, body.radius.min(0.2));
            } else if pickup.loot.is_light() && (is_calm || body.gap(&hero) < MAGNET_RANGE) {
                body.at += towards(body.at, hero.at) * MAGNET_SPEED * self.dt;
            }
        }
        let is_alive = self.scene.hero.health > 0;
        let is_taken =
            |pickup: &Pickup| is_alive && !pickup.bounce.is_running() && pickup.body.gap(&hero) < 0.0;
        while let Some(index) = self.scene.pickups.iter().position(is_taken) {
            let pickup = self.scene.pickups.remove(index);
            self.collect(pickup);
        }
    }

    fn collect(&mut self, Pickup { loot, body, .. }: Pickup) {
        self.events.push(Event::Pickup { loot, at: body.at });
        let full_health = self.scene.hero.attributes.health as f32;
        match loot {
            Loot::Coin(worth) | Loot::Gem(worth) => self.pocket(worth),
            Loot::Chest(worth) => self.scatter(worth, body.at),
            Loot::Heart => self.heal((full_health * HEART_SHARE) as i32),
            Loot::Buff(kind) => self.give_buff(kind, self.content.buffs[kind].seconds),
            Loot::Shrine => {
                self.heal((full_health * SHRINE_SHARE) as i32);
                self.bank();
                self.close_shrine();
            }
            Loot::Card => self.give_card(),
        }
    }

    pub(super) fn give_buff(&mut self, kind: Id<BuffSpec>, seconds: f32) {
        let buff = &self.content.buffs[kind];
        let (source, timer) = (ModifierSource::Buff(kind), Timer::new(seconds));
        self.modify_hero(Modifier { source, attribute: buff.attribute, amount: buff.amount, timer });
    }

    /// By way of the withheld cards, which come up only when they keep nobody from the last blow.
    pub(super) fn give_card(&mut self) {
        if self.scene.offer.is_empty() && self.backstage.withheld.is_empty() {
            self.deal();
            self.withhold_offer();
        }
    }

    fn pocket(&mut self, worth: u32) {
        self.scene.tally.carried += worth;
    }

    pub(super) fn bank(&mut self) {
        let tally = &mut self.scene.tally;
        tally.banked += std::mem::take(&mut tally.carried);
    }

    /// Treasure that was won is never left behind for want of time to pick it up.
    pub(super) fn sweep_up_treasure(&mut self) {
        let treasure = self.scene.pickups.extract_if(.., |pickup| pickup.loot.treasure() > 0);
        let worth = treasure.map(|pickup| pickup.loot.treasure()).sum();
        self.pocket(worth);
    }
}
