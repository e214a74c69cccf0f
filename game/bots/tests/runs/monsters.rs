//! Each monster asks something of its own, and a player who answers is spared.

use content::{Content, Pack};
use glam::Vec2;
use laststop_bots::Skill;
use world::{Controls, Event, Monster, Quality, Rules, Scene, Setup, Standing, Stick, Weapon, ZoneKind};

use crate::run::{RESTING, Run, asset, rules_with};

/// Rules in which every wave is this squad, with ten times the health if it is `tough`.
fn rules_of(squad: &[(&str, u8)], tough: bool) -> Rules {
    let members: Vec<_> = squad.iter().map(|(name, count)| format!("{name} = [{count}, {count}]")).collect();
    let squads = format!("[{{ monsters = {{ {} }} }}]", members.join(", "));
    let garrison = format!("light = {squads}\nfight = {squads}\npeak = {squads}");
    let pack = Pack::built_in();
    let mut files: Vec<_> =
        pack.list("squads", "toml").map(|(path, _)| (path.to_owned(), garrison.clone())).collect();
    for path in squad.iter().filter(|_| tough).map(|(name, _)| format!("monsters/{name}.toml")) {
        files.push((path.clone(), asset(&path).replacen(", attack =", "0, attack =", 1)));
    }
    rules_with(&files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect::<Vec<_>>()).unwrap()
}

fn against(squad: &[(&str, u8)], skill: Skill) -> Run {
    Run::under(rules_of(squad, true), 1, skill, 900)
}

fn has_happened(run: &Run, is_it: impl Fn(&Event) -> bool) -> bool {
    !run.when(is_it).is_empty()
}

