//! Taking a quest by touch, and finding one's way in it.

use laststop_app::{Command, JournalTab, Page, Sheet};
use world::{Dealing, Scene, Topic};

use crate::player::Player;

fn asked() -> Player {
    let is_asked =
        |scene: &Scene| scene.quests.talk().is_some_and(|talk| matches!(talk.topic, Topic::Quest(_)));
    let player = Player::taking_over("10", is_asked);
    assert_eq!(player.app.page(), Page::Offer);
    player
}

#[test]
fn a_quest_that_is_taken_shows_on_the_hud_and_in_the_journal() {
    let mut player = asked();
    player.tap(Command::Choose(0));
    assert_eq!(player.app.page(), Page::Play);
    assert_eq!(player.reads("quest"), "Quest: on to the marked station");

    for tab in [JournalTab::Quests, JournalTab::Story, JournalTab::Cast] {
        player.tap(Command::Open(Sheet::Journal(tab)));
        assert_eq!(player.app.page(), Page::Sheet(Sheet::Journal(tab)));
    }
    player.tap_all(&[Command::Turn(1), Command::Turn(2), Command::Back]);
    assert_eq!(player.app.page(), Page::Play);
}

#[test]
fn a_refusal_is_remembered() {
    let mut player = asked();
    player.tap(Command::Choose(1));
    let chronicle = &player.scene().quests.chronicle;
    assert!(chronicle.open.is_empty() && player.reads("quest").is_empty());
    assert!(chronicle.cast.values().any(|known| known.last == Some(Dealing::Refused)));
}

#[test]
fn i_am_here_cuts_a_talk_short() {
    let mut player = asked();
    player.tap(Command::Correct(trip::Correction::Here));
    assert_eq!(player.app.page(), Page::Play);
    player.strike();
    player.wait_for(Page::Result, 10);
}
