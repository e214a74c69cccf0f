//! Kills, damage, full disks and updates.

use std::rc::Rc;
use std::time::Duration;

use bots::{Bot, Skill};
use content::{Content, Pack};
use native::Disk;
use proptest::prelude::*;
use ride::{Document, Ending, FakePlatform, Notice, Platform, Session, Storage};
use world::Rules;

use crate::phone::{FRAME, Phone, any_skill, bot, bus_ride, cases, minutes, person, rules, timer};

const DOCUMENTS: [Document; 3] = [Document::Profile, Document::Memory, Document::Run];

/// A device with one ride banked and remembered, and another under way.
fn used_device() -> FakePlatform {
    thread_local!(static DEVICE: FakePlatform = {
        let mut phone = Phone::new(bot(Skill::Expert, 1));
        phone.follow(bus_ride());
        phone.play_out();
        phone.play_until(|phone| phone.session.is_idle());
        phone.start(timer(5));
        phone.play(100);
        phone.session.save_now(&mut phone.platform);
        phone.platform
    });
    DEVICE.with(Clone::clone)
}

/// The bot works the controls from outside, as a person does, so it outlives a kill.
fn play_by_hand(phone: &mut Phone, hand: &mut Bot, frames: u32) {
    for _ in 0..frames {
        let controls = hand.play(&rules(), phone.ride().scene());
        phone.session.steer(controls.stick);
        controls.action.into_iter().for_each(|action| phone.session.act(action));
        phone.frame(Duration::from_nanos(33_333_334));
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn saving_and_resuming_equals_an_unbroken_run(
        seed: u64,
        skill in any_skill(),
        is_timed: bool,
        stretches in prop::collection::vec(1..3000_u32, 1..6),
    ) {
        let [unbroken, broken] = [false, true].map(|is_killed| {
            let (mut phone, mut hand) = (Phone::new(person(seed)), Bot::new(skill, seed));
            if is_timed { phone.start(timer(3)) } else { phone.follow(bus_ride()) }
            let mut seen = (Vec::new(), Vec::new());
            for &frames in &stretches {
                play_by_hand(&mut phone, &mut hand, frames);
                seen.0.append(&mut phone.events);
                seen.1.append(&mut phone.alerts);
                if is_killed {
                    phone.session.save_now(&mut phone.platform);
                    phone = phone.reopen(Duration::ZERO, person(seed));
                }
            }
            play_by_hand(&mut phone, &mut hand, 300);
            (phone.ride().state_hash(), phone.ride().outlook(), phone.ride().history().to_vec(), seen, phone.events)
        });
        prop_assert!(unbroken == broken);
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_damaged_file_is_set_aside_and_its_backup_used(
        document in prop::sample::select(&DOCUMENTS[..]),
        place: prop::sample::Index,
        flip in prop::option::of(0..8_u8),
    ) {
        let sound = Phone::open(used_device(), person(1));
        let mut platform = used_device();
        let file = platform.storage.files.get_mut(document.file_name()).unwrap();
        // Damage to the version's digit is another case: it can make the file look newer.
        let at = 12 + place.index(file.len() - 12);
        match flip {
            Some(bit) => file[at] ^= 1 << bit,
            None => file.truncate(at - 12),
        }
        let damaged = file.clone();

        let mut phone = Phone::open(platform, person(1));
        prop_assert_eq!(phone.notices(), [Notice::Restored(document)]);
        prop_assert_eq!(phone.session.profile(), sound.session.profile());
        prop_assert_eq!(phone.session.memory(), sound.session.memory());
        prop_assert_eq!(phone.ride().state_hash(), sound.ride().state_hash());
        phone.play(4);
        prop_assert!(phone.platform.storage.files.values().any(|file| *file == damaged));
        prop_assert_eq!(phone.reopen(FRAME, person(1)).notices(), []);
    }
}

#[test]
fn a_kill_costs_a_few_seconds_at_most() {
    let mut phone = Phone::riding(timer(5), bot(Skill::Casual, 1));
    for _ in 0..8 {
        phone.play(7);
        let played = phone.ride().scene().tally.ticks_played;
        let reopened = Phone::open(phone.platform.clone(), person(1));
        assert!(played - reopened.ride().scene().tally.ticks_played <= 3 * world::TICKS_A_SECOND + 3);
    }
}

#[test]
fn a_halted_world_is_not_written_again() {
    let mut phone = Phone::riding(timer(30), person(1));
    phone.play(5);
    phone.platform.storage.writes_left = Some(100);
    phone.play(60);
    assert!(phone.platform.storage.writes_left > Some(90));
}

#[test]
fn reopened_after_the_trip_is_over_the_finale_is_held_with_no_alert() {
    for (is_timed, away) in [(true, 5), (false, 25), (false, 24 * 60)] {
        let mut phone = Phone::new(bot(Skill::Expert, 1));
        if is_timed {
            phone.start(timer(5))
        } else {
            phone.follow(bus_ride())
        }
        phone.play(60);
        phone.session.save_now(&mut phone.platform);
        let tally = phone.ride().scene().tally;
        let mut phone = phone.reopen(minutes(away), person(1));
        assert!(!phone.platform.tracking);
        phone.frame(FRAME);
        let held = phone.session.held().unwrap();
        assert_eq!((held.ending(), held.scene().tally.kills), (Some(Ending::Held), tally.kills));
        assert!(held.scene().tally.loot() >= tally.loot());
        assert!(phone.alerts.is_empty());
    }
}

#[test]
fn with_no_good_copy_the_game_starts_anew_and_keeps_both_bad_ones() {
    let mut platform = used_device();
    platform.storage.files.insert("profile.json".into(), Vec::new());
    platform.storage.files.insert("profile.json.backup".into(), vec![0xff; 99]);
    let mut phone = Phone::open(platform, person(1));
    assert_eq!(phone.notices(), [Notice::Lost(Document::Profile)]);
    phone.play(1);
    let kept = phone.platform.storage.files.iter().filter(|(name, _)| name.contains("damaged"));
    assert_eq!(kept.map(|(_, file)| file.len()).collect::<Vec<_>>(), [99, 0]);
}

#[test]
fn a_damaged_file_is_not_overwritten_until_its_copy_is_safe() {
    let mut platform = used_device();
    platform.storage.files.insert("profile.json".into(), b"half a sa".into());
    platform.storage.writes_left = Some(0);
    let mut phone = Phone::open(platform, person(1));
    phone.play(10);
    phone.platform.storage.writes_left = Some(1);
    phone.play(10);
    assert_eq!(phone.platform.storage.files.values().filter(|file| *file == b"half a sa").count(), 2);
}

#[test]
fn saves_from_a_newer_version_or_in_use_by_another_copy_are_left_untouched() {
    let newer = DOCUMENTS.map(|document| {
        let mut platform = used_device();
        platform.storage.files.insert(document.file_name().into(), br#"{"version":99,"all":"new"}"#.into());
        (platform, Notice::Newer(document))
    });
    let mut in_use = used_device();
    in_use.storage.in_use = true;
    for (platform, notice) in newer.into_iter().chain([(in_use, Notice::InUse)]) {
        let before = platform.storage.files.clone();
        let mut phone = Phone::open(platform, bot(Skill::Expert, 1));
        phone.start(timer(1));
        phone.play_out();
        phone.session.dismiss();
        assert_eq!(phone.session.close(&mut phone.platform), [notice]);
        assert!(phone.platform.storage.files == before);
    }
}

#[test]
fn a_full_disk_is_told_once_and_saving_goes_on_when_there_is_room() {
    let mut phone = Phone::riding(timer(1), bot(Skill::Expert, 1));
    phone.platform.storage.writes_left = Some(0);
    phone.play_out();
    phone.session.dismiss();
    phone.play(10);
    assert!(matches!(phone.notices()[..], [Notice::SaveFailed(..)]) && !phone.session.is_saving());
    phone.platform.storage.writes_left = None;
    phone.play(4);
    assert!(phone.session.is_saving());
    assert_eq!(phone.reopen(FRAME, person(1)).session.profile().totals.rides, 1);
}

#[test]
fn a_kill_between_any_two_writes_neither_loses_a_run_nor_banks_it_twice() {
    let loot_after = |writes| {
        let mut phone = Phone::open(used_device(), person(1));
        phone.platform.storage.writes_left = writes;
        phone.start(timer(2));
        phone.frame(FRAME);
        phone.platform.storage.writes_left = None;
        let mut phone = phone.reopen(FRAME, person(1));
        phone.start(timer(2));
        phone.session.profile().loot
    };
    let due = loot_after(None);
    assert!(due > Phone::open(used_device(), person(1)).session.profile().loot);
    for writes in 0..6 {
        assert_eq!(loot_after(Some(writes)), due, "killed after {writes} writes");
    }
}

#[test]
fn after_an_update_the_room_restarts_with_all_that_was_won() {
    let before = Phone::open(used_device(), person(1));
    let mut pack = Pack::built_in();
    pack.insert("monsters/aardvark.toml", pack.text("monsters/bat.toml").unwrap().as_bytes().to_vec());
    let updated = Rc::new(Rules::new(Content::load(pack).unwrap()).unwrap());
    let mut phone = Phone::under(updated, used_device(), bot(Skill::Expert, 1));
    assert_eq!(phone.notices(), [Notice::RoomRestarted]);
    let (scene, was) = (phone.ride().scene(), before.ride().scene());
    assert_eq!((scene.tally, scene.hero.build.slots()), (was.tally, was.hero.build.slots()));
    assert_eq!(phone.play_out(), Ending::Victory);
    assert!((290.0..=310.0).contains(&phone.now()));
}

#[test]
fn a_failure_that_lasts_is_told_again_at_closing_with_what_is_not_kept() {
    let mut phone = Phone::open(used_device(), person(1));
    phone.platform.storage.writes_left = Some(0);
    phone.play(5);
    assert!(matches!(&phone.notices()[..], [Notice::SaveFailed(lost, _)] if *lost == [Document::Run]));
    phone.session.profile_mut().loot += 1;
    let told = phone.session.close(&mut phone.platform);
    assert!(
        matches!(&told[..], [Notice::SaveFailed(lost, _)] if *lost == [Document::Profile, Document::Run])
    );
}

/// A real folder, on a device that has nothing else.
struct Folder(Disk);

impl Platform for Folder {
    fn clock(&self) -> Duration {
        Duration::ZERO
    }

    fn wall_time(&self) -> jiff::ZonedDateTime {
        FakePlatform::default().wall_time()
    }

    fn storage(&mut self) -> Option<&mut dyn Storage> {
        Some(&mut self.0)
    }
}

#[test]
fn saves_that_are_erased_under_the_running_game_are_all_written_again() {
    let home = tempfile::tempdir().unwrap();
    let saves = home.path().join("saves");
    let mut folder = Folder(Disk::new(saves.clone()));
    let mut session = Session::open(rules(), person(1), &mut folder);
    session.profile_mut().loot = 77;
    session.start(timer(5), &mut folder);
    session.save_now(&mut folder);

    std::fs::remove_dir_all(&saves).unwrap();
    assert_eq!(session.close(&mut folder), [Notice::Erased]);
    assert_eq!(Session::open(rules(), person(1), &mut Folder(Disk::new(saves))).profile().loot, 77);
}
