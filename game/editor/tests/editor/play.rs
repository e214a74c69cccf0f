//! What each thing in a cell, and each value on it, does in play.

use std::rc::Rc;

use content::Attribute;
use glam::{Vec2, vec2};
use laststop_editor::{ATTRIBUTES, Sort};
use world::{Action, Controls, Event, Rules, Scene, Stick, TICKS_A_SECOND, Verdict, World};

use crate::{level, rules};

/// A corridor one cell wide, with a cell that nobody can get to under its left end.
const CORRIDOR: &str = "############ ............ ############ .########### ############";
const HALL: &str = ".......... .......... .......... .......... ########## .#########";
/// Keeps a level from being won.
const OUT_OF_REACH: &str = "treasure = [{ at = [[0, 3]] }]";

struct Game {
    rules: Rc<Rules>,
    world: World,
    events: Vec<Event>,
}

impl Game {
    fn new(map: &str, rest: &str) -> Self {
        let rules = rules();
        Self { world: level(map, rest).world(&rules, 7), rules, events: Vec::new() }
    }

    /// At the left end of the corridor, with these values for the hero.
    fn in_corridor(hero: &str, rest: &str) -> Self {
        Self::new(CORRIDOR, &format!("start = [{{ {hero} at = [[0, 1]] }}]\n{OUT_OF_REACH}\n{rest}"))
    }

    /// The hero stands four cells from one enemy.
    fn duel(hero: &str, enemy: &str) -> Self {
        let things = format!("start = [{{ {hero} at = [[1, 1]] }}]\nenemy = [{{ {enemy} at = [[5, 1]] }}]");
        Self::new(HALL, &format!("{things}\ntreasure = [{{ at = [[0, 5]] }}]"))
    }

    fn scene(&self) -> &Scene {
        self.world.scene()
    }

    fn tick(&mut self, push: Vec2, action: Option<Action>) {
        self.world.tick_level(
            &self.rules,
            Controls { stick: Some(Stick::new(push)), action },
            &mut self.events,
        );
    }

    fn push(&mut self, push: Vec2, seconds: f32) -> &mut Self {
        (0..(seconds * TICKS_A_SECOND as f32) as u32).for_each(|_| self.tick(push, None));
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        self.push(Vec2::ZERO, seconds)
    }

    /// Along the corridor, until the hero stands on this column.
    fn walk_to(&mut self, column: u8) -> &mut Self {
        for _ in 0..300 {
            if self.scene().hero.body.at.x < f32::from(column) + 0.3 {
                self.tick(Vec2::X, None);
            }
        }
        self
    }

    fn damage_taken(&self) -> i32 {
        self.events.iter().map(|event| if let Event::Hurt { damage, .. } = event { *damage } else { 0 }).sum()
    }

    fn damage_dealt(&self) -> i32 {
        self.events.iter().map(|event| if let Event::Hit { damage, .. } = event { *damage } else { 0 }).sum()
    }

    fn times_trapped(&self, who_is_hero: bool) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, Event::Trapped { hero, .. } if *hero == who_is_hero))
            .count()
    }
}

#[test]
fn the_hero_begins_at_the_start_with_its_five_attributes() {
    let game = Game::in_corridor("speed = 31, health = 32, attack = 33, defence = 34, agility = 35,", "");
    let hero = &game.scene().hero;
    assert_eq!((hero.body.at, hero.health), (vec2(0.5, 1.5), 32));
    assert_eq!(ATTRIBUTES.map(|pair| hero.attributes[pair.0]), [31, 32, 33, 34, 35]);
}

#[test]
fn a_wall_stops_a_walk_and_a_dash_and_a_gap_of_one_cell_does_not() {
    let mut game = Game::new(
        "#####.... ...#..... ######### .######## #########",
        &format!("start = [{{ at = [[0, 1]] }}]\n{OUT_OF_REACH}"),
    );
    game.push(Vec2::X, 2.0).tick(Vec2::X, Some(Action::Dash(Stick::new(Vec2::X))));
    assert!((2.5..3.0).contains(&game.push(Vec2::X, 1.0).scene().hero.body.at.x));
}

#[test]
fn a_solid_prop_bars_the_way_and_a_rug_does_not() {
    let end = |kind| {
        Game::in_corridor("", &format!("prop = [{{ kind = '{kind}', at = [[4, 1]] }}]"))
            .push(Vec2::X, 3.0)
            .scene()
            .hero
            .body
            .at
            .x
    };
    assert!(end("barrel") < 4.0 && end("rug") > 10.0);
}

#[test]
fn speed_is_tenths_of_a_cell_a_second() {
    let walked = |speed| {
        Game::in_corridor(&format!("speed = {speed},"), "")
            .wait(1.0)
            .push(Vec2::X, 2.0)
            .scene()
            .hero
            .body
            .at
            .x
            - 0.5
    };
    assert!((walked(20) - 4.0).abs() < 0.3 && (walked(40) - 8.0).abs() < 0.4);
}

