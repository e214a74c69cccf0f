//! Recorded runs.

use std::cell::Cell;
use std::rc::Rc;

use bots::Skill;
use proptest::prelude::*;
use ride::{Options, Replay, ReplayError};
use trip::Correction;

use crate::phone::{Phone, any_skill, bot, bus_ride, cases, minutes, rules, timer};

fn recorded(options: Options) -> (Options, Rc<Cell<Option<Replay>>>) {
    let latest = Rc::new(Cell::new(None));
    let sink = Rc::clone(&latest);
    (Options { record: Some(Box::new(move |replay| sink.set(Some(replay)))), ..options }, latest)
}

pub fn minute_by(seed: u64) -> Replay {
    let (options, latest) = recorded(bot(Skill::Casual, seed));
    Phone::riding(timer(1), options).play_out();
    latest.take().unwrap()
}

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn a_replay_from_any_point_gives_the_same_events_and_state(
        seed: u64,
        skill in any_skill(),
        from in 0..120_u32,
        rides_on: bool,
    ) {
        let mut phone = Phone::new(bot(skill, seed));
        phone.follow(bus_ride());
        phone.play(from);
        let (options, latest) = recorded(bot(skill, seed));
        phone.session.save_now(&mut phone.platform);
        let mut phone = phone.reopen(minutes(1), options);
        phone.play_out();
        if rides_on {
            phone.session.correct(Correction::StillRiding);
            phone.play_out();
        }

        let file = latest.take().unwrap().to_bytes().unwrap();
        let mut events = Vec::new();
        let playback = Replay::from_bytes(&file)?.play(&rules(), |_, _, some| events.extend_from_slice(some))?;
        prop_assert_eq!(playback.state_hash, phone.ride().state_hash());
        prop_assert!(events.iter().eq(phone.events.iter().map(|(_, event)| event)));
    }
}

#[test]
fn a_run_that_drifts_is_caught_at_its_first_checkpoint() {
    let [mut replay, mut other] = [1, 2].map(|seed| serde_json::to_value(minute_by(seed)).unwrap());
    replay["snapshot"] = other["snapshot"].take();
    let error = serde_json::from_value::<Replay>(replay).unwrap().play(&rules(), |_, _, _| {}).unwrap_err();
    assert!(matches!(error, ReplayError::Mismatch { tick: 30, clock: 0, .. }), "{error}");
}
