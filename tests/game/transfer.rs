//! Progress from one device to another.

use std::fs;

use bots::Skill;
use ride::{Profile, Transfer, Ware};
use tempfile::tempdir;
use trip::{Place, Point};

use crate::command::{is_refused, laststop, succeeds};
use crate::phone::{Phone, bot, bus_ride, person, rules, timer};

/// With so many rides on a timer and one on the bus, a hero bought, and a home of its own.
fn device(rides: u64, hero: usize, home: f64) -> Phone {
    let mut phone = Phone::new(bot(Skill::Expert, rides));
    phone.platform.sleep(crate::phone::minutes(rides * 1000));
    for _ in 0..rides {
        phone.start(timer(2));
        phone.play_out();
    }
    phone.follow(bus_ride());
    phone.play_out();
    phone.session.dismiss();
    phone.play_until(|phone| phone.session.is_idle());
    buy(&mut phone, hero);
    phone
        .session
        .memory_mut()
        .save_place(Place { name: "Home".into(), point: Point { lat: home, lon: 13.4567 } });
    phone
}

fn buy(phone: &mut Phone, hero: usize) {
    let (content, profile) = (&rules().content, phone.session.profile_mut());
    let ware = Ware::heroes(content)[hero];
    profile.loot += u64::from(profile.short_of(ware, content));
    profile.buy(ware, content);
}

fn move_over(from: &Phone, with_places: bool, to: &mut Phone) {
    let file = from.session.export_profile(with_places).unwrap();
    assert_eq!(to.session.import_profile(Transfer::from_bytes(&file.bytes).unwrap()), 0);
}

#[test]
fn a_new_device_gets_all_that_the_old_one_had() {
    let (mut old, mut new) = (device(2, 1, 52.1234), Phone::new(person(1)));
    old.session.profile_mut().settings.left_hand = true;
    old.session.levels_mut().keep(&editor::Level::new("Mine", &rules().content));
    move_over(&old, true, &mut new);
    assert_eq!(new.session.levels(), old.session.levels());
    let mut expected = Profile { last_trip: None, ..old.session.profile().clone() };
    expected.rivals.met.clear();
    assert_eq!((new.session.profile(), new.session.memory()), (&expected, old.session.memory()));
}

#[test]
fn an_import_loses_nothing_that_was_there_and_a_second_changes_nothing() {
    let (other, mut own) = (device(2, 1, 52.1234), device(1, 2, 48.1234));
    let (before, content) = (own.session.profile().clone(), &rules().content);
    move_over(&other, true, &mut own);
    let (after, memory) = (own.session.profile().clone(), own.session.memory().clone());
    assert!(Ware::heroes(content)[..3].iter().all(|&hero| after.locker.holds(hero, content)));
    assert_eq!(after.locker.hero(content), before.locker.hero(content));
    assert!(
        after.loot >= before.loot
            && before.bestiary.iter().all(|(kind, kills)| after.bestiary[kind] >= *kills)
    );
    assert_eq!((after.totals.rides, after.logbook.rides().len(), memory.rides().len()), (3, 5, 5));
    let homes: Vec<_> = memory.places().iter().map(|place| (place.name.as_str(), place.point.lat)).collect();
    assert_eq!(homes, [("Home", 48.1234), ("Home 2", 52.1234)]);

    move_over(&other, true, &mut own);
    assert_eq!((own.session.profile(), own.session.memory()), (&after, &memory));
}

#[test]
fn an_older_export_does_not_pay_a_purchase_back() {
    let mut phone = Phone::new(person(1));
    phone.session.profile_mut().loot = 50_000;
    let file = phone.session.export_profile(false).unwrap();
    buy(&mut phone, 1);
    let left = phone.session.profile().loot;
    phone.session.import_profile(Transfer::from_bytes(&file.bytes).unwrap());
    assert!(left < 50_000 && phone.session.profile().loot == left);
}

#[test]
fn the_command_line_moves_progress_and_places_only_if_asked() {
    let home = tempdir().unwrap();
    let mut old = device(1, 1, 52.1234);
    old.session.close(&mut old.platform);
    fs::create_dir(home.path().join("old")).unwrap();
    for (name, bytes) in &old.platform.storage.files {
        fs::write(home.path().join("old").join(name), bytes).unwrap();
    }
    let run = |arguments| {
        let mut command = laststop(arguments);
        command.current_dir(&home);
        command
    };
    let tells_places = |name| {
        let text = fs::read_to_string(home.path().join(name)).unwrap();
        ["52.12", "-33.8", "-338", "Home"].map(|place| text.contains(place))
    };
    succeeds(&mut run("export plain.json --data-dir old"));
    succeeds(&mut run("export all.json --places --data-dir old"));
    assert_eq!([tells_places("plain.json"), tells_places("all.json")], [[false; 4], [true; 4]]);
    assert!(succeeds(&mut run("import all.json --data-dir new")).0.contains("Rides: 2"));
    assert_eq!(tells_places("new/memory.json"), [true; 4]);

    is_refused(&mut run("export all.json --data-dir old"), "exists");
    is_refused(&mut run("export more.json --data-dir nowhere"), "no saves");
    is_refused(&mut run("import old/run.json --data-dir new"), "another kind of file");
    succeeds(&mut run("simulate --minutes 1 --away 5-100 --data-dir new"));
    is_refused(&mut run("import all.json --data-dir new"), "finish or bank");
}

#[test]
fn a_full_library_keeps_its_own_levels_and_tells_how_many_found_no_room() {
    let with_levels = |count, author| {
        let mut phone = Phone::new(person(1));
        for number in 0..count {
            phone
                .session
                .levels_mut()
                .keep(&editor::Level::new(&format!("{author} {number}"), &rules().content));
        }
        phone
    };
    let (other, mut own) = (with_levels(5, "Theirs"), with_levels(editor::limits::LEVELS_KEPT - 2, "Mine"));
    let (file, before) = (other.session.export_profile(false).unwrap(), own.session.levels().clone());
    assert_eq!(own.session.import_profile(Transfer::from_bytes(&file.bytes).unwrap()), 3);
    assert!(own.session.levels().entries().starts_with(before.entries()));
}
