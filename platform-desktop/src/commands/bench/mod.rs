//! `laststop bench`: the speed budgets, measured with no window.
//!
//! Times are the CPU time of this thread, so other work on the machine counts for little.

mod editor;
mod handset;
mod screens;

use std::hint::black_box;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, ensure};
use bots::{Bot, Skill};
use content::Content;
use cpu_time::ThreadTime;
use dungeon::Order;
use ride::Wishes;
use world::director::{Director, Situation};
use world::{Input, Rules, Setup, TICKS_A_SECOND, TripStatus, World};

use self::handset::Handset;
use crate::pack_args::PackArgs;

const TIMED_RIDE_SECONDS: u32 = 20 * 60;
const REPEATS: u64 = 9;
const OBJECTS: u16 = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The seed of the rides and rooms that are measured
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    packs: PackArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (rules, start_seconds) = timed(|| {
        let (rules, _) = args.packs.load()?;
        Handset::on_start_screen(&rules)?.frame(None);
        anyhow::Ok(rules)
    });
    let rules = rules?;
    let demo = screens::ride(&rules, args.seed, trip::demo::plan(), Wishes::default())?;
    let (hard, menus, editing) =
        (screens::hard_rides(&rules, args.seed)?, screens::menus(&rules)?, editor::frames(&rules)?);
    let millis = |seconds: &[f64], share| percentile(seconds, share) * 1e3;
    let busiest = hard.iter().map(|frames| millis(&frames.seconds, 0.99)).fold(0.0, f64::max);
    let rides = || hard.iter().chain([&demo]);
    let worst = rides().map(|frames| millis(&frames.seconds, 1.0)).fold(0.0, f64::max);
    let draw_calls = rides().map(|frames| frames.draw_calls as f64).fold(0.0, f64::max);
    let figures = [
        ("start_ms", start_seconds * 1e3, "loading all content, and the first frame"),
        ("replan_us", replan(&rules, args.seed) * 1e6, "a replan, p99 over a 20-minute ride"),
        ("room_ms", room(&rules.content, args.seed)? * 1e3, "layout and mesh of the slowest room type"),
        ("objects_1000_ms", objects(&rules.content, args.seed)? * 1e3, "placing 1,000 props by their rules"),
        ("frame_cpu_ms", millis(&demo.seconds, 0.99), "a frame, p99 over the demo ride, without GL"),
        ("frame_median_ms", millis(&demo.seconds, 0.5), "the median frame"),
        ("frame_allocations", percentile(&demo.allocations, 0.5), "in the median frame"),
        ("busiest_frame_ms", busiest, "the worst p99 of a ride against each boss at the highest heat"),
        ("frame_worst_ms", worst, "the worst frame of all those rides"),
        ("draw_calls", draw_calls, "the most in any of their frames"),
        ("screen_ms", millis(&menus.seconds, 0.99), "a frame, p99 while opening every menu"),
        ("screen_worst_ms", millis(&menus.seconds, 1.0), "the worst of those frames"),
        ("editor_ms", millis(&editing, 0.99), "a frame, p99 while painting a level of 128 by 128"),
        ("editor_worst_ms", millis(&editing, 1.0), "the worst of those frames"),
        ("sim_speed", sim_speed(&rules, args.seed), "times real time, the demo ride by bot"),
    ];
    let mut out = io::stdout().lock();
    if args.json {
        let rounded = figures.map(|(name, value, _)| (name.into(), ((value * 1e3).round() / 1e3).into()));
        writeln!(out, "{}", serde_json::Value::Object(rounded.into_iter().collect()))?;
    } else {
        for (name, value, about) in figures {
            writeln!(out, "{name:<18}{value:>10.2}  {about}")?;
        }
    }
    Ok(())
}

/// The work's result, and its CPU seconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (black_box(work()), start.elapsed().as_secs_f64())
}

fn percentile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// The median CPU seconds of `work`, over several seeds.
fn median<T>(seed: u64, mut work: impl FnMut(u64) -> T) -> f64 {
    let samples: Vec<f64> = (0..REPEATS).map(|repeat| timed(|| work(seed.wrapping_add(repeat))).1).collect();
    percentile(&samples, 0.5)
}

fn replan(rules: &Rules, seed: u64) -> f64 {
    let (mut world, mut bot) = (World::new(rules, &Setup::new(seed)), Bot::new(Skill::Casual, seed));
    let (mut samples, mut events) = (Vec::new(), Vec::new());
    for second in 0..TIMED_RIDE_SECONDS {
        let trip = TripStatus::timer(second, TIMED_RIDE_SECONDS);
        for _ in 0..TICKS_A_SECOND {
            events.clear();
            world.tick(rules, &Input { controls: bot.play(rules, world.scene()), trip }, &mut events);
        }
        let mut director = world.director().clone();
        samples.push(
            timed(|| director.replan(Situation { content: &rules.content, scene: world.scene(), trip })).1,
        );
    }
    percentile(&samples, 0.99)
}

fn room(content: &Content, seed: u64) -> anyhow::Result<f64> {
    let stage = stage::Stage::new(content)?;
    let seconds = content.rooms.iter().map(|(kind, _)| {
        median(seed, |seed| {
            let layout = dungeon::generate(
                content,
                &Order { kind, depth: 10, strength: 1.0, waves: 2, exits: 2, seed },
            );
            stage.mesh_room(content, layout.into(), stage::Camera::Overhead)
        })
    });
    Ok(seconds.fold(0.0, f64::max))
}

fn objects(content: &Content, seed: u64) -> anyhow::Result<f64> {
    let kind = content.rooms.id("dining_hall").context("the content has no dining_hall to furnish")?;
    let mut fewest = usize::from(OBJECTS);
    let seconds = median(seed, |seed| {
        fewest = fewest.min(dungeon::furnish_hall(content, kind, OBJECTS, seed).props.len())
    });
    ensure!(fewest == usize::from(OBJECTS), "only {fewest} of {OBJECTS} props were placed");
    Ok(seconds)
}

fn sim_speed(rules: &Rc<Rules>, seed: u64) -> f64 {
    let (mut session, mut platform) = screens::begin(rules, seed, trip::demo::plan(), Wishes::default());
    let ((), seconds) = timed(|| {
        while screens::is_under_way(&session) {
            platform.sleep(Duration::from_secs(1));
            session.begin_frame(&mut platform);
            while session.next_tick(&mut platform).is_some() {}
        }
    });
    platform.clock.as_secs_f64() / seconds
}
