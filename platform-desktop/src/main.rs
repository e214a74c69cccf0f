//! The `laststop` command.

mod account;
mod commands;
mod desktop;
mod feeds;
mod level;
mod pack_args;
mod plan;
mod run_args;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// A one-thumb dungeon crawler that lasts exactly as long as your ride.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[command(flatten)]
    play: commands::play::Args,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match cli.command.map_or_else(|| commands::play::run(cli.play), commands::Command::run) {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("laststop: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has seen all it wants, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
