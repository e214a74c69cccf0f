//! The trials in `tests/game/trials`, at their full size.

use crate::process::{Run, command};

#[derive(clap::Args)]
pub struct Args {
    /// The first of the seeds
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(module: &str, args: Args) -> anyhow::Result<()> {
    command(env!("CARGO"))
        .args(["test", "--test", "game", &format!("trials::{module}::")])
        .args(["--", "--nocapture", "--test-threads=1"])
        .env("LASTSTOP_FULL_TRIALS", "1")
        .env("LASTSTOP_SEED", args.seed.to_string())
        .run()
}
