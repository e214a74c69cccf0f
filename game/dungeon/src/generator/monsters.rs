//! Draws a squad for each wave, and places its members by their own rules.

use content::{Attributes, Bonus, Content, MonsterSpec, Squad};
use glam::Vec2;
use rand::Rng;

use crate::dice::Dice;
use crate::placer::{Site, Spot, rank};
use crate::{BODY, Order, Shape, Spawn};

/// No monster starts nearer than this to where the hero comes in.
pub const GRACE: f32 = 5.0;
/// Between the edges of two monsters.
const BREATHING_SPACE: f32 = 0.2;

/// Tells whether every monster found a place.
pub(super) fn muster(site: &mut Site, content: &Content, order: &Order, rng: &mut impl Rng) -> bool {
    let room = &content.rooms[order.kind];
    let spots = standing_room(site);
    let mut complete = true;
    let mut last: Option<&Squad> = None;
    for wave in 0..order.waves {
        let fresh =
            room.squads_at(order.depth).filter(|squad| last.is_none_or(|last| !std::ptr::eq(last, *squad)));
        let Some(squad) = rng.pick(fresh).or(last) else { break };
        last = Some(squad);
        let mut bodies = Vec::new();
        for (kind, count) in &squad.monsters {
            let Some(spec) = content.monsters.get(kind) else { continue };
            let count = rng.roll(*count) as usize;
            let places = places(site, &spots, spec, count, &bodies, rng);
            complete &= places.len() == count;
            for at in places {
                bodies.push(Shape::disc(at, spec.radius));
                let attributes = attributes(spec.attributes, &room.bonus, order, rng);
                let loot = order.loot(rng.roll(room.loot.monster));
                site.layout.spawns.push(Spawn { kind: kind.clone(), at, wave, attributes, loot });
            }
        }
    }
    complete
}

/// The points of the lanes that are clear of the traps and the entrance.
fn standing_room(site: &Site) -> Vec<Spot> {
    let mut free = site.lanes.open().clone();
    free.close(Shape::disc(site.layout.start(), GRACE));
    site.layout.traps.iter().for_each(|trap| free.close(trap.shape().grown(BODY)));
    free.whole().cells().filter(|cell| free[*cell]).map(|cell| Spot::free(free.point(cell))).collect()
}

/// They close ranks if the room is too small for them to keep `apart`.
fn places(
    site: &Site,
    spots: &[Spot],
    spec: &MonsterSpec,
    count: usize,
    others: &[Shape],
    rng: &mut impl Rng,
) -> Vec<Vec2> {
    let mut places: Vec<Vec2> = Vec::with_capacity(count);
    let least = 2.0 * spec.radius + BREATHING_SPACE;
    for apart in [spec.placement.apart.max(least), least] {
        if places.len() == count {
            break;
        }
        for Spot { at, .. } in rank(site, spots, &spec.placement, f32::INFINITY, rng) {
            let clear = others.iter().all(|other| other.distance(at) >= spec.radius + BREATHING_SPACE);
            if clear && places.iter().all(|place| place.distance(at) >= apart) {
                places.push(at);
                if places.len() == count {
                    break;
                }
            }
        }
    }
    places
}

fn attributes(base: Attributes, bonus: &Bonus, order: &Order, rng: &mut impl Rng) -> Attributes {
    let hardiness = order.health_factor() * (1.0 + rng.roll(bonus.health) as f32 / 100.0);
    Attributes {
        speed: base.speed + rng.roll(bonus.speed),
        health: ((base.health as f32 * hardiness).round() as i32).max(1),
        attack: base.attack + rng.roll(bonus.attack) + order.added_attack(),
        defence: base.defence + rng.roll(bonus.defence) + order.added_defence(),
        agility: base.agility + rng.roll(bonus.agility),
    }
}
