//! Files as each version of the formats wrote them. They are never edited: add a folder instead.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use bots::Skill;
use editor::{Level, Trial};
use jiff::Timestamp;
use ride::{Ending, FakePlatform, File, Notice, Replay, ReplayError, Transfer, Ware};
use serde_json::Value;
use trip::Place;

use crate::phone::{Phone, bot, bus_ride, person, rules, timer};

/// Each holds one bus ride won, and a five-minute ride killed after 100 s, at this moment.
const SAVED: Timestamp = Timestamp::constant(1_750_001_000, 0);

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// Oldest first.
pub fn versions() -> Vec<PathBuf> {
    let mut versions: Vec<_> = fs::read_dir(fixtures()).unwrap().map(|entry| entry.unwrap().path()).collect();
    versions.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    assert!(!versions.is_empty());
    versions
}

pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

fn open(version: &Path) -> Phone {
    let mut platform = FakePlatform { date: SAVED, ..FakePlatform::default() };
    platform.storage.files = files(version);
    let mut phone = Phone::open(platform, bot(Skill::Expert, 1));
    let notices = phone.notices();
    assert!(
        notices.iter().all(|notice| matches!(notice, Notice::RoomRestarted | Notice::Crashed)),
        "{notices:?}"
    );
    phone
}

#[test]
fn old_saves_open_and_their_run_plays_on_to_the_boss() {
    for version in versions() {
        let mut phone = open(&version);
        let (profile, memory) = (phone.session.profile().clone(), phone.session.memory());
        assert!(profile.loot > 0 && profile.totals.victories == 1 && profile.settings.left_hand);
        assert_eq!((memory.places()[0].name.as_str(), memory.rides().len()), ("Work", 1));
        let tally = phone.ride().scene().tally;
        assert!(tally.rooms > 1 && tally.score > 0 && !phone.ride().scene().hero.build.slots().is_empty());

        assert!(matches!(phone.play_out(), Ending::Victory | Ending::Escaped));
        assert!((290.0..=310.0).contains(&phone.now()) && phone.platform.clock.as_secs() <= 210);
        phone.session.dismiss();
        assert!(phone.session.profile().loot > profile.loot + u64::from(tally.banked));
    }
}

#[test]
fn old_levels_links_packs_stories_reports_and_exports_are_all_still_read() {
    for version in &versions()[1..] {
        let (mut phone, files) = (open(version), files(version));
        let level = Level::from_file(&files["level.toml"]).unwrap();
        assert!(level.problems(&rules().content).is_empty());
        assert_eq!(editor::link::read(str::from_utf8(&files["link.txt"]).unwrap()).unwrap().unwrap(), level);
        assert_eq!(phone.session.levels().entries()[0].level().unwrap(), level);
        assert!(phone.session.rules().content.monsters.id("pigeon").is_some());
        assert!(phone.session.packs().load(app::check).is_ok());
        let chronicle = phone.session.profile().chronicle.clone();
        assert!(!chronicle.story.is_empty() && !chronicle.cast.is_empty());
        Replay::from_bytes(&phone.session.take_crash_report().unwrap().bytes).unwrap();

        let mut new = Phone::new(person(1));
        new.session.import_profile(Transfer::from_bytes(&files["laststop-profile.json"]).unwrap());
        assert_eq!(new.session.profile().chronicle, chronicle);
        assert_eq!(
            (new.session.levels(), new.session.memory()),
            (phone.session.levels(), phone.session.memory())
        );
    }
}

#[test]
fn an_old_replay_plays_or_says_that_the_rules_have_changed() {
    for version in versions() {
        let replay = Replay::from_bytes(&fs::read(version.join("run.replay")).unwrap()).unwrap();
        let played = replay.play(&rules(), |_, _, _| {});
        assert!(matches!(played, Ok(_) | Err(ReplayError::OtherRules { .. })), "{played:?}");
    }
}

/// The path of each field, but for those in a snapshot.
fn fields(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    found.insert(path.into());
    value.as_array().into_iter().flatten().for_each(|item| fields(item, path, found));
    for (key, value) in value.as_object().into_iter().flatten().filter(|(key, _)| *key != "snapshot") {
        fields(value, &format!("{path}/{key}"), found);
    }
}

#[test]
fn the_game_writes_no_field_that_its_version_did_not_have() {
    let newest = versions().pop().unwrap();
    let mut phone = open(&newest);
    let session = &mut phone.session;
    // Being handed out for a change has each written.
    session.profile_mut();
    session.levels_mut();
    session.memory_mut();
    session.save_now(&mut phone.platform);
    for (name, frozen) in files(&newest).iter().filter(|(name, _)| name.ends_with(".json")) {
        let [frozen, written] = [frozen, &phone.platform.storage.files[name]].map(|bytes| {
            let (value, mut found) = (serde_json::from_slice::<Value>(bytes).unwrap(), BTreeSet::new());
            fields(&value, &format!("{name} {}", value["version"]), &mut found);
            found
        });
        let new: Vec<_> = written.difference(&frozen).collect();
        assert!(new.is_empty(), "see \"Changing a format\" in docs/saves.md: {new:?}");
    }
}

#[test]
#[ignore = "it writes the fixture of this version"]
fn freeze() {
    let (mut phone, content) = (Phone::new(bot(Skill::Expert, 1)), &rules().content);
    phone.follow(bus_ride());
    assert_eq!(phone.play_out(), Ending::Victory);
    phone.session.dismiss();
    phone.play_until(|phone| phone.session.is_idle());

    let profile = phone.session.profile_mut();
    (profile.loot, profile.settings.left_hand) = (profile.loot + 5_000, true);
    [Ware::heroes(content)[1], Ware::upgrades(content)[0]]
        .into_iter()
        .for_each(|ware| profile.buy(ware, content));
    phone.session.memory_mut().save_place(Place { name: "Work".into(), point: bus_ride().position() });
    let level = editor::shipped(&content.pack).next().unwrap().unwrap();
    phone.session.levels_mut().keep(&level);
    let entry = phone.session.levels_mut().entry_mut(0).unwrap();
    entry.for_rides = true;
    if let editor::Report::Won(rating) = Trial::new(level.clone()).finish(&rules()) {
        entry.rating = Some(rating);
    }
    let mut packs = phone.session.packs().clone();
    packs.keep(File { name: "pigeons.zip".into(), bytes: crate::packs::zip(&crate::packs::example_files()) });
    let with_pack = packs.load(app::check).unwrap();
    phone.session.change_packs(packs, with_pack, &phone.platform);
    let export = phone.session.export_profile(true).unwrap();

    phone.platform.date = SAVED - std::time::Duration::from_secs(100);
    phone.start(timer(5));
    phone.play(100);
    phone.session.save_now(&mut phone.platform);
    let mut files = phone.platform.storage.files;
    files.retain(|name, _| name.ends_with(".json"));
    let (crashed, _) = crate::crashes::crashed(tempfile::tempdir().unwrap().path());
    files.extend([
        ("crash.json".into(), crashed.storage.files["crash.json"].clone()),
        ("run.replay".into(), crate::replays::minute_by(1).to_bytes().unwrap()),
        ("level.toml".into(), level.to_file().into()),
        ("link.txt".into(), editor::link::write(&level, "").into()),
        (export.name, export.bytes),
    ]);
    let version = serde_json::from_slice::<Value>(&files["run.json"]).unwrap()["version"].to_string();
    fs::create_dir(fixtures().join(&version)).expect("raise VERSION first");
    files.iter().for_each(|(name, bytes)| fs::write(fixtures().join(&version).join(name), bytes).unwrap());
}
