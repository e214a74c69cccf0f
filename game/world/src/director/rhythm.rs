//! The waves of tension that rooms come in, and the choice that their doors offer.

use content::{BiomeSpec, Content, Id, Role, RoomSpec};
use dungeon::{Order, Wish, pick_kind};

use crate::{Booking, Dice, Prize};

/// Build-up, peak, rest; twice over, with different interludes.
const RHYTHM: [Role; 12] = {
    use Role::{Fight, Gauntlet, Peak, Puzzle, Rest, Shop, Treasure};
    [Fight, Fight, Gauntlet, Fight, Peak, Rest, Fight, Puzzle, Fight, Treasure, Peak, Shop]
};
const VAULT: [Role; 2] = [Role::Treasure, Role::Fight];
const CHANCE_OF_TWO_DOORS: f32 = 0.75;
const CHANCE_OF_A_HEART: f32 = 0.4;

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

/// A room of the usual size for its role. `history` runs from the room before it backwards.
pub(super) fn draft(content: &Content, wish: Wish, history: &[Id<RoomSpec>], dice: &mut Dice) -> Booking {
    let Wish { role, depth, .. } = wish;
    let kind = pick_kind(content, wish, history, dice.rng());
    let leads_to_rest = role == Role::Peak;
    let exits =
        if role != Role::Terminus && !leads_to_rest && dice.chance(CHANCE_OF_TWO_DOORS) { 2 } else { 1 };
    let order = Order { kind, depth, strength: 1.0, waves: waves_of(role)[1], exits, seed: dice.seed() };
    let may_heal = matches!(role, Role::Fight | Role::Peak | Role::Gauntlet);
    let prize = if may_heal && dice.chance(CHANCE_OF_A_HEART) { Prize::Heart } else { Prize::usual(role) };
    Booking { order, role, prize }
}

/// The other door: a room that takes about as long, with a greater risk for a better prize.
///
/// Only with `time_to_spare` may it take longer.
pub(super) fn alternative(
    content: &Content,
    main: &Booking,
    history: &[Id<RoomSpec>],
    time_to_spare: bool,
    dice: &mut Dice,
) -> Option<Booking> {
    let (role, waves) = match main.prize {
        Prize::Boss | Prize::Shrine | Prize::Shop | Prize::Guardian => return None,
        // For those who would rather run than think.
        Prize::Puzzle => (Role::Gauntlet, 1),
        _ => (main.role, main.order.waves),
    };
    let wish = Wish { role, biome: content.biome_of(main.order.kind), depth: main.order.depth };
    let mut history = history.to_vec();
    history.insert(history.len().min(1), main.order.kind);
    let other = draft(content, wish, &history, dice);
    let buff = dice.pick(content.buffs.iter()).map(|(kind, _)| Prize::Buff(kind));
    let is_ambush = content.rooms[other.order.kind].ambush;
    let prizes = [
        buff,
        Some(Prize::Elite),
        Some(Prize::Flawless),
        (!is_ambush && role != Role::Gauntlet).then_some(Prize::Sprint),
        time_to_spare.then_some(Prize::Horde),
    ];
    let prize = dice.pick(prizes.into_iter()).flatten().unwrap_or(Prize::Elite);
    let waves = waves + u8::from(prize == Prize::Horde);
    let order = Order { strength: main.order.strength, waves, ..other.order };
    (history.first() != Some(&order.kind)).then_some(Booking { order, prize, ..other })
}

pub(crate) fn first_booking(
    content: &Content,
    biome: Id<BiomeSpec>,
    number: u32,
    dice: &mut Dice,
) -> Booking {
    let wish = Wish { role: Role::Fight, biome, depth: number - 1 };
    Booking { prize: Prize::Coins, ..draft(content, wish, &[], dice) }
}
