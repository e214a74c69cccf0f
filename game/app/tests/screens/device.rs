//! The screens on a phone: location, links, the back gesture, and warnings from off screen.

use std::time::Duration;

use laststop_app::{Command, Input, Page, Phase, Setting, SettingsTab, Sheet};
use ride::{Abilities, FakePlatform, Install, Location, OffScreen, Signal};
use trip::{Correction, Goal, Legs};

use crate::player::{OPEN_FLOOR, Player};

const STATION: &str = "geo:51.5308,-0.1238";

fn phone(location: Location, off_screen: OffScreen) -> Player {
    let abilities = Abilities { text_field: true, off_screen, ..Abilities::default() };
    Player::with(FakePlatform { location, abilities, ..FakePlatform::default() })
}

/// On the location sheet, having agreed to be asked.
fn asked_for_location() -> Player {
    let mut player = phone(Location::Unasked, OffScreen::Notifies);
    player.signal(Signal::Opened(STATION.into()));
    player.tap(Command::AcceptInvitation);
    assert_eq!((player.app.page(), player.phone.tracking), (Page::Sheet(Sheet::Location), false));
    player.tap(Command::Locate);
    assert!(player.phone.tracking);
    player
}

#[test]
fn the_ride_starts_as_soon_as_location_is_allowed() {
    let mut player = asked_for_location();
    player.phone.location = Location::Precise;
    player.wait_for(Page::Play, 1);
    assert!(player.phone.tracking && matches!(player.ride().plan().goal, Goal::Destination(_)));
}

#[test]
fn without_good_location_minutes_are_offered_and_tracking_stops() {
    for location in [Location::Denied, Location::Coarse, Location::SwitchedOff, Location::Asking] {
        let mut player = asked_for_location();
        player.phone.location = location;
        player.wait(0.5);
        player.tap(Command::RideFor(10));
        assert_eq!(player.ride().plan().goal, Goal::Minutes(Legs::single(10)));
        assert!(!player.phone.tracking);
    }
}

#[test]
fn closing_the_location_sheet_stops_tracking() {
    let mut player = asked_for_location();
    player.signal(Signal::Back);
    assert!(!player.phone.tracking && player.app.session().ride().is_none());
}

#[test]
fn a_place_can_be_typed_pasted_or_stood_at() {
    let mut player = phone(Location::Precise, OffScreen::Notifies);
    player.tap_all(&[Command::Open(Sheet::AddPlace), Command::EditText]);
    assert_eq!(player.phone.prompts.len(), 1);
    player.signal(Signal::Typed(Some("1.5, 2.5".into())));
    player.tap(Command::SavePlace);

    let add = |name| [Command::Open(Sheet::Places), Command::Open(Sheet::AddPlace), Command::NamePlace(name)];
    player.phone.clipboard = "The office\ngeo:3.5,4.5".into();
    player.tap_all(&add(1));
    player.tap_all(&[Command::Paste, Command::SavePlace]);

    let fixes = trip::demo::fixes();
    player.phone.fixes = Some(trip::Replay::new(fixes.clone()));
    player.tap_all(&add(2));
    player.tap_all(&[Command::StandHere, Command::SavePlace]);
    let [typed, pasted, stood] = player.app.session().memory().places() else { panic!("three places") };
    assert_eq!((typed.point.lat, pasted.point.lat), (1.5, 3.5));
    assert!(stood.point.metres_to(fixes[0].point) < 1.0 && !player.phone.tracking);
}

#[test]
fn a_link_never_ends_a_run_unasked() {
    let mut player = Player::new();
    player.signal(Signal::Opened("?minutes=12".into()));
    player.wait(5.0);
    player.signal(Signal::Opened("?minutes=12".into()));
    assert!(player.app.page() == Page::Play && player.seconds_left() < 716);
    player.signal(Signal::Opened("?minutes=soon".into()));
    assert!(player.notice().contains("`soon` is not a whole number"));
    player.signal(Signal::Opened("?minutes=3".into()));
    assert!(player.seconds_left() > 700);
    player.tap(Command::AcceptInvitation);
    assert!(player.seconds_left() <= 180);
}

