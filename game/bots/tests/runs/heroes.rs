//! Classes, upgrades, heat and the assist, in play.

use std::collections::BTreeSet;

use content::{Content, Occasion};
use glam::Vec2;
use laststop_bots::Skill;
use world::{Action, Controls, Event, Header, Setup, ShotKind, Stick, Warning, Weapon, World};

use crate::run::{RESTING, Run};

fn riding(setup: Setup, skill: Skill, end: u32) -> Run {
    let mut run = Run::new(setup.seed, skill, end);
    run.world = World::new(&run.rules, &setup);
    run
}

fn as_hero(hero: &str) -> Setup {
    Setup { hero: hero.into(), ..Setup::new(3) }
}

fn equip(run: &mut Run, build: &[&str]) {
    let build = build.iter().map(|&name| (name.into(), 1)).collect();
    run.world = World::from_header(&run.rules, &Header { build, ..run.world.header(&run.rules) });
}

fn names(content: &Content) -> Vec<String> {
    content.upgrades.iter().map(|(id, _)| content.upgrades.name(id).to_owned()).collect()
}

fn heavy_moves(run: &Run) -> usize {
    run.when(|event| matches!(event, Event::Attack { weapon: Weapon::Heavy, .. })).len()
}

#[test]
fn the_courier_charges_by_running_and_lets_go_by_stopping() {
    let mut run = riding(as_hero("fenn"), Skill::Idle, 600);
    run.hold(RESTING, 4);
    assert_eq!((heavy_moves(&run), run.scene().hero.charge), (0, 0.0));
    for push in [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_Y] {
        run.hold(Controls { stick: Some(Stick::new(push)), action: None }, 1);
    }
    assert_eq!((heavy_moves(&run), run.scene().hero.charge), (0, 1.0));
    run.hold(RESTING, 2);
    assert_eq!(heavy_moves(&run), 1);
}

#[test]
fn the_mechanic_keeps_two_turrets_and_leaves_them_behind_with_the_room() {
    let mut run = riding(as_hero("tock"), Skill::Expert, 600);
    let mut most = 0;
    while run.scene().room.number == 1 {
        let gadgets = run.scene().hero.gadgets.iter();
        let built =
            gadgets.filter(|gadget| gadget.cast.power.spec(&run.rules.content).on == Occasion::Charged);
        most = most.max(built.count());
        let input = run.bot_input();
        run.tick(input);
    }
    assert_eq!((most, run.scene().hero.gadgets.len()), (2, 0));
}

#[test]
fn the_powers_of_every_upgrade_show_in_play() {
    let mut run = Run::new(1, Skill::Expert, 1500);
    for name in names(&run.rules.content) {
        let content = &run.rules.content;
        let id = content.upgrades.id(&name).unwrap();
        let spec = &content.upgrades[id];
        if spec.powers.is_empty() {
            continue;
        }
        let hero = content.heroes.iter().find(|(_, hero)| spec.suits(&hero.class)).unwrap().0;
        let helpers = spec.needs.first().into_iter().chain(spec.from.iter().map(|from| &from[1]));
        let build: Vec<_> = helpers.chain([&name]).cloned().collect();
        let chains = spec.powers.iter().any(|power| matches!(power.does, content::Deed::Chain { .. }));
        (run.world, run.ticks) = (World::new(&run.rules, &as_hero(content.heroes.name(hero))), 0);
        run.bot = laststop_bots::Bot::new(Skill::Casual, 1);
        equip(&mut run, &build.iter().map(String::as_str).collect::<Vec<_>>());
        run.events.clear();
        let shows = |run: &Run| {
            let shots = run.scene().shots.iter().filter_map(|shot| match shot.kind {
                ShotKind::Hero(missile) => Some(missile.cast),
                ShotKind::Hostile(_) => None,
            });
            let mut casts = shots.chain(run.scene().hero.gadgets.iter().map(|gadget| gadget.cast));
            let is_its = |(_, event): &(u32, Event)| match event {
                Event::Burst { power, .. } | Event::Swept { power, .. } | Event::Boost { power } => {
                    power.upgrade() == Some(id)
                }
                Event::Arc { .. } => chains,
                _ => false,
            };
            casts.any(|cast| cast.power.upgrade() == Some(id)) || run.events.iter().rev().take(16).any(is_its)
        };
        while !shows(&run) {
            assert!(run.clock() < 900, "{name} never showed");
            let mut input = run.bot_input();
            // A card might replace it.
            if !run.scene().offer.is_empty() {
                input.controls.action = Some(Action::Pass);
            }
            run.tick(input);
        }
    }
}

