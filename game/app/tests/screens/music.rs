use laststop_app::{Command, Input, Pace, Phase, Setting, SettingsTab, Sheet};
use ride::FakePlatform;

use crate::player::{OPEN_FLOOR, Player};

fn phone(other_audio: Option<bool>) -> Player {
    Player::with(FakePlatform { other_audio, ..FakePlatform::default() })
}

/// The seconds of music that the speaker is given in the next two, once any fade is over.
fn heard(player: &mut Player) -> u32 {
    player.wait(3.0);
    player.phone.music.clear();
    player.wait(2.0);
    (player.phone.music.iter().filter(|&&sample| sample != 0.0).count() as f32 / 44_100.0).round() as u32
}

fn switch(player: &mut Player, on: bool) {
    let open = [Command::Open(Sheet::Settings), Command::Tab(SettingsTab::Comfort)];
    player.tap_all(&[open[0], open[1], Command::Set(Setting::Music, on), Command::Back]);
}

#[test]
fn music_waits_for_a_touch_and_yields_to_other_audio_whatever_the_setting() {
    let mut player = phone(Some(false));
    assert_eq!(heard(&mut player), 0);
    player.tap(Command::PickMinutes(5));
    assert_eq!(heard(&mut player), 2);
    switch(&mut player, true);
    player.phone.other_audio = Some(true);
    assert_eq!(heard(&mut player), 0);
    player.phone.other_audio = Some(false);
    assert_eq!(heard(&mut player), 2);
    switch(&mut player, false);
    assert_eq!(heard(&mut player), 0);
}

#[test]
fn where_other_audio_cannot_be_known_music_has_to_be_asked_for() {
    let mut player = phone(None);
    player.tap(Command::PickMinutes(5));
    assert_eq!(heard(&mut player), 0);
    switch(&mut player, true);
    assert_eq!(heard(&mut player), 2);
    player.frame(&[Input::FocusLost]);
    assert_eq!(heard(&mut player), 0);
}

#[test]
fn music_halts_with_the_world() {
    let mut player = phone(Some(false));
    player.tap(Command::Play);
    player.touch(Phase::Down, OPEN_FLOOR);
    assert_eq!(heard(&mut player), 2);
    player.touch(Phase::Up, OPEN_FLOOR);
    assert_eq!(heard(&mut player), 0);
}

#[test]
fn a_station_left_alone_fades_out_and_falls_asleep() {
    let mut player = phone(Some(false));
    player.tap(Command::Open(Sheet::Station(laststop_app::Hall::Concourse)));
    assert_eq!(player.wait(5.0), Pace::Moving);
    assert_eq!(player.wait(16.0), Pace::Asleep);
    assert!(player.phone.music.last().is_some_and(|sample| sample.abs() < 0.001));
}
