//! Traps, in patterns that a player can read.

use content::{Content, Pattern, Reach, RoomSpec, TrapRule};
use glam::{IVec2, Vec2, ivec2};
use rand::Rng;

use crate::dice::Dice;
use crate::grid::Window;
use crate::placer::{Band, Site, Spacing, Spot, rank};
use crate::{Layout, Shape, Trap};

/// How much of a cycle each tile's distance delays a row: at a steady walk, row after row is down.
const ROW_DELAY: f32 = 0.11;
/// The same along a ripple.
const RIPPLE_DELAY: f32 = 0.09;

/// Tells whether every minimum count was met.
pub(super) fn lay(
    site: &mut Site,
    content: &Content,
    room: &RoomSpec,
    depth: u32,
    rng: &mut impl Rng,
) -> bool {
    let rules = room.traps.iter().filter(|rule| rule.min_depth <= depth);
    rules.fold(true, |complete, rule| {
        let reach = content.traps.get(&rule.trap).map_or(Reach::Tile, |spec| spec.reach);
        complete & (follow(site, rule, reach, rng) >= rule.count.min)
    })
}

fn follow(site: &mut Site, rule: &TrapRule, reach: Reach, rng: &mut impl Rng) -> i32 {
    let wanted = rng.roll(rule.count);
    let spots = spots(&site.layout, rule.pattern);
    let mut spacing = Spacing::new(&site.layout, rule.placement.apart);
    let mut laid = 0;
    for best in rank(site, &spots, &rule.placement, f32::INFINITY, rng) {
        if laid >= wanted {
            break;
        }
        if spacing.allows(best.at) && try_lay(site, rule, reach, best.at, rng) {
            spacing.add(best.at);
            laid += 1;
            let twin = site.mirrored(best.at);
            if rule.placement.mirror && laid < rule.count.max && try_lay(site, rule, reach, twin, rng) {
                spacing.add(twin);
                laid += 1;
            }
        }
    }
    laid
}

/// The middles of all the places where the pattern lines up with the tiles.
fn spots(layout: &Layout, pattern: Pattern) -> Vec<Spot> {
    let (last, middle) = match pattern {
        Pattern::Single => (layout.size - 1, Vec2::splat(0.5)),
        Pattern::Bed => (layout.size - 2, Vec2::ONE),
        Pattern::Row | Pattern::Ripple => (ivec2(0, layout.size.y - 1), Vec2::new(layout.entrance.x, 0.5)),
    };
    Window { min: IVec2::ZERO, max: last }.cells().map(|tile| Spot::free(tile.as_vec2() + middle)).collect()
}

fn tiles(layout: &Layout, pattern: Pattern, middle: Vec2) -> Window {
    let tile = middle.as_ivec2();
    match pattern {
        Pattern::Single => Window { min: tile, max: tile },
        Pattern::Bed => Window { min: tile - 1, max: tile },
        Pattern::Row | Pattern::Ripple => {
            let mut floor =
                (0..layout.size.x).map(|x| ivec2(x, tile.y)).filter(|tile| layout.is_floor(*tile));
            let min = floor.next().unwrap_or(tile);
            Window { min, max: floor.next_back().unwrap_or(min) }
        }
    }
}

fn try_lay(site: &mut Site, rule: &TrapRule, reach: Reach, middle: Vec2, rng: &mut impl Rng) -> bool {
    let tiles = tiles(&site.layout, rule.pattern, middle);
    let bed = Shape::between(tiles.min.as_vec2(), (tiles.max + 1).as_vec2());
    // What a trap's moving part passes over must be as free as its own tile.
    let shape = match reach {
        Reach::Tile | Reach::Blast { .. } => bed,
        Reach::Arm { length, .. } => Shape::disc(middle, length).grown(bed.half.max_element() - 0.5),
        Reach::Jet { length } | Reach::Track { length, .. } => {
            let trap = Trap { kind: String::new(), tile: tiles.min, offset: 0.0 };
            let run = trap.facing(&site.layout).as_vec2() * trap.run(&site.layout, length);
            Shape { centre: bed.centre + run / 2.0, half: bed.half + run.abs() / 2.0, ..bed }
        }
    };
    if !site.claims.is_free(shape.grown(rule.placement.margin), Band::TRAP) {
        return false;
    }
    site.claims.add(shape, Band::TRAP);
    let together = rng.share();
    site.layout.traps.extend(tiles.cells().map(|tile| {
        let offset = match rule.pattern {
            Pattern::Single | Pattern::Bed => together,
            Pattern::Row => tile.y as f32 * ROW_DELAY,
            Pattern::Ripple => together + tile.x as f32 * RIPPLE_DELAY,
        };
        Trap { kind: rule.trap.clone(), tile, offset: offset.fract() }
    }));
    true
}
