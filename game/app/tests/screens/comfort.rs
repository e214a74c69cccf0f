//! Languages, the left hand, reduced motion, rebound keys and the gamepad.

use laststop_app::Command::{Back, Open, Set, Tab};
use laststop_app::{Command, Control, Input, KeyCode, Pace, Page, Setting, SettingsTab, Sheet};
use ride::{Button, FakePlatform, Gamepad, Language, Signal};

use crate::player::Player;

impl Player {
    pub fn shows(&mut self, words: &str) -> bool {
        self.lettering().iter().any(|line| line.text.contains(words))
    }

    fn hold_pad(&mut self, pad: Gamepad) {
        self.phone.signals.push_back(Signal::Gamepad(Some(pad)));
        self.frame(&[]);
    }

    fn press_button(&mut self, button: Button) {
        self.hold_pad(Gamepad { buttons: 1 << button as u16, ..Gamepad::default() });
        self.hold_pad(Gamepad::default());
        self.wait(0.1);
    }

    /// How far to the right the hero goes in half a second.
    fn drift(&mut self) -> f32 {
        let before = self.scene().hero.body.at.x;
        self.wait(0.5);
        self.scene().hero.body.at.x - before
    }
}

#[test]
fn the_game_speaks_the_devices_language_until_another_is_chosen() {
    let languages = ["fr-CH", "de_AT", "en"].map(String::from).into();
    let mut player = Player::with(FakePlatform { languages, ..FakePlatform::default() });
    assert!(player.shows("SPIELEN"));
    player.tap_all(&[
        Open(Sheet::Settings),
        Tab(SettingsTab::Comfort),
        Command::Speak(Some(Language::Spanish)),
    ]);
    assert!(player.shows("Ajustes"));
    assert!(player.reopen().shows("JUGAR"));
}

#[test]
fn larger_text_is_larger_and_the_left_hand_has_the_buttons_on_its_side() {
    let mut player = Player::new();
    player.tap(Open(Sheet::Settings));
    let size =
        |player: &mut Player| player.lettering().iter().find(|line| line.text == "Comfort").unwrap().size;
    let (usual, middle) = (size(&mut player), player.pixels.x / 2.0);
    assert!(player.spot(Back).x > middle);
    player.tap_all(&[
        Set(Setting::LeftHand, false),
        Tab(SettingsTab::Comfort),
        Set(Setting::LargeText, true),
    ]);
    assert!(size(&mut player) > usual * 1.15);
    assert!(player.spot(Back).x < middle);
    player.tap(Back);
    assert!(player.spot(Open(Sheet::Settings)).x < middle);
}

#[test]
fn with_reduced_motion_the_start_screen_stands_still() {
    let mut player = Player::new();
    assert_eq!(player.wait(1.0), Pace::Moving);
    player.tap_all(&[
        Open(Sheet::Settings),
        Tab(SettingsTab::Comfort),
        Set(Setting::ReducedMotion, true),
        Back,
    ]);
    assert_eq!(player.wait(0.1), Pace::Still);
}

#[test]
fn a_rebound_key_steers_is_named_in_the_hint_and_trades_places() {
    let mut player = Player::new();
    player.tap_all(&[Open(Sheet::Settings), Open(Sheet::Keys)]);
    for (control, key) in
        [(Control::Right, KeyCode::L), (Control::Up, KeyCode::S), (Control::Left, KeyCode::Escape)]
    {
        player.tap(Command::Rebind(control));
        player.press(key);
    }
    let mut player = player.reopen();
    player.tap(Command::Play);
    player.frame(&[Input::KeyDown(KeyCode::D)]);
    assert!(player.drift().abs() < 0.01);
    assert!(player.reads("hint").contains("SAWL"), "{}", player.reads("hint"));
    player.frame(&[Input::KeyDown(KeyCode::L)]);
    assert!(player.drift() > 0.5);
}

#[test]
fn a_gamepad_alone_picks_a_ride_plays_it_and_pauses_when_it_is_pulled_out() {
    let mut player = Player::new();
    let first = player.app.focus();
    // A stick that is held moves the focus by one step, however it trembles.
    player.hold_pad(Gamepad { stick: [0, -100], buttons: 0 });
    let second = player.app.focus();
    player.hold_pad(Gamepad { stick: [9, -80], buttons: 0 });
    assert!(first != second && player.app.focus() == second);
    player.hold_pad(Gamepad::default());
    player.press_button(Button::Down);
    player.press_button(Button::South);
    player.wait_for(Page::Play, 1);

    player.hold_pad(Gamepad { stick: [12, 0], buttons: 0 });
    assert!(player.drift().abs() < 0.01 && !player.scene().is_halted());
    player.hold_pad(Gamepad { stick: [-100, 0], buttons: 0 });
    assert!(player.drift() < -0.5);
    player.press_button(Button::South);
    assert!(player.scene().hero.dash_cooldown.progress() < 1.0);

    player.press_button(Button::Start);
    assert_eq!(player.app.page(), Page::Sheet(Sheet::Pause));
    player.press_button(Button::East);
    assert_eq!(player.app.page(), Page::Play);
    player.signal(Signal::Gamepad(None));
    assert_eq!(player.app.page(), Page::Sheet(Sheet::Pause));
}
