//! Measures everything that docs/performance.md states, and writes that page with its charts.

mod budgets;
mod commands;
mod inputs;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;

use crate::process::{Run, checkout, command, target_dir};
use crate::{chart, directors};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    comparison: directors::Args,
    /// The processor, for the page to name
    #[arg(long, default_value = ARCH)]
    machine: String,
    /// Measure the program and the site as they were last built
    #[arg(long)]
    no_build: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    if !args.no_build {
        command("cargo").args(["build", "--locked", "--release"]).run()?;
        command("cargo").args(["xtask", "dist", "web"]).run()?;
    }
    let program = target_dir().join(format!("release/laststop{EXE_SUFFIX}"));
    let (docs, figures) = (checkout().join("docs"), budgets::measure(&program)?);
    // Neither goes by the wall's clock, so they may share the machine.
    let (rows, commands) = rayon::join(|| directors::compare(&args.comparison), || commands::table(&program));
    let rows = rows?;
    let on_time = rows.iter().flat_map(|row| {
        [row.name.clone(), "published".into()]
            .into_iter()
            .zip(row.scores.each_ref().map(|score| score.on_time))
    });
    fs::create_dir_all(docs.join("performance"))?;
    fs::write(
        docs.join("performance/budgets.svg"),
        chart::bars("percent of the budget", &budgets::shares(&figures))?,
    )?;
    fs::write(
        docs.join("performance/on-time.svg"),
        chart::bars("percent on time", &on_time.collect::<Vec<_>>())?,
    )?;
    let page = format!(
        include_str!("page.md"),
        machine = format_args!("{} under {OS}", args.machine),
        budgets = budgets::table(&figures),
        commands = commands?,
        browser = command("npm").args(["run", "--silent", "measure"]).read()?,
        runs = args.comparison.runs,
        directors = directors::table(&rows),
    );
    Ok(fs::write(docs.join("performance.md"), page)?)
}
