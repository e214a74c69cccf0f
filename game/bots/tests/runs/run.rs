//! A run that a test can play second by second.

use content::{Content, ContentError, Pack};
use laststop_bots::{Bot, Skill};
use world::{Controls, Event, Input, Rules, Scene, Setup, Stick, TICKS_A_SECOND, TripStatus, World};

pub const RESTING: Controls = Controls { stick: Some(Stick::REST), action: None };

/// The text of a built-in file.
pub fn asset(path: &str) -> String {
    Pack::built_in().text(path).unwrap().to_owned()
}

/// The built-in rules, with these files added or replaced.
pub fn rules_with(files: &[(&str, &str)]) -> Result<Rules, ContentError> {
    let mut pack = Pack::built_in();
    for (path, text) in files {
        pack.insert(*path, text.as_bytes().to_vec());
    }
    Rules::new(Content::load(pack)?)
}

pub struct Run {
    pub rules: Rules,
    pub world: World,
    pub bot: Bot,
    /// The second at which the trip is now known to end.
    pub end: u32,
    pub ticks: u32,
    /// Each with its second.
    pub events: Vec<(u32, Event)>,
}

impl Run {
    pub fn new(seed: u64, skill: Skill, end: u32) -> Self {
        Self::under(Rules::built_in().unwrap(), seed, skill, end)
    }

    pub fn under(rules: Rules, seed: u64, skill: Skill, end: u32) -> Self {
        let world = World::new(&rules, &Setup::new(seed));
        Self { rules, world, bot: Bot::new(skill, seed), end, ticks: 0, events: Vec::new() }
    }

    /// Another run under the same rules, to the same end.
    pub fn restart(&mut self, setup: &Setup, skill: Skill) {
        (self.world, self.bot) = (World::new(&self.rules, setup), Bot::new(skill, setup.seed));
        self.ticks = 0;
        self.events.clear();
    }

    /// Starts the room over with this much unbanked loot.
    pub fn carry(&mut self, loot: u32) {
        let mut header = self.world.header(&self.rules);
        header.tally.carried = loot;
        self.world = World::from_header(&self.rules, &header);
    }

    /// The attacks that have come due.
    pub fn strikes(&self) -> impl Iterator<Item = world::AttackRef> {
        self.events.iter().filter_map(|(_, event)| match event {
            Event::Strike { attack, .. } => Some(*attack),
            _ => None,
        })
    }

    pub fn scene(&self) -> &Scene {
        self.world.scene()
    }

    pub fn clock(&self) -> u32 {
        self.ticks / TICKS_A_SECOND
    }

    pub fn input(&self, controls: Controls) -> Input {
        Input { controls, trip: TripStatus::timer(self.clock(), self.end) }
    }

    pub fn bot_input(&mut self) -> Input {
        let controls = self.bot.play(&self.rules, self.world.scene());
        self.input(controls)
    }

    /// Returns what happened in the tick.
    pub fn tick(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.world.tick(&self.rules, &input, &mut events);
        self.events.extend(events.iter().map(|&event| (input.trip.clock, event)));
        self.ticks += 1;
        events
    }

    pub fn hold(&mut self, controls: Controls, seconds: u32) {
        for _ in 0..seconds * TICKS_A_SECOND {
            self.tick(self.input(controls));
        }
    }

    /// Lets the bot play until something holds, which it must before the trip is long over.
    pub fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            assert!(
                self.clock() < self.end + 30,
                "it never happened; the finale is {:?}",
                self.scene().finale
            );
            let input = self.bot_input();
            self.tick(input);
        }
    }

    pub fn play_out(&mut self) {
        self.play_until(|run| run.scene().ending.is_some());
    }

    /// The seconds at which such an event happened.
    pub fn when(&self, is_it: impl Fn(&Event) -> bool) -> Vec<u32> {
        self.events.iter().filter(|(_, event)| is_it(event)).map(|(second, _)| *second).collect()
    }
}
