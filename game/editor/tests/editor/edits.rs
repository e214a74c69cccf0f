//! The tools, and what holds after any run of them: undo, files and links.

use glam::{IVec2, ivec2};
use laststop_editor::limits::{self, Excess};
use laststop_editor::{Block, Document, Ground, Ink, Level, Sort, Thing, link};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::{level, rules};

#[derive(Clone, Debug)]
enum Edit {
    Paint(Block, Ink),
    Fill(IVec2, Ink),
    Shift(Block, IVec2),
    Copy(Block, IVec2),
    Clear(Block),
    Resize(IVec2),
    Rename(String),
}

impl Edit {
    fn apply(&self, level: &mut Level) {
        let content = &rules().content;
        match self {
            Self::Paint(block, ink) => level.paint(&Vec::from_iter(block.tiles()), ink, content),
            Self::Fill(tile, ink) => level.paint(&level.patch(*tile), ink, content),
            Self::Shift(block, by) => level.shift(*block, *by, content),
            Self::Copy(block, to) => level.paste(&level.copy(*block), *to),
            Self::Clear(block) => level.clear(*block),
            Self::Resize(size) => level.resize(*size),
            Self::Rename(name) => level.rename(name),
        }
    }
}

/// Some of them outside the level.
fn tile() -> impl Strategy<Value = IVec2> {
    (-2..15, -2..15).prop_map(IVec2::from)
}

fn block() -> impl Strategy<Value = Block> {
    (tile(), 0..4, 0..4).prop_map(|(at, x, y)| Block::between(at, at + ivec2(x, y)))
}

fn thing() -> impl Strategy<Value = Thing> {
    let values = proptest::array::uniform5(proptest::option::of(-200..6000));
    (any::<Index>(), any::<Index>(), values).prop_map(|(sort, kind, values)| {
        let (rules, sort) = (rules(), *sort.get(&Sort::ALL));
        let kinds = sort.kinds(&rules.content);
        let mut thing = Thing::new(sort, if sort.has_kinds() { kinds[kind.index(kinds.len())] } else { "" });
        sort.dials().iter().zip(values).for_each(|(&dial, value)| thing.set(dial, value));
        thing
    })
}

fn ink() -> impl Strategy<Value = Ink> {
    let area = (0..Ground::AREAS).prop_map(Ground::Area);
    let ground = prop_oneof![Just(Ground::Floor), Just(Ground::Wall), Just(Ground::Door), area];
    prop_oneof![3 => ground.prop_map(Ink::Ground), 6 => thing().prop_map(Ink::Thing), 1 => Just(Ink::Rubber)]
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = prop_oneof![
        8 => (block(), ink()).prop_map(|(block, ink)| Edit::Paint(block, ink)),
        1 => (tile(), ink()).prop_map(|(tile, ink)| Edit::Fill(tile, ink)),
        2 => (block(), tile()).prop_map(|(block, by)| Edit::Shift(block, by - 6)),
        2 => (block(), tile()).prop_map(|(block, to)| Edit::Copy(block, to)),
        1 => block().prop_map(Edit::Clear),
        1 => tile().prop_map(|size| Edit::Resize(size + 4)),
        1 => proptest::collection::vec(prop_oneof![any::<char>(), proptest::char::range('\0', '\u{ff}')], 0..50)
            .prop_map(|letters| Edit::Rename(String::from_iter(letters))),
    ];
    proptest::collection::vec(edit, 1..30)
}

