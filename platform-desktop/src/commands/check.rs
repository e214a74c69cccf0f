//! `laststop check`: loads content as the game does, plays each item of it, and reports the first fault.

mod exercise;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use content::{Content, ContentError};
use ride::Packs;
use serde_json::{Value, json};

use crate::pack_args::PackArgs;

#[derive(clap::Args)]
pub struct Args {
    /// A folder laid out like `assets/`, or a zip of one; or a level's file or link
    pack: Option<PathBuf>,
    /// Print one JSON object: the counts, or the fault
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    others: PackArgs,
}

pub fn run(mut args: Args) -> anyhow::Result<()> {
    if let Some(level) = args.pack.as_deref().and_then(crate::level::named) {
        return crate::level::check(&level?, &Packs::lending(args.others.read()?).load(Ok)?);
    }
    args.others.paths.extend(args.pack);
    let (outcome, mut out) = (check(&args.others), io::stdout().lock());
    match &outcome {
        Ok(counts) if args.json => writeln!(out, "{}", Value::from_iter(counts.iter().copied()))?,
        Ok(counts) => {
            let counts: Vec<_> =
                counts.iter().map(|(what, count)| format!("{count} {}", what.replace('_', " "))).collect();
            writeln!(out, "No faults in {}.", counts.join(", "))?;
        }
        Err(ContentError { file, line, cause }) if args.json => {
            writeln!(out, "{}", json!({ "file": file, "line": line, "cause": cause }))?;
        }
        Err(_) => {}
    }
    Ok(outcome.map(drop)?)
}

fn check(packs: &PackArgs) -> Result<Vec<(&'static str, usize)>, ContentError> {
    Packs::lending(packs.read()?).load(|rules| {
        let rules = app::check(rules)?;
        let seconds = exercise::all(&rules)?;
        Ok(counts(&rules.content).into_iter().chain([("seconds_played", seconds)]).collect())
    })
}

fn counts(content: &Content) -> [(&'static str, usize); 10] {
    let monsters = || content.monsters.iter().map(|(_, spec)| spec);
    let classes: BTreeSet<_> = content.heroes.iter().map(|(_, hero)| &hero.class).collect();
    [
        ("biomes", content.biomes.len()),
        ("room_types", content.rooms.len()),
        ("props", content.props.len()),
        ("monsters", monsters().filter(|spec| spec.is_ordinary()).count()),
        ("bosses", monsters().filter(|spec| spec.boss.is_some()).count()),
        ("traps", content.traps.len()),
        ("upgrades", content.upgrades.len()),
        ("classes", classes.len()),
        ("quests", content.quests.len()),
        ("characters", content.cast.len()),
    ]
}
