//! Plays the game's director and the published one with the same bots, seeds and trips.

mod published;

use std::path::PathBuf;

use bots::{Bot, Skill};
use trip::{Model, Outlook};
use world::director::{Director, Elastic};
use world::{Act, Approach, Input, Rules, Setup, TICKS_A_SECOND, TripStatus, World};

use self::published::Published;
use crate::arrival;

/// A run is given up this many seconds after the arrival.
const PATIENCE: u32 = 230;

#[derive(clap::Args)]
pub struct Args {
    /// Also ride the recordings of this folder, laid out as for `arrival`
    #[arg(long)]
    trips: Option<PathBuf>,
    /// Runs for each line of the table of timers
    #[arg(long, default_value_t = 100)]
    pub runs: u64,
}

/// For each run, the seconds from the arrival to the boss's fall.
#[derive(Default)]
struct Falls {
    ours: Vec<Option<f32>>,
    published: Vec<Option<f32>>,
}

struct Player {
    skill: Skill,
    seed: u64,
    /// Takes no door in these seconds.
    lingers: std::ops::Range<u32>,
}

/// One line of the comparison: ours, then the published method's.
pub struct Row {
    pub name: String,
    pub scores: [Score; 2],
}

pub struct Score {
    /// In percent.
    pub on_time: f32,
    median: f32,
    worst: f32,
}

pub fn table(rows: &[Row]) -> String {
    let line = |Row { name, scores }: &Row| {
        let cells = scores
            .each_ref()
            .map(|score| format!("{:.0}% | {:.1} s | {:.0} s", score.on_time, score.median, score.worst));
        format!("| {name} | {} |\n", cells.join(" | "))
    };
    let head = "| | On time | Median error | Worst error | Published: on time | Median error | Worst error |";
    format!("{head}\n|---|--:|--:|--:|--:|--:|--:|\n{}", rows.iter().map(line).collect::<String>())
}

pub fn compare(args: &Args) -> anyhow::Result<Vec<Row>> {
    let (rules, mut rows) = (Rules::built_in()?, Vec::new());
    let timers =
        [Skill::Novice, Skill::Casual, Skill::Expert].map(|skill| [(skill, 3, 0..0), (skill, 12, 0..0)]);
    for (skill, minutes, lingers) in timers.into_iter().flatten().chain([(Skill::Casual, 3, 90..167)]) {
        let (mut falls, end) = (Falls::default(), minutes * 60);
        for seed in 0..args.runs {
            let (player, trip) =
                (Player { skill, seed, lingers: lingers.clone() }, |clock| TripStatus::timer(clock, end));
            falls.ours.push(player.fall(&rules, Elastic::new(seed), end, trip));
            falls
                .published
                .push(player.fall(&rules, Published::new(seed), end, |clock| never_over(trip(clock))));
        }
        let how = if lingers.is_empty() { String::new() } else { format!(", lingering {} s", lingers.len()) };
        rows.push(falls.row(format!("{minutes} min, {}{how}", skill.name()), -10.0..=10.0));
    }
    if let Some(folder) = &args.trips {
        rows.extend(ride_recordings(&rules, &arrival::load(folder)?));
    }
    Ok(rows)
}

fn ride_recordings(rules: &Rules, commutes: &[arrival::Commute]) -> [Row; 2] {
    let (mut first, mut repeat) = (Falls::default(), Falls::default());
    let trials = commutes.iter().flat_map(|commute| arrival::ride_daily(commute, &Model::FITTED));
    for (seed, trial) in (0..).zip(trials) {
        let (player, end) = (Player { skill: Skill::Expert, seed, lingers: 0..0 }, trial.ride.arrival as u32);
        let status = |outlooks: &[Outlook], clock: u32| {
            ride::status(&outlooks[(clock as usize).min(outlooks.len() - 1)], clock)
        };
        let falls = if trial.is_repeat { &mut repeat } else { &mut first };
        falls
            .ours
            .push(player.fall(rules, Elastic::new(seed), end, |clock| status(&trial.ours.outlooks, clock)));
        let published = |clock| never_over(status(&trial.published.outlooks, clock));
        falls.published.push(player.fall(rules, Published::new(seed), end, published));
    }
    [("First rides", first), ("Repeat rides", repeat)]
        .map(|(name, falls)| falls.row(format!("{name} ({}), expert", falls.ours.len()), -60.0..=0.0))
}

/// The published game goes on until its boss is dead, however late that is.
fn never_over(trip: TripStatus) -> TripStatus {
    TripStatus { approach: Approach::Riding, ..trip }
}

impl Player {
    fn fall(
        &self,
        rules: &Rules,
        director: impl Director,
        end: u32,
        trip: impl Fn(u32) -> TripStatus,
    ) -> Option<f32> {
        let mut world = World::directed(rules, &Setup::new(self.seed), director);
        let (mut bot, mut events) = (Bot::new(self.skill, self.seed), Vec::new());
        let tick = (0..(end + PATIENCE) * TICKS_A_SECOND).find(|tick| {
            let clock = tick / TICKS_A_SECOND;
            bot.dawdle(self.lingers.contains(&clock));
            let controls = bot.play(rules, world.scene());
            events.clear();
            world.tick(rules, &Input { controls, trip: trip(clock) }, &mut events);
            world.scene().finale.act == Act::Fallen
        })?;
        Some(tick as f32 / TICKS_A_SECOND as f32 - end as f32)
    }
}

impl Falls {
    fn row(&self, name: String, on_time: std::ops::RangeInclusive<f32>) -> Row {
        let scores = [&self.ours, &self.published].map(|falls| {
            let timely = falls.iter().flatten().filter(|fall| on_time.contains(fall)).count();
            let mut errors: Vec<f32> = falls.iter().flatten().map(|fall| fall.abs()).collect();
            errors.sort_by(f32::total_cmp);
            let [median, worst] =
                [errors.get(errors.len() / 2), errors.last()].map(|error| error.copied().unwrap_or(f32::NAN));
            Score { on_time: 100.0 * timely as f32 / falls.len() as f32, median, worst }
        });
        Row { name, scores }
    }
}
