//! Other people's files and links, and the levels that come with the game.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use glam::IVec2;
use laststop_editor::{Difficulty, Ink, Level, Library, Report, Sort, Thing, Trial, limits, link, shipped};

use crate::{level, rules};

const MAP: &str = "format = 1\nmap = ['.....', '.#...', '.....', '.....', '.....']\n";

fn refusal(text: &str) -> String {
    Level::from_file(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let cases = [
        ("enemies = []", "line 3: \"enemies\" is none of: format, name, look, map, start, enemy"),
        ("enemy = [{ at = [] }]", "line 3: this `enemy` has no `kind`"),
        ("health = [\n{ value = 0, at = [] }]", "line 4: `value` must be a whole number from 1 to 1000"),
        ("health = [{ value = 2.5, at = [] }]", "line 3: `value` must be a whole number"),
        ("health = [{ speed = 1, at = [] }]", "line 3: \"speed\" is none of: at, value"),
        ("health = [{ at = [2, 2] }]", "line 3: `at` must list cells as [[column, row]"),
        ("health = [{ at = [[5, 0]] }]", "line 3: `column` must be a whole number from 0 to 4"),
        ("health = [{ at = [[1, 1]] }]", "line 3: the cell [1, 1] is a wall or a door"),
        ("health = [{ at = [[0, 0], [0, 0]] }]", "line 3: the cell [0, 0] has no room for another `health`"),
        ("start = [{ at = [[0, 0], [2, 0]] }]", "line 3: a level has only one `start`"),
        (
            "buff = [{ kind = 'x', attribute = 'luck', at = [] }]",
            "line 3: `attribute` must be one of: speed,",
        ),
        ("name = 'open", "line 3: "),
    ];
    for (rest, cause) in cases {
        let refusal = refusal(&format!("{MAP}{rest}"));
        assert!(refusal.starts_with(cause), "{rest}: {refusal}");
    }
    assert_eq!(refusal("format = 2\nrivers = 1"), "line 1: it was made by a newer version of the game");
    assert_eq!(refusal(""), "it is no level, since it has no `format`");
    assert_eq!(
        refusal(&MAP.replace(".#...", ".#..")),
        "line 2: this row of `map` is 4 long, and the first is 5"
    );
    assert!(refusal(&MAP.replace('#', "X")).contains("'X' is none of the signs"));
    assert!(refusal(&MAP.replace(".....", &".".repeat(129))).contains("from 5 to 128"));
    assert!(refusal(&format!("{MAP}name = {}", "[".repeat(100_000))).starts_with("line 3"));
}

#[test]
fn a_file_from_windows_is_the_same_level() {
    let windows = format!("\u{feff}{}", MAP.replace('\n', "\r\n"));
    assert_eq!(Level::from_file(windows.as_bytes()), Level::from_file(MAP.as_bytes()));
}

#[test]
fn a_link_may_not_inflate_past_the_limit() {
    let padded = |spaces: usize| {
        let packed =
            miniz_oxide::deflate::compress_to_vec_zlib(format!("{MAP}{}", " ".repeat(spaces)).as_bytes(), 6);
        link::read(&format!("#level={}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
            .unwrap()
            .map_err(|error| error.cause)
    };
    assert!(padded(limits::FILE_BYTES / 2).is_ok());
    assert_eq!(padded(limits::FILE_BYTES * 4), Err("the link holds more than 1 MB".into()));
    assert_eq!(link::read("https://example.org/?minutes=3#top"), None);
}

#[test]
fn the_fullest_level_fits_a_file_and_a_link() {
    let (rules, mut level) = (rules(), level("..... ..... ..... ..... .....", ""));
    level.resize(IVec2::splat(128));
    let mut dice = world::Dice::new(1, "noise");
    for tile in level.whole().tiles().step_by(5).take(limits::THINGS) {
        let kind =
            String::from_iter((0..limits::NAME).map(|_| char::from(b'a' + dice.between(0.0, 26.0) as u8)));
        let dials = Sort::Prop.dials().iter();
        let prop = dials.fold(Thing::new(Sort::Prop, &kind), |prop, &dial| {
            prop.with(dial, dice.between(-100.0, 400.0) as i32)
        });
        level.paint(&[tile], &Ink::Thing(prop), &rules.content);
    }
    assert_eq!(link::read(&link::write(&level, "")), Some(Ok(level)));
}

#[test]
fn a_stored_level_that_this_version_cannot_read_is_kept_whole() {
    let stored = r#"{"entries":[{"name":"Later","file":"format = 9","rating":null,"for_rides":true}]}"#;
    let mut library: Library = serde_json::from_str(stored).unwrap();
    assert!(library.entries()[0].level().is_err() && library.ride_rooms(&rules().content).is_empty());
    let new = level("..... ..... ..... ..... .....", "");
    assert_eq!([library.keep(&new), library.keep(&new)], [Some(1); 2]);
    library.remove(1);
    assert_eq!(serde_json::to_string(&library).unwrap(), stored);
}

#[test]
fn the_shipped_levels_are_sound_and_bots_win_them() {
    let rules = rules();
    let mut difficulties = Vec::new();
    for level in shipped(&rules.content.pack).map(Result::unwrap) {
        assert_eq!(level.problems(&rules.content), [], "{}", level.name());
        let Report::Won(rating) = Trial::new(level.clone()).finish(&rules) else {
            panic!("no bot wins {}", level.name())
        };
        difficulties.push(rating.difficulty);
    }
    assert_eq!((difficulties.len(), difficulties[0]), (5, Difficulty::Easy));
}
