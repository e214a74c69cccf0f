//! The player's own rooms, which take the place of generated ones in a ride.

use std::sync::Arc;

use content::Role;
use dungeon::{Boon, Layout, expected_health};
use serde::{Deserialize, Serialize};

use super::Play;
use crate::{Booking, Prize, Way};

/// The chance that a room which one of the player's could stand in for is one of the player's.
const CHANCE: f32 = 0.4;
/// Rooms that lie between one of the player's and the next, and between two visits to the same.
const ROOMS_BETWEEN: u32 = 2;
const ROOMS_BEFORE_A_RETURN: u32 = 10;
/// It is booked only with this many times its own length to go, so that it never crowds the finale.
const HEADROOM: f32 = 3.0;
/// How far its monsters' health is bent towards what the director planned.
const BEND: (f32, f32) = (0.75, 2.5);
/// Its rating is for collecting treasure, but a ride has every monster fought: even when bent, they may
/// have no more than this many times the health that was planned.
const MOST_HEALTH: f32 = 2.0;
/// All of its treasure together is worth no more than this in a ride.
const MOST_TREASURE: u32 = 30;

/// A painted room that bots have timed and rated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnRoom {
    pub layout: Arc<Layout>,
    pub seconds: u32,
    /// It stands in for a peak, and not for an ordinary fight.
    pub is_hard: bool,
}

fn health_of(layout: &Layout) -> f32 {
    layout.spawns.iter().map(|spawn| spawn.attributes.health as f32).sum::<f32>().max(1.0)
}

impl Play<'_> {
    /// The room behind a door: one of the player's, if one suits the booking, or else a new one.
    pub(super) fn way_to(&mut self, booking: Booking) -> Way {
        let Some(index) = self.own_room_for(&booking) else { return Way::build(self.content, booking) };
        self.backstage.visits.retain(|visit| visit.0 != index);
        self.backstage.visits.push((index, booking.order.depth));
        let mut layout = Layout::clone(&self.backstage.setup.rooms[usize::from(index)].layout);
        // It takes on the look of the chapter that it turns up in.
        layout.kind = self.content.rooms.name(booking.order.kind).to_owned();
        let bend = (expected_health(self.content, &booking.order) / health_of(&layout)).clamp(BEND.0, BEND.1);
        for spawn in &mut layout.spawns {
            spawn.attributes.health = ((spawn.attributes.health as f32 * bend) as i32).max(1);
        }
        let mut left = MOST_TREASURE;
        for gift in layout.painted.iter_mut().flat_map(|painted| &mut painted.gifts) {
            if let Boon::Treasure(worth) = &mut gift.boon {
                *worth = left.min(*worth);
                left -= *worth;
            }
        }
        Way { booking, layout: Arc::new(layout) }
    }

    fn own_room_for(&mut self, booking: &Booking) -> Option<u8> {
        let (backstage, depth) = (&mut *self.backstage, booking.order.depth);
        let is_too_soon = |&(index, then): &(u8, u32), own| {
            depth <= then + if index == own { ROOMS_BEFORE_A_RETURN } else { ROOMS_BETWEEN }
        };
        let most_health = MOST_HEALTH * expected_health(self.content, &booking.order);
        let suits = |&(index, room): &(u8, &OwnRoom)| {
            booking.role == if room.is_hard { Role::Peak } else { Role::Fight }
                && matches!(booking.prize, Prize::Coins | Prize::Heart)
                && room.seconds as f32 * HEADROOM < self.trip.soonest_blow()
                && health_of(&room.layout) * BEND.0 <= most_health
                && !backstage.visits.iter().any(|visit| is_too_soon(visit, index))
        };
        let choices: Vec<u8> =
            (0..u8::MAX).zip(&backstage.setup.rooms).filter(suits).map(|own| own.0).collect();
        // A player with no rooms draws no dice, so their runs are everybody's.
        (!choices.is_empty() && backstage.dice.chance(CHANCE))
            .then(|| backstage.dice.pick(choices.into_iter()))?
    }
}
