//! Files as each version of the format wrote them. They are never edited: add a folder instead.

use std::fs;
use std::path::{Path, PathBuf};

use bots::Skill;
use jiff::Timestamp;
use ride::{Ending, FakePlatform, Notice, Replay, ReplayError};

use crate::phone::{Phone, bot, rules};

/// Oldest first.
pub fn versions() -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
    let mut versions: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    versions.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    assert!(!versions.is_empty());
    versions
}

/// Each holds one bus ride won, and a five-minute ride killed after 100 s, at this moment.
const SAVED: Timestamp = Timestamp::constant(1_750_001_000, 0);

#[test]
fn old_saves_open_and_their_run_plays_on_to_the_boss() {
    for version in versions() {
        let mut platform = FakePlatform { date: SAVED, ..FakePlatform::default() };
        for name in ["profile.json", "memory.json", "run.json"] {
            platform.storage.files.insert(name.into(), fs::read(version.join(name)).unwrap());
        }
        let mut phone = Phone::open(platform, bot(Skill::Expert, 1));
        assert!(phone.notices().iter().all(|notice| *notice == Notice::RoomRestarted));
        let (profile, memory) = (phone.session.profile().clone(), phone.session.memory());
        assert!(profile.loot > 0 && profile.totals.victories == 1 && profile.settings.left_hand);
        assert_eq!((memory.places()[0].name.as_str(), memory.rides().len()), ("Work", 1));
        let tally = phone.ride().scene().tally;
        assert!(tally.rooms > 1 && tally.score > 0 && !phone.ride().scene().hero.build.slots().is_empty());

        assert_eq!(phone.play_out(), Ending::Victory);
        assert!((290.0..=310.0).contains(&phone.now()) && phone.platform.clock.as_secs() <= 210);
        phone.session.dismiss();
        assert!(phone.session.profile().loot > profile.loot + u64::from(tally.banked));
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
