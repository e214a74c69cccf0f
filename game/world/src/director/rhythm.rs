//! The waves of tension that rooms come in, and the choice that their doors offer.

use content::{Content, Id, Role, RoomSpec};
use dungeon::{Order, pick_kind};

use crate::{Booking, Dice, Prize};

/// Build-up, peak, rest; twice over, with a different interlude.
const RHYTHM: [Role; 12] = {
    use Role::{Fight, Gauntlet, Peak, Rest, Treasure};
    [Fight, Fight, Gauntlet, Fight, Peak, Rest, Fight, Fight, Treasure, Fight, Peak, Rest]
};
const VAULT: [Role; 2] = [Role::Treasure, Role::Fight];
const CHANCE_OF_TWO_DOORS: f32 = 0.75;
const CHANCE_OF_A_HEART: f32 = 0.4;
/// Behind the second door, which otherwise leads to an elite.
const CHANCE_OF_A_BUFF: f32 = 0.5;

/// The role of the room with this number, counted from 1.
pub(super) fn role_of(number: u32, in_vault: bool) -> Role {
    let rhythm: &[Role] = if in_vault { &VAULT } else { &RHYTHM };
    rhythm[(number - 1) as usize % rhythm.len()]
}

/// The fewest, the usual and the most waves.
pub(super) fn waves_of(role: Role) -> [u8; 3] {
    match role {
        Role::Fight | Role::Peak => [1, 2, 3],
        Role::Gauntlet | Role::Treasure => [1, 2, 2],
        Role::Rest | Role::Puzzle | Role::Shop | Role::Secret | Role::Terminus => [0, 0, 0],
    }
}

/// A room of the usual size for its role, whose type is none of `avoid`.
pub(super) fn draft(
    content: &Content,
    role: Role,
    number: u32,
    avoid: &[Id<RoomSpec>],
    dice: &mut Dice,
) -> Booking {
    let depth = number - 1;
    let kind = pick_kind(content, role, depth, avoid, dice.rng());
    let leads_to_rest = role == Role::Peak;
    let exits =
        if role != Role::Terminus && !leads_to_rest && dice.chance(CHANCE_OF_TWO_DOORS) { 2 } else { 1 };
    let order = Order { kind, depth, strength: 1.0, waves: waves_of(role)[1], exits, seed: dice.seed() };
    let prize = match role {
        Role::Terminus => Prize::Boss,
        Role::Rest => Prize::Shrine,
        Role::Treasure => Prize::Coins,
        _ if dice.chance(CHANCE_OF_A_HEART) => Prize::Heart,
        _ => Prize::Coins,
    };
    Booking { order, role, prize }
}

/// The other door: a room that takes about as long, for a bolder prize.
pub(super) fn alternative(
    content: &Content,
    main: &Booking,
    here: Id<RoomSpec>,
    dice: &mut Dice,
) -> Option<Booking> {
    if matches!(main.prize, Prize::Boss | Prize::Shrine | Prize::Guardian) {
        return None;
    }
    let other = draft(content, main.role, main.order.depth + 1, &[here, main.order.kind], dice);
    let buff = dice.pick(content.buffs.iter()).filter(|_| dice.chance(CHANCE_OF_A_BUFF));
    let prize = buff.map_or(Prize::Elite, |(kind, _)| Prize::Buff(kind));
    let order = Order { strength: main.order.strength, waves: main.order.waves, ..other.order };
    (order.kind != here).then_some(Booking { order, prize, ..other })
}

pub(crate) fn first_booking(content: &Content, number: u32, dice: &mut Dice) -> Booking {
    Booking { prize: Prize::Coins, ..draft(content, Role::Fight, number, &[], dice) }
}
