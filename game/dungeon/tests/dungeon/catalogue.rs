//! What the first seeds generate, as text that a reviewer can read in a diff.

use std::collections::BTreeMap;
use std::path::Path;

use content::Mount;
use glam::{IVec2, Vec2, ivec2};
use laststop_dungeon::{Layout, generate};

use crate::{CONTENT, kinds, order, props};

const KEY: &str =
    "# wall  D door  + centre  ^ trap  T tall prop  o low prop  , dressing  $ loot  1 2 waves\n";

fn sign(layout: &Layout, tile: IVec2) -> char {
    let here = |at: Vec2| at.as_ivec2() == tile;
    let on_floor = || props(layout).filter(|(prop, spec)| spec.mount == Mount::Floor && here(prop.at));
    let in_doorway = |door: &Vec2| (tile.as_vec2() + 0.5 - *door).abs().cmplt(Vec2::new(1.1, 0.6)).all();
    if !layout.is_floor(tile) {
        return if layout.exits.iter().chain([&layout.entrance]).any(in_doorway) { 'D' } else { '#' };
    }
    let signs = [
        ('1', layout.spawns.iter().any(|spawn| here(spawn.at) && spawn.wave == 0)),
        ('2', layout.spawns.iter().any(|spawn| here(spawn.at))),
        ('$', on_floor().any(|(prop, _)| prop.loot > 0)),
        ('T', on_floor().any(|(_, spec)| spec.tall)),
        ('o', on_floor().any(|(_, spec)| spec.solid)),
        (',', on_floor().next().is_some()),
        ('^', layout.traps.iter().any(|trap| trap.tile == tile)),
        ('+', here(layout.centre)),
    ];
    signs.into_iter().find(|(_, shown)| *shown).map_or('.', |(sign, _)| sign)
}

fn tally<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_insert(0) += 1);
    counts.iter().map(|(name, count)| format!(" {count} {name}")).collect::<Vec<_>>().join(",")
}

fn describe(layout: &Layout) -> String {
    let row =
        |y| (-1..=layout.size.x).flat_map(|x| [' ', sign(layout, ivec2(x, y))]).collect::<String>() + "\n";
    let map: String = (-1..=layout.size.y).map(row).collect();
    let (props, monsters) = (layout.props.iter(), layout.spawns.iter());
    let (props, monsters) = (tally(props.map(|prop| &prop.kind)), tally(monsters.map(|spawn| &spawn.kind)));
    format!("\n{}, seed {}\nprops:{props}\nmonsters:{monsters}\n{map}", layout.kind, layout.seed)
}

#[test]
fn the_seed_catalogue_is_unchanged() {
    let rooms = kinds().into_iter().zip(1..).map(|(kind, seed)| generate(&CONTENT, &order(kind, 8, seed)));
    let catalogue = rooms.fold(KEY.to_owned(), |text, layout| text + &describe(&layout));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/seed-catalogue.txt");
    if std::env::var_os("UPDATE_CATALOGUE").is_some() {
        std::fs::write(&path, &catalogue).unwrap();
    }
    let same = std::fs::read_to_string(&path).unwrap().lines().eq(catalogue.lines());
    assert!(
        same,
        "rooms have changed: run again with UPDATE_CATALOGUE=1 and read the diff of {}",
        path.display()
    );
}
