//! Saved places, the likely trip, and the route memory.

use std::time::Duration;

use laststop_app::{Command, Erasure, KeyCode, Page, Phase, Question, SettingsTab, Sheet};
use ride::{FakePlatform, Location, Signal};
use trip::demo::Track;
use trip::{Correction, Goal, Legs, Memory, Place, Point, Replay, Trip, TripTime};

use crate::player::{OPEN_FLOOR, Player, monday};

use Command::{Back, Open};

const HOME: Point = Point { lat: 50.0, lon: 10.5 };
const WORK: Point = Point { lat: 50.02, lon: 10.5 };

fn place(name: &str, point: Point) -> Place {
    Place { name: name.into(), point }
}

fn track(from: Point, to: Point) -> Track {
    let bearing = if to.lat > from.lat { 0.0 } else { 180.0 };
    Track::new(from, monday(0).timestamp()).wait(5).ride(from.metres_to(to), bearing, 12.0).wait(100)
}

fn remember(memory: &mut Memory, hour: u64, goal: Goal, from: Point) {
    let fixes =
        if let Goal::Destination(to) = &goal { track(from, to.point).into_fixes() } else { Vec::new() };
    let (mut trip, mut replay) = (Trip::new(goal.into(), &monday(hour), memory), Replay::new(fixes));
    for now in (0..600).map(|second| TripTime::ZERO + f64::from(second)) {
        replay.poll(now).into_iter().for_each(|fix| trip.fix(fix, now));
        trip.outlook(now);
    }
    trip.finish(TripTime::ZERO + 600.0, memory);
}

/// To Work at 8, Home at 17, and on a timer of 7 minutes at 13.
fn commuter() -> Memory {
    let mut memory = Memory::default();
    for (hour, from, to) in [(17, WORK, place("Home", HOME)), (8, HOME, place("Work", WORK))] {
        memory.save_place(to.clone());
        remember(&mut memory, hour, Goal::Destination(to), from);
    }
    remember(&mut memory, 13, Goal::Minutes(Legs::single(7)), HOME);
    memory
}

fn phone(hour: u64, location: Location) -> FakePlatform {
    FakePlatform { date: monday(hour).timestamp(), location, ..FakePlatform::default() }
}

fn names(player: &Player) -> Vec<&str> {
    player.app.session().memory().places().iter().map(|place| place.name.as_str()).collect()
}

fn goal_of_one_tap(mut player: Player) -> Goal {
    player.tap(Command::Play);
    player.ride().plan().goal.clone()
}

#[test]
fn the_usual_ride_for_the_hour_is_one_tap() {
    let at = |hour, location| goal_of_one_tap(Player::remembering(phone(hour, location), commuter()));
    assert_eq!(at(8, Location::Precise), Goal::Destination(place("Work", WORK)));
    assert_eq!(at(17, Location::Precise), Goal::Destination(place("Home", HOME)));
    assert_eq!(at(13, Location::Unasked), Goal::Minutes(Legs::single(7)));
    assert!(
        matches!(at(8, Location::Unavailable), Goal::Minutes(legs) if (3..=4).contains(&legs.minutes()[0]))
    );

    let mut player = Player::remembering(phone(8, Location::Precise), commuter());
    player.phone.sleep(Duration::from_secs(9 * 3600));
    player.wait(0.5);
    assert_eq!(goal_of_one_tap(player), Goal::Destination(place("Home", HOME)));
}

#[test]
fn a_glance_at_location_tells_the_way_but_never_overrules_the_player() {
    let found_at_work = |taps: &[Command]| {
        let mut player = Player::remembering(phone(8, Location::Precise), commuter());
        player.tap_all(taps);
        player.phone.fixes = Some(Replay::new(track(WORK, HOME).into_fixes()));
        player.wait(0.5);
        assert!(!player.phone.tracking);
        goal_of_one_tap(player)
    };
    assert_eq!(found_at_work(&[]), Goal::Destination(place("Home", HOME)));
    assert_eq!(found_at_work(&[Command::PickMinutes(5)]), Goal::Minutes(Legs::single(5)));
}

