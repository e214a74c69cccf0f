//! Problems, furnishing, and what the bots report.

use glam::{IVec2, ivec2};
use laststop_editor::{Difficulty, Flaw, Level, Rating, Report, Sort, Trial};

use crate::{level, rules};

const SPLIT: &str = "..#.. ..#.. ..... ..#.. ..#..";
const GOAL: &str = "start = [{ at = [[0, 0]] }]\ntreasure = [{ at = [[4, 4]] }]\n";

fn problems(map: &str, rest: &str) -> Vec<(Flaw, Option<IVec2>)> {
    level(map, rest)
        .problems(&rules().content)
        .into_iter()
        .map(|problem| (problem.flaw, problem.at))
        .collect()
}

fn report(level: &Level) -> Report {
    Trial::new(level.clone()).finish(&rules())
}

fn rating(level: &Level) -> Rating {
    let Report::Won(rating) = report(level) else { panic!("{:?} in\n{}", report(level), level.to_file()) };
    rating
}

#[test]
fn each_problem_is_told_with_its_cell() {
    let prop = |kind, at| format!("{GOAL}prop = [{{ kind = '{kind}', at = [{at}] }}]");
    assert_eq!(problems(SPLIT, GOAL), []);
    assert_eq!(problems(SPLIT, ""), [(Flaw::NoStart, None), (Flaw::NoTreasure, None)]);
    assert_eq!(problems("..#.. ..#.. .#... ..#.. ..#..", GOAL), [(Flaw::OutOfReach, Some(ivec2(4, 4)))]);
    assert_eq!(problems(SPLIT, &prop("barrel", "[2, 2]")), [(Flaw::OutOfReach, Some(ivec2(4, 4)))]);
    assert_eq!(problems(SPLIT, &prop("barrel", "[0, 0]")), [(Flaw::StartBlocked, Some(ivec2(0, 0)))]);
    assert_eq!(problems(SPLIT, &prop("gone", "[2, 2]")), [(Flaw::UnknownKind, Some(ivec2(2, 2)))]);
    assert_eq!(problems(SPLIT, &prop("torch", "[0, 3], [2, 2]")), [(Flaw::NoWall, Some(ivec2(2, 2)))]);
    assert_eq!(problems(SPLIT, &format!("{GOAL}look = 'gone'")), [(Flaw::UnknownLook, None)]);
}

#[test]
fn furnishing_in_any_look_keeps_what_is_there_and_every_way_open() {
    let map = ".......#........ .......#........ .......#........ .......+........ .......#........ .......#........ \
               #.##############  #.#............# #..............# #.#............# ###............# ###............#";
    let things = "start = [{ at = [[1, 1]] }]\ntreasure = [{ at = [[15, 0], [14, 11], [6, 5]] }]\nprop = [{ kind = 'statue', at = [[8, 9]] }]";
    let (rules, bare) = (rules(), level(map, things));
    for (seed, look) in (0..).zip(Level::looks(&rules.content)) {
        let mut level = bare.clone();
        level.look = look.into();
        level.furnish(&rules.content, seed + 100);
        level.furnish(&rules.content, seed);
        let props = level.things().filter(|thing| thing.1.sort == Sort::Prop).count();
        assert!((6..120).contains(&props), "{look}: {props} props");
        assert!(bare.things().all(|(tile, thing)| level[tile].things().contains(thing)), "{look}");
        assert_eq!(level.problems(&rules.content), [], "{look}");
        assert!(rating(&level).seconds < 60, "{look}");
    }
}

#[test]
fn bots_tell_a_long_level_from_a_short_one_and_a_deadly_one_from_an_easy_one() {
    let long = level("............ ###########. ............ .########### ............", GOAL);
    assert!(rating(&long).seconds > 2 * rating(&level(SPLIT, GOAL)).seconds);
    assert_eq!(rating(&long).difficulty, Difficulty::Easy);
    let trapped = |amount| {
        let trap = format!(
            "trap = [{{ kind = 'gum', threshold = 100, attribute = 'health', amount = {amount}, at = [[0, 0]] }}]"
        );
        level(SPLIT, &format!("{GOAL}{trap}"))
    };
    assert_eq!(rating(&trapped(45)).difficulty, Difficulty::Fair);
    assert_eq!(report(&trapped(1000)), Report::Deadly);
    assert_eq!(report(&level("..#.. ..#.. ..#.. ..#.. ..#..", GOAL)), Report::Stuck);
}

#[test]
fn a_bot_crosses_the_largest_level() {
    let row = |y: i32| {
        String::from_iter(
            (0..128)
                .map(|x| if (x % 8 == 7 && y % 8 != 3) || (y % 8 == 7 && x % 8 != 3) { '#' } else { '.' }),
        )
    };
    let map = Vec::from_iter((0..128).map(row)).join(" ");
    let things = "start = [{ at = [[0, 0]] }]\ntreasure = [{ at = [[125, 125]] }]\nenemy = [{ kind = 'bat', at = [[5, 5], [124, 121]] }]";
    assert!((40..200).contains(&rating(&level(&map, things)).seconds));
}
