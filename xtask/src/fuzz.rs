//! Runs each of the targets in `fuzz/` under cargo-fuzz.

use std::fs;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::process::{Run, checkout, command, files_in};

/// For one input.
const MOST_SECONDS: u32 = 25;
const MOST_MB: u32 = 1024;

#[derive(clap::Args)]
pub struct Args {
    /// All of them, if none is named
    targets: Vec<String>,
    /// For each target
    #[arg(long, default_value_t = 30)]
    seconds: u32,
}

pub fn run(Args { mut targets, seconds }: Args) -> anyhow::Result<()> {
    command(env!("CARGO"))
        .args(["fuzz", "--version"])
        .read()
        .context("run `cargo install --locked cargo-fuzz`")?;
    if targets.is_empty() {
        let files = files_in("fuzz/src/bin", "rs");
        targets.extend(files.iter().filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned())));
    }
    // So that the libraries are the versions that the game ships with.
    fs::copy(checkout().join("Cargo.lock"), checkout().join("fuzz/Cargo.lock"))?;
    cargo_fuzz("build").run()?;

    let mut failed = Vec::new();
    for target in &targets {
        let limits = format!("-max_total_time={seconds} -timeout={MOST_SECONDS} -rss_limit_mb={MOST_MB}");
        let output = cargo_fuzz("run").args([target, "--"]).args(limits.split(' ')).output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        if output.status.success() {
            println!("{target}: {}", log.lines().rfind(|line| line.starts_with("Done")).unwrap_or_default());
        } else {
            log.lines().filter(|line| !line.starts_with('#')).for_each(|line| eprintln!("{line}"));
            failed.push(target);
        }
    }
    ensure!(failed.is_empty(), "there are findings in fuzz/artifacts for {failed:?}");
    Ok(())
}

/// The readers are safe Rust, and sanitizers would need a nightly compiler.
fn cargo_fuzz(verb: &str) -> Command {
    let mut cargo = command(env!("CARGO"));
    cargo.args(["fuzz", verb, "--sanitizer", "none", "--codegen-units", "16"]);
    cargo
}