#[test]
fn the_glance_is_short_and_only_where_routes_are_known_and_location_is_allowed() {
    let mut player = Player::remembering(phone(8, Location::Precise), commuter());
    assert!(player.phone.tracking);
    player.wait(10.0);
    assert!(!player.phone.tracking);
    assert!(!Player::remembering(phone(8, Location::Unasked), commuter()).phone.tracking);
    let mut timers = Memory::default();
    remember(&mut timers, 8, Goal::Minutes(Legs::single(7)), HOME);
    assert!(!Player::remembering(phone(8, Location::Precise), timers).phone.tracking);
}

#[test]
fn a_usual_destination_that_was_never_saved_is_offered_too() {
    let mut memory = Memory::default();
    remember(&mut memory, 8, Goal::Destination(WORK.into()), HOME);
    let mut player = Player::remembering(phone(8, Location::Precise), memory);
    player.tap_all(&[Command::PickMinutes(5), Command::PickOffer]);
    assert_eq!(goal_of_one_tap(player), Goal::Destination(WORK.into()));
}

#[test]
fn a_ride_on_a_timer_is_learnt_and_is_the_next_day_s_offer() {
    let mut player = Player::with(phone(8, Location::Precise));
    let learn = [Open(Sheet::AddPlace), Command::NamePlace(1), Command::LearnPlace];
    player.tap_all(&learn);
    player.tap(Command::StopLearning);
    player.tap_all(&learn);
    player.tap_all(&[Command::PickMinutes(5), Command::Play]);
    player.phone.fixes = Some(Replay::new(track(HOME, WORK).into_fixes()));
    player.idle(240);
    player.tap(Command::Correct(Correction::Here));
    player.wait_for(Page::Result, 15);
    player.wait(0.5);
    player.tap_all(&[Command::Done, Command::BankHeld]);

    player.phone.sleep(Duration::from_secs(24 * 3600));
    let Goal::Destination(learnt) = goal_of_one_tap(player.reopen()) else { panic!("no destination") };
    assert!(learnt.name == "Work" && learnt.point.metres_to(WORK) < 30.0, "{learnt:?}");
}

#[test]
fn a_change_is_learnt_on_a_ride_that_was_planned_with_none() {
    let mut player = Player::riding();
    player.idle(120);
    player.tap_all(&[Open(Sheet::Trip), Command::Correct(Correction::Changing)]);
    assert!(player.notice().starts_with("Change noted"));
    player.idle(200);
    player.tap_all(&[Command::Done, Command::BankHeld]);
    assert_eq!(goal_of_one_tap(player), Goal::Minutes("2+3".parse().unwrap()));
}

#[test]
fn a_new_place_takes_a_free_name_or_the_player_s_own() {
    let mut player = Player::remembering(phone(8, Location::Precise), commuter());
    let add = [Open(Sheet::Places), Open(Sheet::AddPlace)];
    player.tap_all(&add);
    player.write("9F2G2GC2+22");
    player.tap(Command::SavePlace);
    player.tap_all(&add);
    player.write("geo:1,2");
    player.tap_all(&[Open(Sheet::Ask(Question::Name)), Command::Answer]);
    player.write("Sea wall");
    player.press(KeyCode::Enter);
    player.wait(0.5);
    player.tap(Command::SavePlace);
    assert_eq!(names(&player), ["Home", "Work", "School", "Sea wall"]);
    assert_eq!(goal_of_one_tap(player), Goal::Destination(place("Sea wall", Point { lat: 1.0, lon: 2.0 })));
}

#[test]
fn what_the_parser_refuses_is_neither_saved_nor_sent() {
    let mut player = Player::with(phone(8, Location::Precise));
    player.tap(Open(Sheet::AddPlace));
    for text in ["95, 10", "https://maps.app.goo.gl/abc", "2GC2+22", &"a".repeat(20_000)] {
        player.phone.clipboard = text.into();
        player.tap(Command::Paste);
        assert!(!player.sees(Command::SavePlace) && !player.sees(Command::Search), "{text:.20}");
        player.tap(Command::ClearText);
    }
}

