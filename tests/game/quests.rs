//! What one ride's deeds do to the next, with the game closed in between.

use bots::Skill;
use world::{Dealing, Greeting, Topic};

use crate::phone::{Phone, bot, minutes, timer};

#[test]
fn a_deed_on_one_ride_changes_a_later_one_across_a_restart() {
    let mut phone = Phone::riding(timer(6), bot(Skill::Expert, 1));
    phone.play_out();
    phone.session.dismiss();
    phone.play(1);
    let chronicle = phone.session.profile().chronicle.clone();
    let deed = chronicle.past.iter().find(|past| past.solved).unwrap();

    let mut phone = phone.reopen(minutes(600), bot(Skill::Expert, 1));
    phone.start(timer(90));
    let visitor = |phone: &Phone| phone.ride().scene().quests.visitor.clone();
    phone.play_until(|phone| visitor(phone).is_some());
    // The seed is the same, and the story has moved on.
    let story = &phone.session.rules().content.story;
    assert!(matches!(visitor(&phone).unwrap().topic, Topic::Story(beat) if story[beat].chapter == 2));

    let giver = phone.session.rules().content.cast.id(&deed.giver).unwrap();
    phone.play_until(|phone| visitor(phone).is_some_and(|visitor| visitor.who == giver));
    let expected = chronicle.cast[&deed.giver].last.clone().unwrap();
    assert!(matches!(expected, Dealing::Helped(_)));
    assert_eq!(visitor(&phone).unwrap().greeting, Greeting::Memory(expected));
}
