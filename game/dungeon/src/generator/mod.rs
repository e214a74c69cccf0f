//! From an order to a room: outline, doors, traps, props, loot and monsters, in that order.

mod around;
mod companions;
mod furnisher;
mod loot;
mod monsters;
mod outline;
mod traps;

use content::{Content, Id, Motif, Role, RoomSpec};
use glam::{IVec2, Vec2, vec2};
use rand::SeedableRng;
use rand_pcg::Pcg32;

pub use self::around::furnish_around;
use self::furnisher::Furnisher;
pub use self::monsters::GRACE;
pub use self::outline::bare;
use crate::dice::Dice;
use crate::placer::{Band, Site};
use crate::{Layout, Order, Shape};

/// How often a room is drawn before one that lacks some minimum count has to do.
const DRAFTS: u32 = 12;
/// What an exit's arch takes up, across and into the room.
const ARCH: Vec2 = vec2(3.1, 0.9);
/// The mouth of the tunnel that the boss comes out of.
const TUNNEL: Vec2 = vec2(6.8, 0.9);
/// The free floor inside each door.
const LANDING: Vec2 = vec2(2.6, 2.2);
/// The free floor around the reward.
const CENTRE_RADIUS: f32 = 1.3;
/// The free floor for a puzzle's plates, and for a row of wares.
const PUZZLE_COURT: Vec2 = vec2(6.8, 6.4);
const WARES_COURT: Vec2 = vec2(7.2, 2.6);
const COMPASS_RADIUS: f32 = 2.2;
/// Enough to shift a prop by a couple of tiles, too little to put a barrel in mid-floor.
const REGRET: f32 = 2.5;
/// The floor that each prop has in a well-furnished room.
const TILES_PER_PROP: f32 = 4.0;
/// A hall has less wall for its floor than a room, so what stands free must make up the numbers.
const HALL_SURPLUS: i32 = 3;

/// The same order gives the same room on every platform.
pub fn generate(content: &Content, order: &Order) -> Layout {
    let mut rng = Pcg32::seed_from_u64(order.seed);
    let mut drafts = 1;
    loop {
        let (layout, complete) = draft(content, order, &mut rng);
        if complete || drafts == DRAFTS {
            return layout;
        }
        drafts += 1;
    }
}

/// Also tells whether every minimum count was met.
fn draft(content: &Content, order: &Order, rng: &mut Pcg32) -> (Layout, bool) {
    let room = &content.rooms[order.kind];
    let mut site = Site::new(outline::draw(content, order, rng));
    reserve_doors_and_centre(&mut site, room);
    let mut complete = traps::lay(&mut site, content, room, order.depth, rng);
    reserve_aisle(&mut site, room);
    let mut furnisher = Furnisher { content, site: &mut site, rng, regret: REGRET };
    for rule in content.furnishing(order.kind) {
        let wanted = if rule.fill { rule.count.max } else { furnisher.rng.roll(rule.count) };
        complete &= furnisher.follow(rule, wanted, rule.count.max) >= rule.count.min;
    }
    complete &= loot::hide(&mut site, content, order, rng);
    complete &= monsters::muster(&mut site, content, order, rng);
    (site.layout, complete)
}

fn reserve_doors_and_centre(site: &mut Site, room: &RoomSpec) {
    let Site { layout, claims, .. } = site;
    // Centred on the wall line, half of each block lies in the room.
    let inside = |door, size: Vec2| Shape::block(door, size * vec2(1.0, 2.0));
    for &door in layout.exits.iter().chain([&layout.entrance]) {
        claims.add(inside(door, ARCH), Band::EVERYTHING);
        claims.add(inside(door, LANDING), Band::TRAP);
    }
    if room.role == Role::Terminus {
        claims.add(inside(vec2(layout.entrance.x, 0.0), TUNNEL), Band::EVERYTHING);
    }
    claims.add(Shape::disc(layout.centre, CENTRE_RADIUS), Band::EVERYTHING);
    match room.role {
        Role::Puzzle => claims.add(Shape::block(layout.centre, PUZZLE_COURT), Band::TRAP),
        Role::Shop | Role::Rest => claims.add(Shape::block(layout.centre, WARES_COURT), Band::TRAP),
        _ => {}
    }
    if room.look.motif == Motif::Compass {
        claims.add(Shape::disc(layout.centre, COMPASS_RADIUS), Band::RUG);
    }
}

fn reserve_aisle(site: &mut Site, room: &RoomSpec) {
    if room.aisle > 0.0 {
        let size = site.layout.size.as_vec2();
        site.claims.add(Shape::block(size / 2.0, vec2(room.aisle, size.y)), Band::WALKWAY);
    }
}

/// Furnishes one square hall, as large as it takes, with this many props by a room type's rules.
///
/// No camera could show it: it measures how the placer scales. It holds fewer props than asked if
/// the type's rules want more wall than the hall has.
pub fn furnish_hall(content: &Content, kind: Id<RoomSpec>, props: u16, seed: u64) -> Layout {
    let side = (f32::from(props) * TILES_PER_PROP).sqrt().ceil() as i32;
    let layout = bare(content.rooms.name(kind), seed, IVec2::splat(side.max(1)));
    let (mut site, mut rng) = (Site::new(layout), Pcg32::seed_from_u64(seed));
    let mut furnisher = Furnisher { content, site: &mut site, rng: &mut rng, regret: f32::INFINITY };
    let room = &content.rooms[kind];
    let rooms = side * side / (room.width.max * room.length.max) + 1;
    for rule in &room.props {
        let missing = i32::from(props) - furnisher.site.layout.props.len() as i32;
        let wanted = missing.min(rule.count.max * rooms * HALL_SURPLUS);
        furnisher.follow(rule, wanted, wanted);
    }
    site.layout.props.truncate(props.into());
    site.layout
}