fn edited(edits: &[Edit]) -> Level {
    let mut document = Document::new(Level::new("Test", &rules().content));
    edits.iter().for_each(|edit| _ = document.change(|level| edit.apply(level)));
    document.level().clone()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Against a plain list of every file that the level has been.
    #[test]
    fn undo_and_redo_walk_the_history(edits in edits(), moves in proptest::collection::vec(0..6_u8, 60)) {
        let mut document = Document::new(Level::new("Test", &rules().content));
        let (mut history, mut now, mut edits) = (vec![document.level().to_file()], 0_usize, edits.iter().cycle());
        for step in moves {
            match step {
                0 | 1 => {
                    document.undo();
                    now = now.saturating_sub(1);
                }
                2 => {
                    document.redo();
                    now = (now + 1).min(history.len() - 1);
                }
                _ => {
                    _ = document.change(|level| edits.next().unwrap().apply(level));
                    let file = document.level().to_file();
                    if step == 3 {
                        document.abandon();
                    } else if file != history[now] {
                        now += 1;
                        history.splice(now.., [file]);
                    }
                    document.settle();
                }
            }
            prop_assert_eq!(&document.level().to_file(), &history[now]);
            prop_assert_eq!((document.can_undo(), document.can_redo()), (now > 0, now + 1 < history.len()));
        }
    }

    #[test]
    fn a_level_comes_back_from_its_file_and_its_link(edits in edits()) {
        let level = edited(&edits);
        prop_assert_eq!(Level::from_file(level.to_file().as_bytes()), Ok(level.clone()));
        let message = format!("Try this: {}. Fun?", link::write(&level, "https://example.org/game/"));
        prop_assert_eq!(link::read(&message), Some(Ok(level)));
    }

    #[test]
    fn a_link_that_is_cut_or_changed_is_never_another_level(edits in edits(), place: Index, letter in 0..26_u8) {
        let level = edited(&edits);
        let mut text = link::write(&level, "");
        let place = "#level=".len() + place.index(text.len() - "#level=".len());
        let cut = link::read(&text[..place]).unwrap();
        text.replace_range(place..=place, &char::from(b'a' + letter).to_string());
        for read in [cut, link::read(&text).unwrap()].into_iter().flatten() {
            prop_assert_eq!(&read, &level);
        }
    }

    #[test]
    fn any_level_can_be_checked_furnished_and_played(edits in edits(), seed: u64) {
        let (rules, mut level) = (rules(), edited(&edits));
        level.furnish(&rules.content, seed);
        prop_assert_eq!(Level::from_file(level.to_file().as_bytes()), Ok(level.clone()));
        level.problems(&rules.content);
        let (mut world, mut bot) = (level.world(&rules, seed), bots::Bot::new(bots::Skill::Casual, seed));
        for _ in 0..90 {
            world.tick_level(&rules, bot.play(&rules, world.scene()), &mut Vec::new());
            prop_assert!(world.scene().hero.body.at.is_finite());
        }
    }
}

const ROOMS: &str = "..#.. ..#.. ###.. ..... .....";

#[test]
fn a_fill_stops_at_other_ground() {
    let mut level = level(ROOMS, "");
    Edit::Fill(ivec2(0, 0), Ink::Ground(Ground::Area(1))).apply(&mut level);
    assert_eq!(level, crate::level("bb#.. bb#.. ###.. ..... .....", ""));
}

#[test]
fn a_block_moves_with_its_walls_and_a_lone_thing_without_its_ground() {
    let mut level = level("a.#.. ..#.. ###.. ..... .....", "treasure = [{ at = [[0, 0]] }]");
    Edit::Shift(Block::between(IVec2::ZERO, IVec2::ZERO), IVec2::ONE).apply(&mut level);
    Edit::Shift(Block::between(IVec2::ZERO, ivec2(2, 1)), ivec2(1, 3)).apply(&mut level);
    assert_eq!(level, crate::level("..... ..... ###.. .a.#. ...#.", "treasure = [{ at = [[2, 4]] }]"));
}

#[test]
fn there_is_one_start_which_keeps_its_values_when_it_is_moved_or_copied() {
    let mut level = level(ROOMS, "start = [{ speed = 9, at = [[0, 0]] }]");
    Edit::Paint(Block::between(ivec2(3, 0), ivec2(4, 1)), Ink::Thing(Thing::new(Sort::Start, "")))
        .apply(&mut level);
    Edit::Copy(Block::between(ivec2(4, 1), ivec2(4, 1)), ivec2(0, 4)).apply(&mut level);
    assert_eq!(level, crate::level(ROOMS, "start = [{ speed = 9, at = [[0, 4]] }]"));
}

#[test]
fn a_change_that_breaks_a_limit_is_refused_whole() {
    let mut level = level(ROOMS, "");
    level.resize(IVec2::splat(1000));
    assert_eq!(level.size(), IVec2::splat(*limits::SIDE.end()));
    let mut document = Document::new(level.clone());
    let inks = [
        Ink::Thing(Thing::new(Sort::Enemy, "bat")),
        Ink::Thing(Thing::new(Sort::Health, "")),
        Ink::Ground(Ground::Door),
    ];
    let refusals = inks.map(|ink| document.change(|level| Edit::Fill(ivec2(9, 9), ink).apply(level)));
    assert_eq!(refusals, [Excess::Enemies, Excess::Things, Excess::Doors].map(Err));
    assert_eq!(document.level(), &level);
}
