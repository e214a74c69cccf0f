//! The controls, and every piece of content, in play.

use std::collections::BTreeSet;

use glam::Vec2;
use laststop_bots::Skill;
use world::{
    Action, Controls, Event, Feat, Hero, Quality, Scene, Setup, Stick, Telegraph, Warning, Weapon, World,
};

use crate::run::Run;

fn pushing(push: Vec2) -> Controls {
    Controls { stick: Some(Stick::new(push)), action: None }
}

#[test]
fn lifting_the_thumb_halts_the_world_within_a_second() {
    let mut run = Run::new(1, Skill::Casual, 600);
    run.play_until(|run| !run.scene().telegraphs.is_empty());
    run.hold(Controls::default(), 1);
    let before = run.scene().clone();
    run.hold(Controls::default(), 60);
    let after = run.scene();
    assert_eq!((&after.hero, &after.monsters, &after.shots), (&before.hero, &before.monsters, &before.shots));
    assert!(after.line.rooms_ahead < before.line.rooms_ahead, "the trip's clock runs on");
}

#[test]
fn a_flick_dashes_with_the_thumb_lifted_and_then_must_cool_down() {
    let mut run = Run::new(2, Skill::Idle, 600);
    let start = run.scene().hero.body.at;
    let flick = Controls { stick: None, action: Some(Action::Dash(Stick::new(Vec2::NEG_Y))) };
    run.tick(run.input(flick));
    run.hold(Controls::default(), 2);
    assert!(run.scene().is_halted());
    assert!((start.y - run.scene().hero.body.at.y - Hero::DASH_LENGTH).abs() < 0.8);
    run.tick(run.input(flick));
    assert_eq!(run.when(|event| matches!(event, Event::Dash { .. })).len(), 1);
}

#[test]
fn only_a_resting_thumb_fires_heavy_shots() {
    let heavy_shots = |push: Vec2| {
        let mut run = Run::new(3, Skill::Idle, 600);
        for side in [1.0, -1.0].repeat(5) {
            run.hold(pushing(push * side), 1);
        }
        run.when(|event| matches!(event, Event::Attack { weapon: Weapon::Heavy, .. })).len()
    };
    assert_eq!(heavy_shots(Vec2::X), 0);
    assert!(heavy_shots(Vec2::ZERO) >= 4);
}

#[test]
fn a_dash_at_the_last_moment_staggers_the_attacker_and_builds_the_streak() {
    let mut run = Run::new(4, Skill::Novice, 1800);
    run.play_until(|run| {
        let Scene { hero, telegraphs, .. } = run.scene();
        let is_imminent = |mark: &Telegraph| {
            mark.warning == Warning::Blow
                && mark.timer.left() < 0.1
                && mark.shape.distance(hero.body.at) < 0.0
        };
        hero.can_dash() && !hero.grace.is_running() && telegraphs.iter().any(is_imminent)
    });
    let (before, stick) = (run.scene().tally, Stick::new(Vec2::Y));
    let mut events = run.tick(run.input(Controls { stick: None, action: Some(Action::Dash(stick)) }));
    for _ in 0..4 {
        events.extend(run.tick(run.input(Controls::default())));
    }
    assert!(events.iter().any(|event| matches!(event, Event::Feat { kind: Feat::Dodge, .. })));
    assert!(events.iter().any(|event| matches!(event, Event::Dazed { .. })));
    assert_eq!(run.scene().tally.hits_taken, before.hits_taken);
    assert!(run.scene().tally.streak >= before.streak + 2);
}

#[test]
fn going_down_drops_the_streak_and_some_loot_but_never_ends_the_ride() {
    let mut run = Run::new(5, Skill::Novice, 1800);
    run.world = World::new(&run.rules, &Setup { heat: 2, ..Setup::new(5) });
    // A shrine or a merchant may empty the purse before the first fall.
    run.play_until(|run| run.scene().tally.carried > 20 && run.scene().hero.health == 0);
    assert!(matches!(
        run.events.iter().rfind(|event| matches!(event.1, Event::Down { .. })),
        Some((_, Event::Down { loot_dropped: 1.. }))
    ));
    assert!(run.scene().tally.streak <= 2);
    run.hold(pushing(Vec2::ZERO), 2);
    assert_eq!((run.scene().hero.health_share(), run.scene().ending), (1.0, None));
}

