//! The real command, with real files.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::{TempDir, tempdir};
use trip::Fix;

use crate::command::{Events, is_refused, laststop, succeeds};
use crate::phone::bus_ride;

fn folder_with_recording(fixes: &[Fix]) -> TempDir {
    let mut csv = String::from("time,lat,lon,accuracy,speed\n");
    for fix in fixes {
        writeln!(csv, "{},{},{},8,", fix.time, fix.point.lat, fix.point.lon).unwrap();
    }
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bus.csv"), csv).unwrap();
    folder
}

fn profile(folder: &Path) -> Value {
    serde_json::from_slice::<Value>(&fs::read(folder.join("profile.json")).unwrap()).unwrap()["data"]["value"]
        .take()
}

#[test]
fn a_recorded_bus_ride_is_won_as_it_arrives_and_sharpens_the_next_forecast() {
    let fixes = bus_ride().into_fixes();
    let (folder, arrival) = (folder_with_recording(&fixes), fixes.len() as f64 - 300.0);
    let first_error = || {
        let forecasts = Events::of(laststop("eta bus.csv --data-dir saves").current_dir(&folder));
        (forecasts.0[20]["likely"].as_f64().unwrap() - (arrival - 20.0)).abs()
    };
    let before = first_error();
    assert!(!folder.path().join("saves").exists());

    let run = Events::of(
        laststop("simulate --gps bus.csv --bot expert --seed 1 --data-dir saves").current_dir(&folder),
    );
    assert_eq!(run.end()["ending"], "victory");
    assert!((-70.0..=0.0).contains(&(run.times("boss_falls")[0] - arrival)));
    assert!(first_error() < before);
}

#[test]
fn the_end_of_a_recording_is_not_an_arrival() {
    let folder = folder_with_recording(&bus_ride().into_fixes()[..100]);
    let run =
        Events::of(laststop("simulate --gps bus.csv --to -30,-66 --bot idle --seed 1").current_dir(&folder));
    assert_eq!(run.end()["ending"], "silence");
    assert_eq!(run.times("end"), [99.0 + 3600.0]);
}

#[test]
fn each_simulation_banks_the_run_that_was_held() {
    let folder = tempdir().unwrap();
    let simulate = |more: &str| {
        let run = Events::of(
            laststop(&format!("simulate --minutes 2 --seed 1 {more} --data-dir")).arg(folder.path()),
        );
        run.end()["loot"].as_u64().unwrap()
    };
    let held = simulate("--away 60-200");
    assert_eq!(profile(folder.path())["loot"], 0);
    let won = simulate("--bot expert");
    assert_eq!(profile(folder.path())["loot"], held + won);
    assert_eq!(profile(folder.path())["totals"]["rides"], 2);
}

#[test]
fn without_a_folder_named_a_simulation_writes_nothing() {
    let home = tempdir().unwrap();
    succeeds(
        laststop("simulate --minutes 1")
            .current_dir(&home)
            .env("HOME", home.path())
            .env_remove("XDG_DATA_HOME"),
    );
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn troubled_saves_are_reported_and_nothing_in_them_is_lost() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let mut simulate = laststop("simulate --minutes 1 --bot expert --seed 1 --data-dir");
    succeeds(simulate.arg(folder.path()));

    fs::write(path("profile.json"), "").unwrap();
    assert!(succeeds(&mut simulate).1.contains("profile.json is damaged"));
    assert_eq!(profile(folder.path())["totals"]["rides"], 2);

    let other_copy = fs::File::open(path("lock")).unwrap();
    other_copy.lock().unwrap();
    is_refused(&mut simulate, "another copy");
    other_copy.unlock().unwrap();

    fs::create_dir(path("writing.tmp")).unwrap();
    is_refused(&mut simulate, "saving failed");
    fs::remove_dir(path("writing.tmp")).unwrap();

    fs::write(path("memory.json"), r#"{"version":9}"#).unwrap();
    is_refused(&mut simulate, "memory.json is from a newer version");
    assert_eq!(fs::read_to_string(path("memory.json")).unwrap(), r#"{"version":9}"#);
    assert_eq!(profile(folder.path())["totals"]["rides"], 2);

    is_refused(laststop("simulate --minutes 1 --data-dir").arg(path("lock")), "the saves cannot be opened");
}

#[test]
fn a_recorded_run_replays_to_the_same_end() {
    let folder = folder_with_recording(&bus_ride().into_fixes());
    let run =
        Events::of(laststop("simulate --gps bus.csv --seed 3 --record run.replay").current_dir(&folder));
    let replayed = Events::of(laststop("replay run.replay").current_dir(&folder));
    assert_eq!(replayed.end()["state_hash"], run.end()["state_hash"]);
    assert_eq!(replayed.times("kill").len(), run.times("kill").len());
}
