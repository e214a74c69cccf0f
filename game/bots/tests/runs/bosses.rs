//! Every boss keeps the finale's promises, and one that gets away comes back.

use glam::Vec2;
use laststop_bots::Skill;
use world::{Act, Action, Controls, Ending, Event, Nemesis, Rivals, Setup, Stick};

use crate::run::Run;

fn bosses(run: &Run) -> Vec<String> {
    let monsters = &run.rules.content.monsters;
    monsters
        .iter()
        .filter(|(_, spec)| spec.boss.is_some())
        .map(|(id, _)| monsters.name(id).to_owned())
        .collect()
}

#[test]
fn every_boss_falls_on_the_deadline_whatever_its_trait() {
    let mut run = Run::new(0, Skill::Expert, 150);
    let traits = &run.rules.content.traits;
    let quirks =
        traits.iter().filter(|(_, spec)| spec.suits_bosses).map(|(id, _)| traits.name(id).to_owned());
    let quirks: Vec<_> = quirks.map(Some).chain([None, None, None]).collect();
    assert!(bosses(&run).len() >= 5);
    for boss in bosses(&run) {
        let mut lost = 0;
        for (seed, quirk) in (0..).zip(quirks.clone()) {
            let nemesis =
                quirk.map(|quirk| Nemesis { boss: boss.clone(), escapes: 1, quirk, ..Nemesis::default() });
            let rivals = Rivals { nemesis, ..Rivals::default() };
            run.restart(&Setup { boss: boss.clone(), rivals, ..Setup::new(seed) }, Skill::Expert);
            run.play_until(|run| run.scene().finale.act == Act::Duel);
            let entered = run.clock();
            run.play_out();
            // Even an expert can be knocked down twice.
            if run.scene().finale.act == Act::Escaped {
                lost += 1;
                assert!(lost <= 2, "{boss} wins too often");
                continue;
            }
            let fell = run.when(|event| matches!(event, Event::BossFalls { .. }));
            assert!(matches!(fell[..], [147..=150]) && entered < 125, "{boss} {seed}: {entered} {fell:?}");
            let blows = run.when(|event| matches!(event, Event::BossHit { .. }));
            assert!(blows.windows(2).all(|pair| pair[1] - pair[0] < 15), "{boss} {seed}: {blows:?}");
        }
    }
}

#[test]
fn every_boss_uses_all_its_attacks_and_stalls_then_flees_and_is_cornered() {
    let mut run = Run::new(0, Skill::Expert, 0);
    for boss in bosses(&run) {
        let mut used = Vec::new();
        for seed in 0..3 {
            run.restart(&Setup { boss: boss.clone(), ..Setup::new(seed) }, Skill::Expert);
            while run.scene().finale.rounds as usize
                <= run.scene().finale.spec(&run.rules.content).stalls.len()
            {
                assert!(run.clock() < 140, "{boss} {seed}: {:?}", run.scene().finale);
                run.end = run.clock() + 38;
                let input = run.bot_input();
                run.tick(input);
            }
            assert!(run.scene().tally.chests > 0, "{boss} {seed}");
            run.end += 230;
            run.play_out();
            assert_eq!(
                (run.scene().finale.flights, run.scene().ending),
                (1, Some(Ending::Victory)),
                "{boss} {seed}"
            );
            used.extend(run.strikes());
        }
        let content = &run.rules.content;
        for (name, attack) in &content.monsters.get(&boss).unwrap().attacks {
            assert!(
                used.iter().any(|used| std::ptr::eq(used.spec(content), attack)),
                "{boss} never used `{name}`"
            );
        }
    }
}

#[test]
fn with_no_nemesis_no_boss_comes_twice_in_four_rides() {
    let (mut run, mut rivals, mut met) = (Run::new(0, Skill::Idle, 60), Rivals::default(), Vec::new());
    for seed in 0..40 {
        run.restart(&Setup { rivals: rivals.clone(), ..Setup::new(seed) }, Skill::Idle);
        let outcome = run.world.outcome(&run.rules);
        assert!(!met.iter().rev().take(3).any(|boss| *boss == outcome.boss), "{met:?}");
        rivals.note(&outcome);
        met.push(outcome.boss);
    }
    assert!(bosses(&run).iter().all(|boss| met.contains(boss)) && rivals.met.len() == 3);
}

#[test]
fn a_boss_that_gets_away_comes_back_with_a_trait_until_its_bounty_is_won() {
    let (mut run, mut rivals) = (Run::new(0, Skill::Idle, 100), Rivals::default());
    let mut quirk = String::new();
    for escapes in 1..=2 {
        run.restart(&Setup { rivals: rivals.clone(), ..Setup::new(escapes.into()) }, Skill::Idle);
        // One fall from losing, and one hit from a fall.
        let header = world::Header { duel_falls: 1, health: 1, ..run.world.header(&run.rules) };
        run.world = world::World::from_header(&run.rules, &header);
        run.ticks = 62 * world::TICKS_A_SECOND;
        for side in [0.2, -0.2].repeat(20) {
            run.hold(Controls { stick: Some(Stick::new(Vec2::X * side)), action: Some(Action::Pass) }, 1);
        }
        rivals.note(&run.world.outcome(&run.rules));
        let nemesis = rivals.nemesis.as_ref().unwrap();
        assert_eq!((nemesis.escapes, &rivals.met[..]), (escapes, std::slice::from_ref(&nemesis.boss)));
        assert_ne!(std::mem::replace(&mut quirk, nemesis.quirk.clone()), nemesis.quirk);
    }
    run.restart(&Setup { rivals: rivals.clone(), ..Setup::new(3) }, Skill::Expert);
    run.play_until(|run| run.scene().finale.act == Act::LastBlow);
    assert_eq!(run.scene().boss().unwrap().quirk, run.rules.content.traits.id(&quirk));
    let before = run.scene().tally.loot();
    run.play_out();
    assert!(run.scene().tally.loot() >= before + 300);
    rivals.note(&run.world.outcome(&run.rules));
    assert_eq!((rivals.nemesis, rivals.settled), (None, 1));
}

#[test]
fn a_nemesis_that_is_no_longer_in_the_game_is_passed_over() {
    let nemesis =
        Some(Nemesis { boss: "slime".into(), escapes: 9, quirk: "gone".into(), ..Nemesis::default() });
    let mut run = Run::new(0, Skill::Expert, 40);
    run.restart(&Setup { rivals: Rivals { nemesis, ..Rivals::default() }, ..Setup::new(1) }, Skill::Expert);
    run.play_out();
    assert_eq!((&run.scene().finale.nemesis, run.scene().ending), (&None, Some(Ending::Victory)));
}
