//! How large a level may be. The editor and the reader of other people's levels go by the same figures.

use std::ops::RangeInclusive;

/// Cells each way.
pub const SIDE: RangeInclusive<i32> = 5..=128;
/// Letters in the name of a level, or of a kind.
pub const NAME: usize = 40;
pub const THINGS: usize = 3000;
pub const THINGS_IN_A_CELL: usize = 8;
pub const ENEMIES: usize = 300;
pub const DOORS: usize = 200;
/// Of a file, and of what a link inflates to. The fullest level that can be made is smaller.
pub const FILE_BYTES: usize = 1 << 20;
pub const LINK_LETTERS: usize = 1 << 18;
pub const LEVELS_KEPT: usize = 100;

/// What a ride's camera takes in.
pub const RIDE_WIDTH: RangeInclusive<i32> = 7..=11;
pub const RIDE_LENGTH: RangeInclusive<i32> = 11..=19;
pub const RIDE_ENEMIES: RangeInclusive<usize> = 1..=10;
/// How many of the player's rooms join one ride.
pub const RIDE_ROOMS: usize = 12;

/// What a level has too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Excess {
    #[error("a level holds {THINGS} things at most")]
    Things,
    #[error("a level holds {ENEMIES} enemies at most")]
    Enemies,
    #[error("a level holds {DOORS} doors at most")]
    Doors,
}
