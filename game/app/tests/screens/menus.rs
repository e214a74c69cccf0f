use laststop_app::{Command, Entry, Input, KeyCode, Pace, Page, Setting, SettingsTab, Sheet, Vec2};
use ride::{Camera, FakePlatform, Insets, Location};
use trip::{Correction, Goal};

use crate::player::{Player, monday};

fn with_location() -> Player {
    Player::with(FakePlatform {
        location: Location::Precise,
        date: monday(8).timestamp(),
        ..FakePlatform::default()
    })
}

/// Calls `check` on every page that taps alone lead to.
pub fn tour(player: &mut Player, check: impl Fn(&mut Player)) {
    use Command::{Back, Open};
    let start = [
        Open(Sheet::OtherTrip),
        Back,
        Open(Sheet::Settings),
        Open(Sheet::Keys),
        Back,
        Command::Tab(SettingsTab::Comfort),
        Command::Tab(SettingsTab::Device),
        Open(Sheet::Credits),
        Back,
        Open(Sheet::Servers),
        Back,
        Open(Sheet::Memory),
        Back,
        Back,
        Open(Sheet::AddPlace),
        Back,
        Command::Play,
    ];
    let ride =
        [Open(Sheet::Pause), Open(Sheet::Trip), Back, Command::EndRun, Command::Done, Command::BankHeld];
    for command in start.into_iter().chain(ride) {
        player.wait(0.5);
        check(player);
        player.tap(command);
    }
    crate::station::tour(player, &check);
    crate::services::tour(player, check);
}

#[test]
fn two_taps_start_a_ride_and_the_next_start_offers_it_again() {
    let mut player = Player::riding();
    assert_eq!((player.app.page(), player.seconds_left()), (Page::Play, 300));
    player.tap_all(&[Command::Open(Sheet::Pause), Command::EndRun, Command::Done, Command::BankHeld]);
    let mut player = player.reopen();
    player.tap(Command::Play);
    assert_eq!(player.seconds_left(), 300);
}

#[test]
fn the_keypad_spells_legs_and_times_and_refuses_nonsense() {
    let spell = |entry, keys: &str| {
        let mut player = Player::new();
        player.tap_all(&[Command::Open(Sheet::OtherTrip), Command::PickEntry(entry)]);
        keys.chars().for_each(|key| player.tap(if key == '<' { Command::Erase } else { Command::Type(key) }));
        player.tap(Command::Play);
        player.app.session().ride().map(|ride| ride.plan().goal.clone())
    };
    assert_eq!(spell(Entry::Minutes, "+8++19<2"), Some(Goal::Minutes("8+12".parse().unwrap())));
    assert_eq!(spell(Entry::ArriveBy, "745"), Some(Goal::ArriveBy("07:45".parse().unwrap())));
    for (entry, keys) in [
        (Entry::Minutes, ""),
        (Entry::Minutes, "0"),
        (Entry::Minutes, "99999999999"),
        (Entry::ArriveBy, "2460"),
    ] {
        assert_eq!(spell(entry, keys), None, "{keys}");
    }
}

#[test]
fn the_clock_waits_for_on_board() {
    let mut player = Player::new();
    player.tap_all(&[Command::PickMinutes(5), Command::ToggleWaiting, Command::Play]);
    player.wait(10.0);
    assert_eq!(player.seconds_left(), 300);
    player.tap(Command::Correct(Correction::OnBoard));
    player.wait(10.0);
    assert_eq!(player.seconds_left(), 290);
}

#[test]
fn a_typed_place_is_saved_and_ridden_to() {
    assert!(!Player::new().sees(Command::Open(Sheet::AddPlace)));
    let mut player = with_location();
    player.tap_all(&[Command::Open(Sheet::AddPlace), Command::NamePlace(1)]);
    player.write("5");
    assert!(!player.sees(Command::SavePlace));
    player.write("1.53, -0.12");
    player.tap(Command::SavePlace);

    let mut player = player.reopen();
    player.tap_all(&[Command::PickPlace(0), Command::Play]);
    assert!(matches!(&player.ride().plan().goal, Goal::Destination(place) if place.name == "Work"));
    assert!(player.phone.tracking && !player.sees(Command::DismissNotice));
    player.phone.location = Location::Denied;
    player.wait(0.5);
    assert!(player.sees(Command::DismissNotice));
}

#[test]
fn settings_are_kept_and_silence_is_silent() {
    let mut player = Player::new();
    player.tap_all(&[
        Command::Open(Sheet::Settings),
        Command::Set(Setting::Camera, true),
        Command::Tab(SettingsTab::Comfort),
        Command::Set(Setting::Sound, false),
    ]);
    assert!(!player.phone.played.is_empty());
    player.phone.played.clear();
    let mut player = player.reopen();
    player.tap(Command::Demo);
    assert_eq!(player.app.session().profile().settings.camera, Camera::FirstPerson);
    assert!(player.phone.played.is_empty());
}

#[test]
fn a_failed_save_is_told_until_the_notice_is_tapped() {
    let mut player = Player::new();
    player.phone.storage.writes_left = Some(0);
    player.tap_all(&[Command::Open(Sheet::Settings), Command::Set(Setting::Camera, true), Command::Back]);
    player.wait(15.0);
    player.tap(Command::DismissNotice);
    assert!(!player.sees(Command::DismissNotice));
}

#[test]
fn the_start_screen_falls_asleep_and_wakes() {
    let mut player = Player::new();
    assert_eq!(player.wait(5.0), Pace::Moving);
    assert_eq!(player.wait(20.0), Pace::Asleep);
    assert_eq!(player.frame(&[Input::KeyDown(KeyCode::Up)]), Pace::Moving);
}

#[test]
fn controls_stay_apart_and_inside_the_safe_area_of_any_window() {
    let notch = Insets { top: 155.0, bottom: 89.0, ..Insets::default() };
    let sideways = Insets { left: 155.0, right: 155.0, bottom: 55.0, top: 0.0 };
    let none = Insets::default();
    for (width, height, insets) in
        [(360, 640, none), (1080, 2400, notch), (2400, 1080, sideways), (768, 1024, none), (800, 600, none)]
    {
        let mut player = with_location();
        (player.pixels, player.phone.insets) = (Vec2::new(width as f32, height as f32), insets);
        tour(&mut player, |player| {
            let (safe, controls) = (player.app.canvas().0.view().safe, player.app.controls());
            for (command, rect) in controls {
                assert!(
                    safe.contains(rect.point()) && safe.contains(rect.point() + rect.size() - 0.1),
                    "{command:?} at {width}"
                );
                let clash = controls.iter().find(|other| other.0 != *command && other.1.overlaps(rect));
                assert_eq!(clash, None, "{command:?} at {width}");
            }
        });
    }
}

#[test]
fn arrow_keys_reach_every_control_of_every_menu() {
    const ARROWS: [KeyCode; 4] = [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right];
    tour(&mut with_location(), |player| {
        if player.app.page() == Page::Play {
            return;
        }
        let mut unseen: Vec<Command> = player.app.controls().iter().map(|control| control.0).collect();
        let mut dice = 1u32;
        for _ in 0..2000 {
            unseen.retain(|&command| Some(command) != player.app.focus());
            if unseen.is_empty() {
                return;
            }
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            player.press(ARROWS[(dice >> 30) as usize]);
        }
        panic!("{unseen:?} on {:?}", player.app.page());
    });
}
