//! Hashes the source of the rules, so that a snapshot is never read by rules other than its own.

use std::error::Error;
use std::fs;

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

fn main() -> Result<(), Box<dyn Error>> {
    let mut hasher = Xxh3::new();
    for folder in ["src", "../dungeon/src", "../content/src"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.update(&fs::read(entry.path())?);
            }
        }
    }
    println!("cargo::rustc-env=RULES_SOURCE_HASH={:016x}", hasher.digest());
    Ok(())
}
