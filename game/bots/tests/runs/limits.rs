//! No number in a content file can break the rules' arithmetic.

use laststop_bots::Skill;

use crate::run::{Run, asset, rules_with};

/// Between them they hold every field of their kinds, and nearly every effect.
const FILES: &[&str] = &[
    "classes/mechanic.toml",
    "upgrades/rocket_service.toml",
    "buffs/chilli.toml",
    "heroes/pip.toml",
    "monsters/busker.toml",
    "monsters/conductor.toml",
    "monsters/slimelet.toml",
    "monsters/stoker.toml",
    "traits/clingy.toml",
    "traps/vent.toml",
    "upgrades/ticket_punch.toml",
];

/// The text once for each of its numbers, with that one replaced.
fn with_each_number<'a>(text: &'a str, replacement: &'a str) -> impl Iterator<Item = String> + 'a {
    text.match_indices("= ").filter_map(move |(equals, _)| {
        let (before, value) = text.split_at(equals + 2);
        let after = value.trim_start_matches(|sign: char| sign.is_ascii_digit() || "-.".contains(sign));
        (after.len() < value.len()).then(|| format!("{before}{replacement}{after}"))
    })
}

#[test]
fn an_absurd_number_is_refused_with_its_file_and_line() {
    for &path in FILES {
        let text = asset(path);
        for absurd in ["nan", "2147483647", "-2147483647"] {
            for spoilt in with_each_number(&text, absurd) {
                let error =
                    rules_with(&[(path, &spoilt)]).err().unwrap_or_else(|| panic!("accepted:\n{spoilt}"));
                assert!(error.file == path && error.line.is_some(), "{error}");
            }
        }
    }
}

#[test]
fn the_most_that_is_allowed_can_be_played() {
    let perks = "speed health attack defence agility fire_rate bolts pierce ricochet burn chill arc orbit \
                 reach charge_rate dash_rate dash_damage leech critical desperation rebound homing brace \
                 dash_length dashes turrets lasting finisher picks";
    let perks: String = perks.split(' ').map(|perk| format!("{perk} = 100\n")).collect();
    let upgrade = format!("icon = \"crown\"\nlevels = 10\n[perks]\n{perks}");
    let rules = rules_with(&[("upgrades/express.toml", &upgrade)]).unwrap();
    let mut run = Run::under(rules, 1, Skill::Expert, 20);
    let header = world::Header { build: vec![("express".into(), 10)], ..run.world.header(&run.rules) };
    run.world = world::World::from_header(&run.rules, &header);
    run.play_out();
    assert_eq!(run.scene().ending, Some(world::Ending::Victory));
}
