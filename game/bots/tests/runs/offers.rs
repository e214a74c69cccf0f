//! Cards that are on offer are the player's to choose from, whatever comes between.

use laststop_bots::Skill;
use world::{Action, Controls, Ending, World};

use crate::run::Run;

fn offered() -> Run {
    let mut run = Run::new(1, Skill::Expert, 200);
    run.play_until(|run| !run.scene().offer.is_empty());
    run
}

fn act(run: &mut Run, action: Action) {
    run.tick(run.input(Controls { stick: None, action: Some(action) }));
}

#[test]
fn cards_give_way_to_the_last_blow_and_come_back_with_the_held_finale() {
    let mut run = offered();
    let before = run.scene().clone();
    run.hold(Controls::default(), 220);
    assert_eq!((run.scene().ending, run.scene().offer.len()), (Some(Ending::Held), 0));
    run.end = run.clock() + 60;
    act(&mut run, Action::Resume);
    assert_eq!((&run.scene().offer, &run.scene().hero.build), (&before.offer, &before.hero.build));
}

#[test]
fn cards_come_back_when_a_run_that_was_left_is_taken_up() {
    let mut run = offered();
    let cards = run.scene().offer.clone();
    act(&mut run, Action::Leave);
    act(&mut run, Action::Resume);
    assert_eq!(run.scene().offer, cards);
}

#[test]
fn cards_that_an_update_swept_away_are_still_owed() {
    let mut run = offered();
    let header = run.world.header(&run.rules);
    assert_eq!((header.picks, header.build.len()), (0, 0));
    run.world = World::from_header(&run.rules, &header);
    run.play_until(|run| !run.scene().offer.is_empty());
}
