//! `laststop generate`.

use std::fs;

use content::Content;
use dungeon::Dungeon;

use crate::command::{is_refused, laststop, succeeds};

#[test]
fn writes_the_dungeon_of_its_seed_as_json_and_as_a_plan() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("new");
    succeeds(laststop("generate --seed 7 --rooms 9 --out").arg(&out));

    let read = |name| fs::read_to_string(out.join(name)).unwrap();
    let written: Dungeon = serde_json::from_str(&read("dungeon.json")).unwrap();
    assert_eq!(written, Dungeon::generate(&Content::built_in().unwrap(), 7, 9, None));
    let plan = read("dungeon.svg");
    assert!(written.rooms.iter().all(|room| plan.contains(&format!(
        "{} {}",
        room.depth + 1,
        room.layout.kind
    ))));
}

#[test]
fn refuses_what_it_cannot_make_or_write() {
    let file = tempfile::NamedTempFile::new().unwrap();
    is_refused(&mut laststop("generate --kind ballroom"), "no room type `ballroom`; the types are");
    is_refused(&mut laststop("generate --rooms 0"), "1..=2000");
    is_refused(laststop("generate --out").arg(file.path()), "cannot create");
}
