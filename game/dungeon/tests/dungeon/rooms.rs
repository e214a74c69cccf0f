//! What holds for every generated room.

use std::collections::BTreeSet;

use content::{Container, Mount, Pattern, Role, WallKind};
use glam::{Vec2, vec2};
use laststop_dungeon::{BODY, GRACE, LANE, Layer, Layout, Order, Shape, Terrain, furnish_hall, generate};
use proptest::prelude::*;

use crate::{CONTENT, any_order, cases, kinds, order, props};

/// Where a body of this radius can get from the entrance, found without the generator's own grid.
fn flood(layout: &Layout, radius: f32) -> Vec<Vec2> {
    const STEP: f32 = 1.0 / 6.0;
    let terrain = Terrain::new(&CONTENT, layout, &[]);
    let point = |(x, y): (i32, i32)| layout.start() + vec2(x as f32, y as f32) * STEP;
    let (mut seen, mut pending) = (BTreeSet::from([(0, 0)]), vec![(0, 0)]);
    while let Some((x, y)) = pending.pop() {
        let fits = |cell: &(i32, i32)| terrain.clearance(Layer::Ground, point(*cell)) >= radius;
        let neighbours = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
        pending.extend(neighbours.into_iter().filter(|cell| fits(cell) && seen.insert(*cell)));
    }
    seen.into_iter().map(point).collect()
}

fn floor_area(layout: &Layout) -> f32 {
    let cut: i32 = layout.cuts.iter().map(|cut| cut.size.x * cut.size.y).sum();
    (layout.size.x * layout.size.y - cut) as f32
}

