//! What the planner relies on: the choice of types, and how rooms grow with depth.

use content::Role;
use laststop_dungeon::{Layout, Order, Wish, expected_health, generate, pick_kind};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::{CONTENT, kinds, order};

fn mean(order: Order, measure: impl Fn(&Layout) -> f32) -> f32 {
    (0..150).map(|seed| measure(&generate(&CONTENT, &Order { seed, ..order }))).sum::<f32>() / 150.0
}

fn total_health(layout: &Layout) -> f32 {
    let with_halves = |kind: &str| {
        let spec = CONTENT.monsters.get(kind).unwrap();
        let half =
            spec.splits_into.as_ref().map_or(0, |half| CONTENT.monsters.get(half).unwrap().attributes.health);
        1.0 + 2.0 * half as f32 / spec.attributes.health as f32
    };
    layout.spawns.iter().map(|spawn| spawn.attributes.health as f32 * with_halves(&spawn.kind)).sum()
}

#[test]
fn expected_health_is_the_mean_of_real_rooms() {
    for (kind, depth) in kinds().into_iter().zip([0, 4, 30].into_iter().cycle()) {
        let order = Order { strength: 1.2, ..order(kind, depth, 0) };
        let (expected, real) = (expected_health(&CONTENT, &order), mean(order, total_health));
        assert!(
            (expected - real).abs() <= 0.05 * real,
            "{}: {expected} for {real}",
            CONTENT.rooms.name(kind)
        );
    }
}

#[test]
fn depth_raises_strength_and_loot_and_levels_off() {
    let kind = CONTENT.rooms.id("armoury").unwrap();
    let measures: [fn(&Layout) -> f32; 4] = [
        total_health,
        |room| room.spawns.iter().map(|spawn| spawn.attributes.attack as f32).sum(),
        |room| room.spawns.iter().map(|spawn| spawn.loot as f32).sum(),
        |room| room.props.iter().map(|prop| prop.loot as f32).sum(),
    ];
    for measure in measures {
        let [early, later, deep, endless] =
            [7, 20, 200, 5000].map(|depth| mean(order(kind, depth, 0), measure));
        assert!(
            early * 1.1 < later && later * 1.1 < deep && endless < deep * 1.1,
            "{early} {later} {deep} {endless}"
        );
    }
}

#[test]
fn every_biome_has_every_role_and_no_type_follows_itself() {
    let mut rng = Pcg32::seed_from_u64(1);
    for (role, (biome, _)) in
        Role::ALL.into_iter().flat_map(|role| CONTENT.biomes.iter().map(move |b| (role, b)))
    {
        let of_role =
            || CONTENT.rooms.iter().filter(|&(id, room)| room.role == role && CONTENT.biome_of(id) == biome);
        let mut last = pick_kind(&CONTENT, Wish { role, biome, depth: 0 }, &[], &mut rng);
        assert_eq!(CONTENT.rooms[last].min_depth, 0);
        for depth in (0..12).cycle().take(120) {
            let next = pick_kind(&CONTENT, Wish { role, biome, depth }, &[last], &mut rng);
            assert!(of_role().any(|(id, _)| id == next));
            assert!(next != last || of_role().count() == 1);
            let could_wait = of_role().any(|(id, room)| id != last && room.min_depth <= depth);
            assert!(CONTENT.rooms[next].min_depth <= depth || !could_wait);
            last = next;
        }
    }
}

#[test]
fn types_come_up_by_their_frequency_unless_lately_seen() {
    let mut rng = Pcg32::seed_from_u64(1);
    let wish = Wish { role: Role::Fight, biome: CONTENT.biome_on_tour(0), depth: 50 };
    let picks: Vec<_> = (0..30_000).map(|_| pick_kind(&CONTENT, wish, &[], &mut rng)).collect();
    let fights = || {
        CONTENT
            .rooms
            .iter()
            .filter(|&(id, room)| room.role == wish.role && CONTENT.biome_of(id) == wish.biome)
    };
    let total: u32 = fights().map(|(_, room)| room.frequency).sum();
    for (id, room) in fights() {
        let share = picks.iter().filter(|pick| **pick == id).count() as f32 / picks.len() as f32;
        assert!((share - room.frequency as f32 / total as f32).abs() < 0.008);
    }
    let history: Vec<_> = fights().map(|(id, _)| id).collect();
    assert_eq!(Some(&pick_kind(&CONTENT, wish, &history, &mut rng)), history.last());
}

#[test]
fn monsters_are_met_a_few_at_a_time() {
    for (biome, _) in CONTENT.biomes.iter() {
        let mut met = Vec::new();
        for depth in 0..20 {
            let rooms = CONTENT.rooms.iter();
            let rooms = rooms.filter(|&(id, room)| room.min_depth <= depth && CONTENT.biome_of(id) == biome);
            let before = met.len();
            met.extend(
                rooms.flat_map(|(_, room)| room.squads_at(depth)).flat_map(|squad| squad.monsters.keys()),
            );
            met.sort();
            met.dedup();
            assert!(met.len() <= before + 3, "at depth {depth}: {met:?}");
        }
        assert!(met.len() >= 6);
    }
}
