//! `laststop` with no subcommand: the game in a window.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{fs, process, thread};

use anyhow::{Context, ensure};
use ride::{File, Options, Session};

use super::simulate::simulate;
use crate::desktop::{Desktop, Speaker, check_display, default_folder};
use crate::feeds::TripArgs;
use crate::run_args::RunArgs;

const SPEEDS: RangeInclusive<f64> = 0.1..=100.0;
const SIDES: RangeInclusive<u32> = 120..=8192;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    trip: TripArgs,
    #[command(flatten)]
    run: RunArgs,
    /// Open a level, from its file or its link
    #[arg(long, value_name = "FILE|LINK", help_heading = "Window")]
    level: Option<PathBuf>,
    /// How many times faster than real time the trip goes
    #[arg(long, value_name = "X", default_value = "1", value_parser = speed, help_heading = "Window")]
    speed: f64,
    /// The window's size
    #[arg(long, value_name = "WxH", value_parser = size, help_heading = "Window")]
    size: Option<(u32, u32)>,
    /// Save a PNG here every 5 s of the trip, and quit at the end
    #[arg(long, value_name = "DIR", help_heading = "Window")]
    shots: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match check_display() {
        Ok(()) => play(args),
        Err(cause) if args.shots.is_some() => Err(cause.context("--shots needs a display")),
        Err(cause) if args.level.is_some() => Err(cause.context("--level needs a display")),
        Err(cause) => {
            eprintln!("There is no display ({cause}), so a bot plays in the terminal.");
            simulate(&args.trip, Some(trip::demo::plan()), &args.run, false)
        }
    }
}

fn play(args: Args) -> anyhow::Result<()> {
    let (rules, packs) = args.run.packs.load()?;
    let (options, recording) = args.run.options(&rules.content, args.run.bot)?;
    // A bot must not bank the player's run, or set their records.
    let folder = args.run.data_dir.or_else(|| default_folder().filter(|_| args.run.bot.is_none()));
    let mut desktop = Desktop::new(folder);
    let mut session = Session::open(rules, Options { speed: args.speed, packs, ..options }, &mut desktop);

    let opened = args.trip.open(session.memory())?;
    ensure!(args.speed == 1.0 || !opened.feed.is_live(), "a live feed cannot be played at another --speed");
    recording.check()?;
    if let Some(folder) = &args.shots {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    if let Some(level) = args.level.as_deref().map(crate::level::read).transpose()? {
        desktop.hand_over(File { name: level.file_name(), bytes: level.to_file().into() });
    }
    desktop.feed = opened.feed;
    desktop.disk.iter().for_each(|disk| disk.keep_crashes(&session));
    desktop.watch_gamepads();
    desktop.watch_packs(args.run.packs);
    desktop.speaker = Some(Speaker::open());
    if let Some(plan) = opened.plan {
        session.launch(plan, &mut desktop);
    }
    let launch = app::Launch {
        size: args.size,
        shots: args.shots.map(shots),
        inspect: None,
        nap: thread::sleep,
        failed,
    };
    app::run(Box::new(desktop), session, launch)?;
    recording.finish()
}

fn shots(folder: PathBuf) -> app::Shots {
    Box::new(move |second, picture| {
        let (path, size) =
            (folder.join(format!("{second:05}.png")), [picture.width, picture.height].map(u32::from));
        image::save_buffer(&path, &picture.bytes, size[0], size[1], image::ColorType::Rgba8)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))
    })
}

fn failed(cause: &str) {
    eprintln!("laststop: {cause}");
    process::exit(1);
}

fn speed(text: &str) -> Result<f64, String> {
    let speed = text.parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| format!("write a number from {} to {}", SPEEDS.start(), SPEEDS.end()))
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| SIDES.contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| {
        format!("write a size such as 390x844, with sides from {} to {}", SIDES.start(), SIDES.end())
    })
}
