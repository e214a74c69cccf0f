//! `cargo xtask`: the jobs that take more than Cargo.

mod android_check;
mod arrival;
mod balance;
mod chart;
mod credits;
mod debian;
mod directors;
mod dist;
mod fuzz;
mod performance;
mod process;
mod toolchain;
mod trials;
mod wasm_check;

use clap::Parser;

/// Packages, comparisons and long runs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run dist/laststop.apk on an emulated arm64 processor, with a stand-in for Android
    AndroidCheck,
    /// Fit the arrival forecast to recorded rides, and cross-validate it
    Arrival(arrival::Args),
    /// Have bots play thousands of rides, and report how fair the game is
    Balance(balance::Args),
    /// Run Clippy on packages for another target, setting up its toolchain if need be
    Clippy {
        target: String,
        #[arg(required = true)]
        packages: Vec<String>,
    },
    /// Rewrite the list of libraries that the game shows in its credits
    Credits,
    /// Compare the director with the published one, on the same bots and trips
    Directors(directors::Args),
    /// Build a package, setting up its toolchain if need be
    Dist(dist::Args),
    /// Measure speed, memory and timing, and rewrite docs/performance.md
    Performance(performance::Args),
    /// Kill the game 1,000 times, fill its disk, damage its files and run it twice at once
    Faults(trials::Args),
    /// Fuzz each of the game's readers with cargo-fuzz
    Fuzz(fuzz::Args),
    /// Try each stated limit under a cap on memory and time
    Limits(trials::Args),
    /// Give each of the game's readers 3,000 real files with seeded changes
    Mutants(trials::Args),
    /// Play 10,000 bot rides, and an hour of random touches
    Soak(trials::Args),
    /// Check that the game plays exactly the same as WebAssembly, under Node.js
    WasmCheck,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::AndroidCheck => android_check::run(),
        Task::Arrival(args) => arrival::run(args),
        Task::Balance(args) => balance::run(args),
        Task::Clippy { target, packages } => toolchain::clippy(&target, &packages),
        Task::Directors(args) => directors::compare(&args).map(|rows| print!("{}", directors::table(&rows))),
        Task::Credits => credits::run(),
        Task::Performance(args) => performance::run(&args),
        Task::Dist(args) => dist::run(args),
        Task::Faults(args) => trials::run("faults", args),
        Task::Fuzz(args) => fuzz::run(args),
        Task::Limits(args) => trials::run("limits", args),
        Task::Mutants(args) => trials::run("mutants", args),
        Task::Soak(args) => trials::run("soak", args),
        Task::WasmCheck => wasm_check::run(),
    }
}