/// The first offer to a hero with this build.
fn dealt(setup: Setup, build: &[&str], run: &mut Run) -> Vec<String> {
    (run.world, run.ticks) = (World::new(&run.rules, &setup), 0);
    run.bot = laststop_bots::Bot::new(Skill::Expert, setup.seed);
    equip(run, build);
    run.play_until(|run| !run.scene().offer.is_empty());
    run.scene().offer.iter().map(|card| run.rules.content.upgrades.name(card.upgrade).to_owned()).collect()
}

#[test]
fn two_halves_bring_their_evolution_which_takes_the_place_of_the_first() {
    let mut run = Run::new(1, Skill::Expert, 600);
    assert!(!dealt(Setup::new(1), &["hot_coffee"], &mut run).contains(&"iced_latte".into()));
    assert_eq!(dealt(Setup::new(1), &["hot_coffee", "air_con"], &mut run)[0], "iced_latte");
    run.tick(run.input(Controls { stick: None, action: Some(Action::Choose(0)) }));
    assert_eq!(run.world.header(&run.rules).build, [("air_con".into(), 1), ("iced_latte".into(), 1)]);
}

#[test]
fn what_has_a_price_is_dealt_only_once_it_is_bought() {
    let mut run = Run::new(1, Skill::Expert, 600);
    let mut priced = |unlocked: Vec<String>| {
        let offers = (0..25)
            .flat_map(|seed| dealt(Setup { unlocked: unlocked.clone(), ..Setup::new(seed) }, &[], &mut run));
        let offers: BTreeSet<_> = offers.collect();
        offers.iter().filter(|name| run.rules.content.upgrades.get(name).unwrap().price > 0).count()
    };
    assert_eq!(priced(Vec::new()), 0);
    assert!(priced(names(&Content::built_in().unwrap())) > 3);
}

#[test]
fn a_run_that_restarts_from_its_header_keeps_its_threat() {
    let mut run = Run::new(2, Skill::Expert, 600);
    let at_first = run.world.header(&run.rules).threat;
    run.play_until(|run| run.scene().room.number == 5);
    let header = run.world.header(&run.rules);
    assert_ne!(header.threat, at_first);
    assert_eq!(World::from_header(&run.rules, &header).header(&run.rules).threat, header.threat);
}

#[test]
fn a_fixed_threat_stays_put_and_teaches_the_profile_nothing() {
    let mut run =
        riding(Setup { fixed_threat: true, threat: Some(150), ..Setup::new(2) }, Skill::Expert, 600);
    run.play_until(|run| run.scene().room.number == 5);
    assert_eq!(
        (run.world.header(&run.rules).threat, run.world.outcome(&run.rules).threat),
        (Some(150), None)
    );
}

#[test]
fn each_assist_level_softens_the_same_first_hit() {
    let first_hits = [0, 1, 2].map(|assist| {
        let mut run = riding(Setup { assist, ..Setup::new(4) }, Skill::Idle, 600);
        run.hold(Controls { stick: Some(Stick::new(Vec2::NEG_Y)), action: None }, 1);
        run.play_until(|run| run.scene().tally.hits_taken > 0);
        run.scene().hero.attributes.health - run.scene().hero.health
    });
    assert!(first_hits[0] > first_hits[1] && first_hits[1] >= first_hits[2], "{first_hits:?}");
}

#[test]
fn from_the_third_heat_level_the_slain_throw_a_bomb() {
    let bombs = [1, 2].map(|heat| {
        let mut run = riding(Setup { heat, ..Setup::new(5) }, Skill::Expert, 600);
        run.play_until(|run| run.scene().tally.kills == 1);
        let scene = run.scene();
        let orphans = scene.telegraphs.iter().filter(|mark| scene.monster(mark.blow.owner).is_none());
        orphans
            .filter(|mark| matches!(mark.warning, Warning::Bomb { .. }) && mark.timer.elapsed == 0.0)
            .count()
    });
    assert_eq!(bombs, [0, 1]);
}