fn assert_nothing_overlaps(layout: &Layout) {
    let standing: Vec<_> =
        props(layout).filter(|(prop, spec)| spec.mount == Mount::Floor && prop.lift == 0.0).collect();
    for (index, (prop, spec)) in standing.iter().enumerate() {
        let others = standing[..index].iter().map(|(other, spec)| other.shape(spec));
        let fixtures =
            layout.cuts.iter().map(|cut| cut.shape()).chain(layout.traps.iter().map(|trap| trap.shape()));
        let shape = prop.shape(spec);
        assert!(others.chain(fixtures).all(|other| other.gap(shape) > -0.01), "{prop:?} overlaps");
        assert!(
            shape.min().min(layout.size.as_vec2() - shape.max()).min_element() > -0.01,
            "{prop:?} is outside"
        );
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn doors_monsters_and_loot_are_reached_with_room_to_dodge(order in any_order()) {
        let layout = generate(&CONTENT, &order);
        let wide = flood(&layout, LANE - 0.05);
        for goal in layout.doorsteps().chain([layout.centre]).chain(layout.spawns.iter().map(|spawn| spawn.at)) {
            prop_assert!(wide.iter().any(|point| point.distance(goal) < 0.2), "{goal} in {}", layout.kind);
        }
        let walkable = flood(&layout, BODY);
        for (prop, spec) in props(&layout).filter(|(prop, _)| prop.loot > 0) {
            let at_arms_length = |point: &Vec2| prop.shape(spec).distance(*point) < BODY + 0.45;
            prop_assert!(walkable.iter().any(at_arms_length), "{prop:?}");
        }
        let open_area = walkable.len() as f32 / 36.0;
        prop_assert!(open_area > 0.25 * floor_area(&layout), "{open_area} m² in {}", layout.kind);
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn the_outline_has_the_size_and_doors_that_were_asked_for(order in any_order()) {
        let (layout, room) = (generate(&CONTENT, &order), &CONTENT.rooms[order.kind]);
        prop_assert!(room.width.contains(layout.size.x) && room.length.contains(layout.size.y));
        let most = if room.role == Role::Terminus { 1 } else { 2 };
        prop_assert_eq!(layout.exits.len(), usize::from(order.exits.min(most) + u8::from(layout.secret)));
        prop_assert!(layout.exits.windows(2).all(|pair| pair[1].distance(pair[0]) >= 4.0));
        prop_assert_eq!(layout.entrance.y, layout.size.y as f32);
        for door in layout.exits.iter().chain([&layout.entrance]) {
            let holds_arch = |from: Vec2, to: Vec2| from.y == door.y && from.x <= door.x - 2.0 && to.x >= door.x + 2.0;
            prop_assert!(layout.walls().iter().any(|wall| holds_arch(wall.from, wall.to)));
        }
    }

    #[test]
    fn props_keep_out_of_each_other_and_hang_on_walls_high_enough(order in any_order()) {
        let layout = generate(&CONTENT, &order);
        assert_nothing_overlaps(&layout);
        for (prop, spec) in props(&layout).filter(|(_, spec)| spec.mount == Mount::Wall) {
            let mut walls = layout.walls().into_iter();
            let wall = walls.find(|wall| Shape::between(wall.from, wall.to).distance(prop.at) < 0.001).unwrap();
            prop_assert_ne!(wall.kind, WallKind::Low);
            prop_assert_eq!((prop.lift, prop.yaw), (spec.hang[&wall.kind], wall.yaw()));
            prop_assert!(layout.exits.iter().all(|exit| exit.distance(prop.at) > 1.5));
        }
    }

    #[test]
    fn props_and_loot_keep_to_the_counts_of_their_type(order in any_order()) {
        let (layout, room) = (generate(&CONTENT, &order), &CONTENT.rooms[order.kind]);
        for (id, spec) in CONTENT.props.iter() {
            let name = CONTENT.props.name(id);
            let (mut least, mut most) = (0, 0);
            for rule in CONTENT.furnishing(order.kind) {
                let with = rule.with.as_ref().unwrap_or(&CONTENT.props.get(&rule.prop).unwrap().with);
                let each: i32 = with.iter().filter(|other| other.prop == name).map(|other| other.count.max).sum();
                least += i32::from(rule.prop == name) * rule.count.min;
                most += (i32::from(rule.prop == name) + each) * rule.count.max;
            }
            let placed = || layout.props.iter().filter(|prop| prop.kind == name);
            prop_assert!((least..=most).contains(&(placed().count() as i32)), "{name} in {}", layout.kind);
            match spec.container {
                Container::None => prop_assert!(placed().all(|prop| prop.loot == 0)),
                Container::Opens => prop_assert!(placed().all(|prop| prop.loot > 0)),
                Container::Breaks => {}
            }
        }
        let stashes = props(&layout).filter(|(prop, spec)| prop.loot > 0 && spec.container == Container::Breaks);
        prop_assert!(room.loot.stashes.contains(stashes.count() as i32), "in {}", layout.kind);
    }

    #[test]
    fn traps_lie_in_sight_and_away_from_doors_and_reward(order in any_order()) {
        let (layout, room) = (generate(&CONTENT, &order), &CONTENT.rooms[order.kind]);
        for (index, trap) in layout.traps.iter().enumerate() {
            prop_assert!(layout.is_floor(trap.tile) && (0.0..1.0).contains(&trap.offset));
            prop_assert!(layout.traps[..index].iter().all(|other| other.tile != trap.tile));
            let in_front = trap.shape().centre + Vec2::Y;
            prop_assert!(props(&layout).all(|(prop, spec)| !spec.tall || prop.shape(spec).distance(in_front) >= 0.0));
            let mut safe = layout.doorsteps().chain([layout.start(), layout.centre]);
            prop_assert!(safe.all(|point| trap.shape().distance(point) > 1.0));
        }
        for rule in room.traps.iter().filter(|rule| rule.min_depth <= order.depth) {
            let tiles = layout.traps.iter().filter(|trap| trap.kind == rule.trap).map(|trap| trap.tile);
            let laid = match rule.pattern {
                Pattern::Single => tiles.count(),
                Pattern::Bed => tiles.count() / 4,
                Pattern::Row | Pattern::Ripple => tiles.map(|tile| tile.y).collect::<BTreeSet<_>>().len(),
            };
            let alike = room.traps.iter().filter(|other| other.trap == rule.trap);
            let (least, most) = alike.fold((0, 0), |sum, rule| (sum.0 + rule.count.min, sum.1 + rule.count.max));
            prop_assert!((least..=most).contains(&(laid as i32)), "{laid} of {} in {}", rule.trap, layout.kind);
        }
    }

    #[test]
    fn each_wave_is_a_squad_that_stands_clear(order in any_order()) {
        let (layout, room) = (generate(&CONTENT, &order), &CONTENT.rooms[order.kind]);
        let waves = if room.squads.is_empty() { 0 } else { order.waves };
        prop_assert!(layout.spawns.iter().all(|spawn| spawn.wave < waves));
        for wave in 0..waves {
            let members: Vec<_> = layout.spawns.iter().filter(|spawn| spawn.wave == wave).collect();
            let count = |kind: &str| members.iter().filter(|spawn| spawn.kind == kind).count() as i32;
            let is_a_squad = room.squads_at(order.depth).any(|squad| {
                squad.monsters.iter().all(|(kind, span)| span.contains(count(kind)))
                    && members.iter().all(|spawn| squad.monsters.contains_key(&spawn.kind))
            });
            prop_assert!(is_a_squad, "{members:?}");
            for (index, spawn) in members.iter().enumerate() {
                prop_assert!(spawn.at.distance(layout.start()) >= GRACE);
                prop_assert!(members[..index].iter().all(|other| other.at.distance(spawn.at) > 0.8));
                prop_assert!(layout.traps.iter().all(|trap| trap.shape().distance(spawn.at) >= BODY));
            }
        }
    }

    #[test]
    fn attributes_keep_to_the_ranges_of_their_type(order in any_order()) {
        let order = Order { depth: 0, ..order };
        let bonus = &CONTENT.rooms[order.kind].bonus;
        for spawn in generate(&CONTENT, &order).spawns {
            let (own, base) = (spawn.attributes, CONTENT.monsters.get(&spawn.kind).unwrap().attributes);
            prop_assert!(bonus.speed.contains(own.speed - base.speed));
            prop_assert!(bonus.attack.contains(own.attack - base.attack));
            prop_assert!(bonus.defence.contains(own.defence - base.defence));
            prop_assert!(bonus.agility.contains(own.agility - base.agility));
            let health = |percent: i32| base.health as f32 * order.strength * (1.0 + percent as f32 / 100.0);
            prop_assert!((health(bonus.health.min) - 1.0..health(bonus.health.max) + 1.0).contains(&(own.health as f32)));
        }
    }

    #[test]
    fn an_order_always_gives_the_same_room_which_survives_saving(order in any_order()) {
        let saved = postcard::to_stdvec(&generate(&CONTENT, &order)).unwrap();
        prop_assert_eq!(postcard::from_bytes::<Layout>(&saved).unwrap(), generate(&CONTENT, &order));
    }
}

#[test]
fn chairs_face_their_table_which_stands_on_a_rug() {
    let kind = CONTENT.rooms.id("dining_hall").unwrap();
    for seed in 0..50 {
        let layout = generate(&CONTENT, &order(kind, 0, seed));
        let all = |kind: &'static str| props(&layout).filter(move |(prop, _)| prop.kind == kind);
        assert!(all("chair").count() >= 2);
        for (chair, _) in all("chair") {
            let (sin, cos) = libm::sincosf(chair.yaw.to_radians());
            let knees = chair.at + vec2(sin, cos) * 0.6;
            assert!(all("table").any(|(table, spec)| table.shape(spec).distance(knees) < 0.0), "{chair:?}");
        }
        assert!(all("rug").all(|(rug, _)| all("table").any(|(table, _)| table.at == rug.at)));
        assert!(all("rug").count() > 0);
    }
}

#[test]
fn archers_start_further_back_than_slimes() {
    let rooms = kinds()
        .into_iter()
        .flat_map(|kind| (0..20).map(move |seed| generate(&CONTENT, &order(kind, 9, seed))));
    let spawns: Vec<_> = rooms.flat_map(|layout| layout.spawns).collect();
    let mean_y = |kind: &str| {
        let ys: Vec<_> = spawns.iter().filter(|spawn| spawn.kind == kind).map(|spawn| spawn.at.y).collect();
        ys.iter().sum::<f32>() / ys.len() as f32
    };
    assert!(mean_y("archer") + 2.0 < mean_y("slime"));
}

#[test]
fn every_terminus_leaves_the_boss_its_floor() {
    let termini = kinds().into_iter().filter(|&kind| CONTENT.rooms[kind].role == Role::Terminus);
    for (kind, seed) in termini.cycle().zip(0..150) {
        let layout = generate(&CONTENT, &order(kind, 9, seed));
        let stage = Shape::block(layout.size.as_vec2() / 2.0, vec2(6.5, 19.0));
        assert!(
            props(&layout)
                .all(|(prop, spec)| !spec.tall && (!spec.solid || prop.shape(spec).gap(stage) > 0.0))
        );
        assert_eq!(layout.exits, [vec2(5.5, 0.0)]);
    }
}

#[test]
fn every_type_varies_and_all_content_turns_up() {
    let mut seen = BTreeSet::new();
    for kind in kinds() {
        let rooms: Vec<_> = (0..30).map(|seed| generate(&CONTENT, &order(kind, 9, seed))).collect();
        let outlines: BTreeSet<_> =
            rooms.iter().map(|room| format!("{} {:?}", room.size, room.cuts)).collect();
        assert!(outlines.len() >= 6 || CONTENT.rooms[kind].role == Role::Terminus, "{}", rooms[0].kind);
        for room in rooms {
            seen.extend(
                room.props
                    .into_iter()
                    .map(|prop| prop.kind)
                    .chain(room.traps.into_iter().map(|trap| trap.kind)),
            );
        }
    }
    assert_eq!(seen.len(), CONTENT.props.len() + CONTENT.traps.len());
}

#[test]
fn absurd_orders_still_give_a_room() {
    for strength in [f32::NAN, f32::INFINITY, -1.0] {
        let kind = CONTENT.rooms.id("cellar").unwrap();
        let layout =
            generate(&CONTENT, &Order { kind, depth: u32::MAX, strength, waves: 255, exits: 255, seed: 0 });
        assert_eq!(layout.exits.len(), 2);
        assert_eq!(layout.spawns.last().unwrap().wave, 254);
        assert!(layout.spawns.iter().all(|spawn| (1..10_000).contains(&spawn.attributes.health)));
    }
}

#[test]
fn a_great_hall_takes_a_thousand_props() {
    let hall = furnish_hall(&CONTENT, CONTENT.rooms.id("dining_hall").unwrap(), 1000, 1);
    assert_eq!(hall.props.len(), 1000);
    assert_nothing_overlaps(&hall);
}