#[test]
fn every_monster_uses_all_its_attacks_and_hurts_a_player_who_reads_them_less() {
    let content = Content::built_in().unwrap();
    let ordinary: Vec<_> = content.monsters.iter().filter(|(_, spec)| spec.is_ordinary()).collect();
    assert!(ordinary.len() >= 30);
    let mut faults = Vec::new();
    for (name, spec) in ordinary.iter().map(|&(id, spec)| (content.monsters.name(id), spec)) {
        let (mut run, mut used) = (against(&[(name, 3)], Skill::Idle), Vec::new());
        let [idle, expert] = [Skill::Idle, Skill::Expert].map(|skill| {
            let hits = (0..4).map(|seed| {
                run.restart(&Setup::new(seed), skill);
                run.carry(500);
                run.play_until(|run| run.clock() == 30 || run.scene().room.number > 1);
                used.extend(run.strikes());
                run.scene().tally.hits_taken
            });
            hits.sum::<u32>()
        });
        // Some attacks are only for a hero who comes close.
        for seed in 0..2 {
            run.restart(&Setup { hero: "odda".into(), ..Setup::new(seed) }, Skill::Casual);
            run.play_until(|run| run.clock() == 30 || run.scene().room.number > 1);
            used.extend(run.strikes());
        }
        faults.extend(
            (expert * 3 >= idle * 2).then(|| format!("{name} hits an expert {expert} times to {idle}")),
        );
        let attacks = run.rules.content.monsters.get(name).unwrap().all_attacks().enumerate();
        let unused = attacks
            .filter(|(_, attack)| !used.iter().any(|it| std::ptr::eq(it.spec(&run.rules.content), *attack)));
        faults
            .extend(unused.map(|(index, _)| {
                format!("{name} never uses {:?}", spec.attack(index as u8).map(|it| it.0))
            }));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_first_room_of_every_biome_is_gentle_with_a_novice() {
    let mut run = Run::new(0, Skill::Novice, 600);
    let mut falls = 0;
    let biomes = &run.rules.content.biomes;
    for biome in biomes.iter().map(|(id, _)| biomes.name(id).to_owned()).collect::<Vec<_>>() {
        let hits = (0..12).map(|seed| {
            run.restart(&Setup { biome: biome.clone(), ..Setup::new(seed) }, Skill::Novice);
            run.play_until(|run| has_happened(run, |event| *event == Event::Cleared));
            falls += run.scene().tally.falls;
            run.scene().tally.hits_taken
        });
        let hits: u32 = hits.sum();
        assert!(hits <= 36, "{biome}: {hits} hits in 12 rooms");
    }
    assert!(falls <= 2, "{falls} falls in 60 rooms");
}

#[test]
fn a_tongue_reels_the_hero_in() {
    let mut run = against(&[("toad", 1)], Skill::Idle);
    run.play_until(|run| run.scene().zones.iter().any(|zone| matches!(zone.kind, ZoneKind::Drag { .. })));
    let (toad, before) = (run.scene().zones[0].shape.origin(), run.scene().hero.body.at);
    run.play_until(|run| run.scene().zones.is_empty());
    assert!(before.distance(toad) > 3.0 && run.scene().hero.body.at.distance(toad) < 2.0);
}

#[test]
fn glue_halves_the_heros_pace() {
    let mut run = against(&[("snail", 1)], Skill::Idle);
    let is_stuck =
        |scene: &Scene| scene.zones.iter().any(|zone| zone.shape.distance(scene.hero.body.at) < -1.0);
    run.play_until(|run| is_stuck(run.scene()));
    (0..6).for_each(|_| {
        _ = run.tick(run.input(Controls { stick: Some(Stick::new(Vec2::NEG_Y)), action: None }))
    });
    let hero = &run.scene().hero;
    let share = hero.body.at.distance(hero.body.was) / (hero.velocity.length() * world::TICK);
    assert!((0.4..0.6).contains(&share), "{share}");
}

#[test]
fn a_mimic_cannot_be_hit_until_it_shows_itself_which_it_does_when_left_alone() {
    let mut run = Run::under(rules_of(&[("vendor", 1), ("slime", 2)], false), 1, Skill::Idle, 900);
    run.play_until(|run| run.scene().monsters.iter().any(Monster::is_lurking));
    let mimic = run.scene().monsters.iter().find(|monster| monster.is_lurking()).unwrap().id;
    run.play_until(|run| !run.scene().monster(mimic).unwrap().is_lurking());
    assert!(has_happened(&run, |event| matches!(event, Event::Hit { .. })));
    assert!(!has_happened(&run, |event| matches!(*event, Event::Hit { who, .. } if who == mimic)));
}

#[test]
fn what_a_thief_takes_is_its_to_drop_or_to_get_away_with() {
    let mut run = against(&[("stoat", 1)], Skill::Idle);
    run.carry(500);
    run.play_until(|run| has_happened(run, |event| matches!(event, Event::Robbed { .. })));
    let thief = run.scene().monsters.iter().find(|monster| monster.swag > 0).unwrap().clone();
    assert_eq!((thief.swag, run.scene().tally.carried), (100, 400));
    run.play_until(|run| run.scene().monster(thief.id).is_none());
    let dropped: u32 = run.scene().pickups.iter().map(|pickup| pickup.loot.treasure()).sum();
    let got_away = has_happened(&run, |event| matches!(*event, Event::Bolted { who, .. } if who == thief.id));
    assert_eq!(dropped >= 100, !got_away);
}

#[test]
fn a_walking_bomb_takes_its_friends_with_it() {
    let mut run = against(&[("fuse", 2), ("slime", 2)], Skill::Idle);
    run.play_until(|run| has_happened(run, |event| matches!(event, Event::Hit { weapon: Weapon::Trap, .. })));
    assert!(has_happened(&run, |event| matches!(event, Event::Bolted { .. })));
}

#[test]
fn shelter_softens_hits_on_others_and_never_on_its_giver() {
    let mut run = against(&[("cat", 1), ("steamer", 1)], Skill::Casual);
    let cat = run.rules.content.monsters.id("cat").unwrap();
    let mut softened = 0;
    while run.clock() < 40 {
        let input = run.bot_input();
        for event in run.tick(input) {
            if let Event::Hit { who, quality: Quality::Blocked, damage, .. } = event {
                assert!(damage > 0 && run.scene().monster(who).is_none_or(|monster| monster.kind != cat));
                softened += 1;
            }
        }
    }
    assert!(softened > 0);
}

#[test]
fn a_boomerang_comes_back_past_where_it_was_dodged() {
    let mut run = against(&[("snowman", 1)], Skill::Expert);
    let hat =
        |run: &Run| run.scene().shots.iter().find(|shot| shot.model(&run.rules.content).is_some()).copied();
    run.play_until(|run| hat(run).is_some_and(|hat| hat.speed < 0.0));
    let turned = hat(&run).unwrap().body;
    run.hold(RESTING, 1);
    assert!(hat(&run).is_none_or(|hat| (hat.body.at - turned.at).dot(turned.facing) < -2.0));
}

#[test]
fn elites_and_guardians_have_traits_and_common_monsters_none() {
    let (mut run, mut seen) = (Run::new(3, Skill::Expert, 1500), Vec::new());
    while run.clock() < 1200 {
        let mut input = run.bot_input();
        input.trip.change_in = Some(100 - run.clock() % 100);
        run.tick(input);
        for monster in &run.scene().monsters {
            assert_eq!(
                monster.quirk.is_some(),
                matches!(monster.standing, Standing::Elite | Standing::Guardian)
            );
            seen.extend(monster.quirk.filter(|quirk| !seen.contains(quirk)));
        }
    }
    assert!(seen.len() >= 5, "{seen:?}");
}
