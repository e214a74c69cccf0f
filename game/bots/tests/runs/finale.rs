//! The elastic finale, case by case.

use content::Role;
use dungeon::Layer;
use glam::Vec2;
use laststop_bots::Skill;
use world::{
    Act, Action, Controls, Ending, Event, Header, LAST_SEGMENT, Prize, Setup, Space, Standing, Stick,
    TripStatus, World,
};

use crate::run::{RESTING, Run, asset, rules_with};

fn enters(event: &Event) -> bool {
    matches!(event, Event::BossEnters { .. })
}

fn falls(event: &Event) -> bool {
    matches!(event, Event::BossFalls { .. })
}

fn laid_open(seed: u64) -> Run {
    let mut run = Run::new(seed, Skill::Expert, 90);
    run.play_until(|run| matches!(run.scene().finale.act, Act::LaidOpen { .. }));
    run
}

#[test]
fn the_boss_falls_on_the_deadline_after_a_duel_in_three_phases() {
    let mut run = Run::new(1, Skill::Expert, 240);
    run.play_out();
    assert_eq!(run.scene().ending, Some(Ending::Victory));
    assert!(matches!(run.when(enters)[..], [165..=205]));
    assert!(matches!(run.when(falls)[..], [237..=240]));
    assert_eq!(run.when(|event| matches!(event, Event::BossPhase { .. })).len(), 2);
    let last_blow = run.events.iter().rev().filter_map(|(_, event)| match event {
        Event::BossHit { health } => Some(*health),
        _ => None,
    });
    assert!(matches!(last_blow.take(2).collect::<Vec<_>>()[..], [0.0, before] if before <= LAST_SEGMENT));
}

#[test]
fn a_short_delay_is_fought_in_rounds_that_win_chests() {
    let mut run = Run::new(2, Skill::Expert, 120);
    run.play_until(|run| matches!(run.scene().finale.act, Act::StandOff(_)));
    run.end = run.clock() + 50;
    run.play_out();
    assert_eq!(run.when(enters).len(), 1);
    assert!(run.scene().tally.chests >= 2, "{:?}", run.scene().tally);
    assert!(run.when(falls)[0].abs_diff(run.end) <= 3);
}

#[test]
fn a_long_delay_sends_the_boss_off_wounded_to_be_cornered_again() {
    let mut run = Run::new(3, Skill::Expert, 120);
    run.play_until(|run| run.scene().finale.health < 0.5);
    run.end += 300;
    run.play_until(|run| run.scene().finale.act == Act::Pursuit);
    let (wounded, rooms) = (run.scene().finale.health, run.scene().tally.rooms);
    run.play_until(|run| run.scene().finale.act.is_on_stage());
    assert!((run.scene().boss().unwrap().health_share() - wounded).abs() < 0.01);
    assert!(run.scene().tally.rooms > rooms + 5);
    run.play_out();
    assert!(run.when(falls)[0].abs_diff(run.end) <= 3);
}

#[test]
fn a_lingering_player_is_sought_out() {
    let mut run = Run::new(4, Skill::Casual, 150);
    run.bot.dawdle(true);
    run.play_out();
    assert_eq!((run.scene().tally.rooms, run.scene().ending), (1, Some(Ending::Victory)));
}

#[test]
fn an_arrival_out_of_the_blue_brings_the_boss_on_laid_open_even_in_a_halted_world() {
    let mut run = Run::new(5, Skill::Casual, 1200);
    run.play_until(|run| run.clock() == 60);
    run.hold(Controls::default(), 2);
    run.end = run.clock();
    run.hold(Controls::default(), 1);
    assert!(matches!(run.scene().finale.act, Act::LaidOpen { .. }));
    run.play_out();
    assert_eq!(run.scene().ending, Some(Ending::Victory));
}

#[test]
fn the_last_blow_takes_a_flick_or_a_push_towards_the_boss() {
    let mut run = laid_open(6);
    run.hold(RESTING, 2);
    let towards_boss = world::towards(run.scene().hero.body.at, run.scene().boss().unwrap().body.at);
    run.hold(Controls { stick: Some(Stick::new(-towards_boss)), action: None }, 2);
    assert!(run.when(falls).is_empty());
    run.hold(Controls { stick: Some(Stick::new(towards_boss)), action: None }, 2);
    assert_eq!(run.scene().ending, Some(Ending::Victory));

    let mut run = laid_open(6);
    run.hold(RESTING, 1);
    run.tick(run.input(Controls { stick: None, action: Some(Action::Dash(Stick::new(Vec2::X))) }));
    run.hold(Controls::default(), 1);
    assert_eq!(run.when(falls).len(), 1);
}

#[test]
fn a_player_who_was_not_there_loses_nothing_and_can_finish_later() {
    let mut run = Run::new(7, Skill::Expert, 120);
    run.play_until(|run| run.clock() == 50);
    let loot = run.scene().tally.loot();
    run.hold(Controls::default(), 80);
    assert_eq!(run.scene().ending, Some(Ending::Held));
    assert!(run.scene().tally.banked >= loot);

    run.end = run.clock() + 60;
    run.tick(run.input(Controls { stick: None, action: Some(Action::Resume) }));
    assert_eq!(run.scene().finale.act, Act::Duel);
    run.play_out();
    assert_eq!(run.scene().ending, Some(Ending::Victory));
}

