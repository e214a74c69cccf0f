//! Careers of short rides, each with another hero, skill and heat, and a forecast that jumps.

use std::collections::BTreeMap;
use std::time::Duration;

use bots::Skill;
use ride::{Ending, FakePlatform, Options, Pilot, Wishes};
use trip::{Correction, Goal};
use world::{Dice, Event, HEAT_LEVELS};

use super::Referee;
use crate::phone::{Phone, bot, minutes, rules};
use crate::trials::{any, below, seeds, try_all};

/// They share a profile, so that quests, the story and a nemesis carry over.
const RIDES_A_CAREER: u64 = 20;
const SECOND: Duration = Duration::from_secs(1);
/// A hero who plays this many seconds, and neither hits anything nor gets anywhere, is stuck.
const STUCK_AFTER: u32 = 40;
const LEGS: [&str; 8] = ["1", "1", "2", "2", "3", "1+2", "4", "12"];
const CORRECTIONS: [Correction; 8] = [
    Correction::Minutes(1),
    Correction::Minutes(5),
    Correction::Minutes(-1),
    Correction::Minutes(-5),
    Correction::Stuck,
    Correction::OnBoard,
    Correction::Changing,
    Correction::Here,
];

#[test]
fn bots_ride_with_no_panic_no_stuck_hero_and_no_run_without_an_end() {
    let rides = try_all(seeds(4, 10_000 / RIDES_A_CAREER), career).concat();
    let mut endings = BTreeMap::<String, u32>::new();
    rides.iter().for_each(|(ending, _)| *endings.entry(format!("{ending:?}")).or_default() += 1);
    let hours = rides.iter().map(|(_, seconds)| seconds).sum::<f64>() / 3600.0;
    println!("{} rides in {hours:.1} hours of trip time: {endings:?}", rides.len());
}

fn career(seed: u64) -> Vec<(Ending, f64)> {
    let (mut dice, mut platform) = (Dice::new(seed, "career"), FakePlatform::default());
    let rides = (1..=RIDES_A_CAREER).map(|number| {
        let rider = Rider::any(&mut dice);
        let mut phone = Phone::open(std::mem::take(&mut platform), rider.options());
        phone.start(Goal::Minutes(any(&mut dice, &LEGS).parse().unwrap()).into());
        assert_eq!(phone.session.profile().totals.rides, number - 1);
        let mut phone = ride(phone, &rider, &mut dice);
        let result = (phone.ride().ending().unwrap(), phone.now());
        phone.session.dismiss();
        assert_eq!(phone.session.close(&mut phone.platform), []);
        platform = phone.platform;
        result
    });
    rides.collect()
}

#[derive(Debug)]
struct Rider {
    seed: u64,
    pilot: Pilot,
    wishes: Wishes,
}

impl Rider {
    fn any(dice: &mut Dice) -> Self {
        let heroes = &rules().content.heroes;
        let hero = dice.pick(heroes.iter()).map(|(id, _)| heroes.name(id).to_owned());
        let from = f64::from(dice.between(0.0, 90.0));
        let away = dice.chance(0.2).then_some(from..from + 20.0).into_iter().collect();
        Self {
            seed: dice.seed(),
            pilot: Pilot { away, ..any(dice, &Skill::ALL).into() },
            wishes: Wishes { hero, heat: dice.pick(0..HEAT_LEVELS), ..Wishes::default() },
        }
    }

    fn options(&self) -> Options {
        Options { wishes: self.wishes.clone(), save_every: minutes(60), ..bot(self.pilot.clone(), self.seed) }
    }
}

fn ride(mut phone: Phone, rider: &Rider, dice: &mut Dice) -> Phone {
    let (mut referee, mut last_progress) = (Referee::default(), (0, (0, 0)));
    let mut jumps: Vec<usize> = (0..below(dice, 4)).map(|_| below(dice, 150)).collect();
    // The delays are taken back in the end, to keep the rides short.
    jumps.push(150 + below(dice, 250));
    for second in 0.. {
        phone.frame(SECOND);
        referee.watch(phone.ride());
        if phone.ride().ending().is_some() {
            break;
        }
        assert!(second < 600, "the trip does not end: {rider:?}");

        let (scene, has_hit) =
            (phone.ride().scene(), phone.count(|event| matches!(event, Event::Hit { .. })) > 0);
        let (played, reached) = (scene.tally.seconds_played(), (scene.tally.rooms, scene.tally.score));
        if has_hit || reached != last_progress.1 || rider.pilot.skill == Skill::Idle {
            last_progress = (played, reached);
        }
        assert!(
            played - last_progress.0 < STUCK_AFTER,
            "stuck in {} at {}, {:?}, {:?}, with {} monsters: {rider:?}",
            scene.room.layout.kind,
            scene.hero.body.at,
            scene.room.state,
            scene.finale.act,
            scene.monsters.len(),
        );
        phone.events.clear();

        if jumps.last() == Some(&second) {
            [Correction::OnBoard, Correction::Minutes(-30)]
                .into_iter()
                .for_each(|it| phone.session.correct(it));
        } else if jumps.contains(&second) {
            phone.session.correct(any(dice, &CORRECTIONS));
        } else if dice.chance(0.005) {
            phone.session.save_now(&mut phone.platform);
            phone = phone.reopen(Duration::ZERO, rider.options());
            assert_eq!(phone.notices(), [], "its own save does not open as it was");
        }
    }
    phone
}
