//! An author's mistakes in rooms and props are told with file, line and cause.

use content::{Content, ContentError, Pack};
use laststop_dungeon::generate;

use crate::order;

const ROOM: &str = r#"role = "fight"
frequency = 5
width = [7, 9]
length = [11, 13]
outlines = ["rectangle", "cut_corners", "ell", "apse", "cross", "waist", "zigzag", "island"]
look = { floor = [0xF0CD9A, 0xE0B283], grout = 0xB5846F, glaze = 0x1FBDB0, motif = "plain" }
traps = [{ trap = "gum", pattern = "single", count = [1, 2] }]
props = [{ prop = "urn", count = [2, 3] }]
squads = [{ monsters = { slime = [2, 3] } }]
biome = "station"
"#;

const PROP: &str = r#"model = "pot"
footprint = [0.6, 0.6]
height = 0.6
solid = true
placement = { walls = ["side"], near = { torch = 1 } }
with = [{ prop = "fern", count = [0, 1] }]
"#;

/// Loads a new room type and a new prop, with one piece of text replaced in them.
fn load(right: &str, wrong: &str) -> Result<Content, ContentError> {
    let mut pack = Pack::built_in();
    pack.insert("rooms/closet.toml", ROOM.replace(right, wrong).into_bytes());
    pack.insert("props/urn.toml", PROP.replace(right, wrong).into_bytes());
    Content::load(pack)
}

#[test]
fn a_new_room_type_and_prop_need_no_code() {
    let content = load("", "").unwrap();
    for seed in 0..200 {
        let layout = generate(&content, &order(content.rooms.id("closet").unwrap(), 0, seed));
        assert!((2..=3).contains(&layout.props.iter().filter(|prop| prop.kind == "urn").count()));
        assert!(layout.spawns.len() >= 4);
    }
}

#[test]
fn a_type_that_asks_too_much_gets_what_fits() {
    let content = load(r#""urn", count = [2, 3]"#, r#""urn", count = [900, 900]"#).unwrap();
    let layout = generate(&content, &order(content.rooms.id("closet").unwrap(), 0, 1));
    assert!((10..100).contains(&layout.props.len()));
}

#[test]
fn mistakes_name_their_file_line_and_cause() {
    let mistakes = [
        ("\"fight\"", "\"brawl\"", "rooms/closet.toml:1: unknown variant `brawl`"),
        ("\"fight\"", "\"secret\"", "rooms/closet.toml:9: `squads` must be left out of a rest room"),
        ("\"fight\"", "\"shop\"", "rooms/closet.toml:3: `width` must be 9 or more"),
        ("\"station\"", "\"moon\"", "rooms/closet.toml:10: there is no `moon` in biomes/"),
        ("{ monsters", "{ min_depth = 3, monsters", "rooms/closet.toml:1: `role` must go with a squad"),
        ("frequency = 5", "frequency = 0", "rooms/closet.toml:2: `frequency` must be from 1 to 1000"),
        ("[7, 9]", "[9, 7]", "rooms/closet.toml:3: [9, 7] must be a minimum and then a maximum"),
        ("[7, 9]", "[7, 7]", "rooms/closet.toml:3: `width` must reach 8"),
        ("[11, 13]", "[11, 40]", "rooms/closet.toml:4: `length` must be from 11 to 19"),
        ("0xB5846F", "0xB5846FFF", "rooms/closet.toml:6: `look` must have colours written 0xRRGGBB"),
        ("\"single\"", "\"row\"", "rooms/closet.toml:7: `gum` must rest between strikes"),
        ("\"urn\"", "\"run\"", "rooms/closet.toml:8: there is no `run` in props/"),
        ("slime", "slim", "rooms/closet.toml:9: there is no `slim` in monsters/"),
        ("slime = [2, 3]", "slime = [2, 30]", "rooms/closet.toml:9: `monsters` must number from 1 to 8"),
        ("[0.6, 0.6]", "[0.6, nan]", "props/urn.toml:2: `footprint` must be a width and a depth"),
        ("solid = true", "tall = true", "props/urn.toml:4: `tall` must go with `solid = true`"),
        ("solid = true", "mount = \"wall\"", "props/urn.toml:4: `mount` must go with `hang`"),
        ("solid = true", "soild = true", "props/urn.toml:4: unknown field `soild`"),
        ("torch", "troch", "props/urn.toml:5: there is no `troch` in props/"),
        ("\"fern\"", "\"torch\"", "props/urn.toml:6: `with` must name props that neither hang nor open"),
    ];
    for (right, wrong, message) in mistakes {
        let error = load(right, wrong).map(drop).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_examples_in_the_manual_load() {
    let blocks = include_str!("../../../../docs/generator.md").split("```toml").skip(1);
    let examples: Vec<_> = blocks.filter_map(|block| block.split("```").next()).collect();
    let mut pack = Pack::built_in();
    pack.insert("rooms/example.toml", examples[0].as_bytes());
    pack.insert("props/example.toml", examples[1].as_bytes());
    let content = Content::load(pack).unwrap();
    assert!(!generate(&content, &order(content.rooms.id("example").unwrap(), 5, 1)).props.is_empty());
}