#[test]
fn two_falls_in_the_duel_lose_it() {
    let mut run = Run::new(8, Skill::Idle, 60);
    run.world = World::new(&run.rules, &Setup { heat: 2, ..Setup::new(8) });
    // Shuffling on the spot neither dodges nor charges a heavy shot.
    for side in [0.2, -0.2].repeat(31) {
        run.hold(Controls { stick: Some(Stick::new(Vec2::X * side)), action: Some(Action::Pass) }, 1);
    }
    assert_eq!((run.scene().finale.falls, run.scene().ending), (2, Some(Ending::Escaped)));
    assert!(run.when(falls).is_empty());
}

#[test]
fn the_vault_opens_when_the_stop_is_still_a_while_off() {
    let mut run = laid_open(9);
    run.play_until(|run| run.scene().finale.act == Act::Fallen);
    let rooms = run.scene().tally.rooms;
    run.end += 90;
    run.play_out();
    assert!(run.scene().tally.rooms >= rooms + 3);
    assert_eq!((run.when(enters).len(), run.scene().ending), (1, Some(Ending::Victory)));
}

#[test]
fn a_leg_ends_with_one_guardian() {
    let mut run = Run::new(10, Skill::Casual, 600);
    let mut guardians = Vec::new();
    while run.clock() < 300 {
        let mut input = run.bot_input();
        input.trip = TripStatus { change_in: 200u32.checked_sub(run.clock()), ..input.trip };
        run.tick(input);
        if let Some(guardian) =
            run.scene().monsters.iter().find(|monster| monster.standing == Standing::Guardian)
        {
            assert_eq!(run.scene().room.booking.prize, Prize::Guardian);
            guardians.push((guardian.id, run.clock()));
        }
    }
    guardians.dedup_by_key(|guardian| guardian.0);
    assert!(matches!(guardians[..], [(_, 140..=195)]), "{guardians:?}");
}

#[test]
fn the_line_grows_and_shrinks_with_the_forecast() {
    let mut run = Run::new(11, Skill::Casual, 600);
    run.play_until(|run| run.clock() == 60);
    let mut rooms_ahead_with = |left| {
        run.end = run.clock() + left;
        run.hold(Controls::default(), 1);
        run.scene().line.rooms_ahead
    };
    let [usual, late, soon, all_day] = [540, 840, 120, 43_200].map(&mut rooms_ahead_with);
    assert!(
        soon <= 4 && usual > soon + 10 && late > usual + 6 && all_day > 1000,
        "{soon} {usual} {late} {all_day}"
    );
    assert!(run.scene().line.stations.iter().any(|station| station.role == Role::Rest));
}

#[test]
fn after_an_update_the_run_goes_on_from_its_header() {
    let mut run = Run::new(12, Skill::Casual, 300);
    run.play_until(|run| run.scene().finale.health < 0.6);
    let header = run.world.header(&run.rules);
    assert!(header.build.len() >= 3);
    run.world = World::from_header(&run.rules, &header);
    assert_eq!(run.world.header(&run.rules), header);
    run.play_out();
    assert_eq!(run.scene().ending, Some(Ending::Victory));
}

#[test]
fn in_a_room_of_any_shape_the_boss_stands_clear_of_the_walls_and_of_its_wards() {
    let wards_first = asset("monsters/conductor.toml").replace(r#"{ name = "plates" },"#, "");
    let homebody = "fn decide(me) { go_home() }";
    let rules =
        rules_with(&[("monsters/conductor.toml", &wards_first), ("scripts/conductor.rhai", homebody)]);
    let mut run = Run::under(rules.unwrap(), 0, Skill::Idle, 120);
    for seed in 0..120 {
        // Deep enough for every type of room, and late enough to be broken in on.
        let setup = Setup { boss: "conductor".into(), ..Setup::new(seed) };
        let mut header = Header { boss_health: 0.1, ..World::new(&run.rules, &setup).header(&run.rules) };
        header.tally.rooms = 20;
        run.world = World::from_header(&run.rules, &header);
        run.ticks = 100 * world::TICKS_A_SECOND;
        run.hold(RESTING, 4);
        let (scene, boss) = (run.scene(), run.scene().boss().unwrap().body);
        let place = format!("{} of seed {seed}", scene.room.layout.kind);
        let clearance = Space::new(&run.rules.content, &scene.room).terrain.clearance(Layer::Walls, boss.at);
        assert!(clearance > 0.7 * boss.radius, "{clearance} from a wall in the {place}");
        for ward in scene.monsters.iter().filter(|monster| monster.standing == Standing::Ward) {
            assert!(ward.body.gap(&boss) > 0.0, "a ward is inside the boss in the {place}");
        }
    }
}

#[test]
fn the_boss_may_be_put_to_flight_any_number_of_times() {
    let mut run = Run::new(13, Skill::Idle, 0);
    for flight in 0..300 {
        let clock = flight * 400;
        for (clock, left) in [(clock, 0), (clock + 1, 900), (clock + 200, 900)] {
            run.tick(world::Input { controls: RESTING, trip: TripStatus::timer(clock, clock + left) });
        }
        assert_eq!(run.scene().finale.act, Act::Pursuit);
    }
}
