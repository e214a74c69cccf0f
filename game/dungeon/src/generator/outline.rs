//! A room's size, shape, doors and centre.

use content::{Content, Outline, Role, Span, TWO_EXIT_WIDTH};
use glam::{IVec2, Vec2, ivec2, vec2};
use rand::Rng;

use super::COMPASS_RADIUS;
use crate::dice::Dice;
use crate::{Cut, Layout, Order};

/// The length of wall that one door takes, with a torch on each side.
const ONE_DOOR_WIDTH: i32 = 5;
/// Blocks that stand out from the side walls keep this far from both doors.
const DOOR_ROOM: i32 = 3;
/// In a fight or a gauntlet that was ordered with one exit.
const CHANCE_OF_A_SECRET: f32 = 0.4;

pub(super) fn draw(content: &Content, order: &Order, rng: &mut impl Rng) -> Layout {
    let room = &content.rooms[order.kind];
    let exits = order.exits.min(if room.role == Role::Terminus { 1 } else { 2 });
    let may_hide = exits == 1 && matches!(room.role, Role::Fight | Role::Gauntlet);
    let secret = may_hide && rng.share() < CHANCE_OF_A_SECRET;
    let exits = exits + u8::from(secret);
    let far_wall = if exits == 2 { TWO_EXIT_WIDTH } else { ONE_DOOR_WIDTH };
    let width = rng.roll(Span { min: room.width.min.max(far_wall), ..room.width });
    let size = ivec2(width, rng.roll(room.length));
    let outline = rng.pick(room.outlines.iter().copied()).unwrap_or(Outline::Rectangle);

    let mut layout = bare(content.rooms.name(order.kind), order.seed, size);
    layout.cuts = cuts(outline, size, width - far_wall, rng);
    layout.cuts.retain(|cut| cut.size.x > 0);
    if rng.below(2) == 0 {
        layout.cuts.iter_mut().for_each(|cut| *cut = mirrored(*cut, size));
    }
    layout.exits = place_exits(&layout, exits);
    layout.secret = secret;
    if secret && rng.below(2) == 0 {
        layout.exits.reverse();
    }
    layout.centre = place_centre(&layout, room.centre);
    layout
}

/// An empty rectangle with an entrance.
pub fn bare(kind: &str, seed: u64, size: IVec2) -> Layout {
    Layout {
        kind: kind.to_owned(),
        seed,
        size,
        cuts: Vec::new(),
        entrance: size.as_vec2() * vec2(0.5, 1.0),
        exits: Vec::new(),
        secret: false,
        centre: size.as_vec2() / 2.0,
        props: Vec::new(),
        traps: Vec::new(),
        spawns: Vec::new(),
        painted: None,
    }
}

/// `spare` is how much of the far wall the exits can do without.
fn cuts(outline: Outline, size: IVec2, spare: i32, rng: &mut impl Rng) -> Vec<Cut> {
    let left = |y, width, length| Cut { corner: ivec2(0, y), size: ivec2(width, length) };
    let pair = |cut: Cut| vec![cut, mirrored(cut, size)];
    let far = |width: i32, length| pair(left(0, width.min(spare / 2), length));
    let near = |width, length| pair(left(size.y - length, width, length));
    // How far a block can stand out from each side wall and leave a wide way between.
    let bite = if size.x >= 9 { 2 } else { 1 };
    let length = rng.between(2, size.y / 5 + 1);
    match outline {
        Outline::Rectangle => Vec::new(),
        Outline::CutCorners => [far(1, 1), near(1, 1)].concat(),
        Outline::Ell => vec![left(0, (bite + 2).min(spare), length + 2)],
        Outline::Apse => far(bite, length),
        Outline::Cross => [far(bite, length), near(bite, length)].concat(),
        Outline::Waist => pair(left((size.y - length) / 2, bite, length)),
        Outline::Zigzag => {
            let y = (size.y / 3 - 1).max(DOOR_ROOM);
            vec![left(y, bite + 1, 2), mirrored(left(size.y - y - 2, bite + 1, 2), size)]
        }
        Outline::Island => {
            let width = if size.x % 2 == 0 { 2 } else { 2 * bite - 1 };
            vec![Cut { corner: ivec2((size.x - width) / 2, size.y / 2 - 2), size: ivec2(width, 2) }]
        }
    }
}

fn mirrored(cut: Cut, room: IVec2) -> Cut {
    Cut { corner: ivec2(room.x - cut.corner.x - cut.size.x, cut.corner.y), ..cut }
}

/// Shares the far wall evenly among them.
fn place_exits(layout: &Layout, count: u8) -> Vec<Vec2> {
    let tiles = (0..layout.size.x).filter(|x| layout.is_floor(ivec2(*x, 0)));
    let (from, length) = (tiles.clone().next().unwrap_or(0) as f32, tiles.count() as f32);
    let middle = from + length / 2.0;
    // On a half tile, like the middle of every wall.
    let offset = (length / 2.0).floor() / 2.0;
    match count {
        0 => Vec::new(),
        1 => vec![vec2(middle, 0.0)],
        _ => vec![vec2(middle - offset, 0.0), vec2(middle + offset, 0.0)],
    }
}

/// The point of the middle line that has the most space, up to a mosaic's worth, nearest the wanted one.
fn place_centre(layout: &Layout, share: f32) -> Vec2 {
    let length = layout.size.y as f32;
    let space = |at: Vec2| {
        let to_cuts = layout.cuts.iter().map(|cut| cut.shape().distance(at));
        to_cuts.fold(COMPASS_RADIUS.min(at.y).min(length - at.y), f32::min)
    };
    let merit = |at: Vec2| space(at) * length - (at.y - share * length).abs();
    let line = (0..layout.size.y * 2).map(|half| vec2(layout.entrance.x, half as f32 / 2.0));
    line.max_by(|a, b| merit(*a).total_cmp(&merit(*b))).unwrap_or(layout.centre)
}
