//! Lists the libraries that are linked into the game on any platform, by licence.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::process::{Run, checkout, command};

const LIST: &str = "game/app/libraries.tsv";
const SHELLS: [(&str, &str); 4] = [
    ("laststop", "x86_64-unknown-linux-gnu"),
    ("laststop-android", "aarch64-linux-android"),
    ("laststop-ios", "aarch64-apple-ios"),
    ("laststop-web", "wasm32-unknown-unknown"),
];
/// The letters that a row of the list has room for.
const ROW: usize = 40;

pub fn run() -> anyhow::Result<()> {
    let mut by_licence: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (package, target) in SHELLS {
        let tree = command("cargo")
            .args(["tree", "--locked", "--package", package, "--target", target])
            .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{l}\t{p}\t"])
            .read()?;
        for (licence, package) in tree.lines().filter_map(|line| line.split_once('\t')) {
            let choices: BTreeSet<_> =
                licence.split(" OR ").flat_map(|part| part.split('/')).map(str::trim).collect();
            // Where there is a choice, the game takes its own licence.
            let licence = if choices.contains("MIT") && !licence.contains(" AND ") { "MIT" } else { licence };
            let name = package.split(' ').next().filter(|name| !name.starts_with("laststop"));
            by_licence.entry(licence.into()).or_default().extend(name.map(String::from));
        }
    }
    let rows = by_licence
        .iter()
        .flat_map(|(licence, names)| rows(names).into_iter().map(move |row| format!("{licence}\t{row}\n")));
    Ok(fs::write(checkout().join(LIST), rows.collect::<String>())?)
}

fn rows(names: &BTreeSet<String>) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for name in names {
        match rows.last_mut().filter(|row| row.len() + 2 + name.len() <= ROW) {
            Some(row) => *row += &format!(", {name}"),
            None => rows.push(name.clone()),
        }
    }
    rows
}
