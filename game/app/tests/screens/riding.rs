use laststop_app::{Command, Input, KeyCode, Pace, Page, Phase, Pointer, Setting, Sheet, Vec2};
use ride::{Buzz, Ending};
use trip::Correction;

use crate::player::{OPEN_FLOOR, Player, THUMB};

const PAUSE: Command = Command::Open(Sheet::Pause);

#[test]
fn the_first_finger_steers_and_lifting_it_halts_the_world_but_not_the_clock() {
    let mut player = Player::riding();
    let start = player.scene().hero.body.at;
    player.touch(Phase::Down, OPEN_FLOOR);
    player.touch(Phase::Moved, OPEN_FLOOR - Vec2::Y * 100.0);
    let pause = player.spot(PAUSE);
    for phase in [Phase::Down, Phase::Moved, Phase::Up] {
        player.frame(&[Input::Pointer(Pointer::Finger(8), phase, pause)]);
    }
    player.wait(0.6);
    assert_eq!((player.app.page(), player.scene().tempo), (Page::Play, 1.0));
    assert!(player.scene().hero.body.at.y < start.y - 1.0);

    player.touch(Phase::Up, OPEN_FLOOR - Vec2::Y * 100.0);
    player.wait(6.0);
    let (scene, left) = (player.scene().clone(), player.seconds_left());
    let redrawn = (0..150).filter(|_| player.frame(&[]) == Pace::Moving).count();
    assert!(redrawn <= 5, "{redrawn}");
    assert_eq!((&player.scene().monsters, player.seconds_left()), (&scene.monsters, left - 5));
}

#[test]
fn halting_brings_the_controls_to_the_thumbs_side_and_a_drag_on_one_still_steers() {
    let mut player = Player::riding();
    let here = Command::Correct(Correction::Here);
    assert!(player.spot(here).cmpgt(player.pixels * 0.6).all());
    player.tap_all(&[
        PAUSE,
        Command::Open(Sheet::Settings),
        Command::Set(Setting::LeftHand, false),
        Command::Back,
        Command::Back,
    ]);
    let at = player.spot(here);
    assert!(at.x < player.pixels.x * 0.2);

    player.touch(Phase::Down, at);
    player.touch(Phase::Moved, at + Vec2::X * 70.0);
    player.wait(0.5);
    assert!(player.scene().hero.velocity.x > 0.0);
    player.touch(Phase::Up, at);
    player.wait(0.5);
    assert!(player.seconds_left() > 280);
}

#[test]
fn on_a_first_ride_a_halted_world_says_how_to_go_on() {
    let mut player = Player::riding();
    assert!(player.reads("hint").starts_with("Drag anywhere"));
    player.touch(Phase::Down, OPEN_FLOOR);
    player.touch(Phase::Moved, OPEN_FLOOR - Vec2::Y * 100.0);
    player.wait_until(6, |player| player.reads("hint").contains("dash"));
    player.touch(Phase::Up, OPEN_FLOOR - Vec2::Y * 100.0);
    player.wait(1.0);
    assert_eq!(player.reads("hint"), "Touch anywhere to go on");
}

#[test]
fn a_double_tap_dashes_once_it_is_chosen() {
    let mut player = Player::riding();
    let dashes = |player: &mut Player| {
        for phase in [Phase::Down, Phase::Up, Phase::Down, Phase::Up] {
            player.touch(phase, OPEN_FLOOR);
            player.wait(0.07);
        }
        player.scene().hero.dash_cooldown.is_running()
    };
    assert!(!dashes(&mut player));
    player.tap_all(&[
        PAUSE,
        Command::Open(Sheet::Settings),
        Command::Set(Setting::Dash, true),
        Command::Back,
        Command::Back,
    ]);
    assert!(dashes(&mut player));
}

#[test]
fn a_notice_makes_way_for_the_get_off_alert() {
    let mut player = Player::riding();
    player.tap_all(&[Command::Open(Sheet::Trip), Command::Correct(Correction::Changing)]);
    let before = player.spot(Command::DismissNotice);
    player.tap(Command::Open(Sheet::Trip));
    player.tap_all(&[Command::Correct(Correction::Minutes(-1)); 4]);
    player.wait_until(60, |player| player.phone.buzzes.contains(&Buzz::Alert));
    player.wait(0.5);
    assert!(player.spot(Command::DismissNotice).y > before.y + 100.0);
}

#[test]
fn a_cancelled_touch_presses_nothing() {
    let mut player = Player::riding();
    let at = player.spot(PAUSE);
    player.frame(&[Phase::Down, Phase::Cancelled, Phase::Up].map(|phase| Input::Pointer(THUMB, phase, at)));
    assert_eq!(player.app.page(), Page::Play);
}

#[test]
fn with_keys_the_world_halts_only_on_pause_or_lost_focus() {
    let mut player = Player::new();
    player.press(KeyCode::Enter);
    for halt in [Input::KeyDown(KeyCode::Escape), Input::FocusLost] {
        player.wait(1.5);
        assert!(!player.scene().is_halted());
        player.frame(&[halt]);
        player.wait(1.5);
        assert!(player.scene().is_halted());
        player.press(KeyCode::Enter);
    }
    player.wait(0.5);
    player.frame(&[Input::KeyDown(KeyCode::W), Input::KeyDown(KeyCode::Space)]);
    player.wait(0.2);
    assert!(player.scene().hero.dash_cooldown.is_running());
}

#[test]
fn the_metro_line_takes_corrections() {
    let mut player = Player::riding();
    player.tap(Command::Open(Sheet::Trip));
    let rooms = player.scene().line.rooms_ahead;
    player.tap_all(&[5, 5, -1].map(|minutes| Command::Correct(Correction::Minutes(minutes))));
    assert!((835..=840).contains(&player.seconds_left()));
    assert!(player.scene().line.rooms_ahead > rooms);
    player.tap(Command::Correct(Correction::Stuck));
    let held = player.seconds_left();
    player.wait(5.0);
    assert_eq!(player.seconds_left(), held);
}

#[test]
fn im_here_and_a_flick_win_and_the_loot_is_banked() {
    let mut player = Player::riding();
    player.tap(Command::Correct(Correction::Here));
    player.strike();
    player.wait_for(Page::Result, 6);
    player.wait_until(6, |player| player.ride().ending() == Some(Ending::Victory));
    player.wait(0.5);
    let loot = player.ride().scene().tally.loot();
    player.tap(Command::Done);
    assert_eq!((player.app.page(), player.app.session().profile().loot), (Page::Start, loot.into()));
}

#[test]
fn a_player_who_looks_away_is_warned_and_can_finish_later() {
    let mut player = Player::new();
    player.tap_all(&[Command::Open(Sheet::OtherTrip), Command::Type('2'), Command::Play, PAUSE]);
    player.wait_until(119, |player| player.phone.buzzes.contains(&Buzz::Alert));
    player.wait_for(Page::Result, 130);
    player.wait(0.5);
    player.tap(Command::Done);

    let mut player = player.reopen();
    player.tap(Command::FinishHeld);
    assert_eq!((player.app.page(), player.ride().is_encore()), (Page::Play, true));
}

#[test]
fn still_riding_takes_an_ended_run_up_again() {
    let mut player = Player::riding();
    player.tap(Command::Correct(Correction::Here));
    player.wait_for(Page::Result, 11);
    player.wait(0.5);
    player.tap(Command::Correct(Correction::StillRiding));
    assert_eq!(player.app.page(), Page::Play);
    assert!(player.seconds_left() > 60);
}