#[test]
fn an_enemy_walks_at_its_speed() {
    let come = |speed| {
        let mut game = Game::in_corridor(
            "",
            &format!("enemy = [{{ kind = 'inspector', health = 5000, speed = {speed}, at = [[8, 1]] }}]"),
        );
        8.5 - game.wait(2.0).scene().monsters[0].body.at.x
    };
    assert!(come(0) == 0.0 && come(30) > come(10) + 1.0, "{} {} {}", come(0), come(10), come(30));
}

#[test]
fn attack_and_defence_decide_how_hard_the_hero_hits() {
    let dealt = |attack, defence| {
        let enemy = format!("kind = 'archer', speed = 0, health = 5000, defence = {defence},");
        Game::duel(&format!("health = 5000, attack = {attack},"), &enemy).wait(12.0).damage_dealt()
    };
    assert!(dealt(25, 5) > dealt(5, 5) * 3 / 2);
    assert!(dealt(5, 25) < dealt(5, 5) * 2 / 3);
}

#[test]
fn attack_and_defence_decide_how_hard_an_enemy_hits() {
    let taken = |attack, defence| {
        let enemy = format!("kind = 'archer', speed = 0, health = 5000, attack = {attack},");
        Game::duel(&format!("health = 5000, defence = {defence},"), &enemy).wait(20.0).damage_taken()
    };
    assert!(taken(25, 5) > taken(5, 5) * 3 / 2);
    assert!(taken(5, 25) < taken(5, 5) * 2 / 3);
}

#[test]
fn an_enemy_lasts_as_long_as_its_health() {
    let kills = |health| {
        Game::duel("", &format!("kind = 'archer', health = {health},")).wait(4.0).scene().tally.kills
    };
    assert_eq!([kills(10), kills(2000)], [1, 0]);
}

#[test]
fn the_level_is_lost_at_no_health() {
    let verdict = |health| {
        let mut game = Game::duel(&format!("health = {health},"), "kind = 'archer', health = 5000,");
        game.wait(12.0).scene().room.course.verdict()
    };
    assert_eq!([verdict(5), verdict(5000)], [Some(Verdict::Lost), None]);
}

#[test]
fn the_level_is_won_with_the_last_treasure_and_each_counts_its_value() {
    let things = "start = [{ at = [[0, 1]] }]\ntreasure = [{ value = 7, at = [[3, 1]] }, { value = 300, at = [[9, 1]] }]";
    let mut game = Game::new(CORRIDOR, things);
    assert_eq!((game.walk_to(5).scene().tally.loot(), game.scene().room.course.verdict()), (7, None));
    assert_eq!(
        (game.walk_to(10).scene().tally.loot(), game.scene().room.course.verdict()),
        (307, Some(Verdict::Won))
    );
}

#[test]
fn every_kind_of_enemy_keeps_to_its_control_area_and_without_one_some_come_out() {
    let rules = rules();
    let leftmost = |kind: &str, map: &str| {
        let things = format!(
            "start = [{{ health = 5000, attack = 0, at = [[1, 1]] }}]\ntreasure = [{{ at = [[0, 5]] }}]\n\
             enemy = [{{ kind = '{kind}', health = 160, at = [[6, 1]] }}]"
        );
        let mut game = Game::new(map, &things);
        let places = (0..15 * TICKS_A_SECOND).flat_map(|_| {
            game.tick(Vec2::ZERO, None);
            // Nothing holds what a monster summons to the area, unless it comes into the world there.
            game.scene()
                .monsters
                .iter()
                .find(|monster| rules.content.monsters.name(monster.kind) == kind)
                .map(|monster| monster.body.at.x)
        });
        places.reduce(f32::min).unwrap()
    };
    let kinds = Sort::Enemy.kinds(&rules.content);
    for kind in &kinds {
        let x = leftmost(kind, ".....aaabb .....aaabb .....aaabb .....aaabb ########## .#########");
        assert!(x >= 5.0, "{kind} got to {x}");
    }
    assert!(kinds.iter().any(|kind| leftmost(kind, HALL) < 4.0));
}

#[test]
fn an_enemy_sleeps_behind_a_door_which_opens_to_the_hero() {
    let things = format!(
        "start = [{{ at = [[0, 1]] }}]\n{OUT_OF_REACH}\nenemy = [{{ kind = 'archer', health = 5000, at = [[7, 1]] }}]"
    );
    let mut game = Game::new("############ .....+...... ############ .########### ############", &things);
    assert!(game.wait(3.0).scene().monsters.is_empty());
    assert_eq!(game.walk_to(6).scene().monsters.len(), 1);
    assert!(game.scene().hero.body.at.x > 6.0);
}

#[test]
fn a_door_stays_shut_until_no_enemy_is_in_sight() {
    let end = |health| {
        let enemy = format!("enemy = [{{ kind = 'archer', speed = 0, health = {health}, at = [[0, 1]] }}]");
        let things = format!("start = [{{ health = 5000, at = [[2, 1]] }}]\n{OUT_OF_REACH}\n{enemy}");
        let mut game = Game::new("############ .....+...... ############ .########### ############", &things);
        game.push(Vec2::X, 2.0).tick(Vec2::X, Some(Action::Dash(Stick::new(Vec2::X))));
        game.push(Vec2::X, 6.0).scene().hero.body.at.x
    };
    assert!(end(5000) < 5.0 && end(30) > 10.0);
}

