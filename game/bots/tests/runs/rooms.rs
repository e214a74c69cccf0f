//! Biomes, chapters, and what rooms hold besides monsters.

use std::collections::BTreeSet;

use content::{Content, PuzzleKind, Role};
use glam::Vec2;
use laststop_bots::Skill;
use world::{Controls, Event, Feat, Loot, Prize, Setup, Stick, Subject, World};

use crate::run::{RESTING, Run, asset, rules_with};

const THREE_HOURS: u32 = 3 * 3600;

/// A run that starts in a room of this type.
fn run_in(mut run: Run, kind: &str, seed: u64) -> Run {
    run.world = World::trial(&run.rules, Subject::Room(run.rules.content.rooms.id(kind).unwrap()), seed);
    run
}

fn walk_to(run: &mut Run, goal: Vec2) {
    for _ in 0..300 {
        let way = goal - run.scene().hero.body.at;
        if way.length() < 0.2 {
            return;
        }
        run.tick(run.input(Controls { stick: Some(Stick::new(way.normalize())), action: None }));
    }
    panic!("the hero never got to {goal}");
}

fn name_of(content: &Content, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Room { kind } => content.rooms.path(kind),
        Event::Chapter { biome } => content.biomes.path(biome),
        Event::Ware { kind, .. } => content.wares.path(kind),
        Event::Trapped { kind, hero, .. } => format!("{} {hero}", content.traps.path(kind)),
        _ => return None,
    })
}

