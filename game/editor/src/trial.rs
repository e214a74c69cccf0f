//! Bots play a level, a slice at a time, to tell how long it takes and how hard it is.

use bots::{Bot, Skill};
use serde::{Deserialize, Serialize};
use world::{Event, Rules, TICKS_A_SECOND, Verdict, World};

use crate::Level;

/// From the weakest up.
const PLAYERS: [Skill; 3] = [Skill::Novice, Skill::Casual, Skill::Expert];
/// A bot gives up after this many seconds with no kill and no pickup, and one more for each so many cells.
const PATIENCE: u32 = 60;
const CELLS_A_SECOND: u32 = 40;
const LONGEST_RUN: u32 = 3600;
/// The weakest bot finds a level easy if its health never falls under this share.
const COMFORTABLE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Every bot wins, and the weakest is never in trouble.
    Easy,
    /// Every bot wins.
    Fair,
    /// Two do.
    Hard,
    /// One does.
    Brutal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The mean of the runs that were won.
    pub seconds: u32,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Won(Rating),
    /// No bot wins, and at least one falls.
    Deadly,
    /// Every bot gives up.
    Stuck,
}

/// How one bot did.
#[derive(Clone, Copy)]
struct Attempt {
    verdict: Option<Verdict>,
    seconds: u32,
    lowest_health: f32,
}

struct Run {
    world: World,
    bot: Bot,
    lowest_health: f32,
    ticks_idle: u32,
}

pub struct Trial {
    level: Level,
    run: Option<Run>,
    attempts: Vec<Attempt>,
    events: Vec<Event>,
}

impl Trial {
    pub fn new(level: Level) -> Self {
        Self { level, run: None, attempts: Vec::new(), events: Vec::new() }
    }

    /// Plays up to so many ticks. The same level always gets the same report.
    pub fn advance(&mut self, rules: &Rules, ticks: u32) {
        let seed = self.attempts.len() as u64;
        let Some(&skill) = PLAYERS.get(self.attempts.len()) else { return };
        let run = self.run.get_or_insert_with(|| Run {
            world: self.level.world(rules, seed),
            bot: Bot::new(skill, seed),
            lowest_health: 1.0,
            ticks_idle: 0,
        });
        let patience = PATIENCE + self.level.size().element_product() as u32 / CELLS_A_SECOND;
        for _ in 0..ticks {
            self.events.clear();
            run.world.tick_level(rules, run.bot.play(rules, run.world.scene()), &mut self.events);
            let scene = run.world.scene();
            let gets_on =
                self.events.iter().any(|event| matches!(event, Event::Kill { .. } | Event::Pickup { .. }));
            run.ticks_idle = if gets_on { 0 } else { run.ticks_idle + 1 };
            run.lowest_health = run.lowest_health.min(scene.hero.health_share());
            let (verdict, seconds) = (scene.room.course.verdict(), scene.tally.seconds_played());
            if verdict.is_some() || run.ticks_idle > patience * TICKS_A_SECOND || seconds > LONGEST_RUN {
                self.attempts.push(Attempt { verdict, seconds, lowest_health: run.lowest_health });
                self.run = None;
                return;
            }
        }
    }

    /// Plays it all at once.
    pub fn finish(mut self, rules: &Rules) -> Report {
        loop {
            self.advance(rules, u32::MAX);
            if let Some(report) = self.report() {
                return report;
            }
        }
    }

    /// Once every bot has played.
    pub fn report(&self) -> Option<Report> {
        let attempts: &[Attempt; PLAYERS.len()] = self.attempts.as_slice().try_into().ok()?;
        let ended = |verdict| attempts.iter().filter(move |attempt| attempt.verdict == Some(verdict));
        let wins = ended(Verdict::Won).count() as u32;
        // A bot that gave up says nothing of how hard the level is.
        let difficulty = match ended(Verdict::Lost).count() {
            0 if wins == 0 => return Some(Report::Stuck),
            _ if wins == 0 => return Some(Report::Deadly),
            0 if attempts[0].lowest_health >= COMFORTABLE => Difficulty::Easy,
            0 => Difficulty::Fair,
            1 => Difficulty::Hard,
            _ => Difficulty::Brutal,
        };
        let seconds = (ended(Verdict::Won).map(|attempt| attempt.seconds).sum::<u32>() / wins).max(1);
        Some(Report::Won(Rating { seconds, difficulty }))
    }
}