/// Gum is always set, so whoever stands on it is tried every second.
fn on_trap(hero: &str, trap: &str) -> Game {
    let mut game = Game::in_corridor(hero, &format!("trap = [{{ kind = 'gum', {trap} at = [[0, 1]] }}]"));
    game.wait(0.6);
    game
}

#[test]
fn a_trap_catches_whoever_falls_short_of_its_threshold_with_agility_and_a_roll() {
    let caught = |agility, threshold| {
        on_trap(&format!("agility = {agility},"), &format!("threshold = {threshold},"))
            .wait(39.0)
            .times_trapped(true)
    };
    assert_eq!([caught(20, 21), caught(30, 31)], [0, 0]);
    assert!(caught(20, 31) >= 36 && (10..=30).contains(&caught(20, 26)));
}

#[test]
fn a_trap_lowers_the_chosen_attribute_by_the_chosen_amount_for_its_seconds() {
    let hero = "speed = 50, health = 50, attack = 50, defence = 50, agility = 50,";
    for (attribute, dial) in ATTRIBUTES {
        let mut game = on_trap(
            hero,
            &format!("threshold = 100, attribute = '{}', amount = 13, seconds = 3,", dial.name()),
        );
        let now = |game: &Game| {
            let hero = &game.scene().hero;
            ATTRIBUTES
                .map(|pair| if pair.0 == Attribute::Health { hero.health } else { hero.attributes[pair.0] })
        };
        let lowered = ATTRIBUTES.map(|pair| if pair.0 == attribute { 37 } else { 50 });
        assert_eq!(now(&game), lowered);
        assert_eq!(now(game.push(Vec2::X, 2.0)), lowered);
        assert_eq!(now(game.wait(2.0)), if attribute == Attribute::Health { lowered } else { [50; 5] });
    }
}

#[test]
fn a_trap_tries_an_enemy_by_its_agility() {
    let caught = |agility| {
        let enemy = format!(
            "enemy = [{{ kind = 'archer', speed = 0, health = 5000, agility = {agility}, at = [[6, 1]] }}]"
        );
        let trap =
            "trap = [{ kind = 'gum', threshold = 30, attribute = 'health', amount = 777, at = [[6, 1]] }]";
        let mut game = Game::in_corridor("", &format!("{enemy}\n{trap}"));
        (game.wait(2.0).times_trapped(false) > 0, game.damage_dealt() >= 777)
    };
    assert_eq!([caught(0), caught(30)], [(true, true), (false, false)]);
}

#[test]
fn a_buff_raises_the_chosen_attribute_by_the_chosen_amount_for_its_seconds() {
    for (attribute, dial) in ATTRIBUTES {
        let buff = format!(
            "buff = [{{ kind = 'chilli', attribute = '{}', amount = 9, seconds = 4, at = [[2, 1]] }}]",
            dial.name()
        );
        let mut game =
            Game::in_corridor("speed = 50, health = 50, attack = 50, defence = 50, agility = 50,", &buff);
        let now = |game: &Game| ATTRIBUTES.map(|pair| game.scene().hero.attributes[pair.0]);
        assert_eq!(
            now(game.walk_to(2).wait(3.0)),
            ATTRIBUTES.map(|pair| if pair.0 == attribute { 59 } else { 50 })
        );
        assert_eq!(game.scene().hero.health, game.scene().hero.attributes.health);
        assert_eq!(now(game.wait(1.5)), [50; 5]);
    }
}

#[test]
fn health_heals_by_its_value_and_waits_for_a_hero_who_needs_it() {
    let heart = "health = [{ value = 17, at = [[2, 1], [7, 1]] }]";
    let trap = "trap = [{ kind = 'gum', threshold = 100, attribute = 'health', amount = 40, at = [[4, 1]] }]";
    let mut game = Game::in_corridor("health = 100,", &format!("{heart}\n{trap}"));
    assert_eq!(game.walk_to(5).scene().hero.health, 60);
    assert_eq!(game.walk_to(9).scene().hero.health, 77);
    assert_eq!(
        game.push(Vec2::NEG_X, 0.1).scene().room.course.gifts.len(),
        2,
        "the first heart, and the treasure"
    );
}

#[test]
fn one_cell_holds_an_area_a_trap_and_all_three_gifts() {
    let things = "start = [{ at = [[0, 1]] }]\ntreasure = [{ value = 5, at = [[4, 1], [0, 3]] }]\n\
                  trap = [{ kind = 'gum', threshold = 100, attribute = 'health', amount = 30, at = [[4, 1]] }]\n\
                  health = [{ value = 10, at = [[4, 1]] }]\nbuff = [{ kind = 'chilli', at = [[4, 1]] }]";
    let mut game = Game::new("############ ....a....... ############ .########### ############", things);
    let full = game.scene().hero.health;
    let scene = game.walk_to(7).scene();
    assert_eq!((scene.tally.loot(), scene.hero.health, scene.hero.modifiers.len()), (5, full - 20, 1));
}