#[test]
fn every_biome_room_type_trap_and_ware_turns_up_in_play() {
    let content = Content::built_in().unwrap();
    let mut unseen = BTreeSet::new();
    unseen.extend(content.rooms.iter().map(|(id, _)| content.rooms.path(id)));
    unseen.extend(content.biomes.iter().map(|(id, _)| content.biomes.path(id)));
    unseen.extend(content.wares.iter().map(|(id, _)| content.wares.path(id)));
    // Each trap catches the hero, and monsters too.
    for hero in [true, false] {
        unseen.extend(content.traps.iter().map(|(id, _)| format!("{} {hero}", content.traps.path(id))));
    }
    let bosses = content.monsters.iter().filter(|(_, spec)| spec.boss.is_some()).cycle();
    for (seed, (boss, _)) in (0..20).zip(bosses) {
        let mut run = Run::new(seed, Skill::ALL[seed as usize % 3], 1800);
        let biome = content.biomes.name(content.biome_on_tour(seed)).into();
        run.world = World::new(
            &run.rules,
            &Setup { biome, boss: content.monsters.name(boss).into(), ..Setup::new(seed) },
        );
        run.play_out();
        for name in run.events.iter().filter_map(|(_, event)| name_of(&content, event)) {
            unseen.remove(&name);
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never seen: {unseen:?}");
}

#[test]
fn three_hours_come_in_chapters_stay_fresh_and_keep_flat_in_memory() {
    let (mut run, mut sizes) = (Run::new(1, Skill::Casual, THREE_HOURS), Vec::new());
    for minute in 1..THREE_HOURS / 60 {
        run.play_until(|run| run.clock() == minute * 60);
        sizes.push(run.world.snapshot().len());
    }
    run.play_out();
    // The build is still growing in the first hour.
    let [second, third] = [&sizes[59..119], &sizes[119..]].map(|hour| hour.iter().sum::<usize>());
    assert!(third < second * 5 / 4 && sizes.iter().all(|&size| size < 32_000), "{sizes:?}");

    let mut starts = vec![0];
    starts.extend(run.when(|event| matches!(event, Event::Chapter { .. })));
    assert!(starts.len() >= 15, "{starts:?}");
    assert!(starts.windows(2).all(|pair| (480..=720).contains(&(pair[1] - pair[0]))), "{starts:?}");

    let rooms: Vec<_> = run.events.iter().filter(|(_, event)| matches!(event, Event::Room { .. })).collect();
    let kinds: Vec<_> = rooms.iter().map(|(_, event)| name_of(&run.rules.content, event)).collect();
    let seen = kinds.iter().collect::<BTreeSet<_>>().len();
    assert!(seen >= run.rules.content.rooms.len() * 4 / 5, "{seen} types");
    for window in kinds.windows(50) {
        let repeats = window.iter().filter(|&kind| *kind == window[0]).count();
        assert!(repeats <= 10, "{repeats} of 50 are {:?}", window[0]);
    }
    assert!(run.when(|event| matches!(event, Event::BossFalls { .. }))[0].abs_diff(THREE_HOURS) <= 10);
}

#[test]
fn the_line_shows_a_guardian_before_it_is_met_and_a_short_ride_has_none() {
    let is_shown = |run: &Run| run.scene().line.stations.iter().any(|station| station.guards.is_some());
    let mut run = Run::new(2, Skill::Casual, 1500);
    run.play_until(is_shown);
    let (shown, biome) = (run.clock(), run.scene().line.stations.iter().find_map(|station| station.guards));
    run.play_until(|run| run.scene().room.booking.prize == Prize::Guardian);
    assert!(run.clock() > shown + 60);
    run.play_until(|run| run.scene().chapter.number == 2);
    assert_eq!(Some(run.scene().room.biome), biome);
    let restarted = World::from_header(&run.rules, &run.world.header(&run.rules));
    assert_eq!((restarted.scene().chapter, Some(restarted.scene().room.biome)), (run.scene().chapter, biome));

    let mut run = Run::new(2, Skill::Casual, 600);
    run.play_until(|run| is_shown(run) || run.scene().ending.is_some());
    assert!(run.scene().ending.is_some());
}

#[test]
fn every_kind_of_puzzle_is_solved_step_by_step_and_none_shuts_the_doors() {
    use PuzzleKind::*;
    let room = asset("rooms/signal_box.toml");
    let (before, after) = room.split_once("puzzles = [").unwrap();
    for kind in [Order, Echo, Pairs, Switches, Mirrors] {
        let name = format!("{kind:?}").to_lowercase();
        let room = format!("{before}puzzles = [\"{name}\"]{}", after.split_once(']').unwrap().1);
        let mut solved = 0;
        for seed in 0..5 {
            let rules = rules_with(&[("rooms/signal_box.toml", &room)]).unwrap();
            let mut run = run_in(Run::under(rules, seed, Skill::Expert, 600), "signal_box", seed);
            run.play_until(|run| run.scene().room.is_open(&run.scene().room.doors[0]));
            assert!(run.clock() <= 1 && !run.scene().room.puzzle.as_ref().unwrap().is_solved());
            run.play_until(|run| run.scene().room.number == 2);
            let steps = run.when(|event| matches!(event, Event::Feat { kind: Feat::Puzzle, .. }));
            assert!(steps.len() >= 2 && run.clock() < 35, "{name}: {steps:?}");
            solved += run.when(|event| matches!(event, Event::Pickup { loot: Loot::Chest(_), .. })).len();
        }
        assert!(solved >= 4, "{name}: {solved}");
    }
}

#[test]
fn a_ware_is_bought_by_stopping_on_it_and_not_by_walking_over_it() {
    let mut run = Run::new(3, Skill::Expert, 1800);
    run.play_until(|run| run.scene().room.booking.role == Role::Shop);
    let (start, stalls) = (run.scene().hero.body.at, run.scene().room.stalls.clone());
    run.bot.dawdle(true);
    run.hold(RESTING, 1);
    run.tick(run.input(Controls { action: Some(world::Action::Pass), ..RESTING }));
    let (purse, price) = (run.scene().tally.carried, stalls[1].price(run.scene()));
    assert!((1..=purse).contains(&price));
    walk_to(&mut run, stalls[1].at - Vec2::Y * 1.1);
    walk_to(&mut run, start);
    assert_eq!(run.scene().room.stalls.len(), 3);

    let loot = run.scene().tally.loot();
    walk_to(&mut run, stalls[1].at);
    while run.scene().room.stalls.len() == 3 {
        assert!(run.scene().room.age < 15.0);
        run.tick(run.input(RESTING));
    }
    assert_eq!(run.scene().tally.loot(), loot - price);
}

#[test]
fn a_shrine_grants_one_thing_only() {
    for takes_blessing in [true, false] {
        let mut run = run_in(Run::new(4, Skill::Idle, 600), "chapel", 4);
        run.hold(RESTING, 1);
        run.tick(run.input(Controls { action: Some(world::Action::Pass), ..RESTING }));
        let (centre, blessing) = (run.scene().room.layout.centre, run.scene().room.stalls[0].at);
        walk_to(&mut run, centre + Vec2::Y * 2.0);
        for goal in if takes_blessing { [blessing, centre] } else { [centre, blessing] } {
            walk_to(&mut run, goal);
            run.hold(RESTING, 1);
            run.tick(run.input(Controls { action: Some(world::Action::Pass), ..RESTING }));
        }
        let blessings = run.when(|event| matches!(event, Event::Ware { .. })).len();
        let healings = run.when(|event| matches!(event, Event::Pickup { loot: Loot::Shrine, .. })).len();
        assert_eq!((blessings, healings), if takes_blessing { (1, 0) } else { (0, 1) });
    }
}

#[test]
fn a_dare_pays_only_if_it_is_kept() {
    let (mut run, mut outcomes) = (Run::new(5, Skill::Casual, THREE_HOURS), BTreeSet::new());
    while outcomes.len() < 4 {
        run.play_until(|run| run.scene().room.dare.is_some());
        let (prize, from) = (run.scene().room.booking.prize, run.events.len());
        run.play_until(|run| run.events[from..].iter().any(|(_, event)| *event == Event::Cleared));
        let is_lost = run.events[from..].iter().any(|(_, event)| *event == Event::DareLost);
        let has_chest = run.scene().pickups.iter().any(|pickup| matches!(pickup.loot, Loot::Chest(50..)));
        assert_ne!(is_lost, has_chest);
        outcomes.insert((prize == Prize::Sprint, is_lost));
    }
}

#[test]
fn every_hazard_is_warned_of_and_then_moves_or_hurts_a_hero_who_ignores_it() {
    let content = Content::built_in().unwrap();
    for (biome, _) in content.biomes.iter() {
        let mut run = Run::new(6, Skill::Expert, 1800);
        run.world =
            World::new(&run.rules, &Setup { biome: content.biomes.name(biome).into(), ..Setup::new(6) });
        let is_felt = (0..8).any(|_| {
            run.play_until(|run| {
                run.events.last().is_some_and(|last| *last == (run.clock(), Event::HazardWarns))
            });
            let mut events = Vec::new();
            let is_fighting = |run: &Run| run.scene().room.state == world::RoomState::Fighting;
            while !events.contains(&Event::HazardStrikes) && is_fighting(&run) {
                events = run.tick(run.input(RESTING));
            }
            let is_hurt = events.iter().any(|event| matches!(event, Event::Hurt { .. }));
            // Or else a step does not take the hero as far as their legs go.
            run.tick(run.input(Controls { stick: Some(Stick::new(Vec2::NEG_Y)), action: None }));
            let hero = &run.scene().hero;
            let slip = (hero.body.at - hero.body.was).distance(hero.velocity * world::TICK);
            is_fighting(&run) && (is_hurt || slip > 0.015)
        });
        assert!(is_felt, "{}", content.biomes.name(biome));
    }
}
