//! `cargo xtask`: the jobs that take more than Cargo.

mod arrival;
mod directors;
mod dist;
mod process;
mod toolchain;
mod wasm_check;

use clap::Parser;

/// Packages, comparisons and long runs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Fit the arrival forecast to recorded rides, and cross-validate it
    Arrival(arrival::Args),
    /// Compare the director with the published one, on the same bots and trips
    Directors(directors::Args),
    /// Build a package, setting up its toolchain if need be
    Dist(dist::Args),
    /// Check that the game plays exactly the same as WebAssembly, under Node.js
    WasmCheck,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Arrival(args) => arrival::run(args),
        Task::Directors(args) => directors::run(args),
        Task::Dist(args) => dist::run(args),
        Task::WasmCheck => wasm_check::run(),
    }
}