#[test]
fn back_pauses_a_ride_and_then_leaves() {
    assert!(!Player::new().phone.catches_back);
    let mut player = Player::riding();
    assert!(player.phone.catches_back);
    player.signal(Signal::Back);
    assert_eq!((player.app.page(), player.phone.catches_back), (Page::Sheet(Sheet::Pause), false));
}

#[test]
fn the_shell_holds_a_fresh_warning_for_as_long_as_the_trip() {
    let mut player = phone(Location::Precise, OffScreen::Follows);
    player.tap_all(&[
        Command::Open(Sheet::Settings),
        Command::Tab(SettingsTab::Device),
        Command::Set(Setting::FollowOffScreen, true),
        Command::Back,
    ]);
    assert!(player.phone.watch.is_none());
    player.tap_all(&[Command::PickMinutes(5), Command::Play]);
    player.frame(&[Input::FocusLost]);
    let (mut watch, clock) = (player.phone.watch.clone().unwrap(), player.phone.clock);
    let wait = watch.lookout.warning_at(clock).unwrap() - clock;
    assert!(wait.abs_diff(Duration::from_secs(239)) <= Duration::from_secs(1), "{wait:?}");
    assert!(!watch.follow, "a timer needs no location");

    player.signal(Signal::Opened(STATION.into()));
    player.tap(Command::AcceptInvitation);
    player.wait(1.0);
    assert!(player.phone.watch.as_ref().is_some_and(|watch| watch.follow));
    player.tap(Command::Correct(Correction::Here));
    player.wait_until(120, |player| player.phone.watch.is_none());
}

#[test]
fn a_web_page_tells_its_limits_once_and_offers_to_be_installed() {
    let mut player = phone(Location::Unasked, OffScreen::Silent);
    assert!(!player.sees(Command::Install));
    player.phone.abilities.install = Install::ByHand;
    player.wait(0.1);
    player.tap_all(&[Command::Install, Command::Back, Command::Play]);
    assert!(player.notice().contains("cannot vibrate"));
    assert_eq!(player.reopen().notice(), "");
}

#[test]
fn the_world_halts_while_the_alert_fills_the_screen() {
    let mut player = phone(Location::Unasked, OffScreen::Silent);
    player.signal(Signal::Opened("?minutes=1".into()));
    player.touch(Phase::Down, OPEN_FLOOR);
    player.wait_until(30, |player| player.ride().outlook().alerts > 0);
    player.wait(1.2);
    assert!(player.scene().is_halted());
}

#[test]
fn a_result_is_shared_or_else_copied() {
    let mut player = Player::riding();
    player.tap_all(&[Command::Open(Sheet::Pause), Command::EndRun]);
    player.tap_all(&[Command::Open(Sheet::Card), Command::Share, Command::Back]);
    assert!(player.phone.clipboard.ends_with("still to beat."));
    player.tap_all(&[Command::Done, Command::BankHeld, Command::Play, Command::Correct(Correction::Here)]);
    player.strike();
    player.wait_for(Page::Result, 6);
    player.wait(0.5);
    player.tap_all(&[Command::Open(Sheet::Card), Command::Share]);
    player.phone.abilities.share_sheet = true;
    player.tap(Command::Share);
    assert!(player.phone.clipboard.starts_with("Last Stop Dungeon: rank"));
    assert_eq!(player.phone.shared, [player.phone.clipboard.clone()]);
}

#[test]
fn a_window_whose_last_save_fails_says_so_and_closes_only_when_asked_again() {
    let mut player = Player::riding();
    assert!(player.app.may_close(&mut player.phone));
    player.phone.storage.writes_left = Some(0);
    assert!(!player.app.may_close(&mut player.phone));
    player.wait(0.5);
    assert!(
        player.notice().contains("Not saved yet: last run")
            && player.notice().contains("Close the game again")
    );
    assert!(player.app.may_close(&mut player.phone));
}

#[test]
fn a_game_that_is_left_paused_until_long_after_its_trip_comes_back_on_the_start_screen() {
    let mut player = Player::riding();
    player.tap_all(&[Command::Open(Sheet::Pause), Command::Open(Sheet::Trip)]);
    player.phone.sleep(Duration::from_secs(3600));
    player.wait(0.5);
    assert_eq!(player.app.page(), Page::Held);
}
