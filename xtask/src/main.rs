//! `cargo xtask`: the jobs that take more than Cargo.

mod process;
mod toolchain;
mod wasm_check;

use clap::Parser;

/// Packages, comparisons and long runs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check that the game plays exactly the same as WebAssembly, under Node.js
    WasmCheck,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::WasmCheck => wasm_check::run(),
    }
}
