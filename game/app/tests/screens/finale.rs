use laststop_app::{Command, Page, Phase, Sheet, Vec2};
use ride::Ending;
use trip::Correction;
use world::{Act, Prize, RoomState};

use crate::player::{OPEN_FLOOR, Player};

/// On the result of a ride that turned out, as the boss fell, to have so many minutes more.
fn won_early(minutes: i32) -> Player {
    let mut player = Player::taking_over("2", |scene| scene.finale.act == Act::LastBlow);
    player.tap_all(&[
        Command::Open(Sheet::Trip),
        Command::Correct(Correction::Minutes(minutes)),
        Command::Back,
    ]);
    player.wait_for(Page::Result, 10);
    player.wait(0.5);
    player
}

#[test]
fn the_vault_is_more_rooms_and_leaving_it_keeps_the_victory_and_the_loot() {
    let mut player = won_early(5);
    let (room, loot) = (player.scene().room.number, player.scene().tally.loot());
    player.tap(Command::EnterVault);
    assert_eq!(player.app.page(), Page::Play);
    player.touch(Phase::Down, OPEN_FLOOR);
    player.steer_until(90, |player| player.scene().room.number > room && player.scene().tally.loot() > loot);
    player.touch(Phase::Cancelled, OPEN_FLOOR);

    player.tap_all(&[Command::Open(Sheet::Pause), Command::EndRun]);
    assert_eq!((player.app.page(), player.ride().ending()), (Page::Result, Some(Ending::Victory)));
    assert!(!player.sees(Command::EnterVault));
    player.tap(Command::Done);
    assert!(player.app.session().profile().loot > loot.into());
}

#[test]
fn the_vault_is_not_offered_when_it_is_time_to_put_the_phone_away() {
    let mut player = won_early(1);
    assert!(player.sees(Command::EnterVault));
    player.wait_until(30, |player| player.seconds_left() < 40);
    assert!(!player.sees(Command::EnterVault));
}

#[test]
fn a_held_finale_is_not_ranked_until_it_is_won() {
    let mut player = Player::riding();
    let is_ranked = |player: &Player| player.app.describe()["ride"]["rank"].is_string();
    player.tap_all(&[Command::Open(Sheet::Pause), Command::EndRun]);
    assert!(!is_ranked(&player));
    player.tap_all(&[Command::Done, Command::FinishHeld, Command::Correct(Correction::Here)]);
    player.strike();
    player.wait_for(Page::Result, 6);
    assert!(is_ranked(&player));
}

#[test]
fn a_guardian_is_called_out() {
    let mut player = Player::taking_over("2+2", |scene| {
        scene.room.state == RoomState::Open
            && scene.offer.is_empty()
            && scene
                .room
                .doors
                .iter()
                .flat_map(|door| &door.way)
                .any(|way| way.booking.prize == Prize::Guardian)
    });
    player.touch(Phase::Down, OPEN_FLOOR);
    player.steer_until(20, |player| player.scene().room.booking.prize == Prize::Guardian);
    assert!(player.reads("call").contains("guardian"));
}

#[test]
fn a_round_of_the_stand_off_says_what_to_do() {
    let mut player = Player::taking_over("2", |scene| scene.finale.health < 0.3);
    player.touch(Phase::Down, OPEN_FLOOR);
    player.steer_until(20, |player| player.scene().finale.rounds == 1);
    let content = content::Content::built_in().unwrap();
    let line = format!("stall-{} = {}\n", player.scene().finale.stall(&content).name, player.reads("call"));
    assert!(content.pack.text("texts/en/bosses.ftl").unwrap().contains(&line), "{line}");
}

#[test]
fn a_lost_duel_says_so_and_calls_for_no_chase() {
    let mut player = Player::taking_over("2", |scene| scene.finale.act == Act::Duel);
    player.touch(Phase::Down, OPEN_FLOOR);
    player.touch(Phase::Moved, OPEN_FLOOR - Vec2::Y * 84.0);
    player.wait_until(70, |player| player.scene().finale.act != Act::Duel);
    assert_eq!(player.scene().finale.act, Act::Escaped);
    assert_eq!(player.reads("call"), "Beaten! The boss gets away!");
}