#[test]
fn a_build_is_complete_at_about_seven_tenths_of_any_ride() {
    for (minutes, picks) in [(4, 7), (12, 14)] {
        let mut run = Run::new(6, Skill::Casual, minutes * 60);
        run.play_out();
        let chosen = run.when(|event| matches!(event, Event::Choice { .. }));
        assert!(chosen.len() >= picks);
        assert!((0.55..0.8).contains(&(chosen[picks - 1] as f32 / run.end as f32)), "{chosen:?}");
    }
}

#[test]
fn a_long_ride_swaps_upgrades_within_the_slots() {
    let mut run = Run::new(7, Skill::Casual, 3600);
    run.play_out();
    let chosen = run.when(|event| matches!(event, Event::Choice { .. }));
    assert!(chosen.len() > 20 && chosen.windows(2).all(|pair| pair[1] - pair[0] < 260), "{chosen:?}");
    assert_eq!(run.scene().hero.build.slots().len(), world::Build::SLOTS);
}

#[test]
fn all_monsters_and_buffs_turn_up_in_play_and_every_hit_that_lands_hurts() {
    let mut seen = BTreeSet::new();
    let mut runs: Vec<_> = (0..10).map(|seed| Run::new(seed, Skill::ALL[seed as usize % 3], 1500)).collect();
    for (run, seed) in runs.iter_mut().zip(0..) {
        let biome = run.rules.content.biomes.name(run.rules.content.biome_on_tour(seed)).into();
        run.world = World::new(&run.rules, &Setup { biome, ..Setup::new(seed) });
        // With a delay at the end, for the whole stand-off.
        run.play_until(|run| run.scene().finale.rounds > 0 || run.scene().ending.is_some());
        run.end += 50;
        run.play_out();
        let content = &run.rules.content;
        for (_, event) in &run.events {
            seen.insert(match *event {
                Event::BuffEnds { kind } => content.buffs.name(kind).to_owned(),
                Event::Kill { kind, .. } => content.monsters.name(kind).to_owned(),
                Event::Hit { damage, quality, .. } => {
                    assert!(damage > 0 || quality == Quality::Deflected);
                    continue;
                }
                _ => continue,
            });
        }
    }
    let content = &runs[0].rules.content;
    let mut all: Vec<String> = Vec::new();
    all.extend(content.buffs.iter().map(|(id, _)| content.buffs.name(id).to_owned()));
    let ordinary = content.monsters.iter().filter(|(_, spec)| spec.is_ordinary());
    all.extend(ordinary.map(|(id, _)| content.monsters.name(id).to_owned()));
    all.retain(|name| !seen.contains(name));
    assert_eq!(all, Vec::<String>::new(), "never seen");
}

#[test]
fn a_door_that_opens_at_the_heros_back_waits_to_be_walked_into() {
    let mut run = Run::new(8, Skill::Expert, 600);
    run.bot.dawdle(true);
    run.play_until(|run| !run.scene().offer.is_empty());
    run.tick(run.input(Controls { stick: None, action: Some(Action::Pass) }));
    // Up to the far wall beside the door, and then along it.
    let door = run.scene().room.doors[0].at;
    let beside = door + Vec2::new(1.3, Hero::RADIUS);
    let mut space = world::Space::new(&run.rules.content, &run.scene().room);
    for _ in 0..600 {
        let hero = run.scene().hero.body;
        let goal = if (hero.at.x - beside.x).abs() < 0.1 { beside } else { beside + Vec2::Y };
        run.tick(run.input(pushing(space.way(dungeon::Layer::Ground, &hero, goal) * 0.4)));
    }
    run.hold(pushing(Vec2::ZERO), 1);
    run.hold(pushing(Vec2::X * -0.25), 1);
    assert_eq!(run.scene().room.number, 1);
    assert!(run.scene().hero.body.at.distance(door) < 0.6, "{} is not at {door}", run.scene().hero.body.at);
    run.hold(pushing(Vec2::NEG_Y), 1);
    assert_eq!(run.scene().room.number, 2);
}