#[test]
fn a_place_is_renamed_with_its_rides_but_not_to_another_s_name() {
    let mut player = Player::remembering(phone(8, Location::Precise), commuter());
    player.phone.abilities.text_field = true;
    let rename = Sheet::Ask(Question::Rename(1));
    player.tap_all(&[Open(Sheet::Places), Open(Sheet::Place(1)), Open(rename)]);
    assert_eq!(player.phone.prompts[0].text, "Work");
    for refused in ["home", " ", &"a".repeat(41)] {
        player.signal(Signal::Typed(Some(refused.into())));
        assert_eq!(player.app.page(), Page::Sheet(rename));
    }
    player.signal(Signal::Typed(Some("The lab".into())));
    assert_eq!(names(&player), ["Home", "The lab"]);
    assert_eq!(goal_of_one_tap(player.reopen()), Goal::Destination(place("The lab", WORK)));
}

#[test]
fn a_deleted_place_leaves_no_trace_in_the_saves() {
    let mut player = Player::remembering(phone(8, Location::Precise), commuter());
    player.tap_all(&[Command::Play, Open(Sheet::Pause), Command::EndRun, Command::Done, Command::BankHeld]);
    let (ask, delete) = (Open(Sheet::Erase(Erasure::Place(1))), Command::Forget(Erasure::Place(1)));
    player.tap_all(&[Open(Sheet::Places), Open(Sheet::Place(1)), ask, Back]);
    assert_eq!(names(&player), ["Home", "Work"]);
    player.tap_all(&[ask, delete, Back]);
    assert_eq!((names(&player), player.app.session().memory().rides().len()), (vec!["Home"], 2));
    assert!(player.phone.storage.files.values().all(|file| !String::from_utf8_lossy(file).contains("Work")));
    assert!(matches!(goal_of_one_tap(player), Goal::Minutes(_)));
}

#[test]
fn every_remembered_ride_can_be_reached_and_erased() {
    let mut memory = commuter();
    (0..4).for_each(|hour| remember(&mut memory, hour, Goal::Minutes(Legs::single(5)), HOME));
    let mut player = Player::remembering(phone(8, Location::Precise), memory);
    let erase = |erasure| [Open(Sheet::Erase(erasure)), Command::Forget(erasure)];
    player.tap_all(&[
        Open(Sheet::Settings),
        Command::Tab(SettingsTab::Device),
        Open(Sheet::Memory),
        Command::Turn(1),
    ]);
    player.tap_all(&erase(Erasure::Ride(0)));
    let rides = player.app.session().memory().rides();
    assert_eq!((rides.len(), rides[0].started.hour()), (6, 8));
    player.tap_all(&erase(Erasure::Everything));
    assert_eq!(*player.reopen().app.session().memory(), Memory::default());
}

#[test]
fn with_no_fix_a_rough_length_is_asked_for_while_the_game_goes_on() {
    let about = Command::Correct(Correction::About(10));
    let blind = || {
        let mut player = Player::with(phone(8, Location::Precise));
        player.signal(Signal::Opened("geo:1,2".into()));
        player.tap(Command::AcceptInvitation);
        assert!(!player.sees(about));
        player.idle(21);
        assert!(player.app.page() == Page::Play && player.notice().starts_with("No location yet"));
        player
    };
    let mut player = blind();
    player.touch(Phase::Down, OPEN_FLOOR);
    player.wait(0.5);
    assert!(!player.sees(about) && !player.scene().is_halted());

    let mut player = blind();
    player.tap(about);
    assert!(!player.sees(about) && player.seconds_left() == 600 && player.ride().outlook().guessing);

    let mut player = blind();
    player.tap(Command::SkipMinutes);
    player.idle(60);
    assert!(!player.sees(about));
    player.tap_all(&[Open(Sheet::Trip), about]);
    assert_eq!(player.seconds_left(), 600);
}
