//! Each stored file, damaged in each way.

use std::fs;

use tempfile::tempdir;
use world::Dice;

use super::{Progress, files, short_ride, used_folder};
use crate::command::{is_refused, succeeds};
use crate::fixtures::versions;
use crate::trials::{below, is_full, seeds};

/// Damage to the digits of the version can make a file look newer, which is the next test's case.
const VERSION_BYTES: usize = r#"{"version":1,"#.len();

fn damaged(mut bytes: Vec<u8>, seed: u64) -> Vec<u8> {
    let mut dice = Dice::new(seed, "damage");
    let at = VERSION_BYTES + below(&mut dice, bytes.len() - VERSION_BYTES);
    match seed % 5 {
        0 => bytes.clear(),
        1 => bytes[at] ^= 1 << below(&mut dice, 8),
        2 => bytes.truncate(at),
        3 => bytes[at..].fill(0),
        _ => bytes.extend_from_within(..),
    }
    bytes
}

/// The name and bytes of one of each kind of file that the saves hold.
fn documents() -> Vec<(String, Vec<u8>)> {
    let newest = files(&versions().pop().unwrap()).into_iter();
    newest.filter(|(name, _)| name.ends_with(".json") && !name.starts_with("laststop")).collect()
}

#[test]
fn a_damaged_file_is_named_and_kept_and_costs_nothing_while_its_backup_is_good() {
    let (documents, mut tried) = (documents(), 0);
    for (number, (name, bytes)) in (0..).zip(&documents) {
        for seed in seeds(1, 10).map(|seed| seed + number) {
            let folder = tempdir().unwrap();
            let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
            for (name, bytes) in &documents {
                [name, &format!("{name}.backup")].into_iter().for_each(|name| write(name, bytes));
            }
            let (before, bad) = (Progress::in_folder(folder.path()), damaged(bytes.clone(), seed));
            let has_backup = seed % 2 == 0;
            write(name, &bad);
            if !has_backup {
                write(&format!("{name}.backup"), &bad);
            }

            let told = succeeds(&mut short_ride(folder.path(), seed)).1;
            let remedy = if has_backup { "its backup is used" } else { "begun anew" };
            assert!(
                told.contains(&format!("{name} is damaged")) && told.contains(remedy),
                "{name}, {seed}: {told}"
            );
            assert!(files(folder.path()).iter().any(|(name, kept)| name.contains("damaged") && *kept == bad));
            if has_backup || !["profile.json", "run.json"].contains(&name.as_str()) {
                Progress::in_folder(folder.path()).assert_follows(&before, true);
            }
            tried += 1;
        }
    }
    println!("{tried} damaged files, of {} kinds", documents.len());
}

#[test]
fn with_any_file_from_a_newer_version_nothing_is_touched() {
    let folder = used_folder();
    for (name, bytes) in documents().into_iter().take(if is_full() { usize::MAX } else { 2 }) {
        fs::write(folder.path().join(&name), r#"{"version":99,"all":"new"}"#).unwrap();
        let before = files(folder.path());
        is_refused(&mut short_ride(folder.path(), 1), &format!("{name} is from a newer version"));
        assert!(files(folder.path()) == before);
        fs::write(folder.path().join(name), bytes).unwrap();
    }
}
