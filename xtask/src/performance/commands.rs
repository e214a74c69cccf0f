//! Each command's time and peak memory, on a usual input and on one far beyond that.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Result, ensure};
use wait4::Wait4;

use super::inputs;
use crate::process::{command, work_dir};

const CASES: [(&str, &str); 17] = [
    ("`simulate`, 12 minutes", "simulate --minutes 12"),
    ("… 12 hours", "simulate --minutes 720"),
    ("… a recording of 35 minutes", "simulate --gps commute.csv"),
    ("… a recording of 12 hours", "simulate --gps long.csv"),
    ("… 35 minutes, after 2,000 rides to that stop", "simulate --gps commute.csv --data-dir regular"),
    ("`eta`, 35 minutes", "eta commute.csv --json"),
    ("… 12 hours", "eta long.csv --json"),
    ("`fixes`, 35 minutes of CSV", "fixes commute.csv"),
    ("… 100 MB of GPX", "fixes huge.gpx"),
    ("`replay`, 12 minutes", "replay run.replay"),
    ("`generate`, 20 rooms", "generate --rooms 20 --out plan"),
    ("… 200 rooms", "generate --rooms 200 --out plan"),
    ("`check`", "check"),
    ("… with a pack of 300 monsters", "check pack"),
    ("`simulate`, 12 minutes with that pack", "simulate --minutes 12 --pack pack"),
    ("`place`", "place 9C3XGV4C+XV"),
    ("`quests`", "quests"),
];

pub fn table(program: &Path) -> Result<String> {
    let folder = work_dir("performance")?;
    inputs::write(&folder)?;
    let run = |line: &str| {
        let mut child =
            command(program).current_dir(&folder).args(line.split(' ')).stdout(Stdio::null()).spawn()?;
        let usage = child.wait4()?;
        ensure!(usage.status.success(), "`laststop {line}` failed");
        Ok(usage.rusage)
    };
    run("simulate --minutes 12 --record run.replay")?;
    inputs::ride_daily(&folder.join("regular"))?;
    let mut table = String::from("| | CPU time | Peak memory |\n|---|--:|--:|\n");
    for (name, line) in CASES {
        let usage = run(line)?;
        let (seconds, megabytes) = ((usage.utime + usage.stime).as_secs_f32(), usage.maxrss / 1_000_000);
        table += &format!("| {name} | {seconds:.2} s | {megabytes} MB |\n");
    }
    Ok(table)
}
