//! `laststop quests`: a run of quests as a player would read them, each done before the next.

use std::io::{self, Write};

use anyhow::{Context, Result};
use ride::Language;
use world::{Chronicle, Dice, Generator};

use crate::pack_args::PackArgs;

#[derive(clap::Args)]
pub struct Args {
    /// How many to print
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// The same seed gives the same quests
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The hero who is asked; by default the first that a player has
    #[arg(long, value_name = "ID")]
    hero: Option<String>,
    /// The time that there is for each
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u16).range(1..))]
    seconds: u16,
    #[arg(long, default_value = "en", value_parser = Language::ALL.map(Language::tag))]
    language: String,
    #[command(flatten)]
    packs: PackArgs,
}

pub fn run(args: Args) -> Result<()> {
    let (rules, _) = args.packs.load()?;
    let (content, heroes) = (&rules.content, &rules.content.heroes);
    let hero = match &args.hero {
        Some(name) => heroes.get(name),
        None => heroes.iter().map(|(_, hero)| hero).min_by_key(|hero| hero.price),
    };
    let hero = hero.with_context(|| {
        let names: Vec<_> = heroes.iter().map(|(id, _)| heroes.name(id)).collect();
        format!("there is no such hero; there are {}", names.join(", "))
    })?;

    let (mut chronicle, mut dice, mut offers) =
        (Chronicle::default(), Dice::new(args.seed, "quests"), Vec::new());
    for _ in 0..args.count {
        let quest =
            Generator { content, hero, chronicle: &chronicle, seconds: args.seconds.into() }.quest(&mut dice);
        let (tag, quest) = quest
            .and_then(|quest| Some((quest.tag(content)?, quest)))
            .with_context(|| format!("no quest fits into {} seconds", args.seconds))?;
        let gear = dice.pick(content.upgrades.iter()).map(|(gear, _)| gear);
        offers.push((chronicle.meet(content, tag.giver, hero, gear, &mut dice), quest.clone()));
        chronicle.take(quest);
        while chronicle.advance(content).is_none() {}
    }
    let mut out = io::stdout().lock();
    for (number, page) in (1..).zip(app::read_quests(&rules, Language::best_of(&[args.language]), &offers)?) {
        writeln!(out, "{number}. {page}")?;
    }
    Ok(())
}
