//! The figures of `laststop bench`, beside their budgets.

use std::path::Path;

use anyhow::Context;

use crate::process::{Run, command};

/// The most that each may be; for `sim_speed`, the least.
const BUDGETS: [(&str, f32); 11] = [
    ("start_ms", 1000.0),
    ("replan_us", 50.0),
    ("room_ms", 4.0),
    ("objects_1000_ms", 5.0),
    ("frame_cpu_ms", 2.0),
    ("frame_worst_ms", 16.7),
    ("busiest_frame_ms", 2.0),
    ("draw_calls", 30.0),
    ("screen_ms", 2.0),
    ("editor_ms", 2.0),
    ("sim_speed", 2000.0),
];

pub struct Figure {
    name: String,
    value: f32,
    about: String,
    budget: Option<f32>,
}

pub fn measure(program: &Path) -> anyhow::Result<Vec<Figure>> {
    let figure = |line: &str| {
        let (name, rest) = line.split_once(' ')?;
        let (value, about) = rest.trim().split_once(' ')?;
        let budget = BUDGETS.iter().find(|budget| budget.0 == name).map(|budget| budget.1);
        Some(Figure { name: name.into(), value: value.parse().ok()?, about: about.trim().into(), budget })
    };
    let report = command(program).arg("bench").read()?;
    report.lines().map(|line| figure(line).with_context(|| format!("`bench` printed {line:?}"))).collect()
}

impl Figure {
    /// Of its budget, in percent.
    fn share(&self) -> Option<f32> {
        let share = self.value / self.budget?;
        Some(100.0 * if self.name == "sim_speed" { share.recip() } else { share })
    }
}

pub fn shares(figures: &[Figure]) -> Vec<(String, f32)> {
    figures.iter().filter_map(|figure| Some((figure.name.clone(), figure.share()?))).collect()
}

pub fn table(figures: &[Figure]) -> String {
    let row = |figure: &Figure| {
        let Figure { name, value, about, budget } = figure;
        let budget = budget.map(|budget| budget.to_string()).unwrap_or_default();
        let verdict = if figure.share() > Some(100.0) { " **missed**" } else { "" };
        let places = if *value < 10.0 && value.fract() > 0.0 { 2 } else { 0 };
        format!("| `{name}` | {about} | {value:.places$} | {budget}{verdict} |\n")
    };
    format!("| | | Found | Budget |\n|---|---|--:|--:|\n{}", figures.iter().map(row).collect::<String>())
}
