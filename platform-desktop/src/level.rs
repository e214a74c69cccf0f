//! A level that is named on the command line: a file, or a link.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use editor::{Level, Problem, Report, Sort, Trial, limits};
use world::Rules;

/// `None` if the text is neither a level's link nor the name of a TOML file.
pub fn named(source: &Path) -> Option<anyhow::Result<Level>> {
    let is_file = source.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    (is_file || source.to_string_lossy().contains("#level=")).then(|| read(source))
}

pub fn read(source: &Path) -> anyhow::Result<Level> {
    if let Some(level) = source.to_str().and_then(editor::link::read) {
        return level.context("cannot open the link");
    }
    let mut bytes = Vec::new();
    fs::File::open(source)
        .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", source.display()))?;
    Level::from_file(&bytes).with_context(|| source.display().to_string())
}

/// Says what the level holds, what is wrong with it, and how bots get on in it.
pub fn check(level: &Level, rules: &Rules) -> anyhow::Result<()> {
    let (mut out, size) = (io::stdout().lock(), level.size());
    let count = |sort: Sort| {
        format!("{} {}", level.things().filter(|thing| thing.1.sort == sort).count(), sort.name())
    };
    writeln!(out, "{}: {} by {}, with {}.", level.name(), size.x, size.y, Sort::ALL.map(count).join(", "))?;
    let told =
        |Problem { flaw, at }| format!("\n{}{flaw}", at.map(|at| format!("{at}: ")).unwrap_or_default());
    let problems = String::from_iter(level.problems(&rules.content).into_iter().map(told));
    ensure!(problems.is_empty(), "the level has problems:{problems}");
    match Trial::new(level.clone()).finish(rules) {
        Report::Won(rating) => {
            writeln!(out, "{:?}, and takes about {} s.", rating.difficulty, rating.seconds)?
        }
        Report::Deadly => writeln!(out, "No bot survives it.")?,
        Report::Stuck => writeln!(out, "The bots get stuck in it.")?,
    }
    Ok(writeln!(out, "{}", editor::link::write(level, editor::link::ADDRESS))?)
}
