//! Runs the balance studies on every core, and writes their report.

mod report;

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use balance::{Lab, Record, STUDIES, Trial};
use clap::builder::PossibleValuesParser;
use rayon::prelude::*;
use world::Rules;

#[derive(clap::Args)]
pub struct Args {
    /// Only these studies
    #[arg(value_parser = PossibleValuesParser::new(STUDIES.map(|study| study.0)))]
    studies: Vec<String>,
    /// Runs for each figure
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(2..=300))]
    runs: u64,
    /// A first look, with 6 runs for each figure: too few to tell a miss from bad luck
    #[arg(long, conflicts_with = "runs")]
    quick: bool,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The folder for the report and its charts
    #[arg(long, default_value = "target/balance")]
    out: PathBuf,
}

thread_local! {
    /// Compiled scripts cannot be shared between threads.
    static RULES: Rules = Rules::built_in().expect("they have been loaded once");
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (rules, played) = (Rules::built_in()?, Cell::new(0));
    fs::create_dir_all(&args.out).with_context(|| format!("cannot create {}", args.out.display()))?;
    let play = |trials: &[Trial]| -> Vec<Record> {
        played.set(played.get() + trials.len());
        trials.par_iter().map(|trial| RULES.with(|rules| trial.play(rules))).collect()
    };
    let runs = if args.quick { 6 } else { args.runs };
    let lab = Lab { content: &rules.content, play: &play, runs, seed: args.seed.into() };
    let (mut pages, mut missed) = (String::new(), 0);
    for (name, method) in STUDIES {
        if args.studies.is_empty() || args.studies.iter().any(|wanted| wanted == name) {
            let study = method(&lab);
            let page = report::page(name, &study);
            print!("{page}");
            pages += &page;
            missed += study.targets.iter().filter(|target| !target.holds()).count();
            fs::write(args.out.join(format!("{name}.svg")), crate::chart::bars(study.unit, &study.bars)?)?;
        }
    }
    let summary = format!(
        "{} rides, with `--runs {runs} --seed {}`. Targets missed: {missed}.",
        played.get(),
        args.seed
    );
    let path = args.out.join("report.md");
    fs::write(&path, format!("# Balance report\n\n{summary}\n{pages}"))?;
    println!("\n{summary} See {}", path.display());
    ensure!(missed == 0, "the game is out of balance");
    Ok(())
}
