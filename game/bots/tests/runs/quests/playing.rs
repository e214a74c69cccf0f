//! Quests in real rooms, by ordinary input.

use std::collections::BTreeSet;

use laststop_bots::Skill;
use world::{Act, Action, Chronicle, Controls, Dice, Event, QuestEvent, Scene, Setup, TICKS_A_SECOND, World};

use super::{any_quest, ride, setup, standing};
use crate::run::{RESTING, Run};

/// Seconds that a step may lie set out, over all its rooms and rides, before it counts as impossible.
const LONGEST_STEP: u32 = 240;

/// Plays ride after ride, of any hero and skill and under forecasts that jump both ways, until so many
/// quests are done. Returns their strategies.
fn commute(quests: usize) -> BTreeSet<String> {
    let (mut run, mut dice) = (ride(0, Chronicle::default(), 0), Dice::new(3, "test"));
    let (mut strategies, mut done, mut step) = (BTreeSet::new(), 0, (None, 0));
    while done < quests {
        let content = &run.rules.content;
        let hero = content.heroes.name(dice.pick(content.heroes.iter()).unwrap().0).to_owned();
        let biome = content.biomes.name(dice.pick(content.biomes.iter()).unwrap().0).to_owned();
        let skill = dice.pick([Skill::Novice, Skill::Casual, Skill::Expert].into_iter()).unwrap();
        let setup = Setup { hero, biome, ..setup(dice.seed(), run.chronicle().clone()) };
        run.board(&setup, skill, dice.pick(60..900).unwrap());
        while run.scene().ending.is_none() {
            let clock = run.clock();
            if clock < run.end && dice.chance(0.01 / TICKS_A_SECOND as f32) {
                run.end = clock + (((run.end - clock) as f32 * dice.between(0.1, 2.0)) as u32).min(900);
            }
            let input = run.bot_input();
            for event in run.tick(input) {
                if let Event::Quest(QuestEvent::Done(tag)) = event {
                    strategies.insert(run.rules.content.quests[tag.kind].strategy.clone());
                    done += 1;
                }
            }
            let quests = &run.scene().quests;
            let next = quests.chronicle.open.first().map(|quest| (quest.id, quest.steps_left().count()));
            step = (next, if next == step.0 { step.1 + u32::from(quests.errand.is_some()) } else { 0 });
            assert!(
                step.1 < LONGEST_STEP * TICKS_A_SECOND,
                "{skill:?} is stuck after {done} quests on {:?}",
                quests.errand
            );
            assert_eq!(quests.reserved.len(), quests.chronicle.steps_left().count());
        }
    }
    assert_eq!(run.chronicle().taken as usize, done + run.chronicle().open.len());
    strategies
}

#[test]
fn bots_complete_every_strategy() {
    assert_eq!(commute(90).len(), 11);
}

#[test]
#[ignore = "takes minutes"]
fn bots_complete_ten_thousand_quests() {
    commute(10_000);
}

fn with_a_quest(end: u32) -> Run {
    let mut run = ride(4, Chronicle::default(), end);
    run.play_until(|run| !run.chronicle().open.is_empty());
    run
}

#[test]
fn when_the_ride_shrinks_a_quest_moves_into_the_rooms_that_remain() {
    let mut run = with_a_quest(900);
    let here = run.scene().room.number;
    assert!(run.scene().quests.reserved.iter().all(|&room| room > here));
    run.end = run.clock() + 60;
    run.tick(run.input(RESTING));
    assert!(run.scene().quests.reserved.iter().all(|&room| room <= here + run.scene().line.rooms_ahead));
    run.play_until(|run| run.scene().quests.errand.is_some());
    assert_eq!(run.scene().room.number, here);
}

#[test]
fn a_quest_cut_short_is_finished_on_the_next_ride() {
    let mut run = with_a_quest(900);
    run.play_until(|run| run.count(|event| matches!(event, QuestEvent::Progress { .. })) > 0);
    let open = run.chronicle().open.clone();
    let restarted = World::from_header(&run.rules, &run.world.header(&run.rules));
    assert_eq!(restarted.scene().quests.chronicle.open, open);

    run.end = run.clock();
    run.play_out();
    assert_eq!(run.count(|event| matches!(event, QuestEvent::LeftOpen(_))), 1);
    let chronicle = run.world.outcome(&run.rules).chronicle.unwrap();
    assert_eq!(chronicle.open, open);
    run.board(&setup(5, chronicle), Skill::Expert, 300);
    run.play_until(|run| {
        run.count(|event| matches!(event, QuestEvent::Done(tag) if tag.id == open[0].id)) > 0
    });
}

#[test]
fn a_step_that_is_walked_past_comes_again_in_the_next_room() {
    let mut run = with_a_quest(900);
    let mut hasty = laststop_bots::Bot::new(Skill::Expert, 1);
    run.play_until(|run| run.scene().quests.errand.as_ref().is_some_and(|errand| errand.subject.is_some()));
    let (room, steps) = (run.scene().room.number, run.chronicle().steps_left().count());
    while run.scene().room.number == room {
        let blinkered = Scene { quests: Default::default(), ..run.scene().clone() };
        let controls = hasty.play(&run.rules, &blinkered);
        run.tick(run.input(controls));
    }
    assert_eq!(run.chronicle().steps_left().count(), steps);
    run.play_until(|run| run.chronicle().steps_left().count() < steps);
}

#[test]
fn a_talk_waits_for_its_reply_but_never_for_the_last_blow() {
    let mut run = ride(6, Chronicle::default(), 600);
    run.play_until(|run| run.scene().quests.talk().is_some());
    run.tick(run.input(Controls { action: Some(Action::Choose(2)), ..RESTING }));
    run.hold(RESTING, 20);
    assert!(run.scene().is_halted() && run.scene().quests.talk().is_some());
    run.end = run.clock();
    run.tick(run.input(Controls::default()));
    assert!(run.scene().quests.visitor.is_none() && matches!(run.scene().finale.act, Act::LaidOpen { .. }));
}

#[test]
fn a_short_ride_is_offered_no_quest() {
    let mut run = ride(7, Chronicle::default(), 90);
    run.play_out();
    assert_eq!(run.chronicle().taken, 0);
}

#[test]
fn reputation_moves_prices_and_brings_help_to_the_boss_fight() {
    let prices = [-10, 0, 10].map(|reputation| {
        let mut run = ride(8, standing("stowaways", reputation), 60);
        run.hold(RESTING, 1);
        run.scene().prices
    });
    assert_eq!(prices, [120, 100, 80]);
    for faction in ["timekeepers", "stowaways", "menders"] {
        let helps = [0, 10].map(|reputation| {
            let mut run = ride(8, standing(faction, reputation), 70);
            run.play_out();
            run.count(|event| matches!(event, QuestEvent::Help { .. }))
        });
        assert!(helps[0] == 0 && helps[1] >= 2, "{faction}: {helps:?}");
    }
}

#[test]
fn a_run_with_a_quest_goes_on_the_same_from_a_snapshot() {
    let mut run = ride(9, Chronicle::default(), 400);
    let open = vec![any_quest(&run.rules.content, 9)];
    run.board(&setup(9, Chronicle { open, taken: 1, ..Chronicle::default() }), Skill::Expert, 400);
    run.hold(RESTING, 2);
    let mut twin = World::restore(&run.rules, &run.world.snapshot()).unwrap();
    while run.chronicle().taken < 2 {
        let input = run.bot_input();
        run.tick(input);
        twin.tick(&run.rules, &input, &mut Vec::new());
    }
    assert_eq!(twin.state_hash(), run.world.state_hash());
}
