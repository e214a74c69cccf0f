//! One ride by a bot, and what is noted of it.

use bots::{Bot, Habit, Skill};
use world::{Action, Event, Header, Input, Rules, Setup, TICKS_A_SECOND, Tally, TripStatus, World};

/// The boss is on time if it falls within this many seconds of the stop.
const ON_TIME: u32 = 10;
const CLOSE_CALL: f32 = 0.4;

#[derive(Clone, Debug)]
pub struct Trial {
    pub setup: Setup,
    pub skill: Skill,
    pub habit: Habit,
    pub seconds: u32,
    /// Upgrades with their levels, to hold from the start. With such a build, every offer is declined.
    pub build: Option<Vec<(String, u8)>>,
    /// Otherwise the stop stays far off, and the ride is all rooms.
    pub meets_boss: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub tally: Tally,
    pub won_on_time: bool,
    pub had_close_call: bool,
    /// In percent, at the end.
    pub threat: u16,
    pub seconds_fighting: f32,
    /// Less what was healed, in full bars.
    pub health_lost: f32,
    /// For each fall, the monster that dealt it, if one did.
    pub felled_by: Vec<Option<String>>,
    /// The upgrades that were offered.
    pub dealt: Vec<String>,
}

impl Trial {
    pub fn new(hero: &str, skill: Skill, seconds: u32) -> Self {
        let setup = Setup { hero: hero.into(), ..Setup::new(0) };
        Self { setup, skill, habit: Habit::Fights, seconds, build: None, meets_boss: true }
    }

    pub(crate) fn seeded(self, seed: u64) -> Self {
        self.with(|setup| setup.seed = seed)
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        change(&mut self.setup);
        self
    }

    pub fn play(&self, rules: &Rules) -> Record {
        let mut world = World::new(rules, &self.setup);
        if let Some(build) = self.build.clone() {
            world = World::from_header(rules, &Header { build, health: i32::MAX, ..world.header(rules) });
        }
        let mut bot = Bot::new(self.skill, self.setup.seed).with_habit(self.habit);
        let (mut record, mut events) = (Record::default(), Vec::new());
        let (stop, last) =
            if self.meets_boss { (self.seconds, self.seconds + ON_TIME) } else { (3600, self.seconds) };
        for tick in 0..last * TICKS_A_SECOND {
            let mut controls = bot.play(rules, world.scene());
            if self.build.is_some() && !world.scene().offer.is_empty() {
                controls.action = Some(Action::Pass);
            }
            let clock = tick / TICKS_A_SECOND;
            events.clear();
            world.tick(rules, &Input { controls, trip: TripStatus::timer(clock, stop) }, &mut events);
            record.note(rules, &world, &events, clock.abs_diff(stop) <= ON_TIME);
            if world.scene().ending.is_some() {
                break;
            }
        }
        Record { tally: world.scene().tally, threat: world.header(rules).threat.unwrap_or(0), ..record }
    }
}

impl Record {
    fn note(&mut self, rules: &Rules, world: &World, events: &[Event], is_time: bool) {
        let (scene, content) = (world.scene(), &rules.content);
        let bar = scene.hero.attributes.health as f32;
        self.seconds_fighting += if scene.monsters.is_empty() { 0.0 } else { world::TICK * scene.tempo };
        for event in events {
            match *event {
                Event::BossFalls { .. } => self.won_on_time = is_time,
                Event::Hurt { damage, health, .. } => {
                    self.had_close_call |= health < CLOSE_CALL;
                    self.health_lost += damage as f32 / bar;
                }
                Event::Healed { amount } => self.health_lost -= amount as f32 / bar,
                Event::Down { .. } => {
                    self.felled_by
                        .push(scene.hero.struck_by.map(|kind| content.monsters.name(kind).to_owned()));
                }
                Event::Offer => {
                    self.dealt.extend(
                        scene.offer.iter().map(|card| content.upgrades.name(card.upgrade).to_owned()),
                    );
                }
                _ => {}
            }
        }
    }
}
