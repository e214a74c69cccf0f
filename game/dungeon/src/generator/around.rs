//! Furnishes a painted room, around what its author has put down.

use content::{Container, Content, Id, Mount, RoomSpec, WallKind};
use glam::{IVec2, Vec2};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::furnisher::Furnisher;
use super::{ARCH, REGRET};
use crate::dice::Dice;
use crate::grid::Window;
use crate::placer::{Band, Claims, LANE, Lanes, Site};
use crate::{Layout, Prop, Shape, Wall};

/// The free floor around the start, a door, a monster or a gift.
const ELBOW_ROOM: f32 = 0.9;
/// Claims may touch, and a prop that touched a lane's edge would close it.
const LEEWAY: f32 = 0.05;

/// The props that the room type's rules add. Nothing solid goes where it could bar a way.
pub fn furnish_around(content: &Content, kind: Id<RoomSpec>, layout: &Layout, seed: u64) -> Vec<Prop> {
    let (mut site, mut rng) = (Site::new(layout.clone()), Pcg32::seed_from_u64(seed));
    reserve(&mut site, content, layout);
    let floor = tiles(layout.size).filter(|&tile| layout.is_floor(tile)).count() as f32;
    let room = &content.rooms[kind];
    let rooms = floor / (room.width.mean() * room.length.mean());
    // Only the outermost walls are tall enough to hang things on, however much floor there is.
    let far_wall: f32 = site.walls.iter().filter(|wall| wall.kind == WallKind::Far).map(Wall::length).sum();
    let walls = rooms.min(far_wall / room.width.mean());
    let mut furnisher = Furnisher { content, site: &mut site, rng: &mut rng, regret: REGRET };
    for rule in content.furnishing(kind) {
        // A chest that cannot be opened would pass for treasure.
        let Some(spec) = content.props.get(&rule.prop).filter(|spec| spec.container != Container::Opens)
        else {
            continue;
        };
        let each = if rule.fill { rule.count.max } else { furnisher.rng.roll(rule.count) };
        let wanted = (each as f32 * if spec.mount == Mount::Wall { walls } else { rooms }).ceil() as i32;
        furnisher.follow(rule, wanted, wanted + 1);
    }
    site.layout.props.split_off(layout.props.len())
}

fn tiles(size: IVec2) -> impl Iterator<Item = IVec2> {
    Window { min: IVec2::ZERO, max: size - 1 }.cells()
}

fn reserve(site: &mut Site, content: &Content, layout: &Layout) {
    let Site { claims, lanes, .. } = site;
    for prop in &layout.props {
        let Some(spec) = content.props.get(&prop.kind) else { continue };
        claims.add(prop.shape(spec), if spec.mount == Mount::Flat { Band::RUG } else { Band::EVERYTHING });
        if spec.solid {
            lanes.admit(prop.shape(spec));
        }
    }
    layout.traps.iter().for_each(|trap| claims.add(trap.shape(), Band::TRAP));
    layout.exits.iter().for_each(|&exit| claims.add(Shape::block(exit, ARCH * 2.0), Band::EVERYTHING));
    let painted = layout.painted.iter();
    let gates = painted.clone().flat_map(|painted| &painted.gates).map(|tile| tile.as_vec2() + 0.5);
    let gifts = painted.flat_map(|painted| &painted.gifts).map(|gift| gift.at);
    for at in gates.chain(gifts).chain(layout.spawns.iter().map(|spawn| spawn.at)).chain([layout.start()]) {
        claims.add(Shape::disc(at, ELBOW_ROOM), Band::EVERYTHING);
        keep_approach(claims, lanes, at);
    }
    // The placer looks after lanes, and knows nothing of ways that are too narrow to be one.
    let square = |middle: IVec2| Window { min: middle - 1, max: middle + 1 }.cells();
    let is_roomy = |tile| square(tile).any(|middle| square(middle).all(|near| layout.is_floor(near)));
    for tile in tiles(layout.size).filter(|&tile| layout.is_floor(tile) && !is_roomy(tile)) {
        claims.add(Shape::block(tile.as_vec2() + 0.5, Vec2::splat(3.0)), Band::WALKWAY);
        keep_approach(claims, lanes, tile.as_vec2() + 0.5);
    }
}

/// Keeps the lane that is nearest to a spot open, and so joined to all the others.
fn keep_approach(claims: &mut Claims, lanes: &Lanes, spot: Vec2) {
    let open = lanes.open();
    let nearby = open.under(Shape::disc(spot, 2.0 * LANE)).cells().filter(|&cell| open[cell]);
    let points = nearby.map(|cell| open.point(cell));
    if let Some(nearest) = points.min_by(|a, b| a.distance(spot).total_cmp(&b.distance(spot))) {
        claims.add(Shape::disc(nearest, LANE + LEEWAY), Band::WALKWAY);
    }
}
