//! Packs through the real program: the example, faults, limits and removal.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::Value;
use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;

use crate::command::{is_refused, laststop, succeeds};

type Files = Vec<(String, Vec<u8>)>;

fn example() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/example-pack")
}

pub fn example_files() -> Files {
    let files = WalkDir::new(example()).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let path = |whole: &Path| whole.strip_prefix(example()).unwrap().to_str().unwrap().replace('\\', "/");
    files.map(|file| (path(file.path()), fs::read(file.path()).unwrap())).collect()
}

/// The example, with the first `old` in one file replaced.
fn edited(path: &str, old: &str, new: &str) -> Files {
    let mut files = example_files();
    let file = files.iter_mut().find(|file| file.0 == path).unwrap();
    file.1 = str::from_utf8(&file.1).unwrap().replacen(old, new, 1).into();
    files
}

fn folder(files: &Files) -> TempDir {
    let folder = tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (path, contents) in files {
        let (mut entry, config) =
            archive.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut measure = config.wrap(std::io::sink());
        measure.write_all(contents).unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(contents, 1)).unwrap();
        entry.finish(measure.finish().unwrap().1).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn ride_with(pack: &Path) -> String {
    succeeds(laststop("simulate --minutes 3 --seed 1 --json --pack").arg(pack)).0
}

#[test]
fn check_plays_all_content_with_the_example_and_counts_it() {
    let counts: Value = serde_json::from_str(&succeeds(laststop("check --json").arg(example())).0).unwrap();
    let content = content::Content::built_in().unwrap();
    let count = |what: &str| counts[what].as_u64().unwrap() as usize;
    assert_eq!(count("monsters"), content.monsters.iter().filter(|item| item.1.is_ordinary()).count() + 1);
    assert_eq!(count("room_types"), content.rooms.len() + 1);
    assert!(
        ["biomes", "traps", "upgrades", "classes", "seconds_played"].into_iter().all(|what| count(what) > 0)
    );
}

#[test]
fn the_example_plays_the_same_from_a_folder_and_from_a_zip_made_on_windows_or_a_mac() {
    let ride = ride_with(&example());
    assert!(ride.lines().any(|line| line.contains(r#""kill""#) && line.contains(r#""pigeon""#)));

    let from_notepad =
        |bytes: &[u8]| format!("\u{feff}{}", str::from_utf8(bytes).unwrap().replace('\n', "\r\n"));
    let mut files: Files = example_files()
        .iter()
        .map(|(path, bytes)| (format!("My Pack/{path}"), from_notepad(bytes).into()))
        .collect();
    files.extend(
        ["__MACOSX/My Pack/rooms/._a.toml", "My Pack/README.txt"].map(|path| (path.into(), vec![0xFF])),
    );
    let place = folder(&vec![("pack.zip".into(), zip(&files))]);
    assert_eq!(ride_with(&place.path().join("pack.zip")), ride);
}

#[test]
fn the_guide_shows_the_example_as_it_is() {
    let guide = fs::read_to_string(example().with_file_name("packs.md")).unwrap();
    for path in
        ["monsters/pigeon.toml", "scripts/pigeon.rhai", "rooms/pigeon_loft.toml", "texts/en/pigeon.ftl"]
    {
        let text = fs::read_to_string(example().join(path)).unwrap();
        assert!(text.lines().all(|line| line.starts_with("#:") || guide.contains(line)), "{path}");
    }
}

#[test]
fn every_folder_has_a_schema_that_is_current() {
    let (out, published) = (tempdir().unwrap(), example().with_file_name("schemas"));
    succeeds(laststop("schemas --out").arg(out.path()));
    let pack = content::Pack::built_in();
    for folder in example().join("../../assets").read_dir().unwrap() {
        let folder = folder.unwrap().file_name().into_string().unwrap();
        // A level is painted, not typed.
        if pack.list(&folder, "toml").next().is_some() && folder != "levels" {
            let [fresh, old] =
                [out.path(), &published].map(|place| fs::read(place.join(format!("{folder}.json"))).ok());
            assert!(fresh.is_some(), "{folder}/ has no schema");
            assert!(fresh == old, "{folder}.json is out of date: cargo run -- schemas --out docs/schemas");
        }
    }
}

#[test]
fn generate_makes_rooms_from_a_packs_template() {
    let out = tempdir().unwrap();
    succeeds(
        laststop("generate --rooms 2 --kind pigeon_loft --pack").arg(example()).arg("--out").arg(out.path()),
    );
    assert!(fs::read_to_string(out.path().join("dungeon.json")).unwrap().contains("bird_table"));
}

#[test]
fn a_fault_is_told_by_file_line_and_cause_with_the_name_that_was_meant() {
    let (monster, script) = ("monsters/pigeon.toml", "scripts/pigeon.rhai");
    for (path, old, new, fault) in [
        (monster, "radius =", "raduis =", ":4: unknown field `raduis`; did you mean `radius`?"),
        (monster, r#""sweep""#, r#""swep""#, ":18: unknown variant `swep`; did you mean `sweep`?"),
        (monster, "windup = 0.8", "windup = 0.1", ":15: `windup` must be from 0.7 to 10"),
        (
            monster,
            r#""pigeon""#,
            r#""pidgeon""#,
            ":2: there is no model `pidgeon` in models/; did you mean `pigeon`?",
        ),
        (
            "rooms/pigeon_loft.toml",
            "pigeon =",
            "pigon =",
            ":15: there is no `pigon` in monsters/; did you mean `pigeon`?",
        ),
        ("models/pigeon.txt", "ball dove", "ball dov", ":6: there is no colour `dov`; did you mean `dove`?"),
        (script, r#""flap""#, r#""flop""#, ":4: `pigeon` has no attack `flop`; did you mean `flap`?"),
        (script, "flee()", "flee(", ":6: "),
        ("texts/en/pigeon.ftl", "Pigeon Loft", "{", ":"),
    ] {
        is_refused(laststop("check").arg(folder(&edited(path, old, new)).path()), &format!("{path}{fault}"));
    }
    let nameless = folder(&edited("texts/en/pigeon.ftl", "room-", "rooom-"));
    is_refused(
        laststop("check").arg(nameless.path()),
        "pigeon_loft.toml: no file in texts/en/ has a line `room-pigeon_loft",
    );
}

#[test]
fn a_script_that_loops_late_fails_the_check_and_costs_a_ride_nothing() {
    let pack = folder(&edited(
        "scripts/pigeon.rhai",
        "    switch",
        "    while me.health < 90 && me.health > 0 {}\n    switch",
    ));
    is_refused(laststop("check").arg(pack.path()), "pigeon.rhai: Too many operations");
    assert!(ride_with(pack.path()).lines().last().unwrap().contains(r#""victory""#));
}

#[test]
fn what_would_be_left_out_or_is_over_a_limit_is_refused() {
    let one = |path: &str, bytes: Vec<u8>| vec![(path.to_owned(), bytes)];
    let many = |count: usize, size: usize| {
        (0..count).map(|n| (format!("models/m{n}.txt"), vec![b' '; size])).collect()
    };
    let nested = |open: &str| format!("a = {}", open.repeat(100_000)).into_bytes();
    let crowd =
        (0..900).map(|n| format!("model m{n}\nbox ink 0 0 0 1 1 1 n=8,1,0,0 ring=24\n")).collect::<String>();
    for (files, fault) in [
        (one("monster/a.toml", vec![]), "did you mean `monsters`?"),
        (one("monsters/a.toml.txt", vec![]), "must end in .toml"),
        (one("a.rhai", vec![]), "it belongs in one of scripts/"),
        (one("monsters/My Bat.toml", vec![]), "a-z, 0-9"),
        (one("sounds/coin.toml", b"volume = 3".into()), "sounds/coin.toml:1: a volume must be"),
        (one("README.md", vec![]), "it has no content"),
        (one("monsters/a.toml", b"#\n# caf\xe9".into()), "a.toml:2: this is not UTF-8"),
        (one("models/a.txt", vec![b' '; 30 << 20]), "larger than 1 MB"),
        (many(9, 1 << 20), "at most 8 MB"),
        (many(2001, 0), "at most 2000 files"),
        (one("scripts/a.rhai", vec![b' '; 17 << 10]), "at most 16 KB"),
        (one("monsters/a.toml", nested("[")), "a.toml:1"),
        (one("texts/en/a.ftl", nested("{\n")), "64 brackets"),
        (one("models/a.txt", crowd.into()), "points in all"),
    ] {
        let place = folder(&one("pack.zip", zip(&files)));
        is_refused(laststop("check").arg(place.path().join("pack.zip")), fault);
    }
}

#[test]
fn nothing_outside_a_pack_is_reached_and_no_damage_is_believed() {
    let good = zip(&vec![("xx/models/a.txt".into(), b"colour mauve AA88CC".into())]);
    let swapped = |old: &[u8], new: &[u8]| {
        let mut bytes = good.clone();
        let places: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(old)).collect();
        places.into_iter().for_each(|at| bytes[at..at + new.len()].copy_from_slice(new));
        bytes
    };
    for (bytes, fault) in [
        (swapped(b"xx/", b"../"), "leads out of the pack"),
        (swapped(&rawzip::crc32(b"colour mauve AA88CC").to_le_bytes(), b"oops"), "damaged"),
        (good[..good.len() / 2].into(), "cut short"),
    ] {
        let place = folder(&vec![("pack.zip".into(), bytes)]);
        is_refused(laststop("check").arg(place.path().join("pack.zip")), fault);
    }
    #[cfg(unix)]
    {
        let pack = folder(&example_files());
        std::os::unix::fs::symlink(example().join("models/pigeon.txt"), pack.path().join("models/link.txt"))
            .unwrap();
        is_refused(laststop("check").arg(pack.path()), "no links");
    }
}
