use laststop_app::{Command, Input, Page, Phase, Sheet};
use trip::Correction;
use world::{Act, Build};

use crate::player::{OPEN_FLOOR, Player, THUMB};

#[test]
fn a_card_ignores_a_touch_that_began_before_it() {
    let mut player = Player::riding();
    player.touch(Phase::Down, OPEN_FLOOR);
    player.steer_until(120, |player| player.app.page() == Page::Offer);
    let card = player.spot(Command::Choose(1));
    player.frame(&[Phase::Up, Phase::Down].map(|phase| Input::Pointer(THUMB, phase, card)));
    player.wait(1.0);
    player.touch(Phase::Up, card);
    player.wait(0.5);
    assert_eq!(player.app.page(), Page::Offer);

    let wanted = player.scene().offer[1].upgrade;
    player.tap(Command::Choose(1));
    assert_eq!(player.scene().hero.build.level(wanted), 1);
}

#[test]
fn the_trip_takes_the_players_word_while_cards_are_up() {
    let mut player = Player::taking_over("5", |scene| !scene.offer.is_empty());
    player.tap_all(&[Command::Open(Sheet::Trip), Command::Correct(Correction::Minutes(5)), Command::Back]);
    assert_eq!(player.app.page(), Page::Offer);
    assert!(player.seconds_left() > 400);

    player.tap(Command::Correct(Correction::Here));
    player.strike();
    player.wait_until(6, |player| player.scene().finale.act == Act::Fallen);
}

#[test]
fn with_every_slot_full_a_card_swaps_the_upgrade_that_it_names_and_may_be_declined() {
    let at_a_swap = || {
        Player::taking_over("30", |scene| {
            scene.hero.build.slots().len() == Build::SLOTS
                && scene.offer.iter().any(|card| card.replaces.is_some())
        })
    };
    let mut player = at_a_swap();
    let before = player.scene().hero.build.clone();
    player.tap(Command::Pass);
    assert_eq!((player.app.page(), &player.scene().hero.build), (Page::Play, &before));

    let mut player = at_a_swap();
    let (place, card) =
        (0..).zip(player.scene().offer.clone()).find(|(_, card)| card.replaces.is_some()).unwrap();
    player.tap(Command::Choose(place));
    let build = &player.scene().hero.build;
    assert_eq!((build.level(card.upgrade), build.level(card.replaces.unwrap())), (card.level, 0));
    assert_eq!(build.slots().len(), Build::SLOTS);
}
