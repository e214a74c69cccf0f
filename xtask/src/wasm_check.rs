//! Plays runs on the desktop, then again as WebAssembly, and compares the states they end in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Serialize;
use serde_json::{Value, json};

use crate::process::{Run, command, target_dir};
use crate::toolchain::Toolchain;

const TARGET: &str = "wasm32-unknown-unknown";

/// Between them, these meet every bot, both kinds of trip, and a ride long enough for a full build.
pub const CASES: [Case; 5] = [
    Case { bot: "novice", seed: 1, minutes: Some("3") },
    Case { bot: "casual", seed: 2, minutes: Some("4+6") },
    Case { bot: "expert", seed: 3, minutes: Some("25") },
    Case { bot: "idle", seed: 4, minutes: Some("2") },
    Case { bot: "casual", seed: 5, minutes: None },
];

#[derive(Debug, Serialize)]
pub struct Case {
    bot: &'static str,
    seed: u64,
    /// `None` is the demo commute.
    minutes: Option<&'static str>,
}

pub fn run() -> anyhow::Result<()> {
    let module = build_module()?;
    let folder = target_dir().join("wasm-check");
    fs::create_dir_all(&folder)?;
    let (replay, job_file) = (folder.join("run.replay"), folder.join("job.json"));
    let mut differences = 0;
    for case in CASES {
        let desktop = simulate(&case, &replay)?;
        let jobs = [
            ("replayed", json!({ "replay": fs::read_to_string(&replay)? })),
            ("played", json!({ "bot": case })),
        ];
        for (how, job) in jobs {
            fs::write(&job_file, job.to_string())?;
            let wasm = command("node").arg("tests/wasm/run.mjs").args([&module, &job_file]).read()?;
            let verdict = if wasm.trim() == desktop { "same" } else { "DIFFERENT" };
            println!("{verdict}: desktop {desktop}, {how} as wasm {}, {case:?}", wasm.trim());
            differences += usize::from(wasm.trim() != desktop);
        }
    }
    ensure!(differences == 0, "{differences} runs came out differently as WebAssembly");
    Ok(())
}

fn build_module() -> anyhow::Result<PathBuf> {
    let toolchain = Toolchain::for_target(TARGET)?;
    toolchain
        .cargo()?
        .args(["build", "--locked", "--release", "--package", "wasm-probe", "--target", TARGET])
        .run()?;
    Ok(toolchain.target_dir().join(TARGET).join("release/wasm_probe.wasm"))
}

/// Plays the case with the real command, and gives the hash of its last state.
pub fn simulate(case: &Case, replay: &Path) -> anyhow::Result<String> {
    let events = command("cargo")
        .args([
            "run",
            "--quiet",
            "--",
            "simulate",
            "--json",
            "--bot",
            case.bot,
            "--seed",
            &case.seed.to_string(),
        ])
        .args(case.minutes.map_or(["--gps", "demo"], |minutes| ["--minutes", minutes]))
        .arg("--record")
        .arg(replay)
        .read()?;
    let end: Value = serde_json::from_str(events.lines().last().context("the run printed nothing")?)?;
    Ok(end["state_hash"].as_str().context("the run has no end")?.into())
}
