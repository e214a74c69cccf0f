//! The generator, the chronicle and the director's reservations, with no room in play.

use std::collections::{BTreeMap, BTreeSet};

use content::{Content, MOST_STEPS, Role};
use world::director::{reserve, seconds_for_quests};
use world::{Act, Chronicle, Dice, Generator, Line, Quest, Station, TripStatus};

use super::{any_quest, generator, standing};
use crate::run::{asset, rules_with};

const SECONDS_A_ROOM: u32 = 25;

fn strategy<'a>(content: &'a Content, quest: &Quest) -> &'a str {
    &content.quests.get(&quest.kind).unwrap().strategy
}

fn assert_unlike(content: &Content, one: &Quest, other: &Quest) {
    assert_ne!(one.tag(content).unwrap().motive, other.tag(content).unwrap().motive);
    assert_ne!(strategy(content, one), strategy(content, other));
}

#[test]
fn ten_thousand_quests_fit_when_offered_and_keep_their_rooms_however_the_forecast_jumps() {
    let content = &Content::built_in().unwrap();
    let (mut dice, mut chronicle) = (Dice::new(1, "test"), Chronicle::default());
    let (mut done, mut carried, mut squeezed) = (0, 0, 0);
    let (mut last, mut kinds): (Option<Quest>, _) = (None, BTreeSet::new());
    while done < 10_000 {
        let hero = dice.pick(content.heroes.iter()).unwrap().1;
        let (mut left, mut first) = (dice.pick(30..1500).unwrap(), 1);
        for id in 1.. {
            if dice.chance(0.2) {
                left = (left as f32 * dice.between(0.0, 1.9)) as u32;
            }
            let trip = TripStatus { early: left * 3 / 4, ..TripStatus::timer(0, left) };
            let seconds = seconds_for_quests(trip, Act::Awaited);
            if seconds <= 0.0 {
                break;
            }
            let mut station = |id| Station {
                id,
                role: if dice.chance(0.25) { Role::Rest } else { Role::Fight },
                guards: None,
            };
            let (here, rooms_ahead) = (station(id), seconds as u32 / SECONDS_A_ROOM);
            let stations = (id + 1..=id + rooms_ahead.min(10)).map(station).collect();
            let line = Line { stations, rooms_ahead, ..Line::default() };

            let reserved = reserve(chronicle.steps_left().count(), first, here, &line);
            assert_eq!(reserved.len(), chronicle.steps_left().count());
            assert!(
                reserved.is_sorted() && reserved.iter().all(|room| (id..=id + rooms_ahead).contains(room))
            );
            let due = reserved.iter().filter(|&&room| room == id).count();
            squeezed += u32::from(due > 1);
            for _ in 0..due {
                let step = chronicle.next_step().unwrap().1.clone();
                for quest in (step.done..step.count).filter_map(|_| chronicle.advance(content)) {
                    (last, done) = (Some(quest), done + 1);
                }
            }
            assert!(
                rooms_ahead > 0 || chronicle.open.is_empty(),
                "the last room has to take all that is left"
            );

            if let Some(quest) =
                (Generator { content, hero, chronicle: &chronicle, seconds }).quest(&mut dice)
            {
                chronicle.open.iter().chain(&last).for_each(|other| assert_unlike(content, &quest, other));
                assert!(
                    (1..=MOST_STEPS).contains(&quest.steps.len())
                        && quest.steps.iter().all(|step| !step.is_done())
                );
                assert_eq!(BTreeSet::from([&quest.giver, &quest.friend, &quest.rival]).len(), 3);
                kinds.extend(
                    quest.steps.iter().filter_map(|step| step.detour.clone()).chain([quest.kind.clone()]),
                );
                chronicle.take(quest);
                assert!(chronicle.open.iter().map(|quest| quest.seconds(content)).sum::<f32>() <= seconds);
            }
            (left, first) = (left.saturating_sub(SECONDS_A_ROOM), id + 1);
        }
        carried += chronicle.open.len();
        assert_eq!(chronicle.clone().under(content), chronicle, "a quest was lost between rides");
    }
    assert_eq!(chronicle.taken as usize, done + chronicle.open.len());
    assert_eq!(kinds.len(), content.quests.len(), "some prototype never comes up");
    assert!(carried > 100 && squeezed > 100, "{carried} carried over, {squeezed} rooms shared");
    assert!(chronicle.past.len() <= Chronicle::REMEMBERED);
}

