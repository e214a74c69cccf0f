//! `cargo xtask dist`: one package for each platform, in `dist/`.

pub mod android;
mod desktop;
mod icon;
mod ios;
mod symbols;
mod web;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{Run, checkout, command};

#[derive(clap::Args)]
pub struct Args {
    target: Target,
    /// Skip link-time optimisation: quicker to build, but larger
    #[arg(long)]
    quick: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// dist/laststop.apk, signed
    Android,
    /// dist/laststop.ipa, unsigned
    Ios,
    /// dist/web/, a static site
    Web,
    /// dist/laststop-linux.tar.gz
    Desktop,
}

pub fn run(args: Args) -> Result<()> {
    let profile = if args.quick { "dist-quick" } else { "dist" };
    let out = checkout().join("dist");
    fs::create_dir_all(&out)?;
    match args.target {
        Target::Android => android::package(profile, &out),
        Target::Ios => ios::package(profile, &out),
        Target::Web => web::package(profile, &out),
        Target::Desktop => desktop::package(profile, &out),
    }
}

/// The source of a dependency, at the version that is linked.
fn crate_dir(name: &str) -> Result<PathBuf> {
    let metadata = command("cargo").args(["metadata", "--locked", "--format-version", "1"]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let package =
        metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == name);
    let folder = package.and_then(|package| Path::new(package["manifest_path"].as_str()?).parent());
    folder.map(Path::to_owned).with_context(|| format!("{name} is not a dependency"))
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = checkout().join(path);
    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
}
