//! What the cast says and remembers, and where the story goes.

use std::collections::BTreeSet;

use content::Content;
use laststop_bots::Skill;
use world::{Chronicle, Dealing, Dice, Greeting};

use super::{any_quest, ride, setup, standing};

#[test]
fn every_beat_and_every_ending_can_be_reached() {
    let (content, mut dice) = (&Content::built_in().unwrap(), Dice::new(1, "test"));
    let (mut told, mut endings) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..400 {
        let (hero, mut chronicle) = (dice.pick(content.heroes.iter()).unwrap().1, Chronicle::default());
        while let Some(beat) = chronicle.next_beat(content, hero) {
            chronicle.answer(content, beat, dice.pick(0..content.story[beat].replies.len()).unwrap());
        }
        assert_eq!(chronicle.story.len(), 20);
        endings.extend(chronicle.story.last().cloned());
        told.extend(chronicle.story);
    }
    assert_eq!((told.len(), endings.len()), (content.story.len(), 6));
}

#[test]
fn the_story_follows_whom_the_player_has_worked_for() {
    let content = &Content::built_in().unwrap();
    let speakers = ["timekeepers", "stowaways", "menders"].map(|faction| {
        let chronicle = Chronicle { story: vec![String::new(); 6], ..standing(faction, 10) };
        let beat = chronicle.next_beat(content, content.heroes.get("pip").unwrap()).unwrap();
        content.story[beat].speaker.as_str()
    });
    assert_eq!(speakers, ["prompt", "honk", "rivet"]);
}

#[test]
fn a_ride_tells_one_beat_and_play_goes_on_after_the_last() {
    let mut run = ride(1, Chronicle { story: vec![String::new(); 18], ..Chronicle::default() }, 240);
    for told in [19, 20, 20] {
        let taken = run.chronicle().taken;
        run.play_out();
        assert!(run.chronicle().story.len() == told && run.chronicle().taken > taken);
        run.board(&setup(told as u64, run.chronicle().clone()), Skill::Expert, 240);
    }
}

#[test]
fn characters_notice_who_the_hero_is_what_they_carry_and_what_is_said_of_them() {
    let (content, mut dice) = (&Content::built_in().unwrap(), Dice::new(1, "test"));
    let (prompt, gear) = (content.cast.id("prompt").unwrap(), content.upgrades.iter().next().unwrap().0);
    let mut says = |hero, reputation, greeting: Greeting| {
        let (hero, mut chronicle) = (content.heroes.get(hero).unwrap(), standing("timekeepers", reputation));
        (0..50).any(|_| chronicle.meet(content, prompt, hero, Some(gear), &mut dice) == greeting)
    };
    for (hero, origin) in [("pip", "commuter"), ("tock", "clockwork"), ("fenn", "fare_dodger")] {
        assert!(
            says(hero, 0, Greeting::Origin(origin.into()))
                && !says("odda", 0, Greeting::Origin(origin.into()))
        );
    }
    assert!(says("odda", 0, Greeting::Gear(gear)) && says("odda", -5, Greeting::Foe));
    // A clerk is one of their own, and half way to friendship from the start.
    assert!(says("pip", 3, Greeting::Friend) && !says("odda", 3, Greeting::Friend));
}

#[test]
fn whoever_is_spied_on_remembers() {
    let content = &Content::built_in().unwrap();
    let quest = (0..).map(|seed| any_quest(content, seed)).find(|quest| quest.kind == "saboteur").unwrap();
    let (rival, mut chronicle) = (content.cast.id(&quest.rival).unwrap(), Chronicle::default());
    chronicle.take(quest);
    while chronicle.advance(content).is_none() {}
    let greeting =
        chronicle.meet(content, rival, content.heroes.get("pip").unwrap(), None, &mut Dice::new(1, "test"));
    assert_eq!(greeting, Greeting::Memory(Dealing::Crossed));
    assert!(chronicle.reputation[&content.cast[rival].faction] < 0);
}

#[test]
fn of_two_devices_the_story_that_is_further_on_is_kept_whole() {
    let told = |beats: &[&str]| {
        let story: Vec<String> = beats.iter().map(|&beat| beat.into()).collect();
        Chronicle { deeds: story.iter().cloned().collect(), story, ..Chronicle::default() }
    };
    let (behind, ahead) = (told(&["01", "02_left"]), told(&["01", "02_right", "03"]));
    for (mut here, there) in [(behind.clone(), ahead.clone()), (ahead.clone(), behind)] {
        here.absorb(there);
        assert_eq!(here, ahead);
    }
}
