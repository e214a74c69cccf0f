//! The options that say how a run is played.

use std::cell::Cell;
use std::fs::{self, File};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, ensure};
use bots::Skill;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use content::{Catalog, Content};
use ride::{Options, Pilot, Replay, Wishes};
use world::HEAT_LEVELS;

use crate::pack_args::PackArgs;

#[derive(clap::Args)]
#[command(next_help_heading = "Run")]
pub struct RunArgs {
    /// The same seed, options and data give the same run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play as this hero, bought or not
    #[arg(long, value_name = "ID")]
    hero: Option<String>,
    /// Play at this heat, earned or not
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..i64::from(HEAT_LEVELS)))]
    heat: Option<u8>,
    /// Meet this boss
    #[arg(long, value_name = "ID")]
    boss: Option<String>,
    /// Who plays [with no window: casual]
    #[arg(long, value_parser = PossibleValuesParser::new(Skill::NAMES).try_map(|name| name.parse::<Skill>()))]
    pub bot: Option<Skill>,
    /// The bot lifts its thumb from second A to second B
    #[arg(long, value_name = "A-B,…", value_delimiter = ',', value_parser = span)]
    away: Vec<Range<f64>>,
    /// The bot fights what comes, but takes no door
    #[arg(long, value_name = "A-B,…", value_delimiter = ',', value_parser = span)]
    dawdle: Vec<Range<f64>>,
    /// The bot presses "I'm here" at this second
    #[arg(long, value_name = "S", value_parser = second, allow_negative_numbers = true)]
    here_at: Option<f64>,
    /// Where profile, places and route memory live. A bot uses saves only with this option
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Write the run to this file, for `laststop replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    pub packs: PackArgs,
}

/// Writes each run's replay as the run ends, and keeps a failure until the game is over.
#[derive(Default)]
pub struct Recording {
    path: Option<PathBuf>,
    failure: Rc<Cell<Option<anyhow::Error>>>,
}

impl RunArgs {
    pub fn options(&self, content: &Content, bot: Option<Skill>) -> anyhow::Result<(Options, Recording)> {
        let has_lapses = !self.away.is_empty() || !self.dawdle.is_empty() || self.here_at.is_some();
        ensure!(bot.is_some() || !has_lapses, "--away, --dawdle and --here-at are for a bot: add --bot");
        let recording = Recording { path: self.record.clone(), ..Recording::default() };
        let failure = Rc::clone(&recording.failure);
        let record = |path: PathBuf| Box::new(move |replay| failure.set(write(&path, &replay).err())) as _;
        let (away, dawdle) = (self.away.clone(), self.dawdle.clone());
        let options = Options {
            seed: self.seed,
            wishes: Wishes {
                hero: one_of(&self.hero, "hero", &content.heroes, |_| true)?,
                heat: self.heat,
                boss: one_of(&self.boss, "boss", &content.monsters, |spec| spec.boss.is_some())?,
            },
            pilot: bot.map(|skill| Pilot { skill, away, dawdle, here_at: self.here_at }),
            record: self.record.clone().map(record),
            ..Options::default()
        };
        Ok((options, recording))
    }
}

impl Recording {
    /// Fails now, and not after the ride, if the file cannot be written.
    pub fn check(&self) -> anyhow::Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let opened = File::options().create(true).append(true).open(path);
        opened.map(drop).with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }
}

fn one_of<T>(
    wish: &Option<String>,
    noun: &str,
    catalog: &Catalog<T>,
    fits: impl Fn(&T) -> bool,
) -> anyhow::Result<Option<String>> {
    let Some(wish) = wish else { return Ok(None) };
    let names: Vec<_> = catalog.iter().filter(|item| fits(item.1)).map(|item| catalog.name(item.0)).collect();
    ensure!(names.contains(&wish.as_str()), "there is no {noun} `{wish}`; there are {}", names.join(", "));
    Ok(Some(wish.clone()))
}

fn write(path: &Path, replay: &Replay) -> anyhow::Result<()> {
    fs::write(path, replay.to_bytes()?).with_context(|| format!("cannot write {}", path.display()))
}

fn second(text: &str) -> Result<f64, String> {
    let second = text.trim().parse().ok().filter(|second: &f64| second.is_finite() && *second >= 0.0);
    second.ok_or_else(|| format!("`{text}` is not a number of seconds from the start"))
}

fn span(text: &str) -> Result<Range<f64>, String> {
    let (from, to) = text.split_once('-').ok_or("write a span of seconds, such as 20-50")?;
    let span = second(from)?..second(to)?;
    if span.is_empty() { Err("a span must end after it begins".into()) } else { Ok(span) }
}
