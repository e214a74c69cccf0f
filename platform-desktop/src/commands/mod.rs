//! The subcommands, one to a file.

mod bench;
mod check;
mod eta;
mod fixes;
mod generate;
mod place;
pub mod play;
mod quests;
mod replay;
mod schemas;
mod simulate;
mod transfer;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play one run by bot with no window, as fast as it can be played
    Simulate(Box<simulate::Args>),
    /// Play a recorded run again, and check that it comes out the same
    Replay(replay::Args),
    /// Load and play all content, with any packs laid over it, and name the first fault
    Check(check::Args),
    /// Write JSON Schemas of a pack's files, for an editor's completion
    Schemas(schemas::Args),
    /// Measure the game against its speed budgets
    Bench(bench::Args),
    /// Print or plot the forecast at each second of a recording
    Eta(eta::Args),
    /// Print the fixes in a recording as CSV
    Fixes(fixes::Args),
    /// Write a dungeon as JSON and as a plan picture
    Generate(generate::Args),
    /// Print the coordinates in typed or pasted text
    Place(place::Args),
    /// Write your progress and levels to a new file, for another device
    Export(transfer::ExportArgs),
    /// Add the progress in such a file to this device's
    Import(transfer::Args),
    /// Print generated quests as a player would read them
    Quests(quests::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Simulate(args) => simulate::run(*args),
            Self::Replay(args) => replay::run(args),
            Self::Check(args) => check::run(args),
            Self::Schemas(args) => schemas::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Eta(args) => eta::run(args),
            Self::Fixes(args) => fixes::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Quests(args) => quests::run(args),
            Self::Place(args) => place::run(args),
            Self::Export(args) => transfer::export(args),
            Self::Import(args) => transfer::import(args),
        }
    }
}