/// The share of a giver's quests, in percent, that `sort` puts under each name.
fn shares(generator: Generator, giver: &str, sort: impl Fn(&Quest) -> String) -> BTreeMap<String, i32> {
    let (giver, mut dice) = (generator.content.cast.id(giver).unwrap(), Dice::new(2, "test"));
    let mut counts = BTreeMap::new();
    for _ in 0..1000 {
        *counts.entry(sort(&generator.quest_from(giver, &mut dice).unwrap())).or_insert(0) += 1;
    }
    counts.into_iter().map(|(name, count)| (name, count / 10)).collect()
}

#[test]
fn opposite_heroes_get_different_quests_from_every_giver() {
    let (content, chronicle) = (&Content::built_in().unwrap(), Chronicle::default());
    for (giver, _) in content.cast.iter() {
        let giver = content.cast.name(giver);
        let fights = |hero| {
            let is_a_fight =
                |quest: &Quest| content.quests.get(&quest.kind).unwrap().skills.get("fighting") > Some(&0.0);
            shares(generator(content, hero, &chronicle), giver, |quest| is_a_fight(quest).to_string())["true"]
        };
        let (porter, mechanic) = (fights("odda"), fights("tock"));
        assert!(porter > mechanic + 25, "{giver} asks {porter}% and {mechanic}% of them to fight");
    }
}

#[test]
fn slots_go_by_the_best_or_the_worst_skill() {
    let (content, chronicle) = (&Content::built_in().unwrap(), Chronicle::default());
    let endings = |hero| {
        let ending = |quest: &Quest| format!("{} {}", quest.kind, quest.steps.last().unwrap().task);
        shares(generator(content, hero, &chronicle), "ohm", ending)
    };
    let (porter, mechanic) = (endings("odda"), endings("tock"));
    for (theirs, others) in [("expert kick", "expert mend"), ("knack mend", "knack kick")] {
        assert!(porter.contains_key(theirs) && !porter.contains_key(others), "{porter:?}");
        assert!(mechanic.contains_key(others) && !mechanic.contains_key(theirs), "{mechanic:?}");
    }
}

#[test]
fn only_friends_are_trusted_with_the_best_quests() {
    let content = &Content::built_in().unwrap();
    let is_asked = |reputation| {
        let chronicle = standing("stowaways", reputation);
        shares(generator(content, "pip", &chronicle), "farthing", |quest| quest.kind.clone())
            .contains_key("heist")
    };
    assert_eq!([0, 10].map(is_asked), [false, true]);
}

#[test]
fn sub_quests_come_only_when_there_is_time() {
    let (content, chronicle) = (&Content::built_in().unwrap(), Chronicle::default());
    let detours = |seconds| {
        let has_detour = |quest: &Quest| quest.steps.iter().any(|step| step.detour.is_some()).to_string();
        shares(Generator { seconds, ..generator(content, "pip", &chronicle) }, "nan", has_detour)
            .remove("true")
    };
    assert!(detours(40.0).is_none() && detours(600.0) > Some(30));
}

#[test]
fn a_quest_whose_content_is_gone_is_dropped() {
    let content = &Content::built_in().unwrap();
    let open = vec![Quest { giver: "nobody".into(), ..any_quest(content, 1) }, any_quest(content, 2)];
    assert_eq!(Chronicle { open: open.clone(), ..Chronicle::default() }.under(content).open, open[1..]);
}

#[test]
fn faults_in_the_grammar_are_named() {
    for (path, from, to, cause) in [
        ("quests/loan.toml", "\"carry\"", "\"cary\"", "cary"),
        ("cast/nan.toml", "\"porter\"", "\"wizard\"", "class, people or background"),
        ("motives/wealth.toml", "spy", "sing", "strategy of a quest"),
        ("story/04_filed.toml", "\"told\"", "\"freed\"", "earlier chapter"),
        ("story/05_biscuit.toml", "speaker", "after = [\"told\"]\nspeaker", "could stall"),
    ] {
        let error = rules_with(&[(path, &asset(path).replace(from, to))]).err().unwrap();
        assert!(error.file == path && error.line.is_some() && error.cause.contains(cause), "{error}");
    }
}
