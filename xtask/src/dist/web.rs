//! The web app as a static site.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::icon::{self, Crop};
use super::{crate_dir, read};
use crate::process::{Run, checkout};
use crate::toolchain::Toolchain;

const TARGET: &str = "wasm32-unknown-unknown";
const MODULE: &str = "laststop.wasm";
const WORKER: &str = "sw.js";
/// For the site as it is published, gzipped: a first visit may well be over a weak signal.
const MOST_BYTES: usize = 2_000_000;

/// A frame or the launch waits for these. All else is built as small as can be.
const OPT_LEVELS: [(&str, &str); 4] =
    [("canvas", "2"), ("dungeon", "'s'"), ("sound", "'s'"), ("stage", "'s'")];

const ICONS: [(&str, u32, Crop); 3] = [
    ("icon-192.png", 192, Crop::Rounded),
    ("icon-512.png", 512, Crop::Full),
    ("icon-apple.png", 180, Crop::Full),
];

/// Contents by path.
type Site = BTreeMap<String, Vec<u8>>;

pub fn package(profile: &str, out: &Path) -> Result<()> {
    let site = assemble(build_module(profile)?)?;
    let folder = out.join("web");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let mut compressed = 0;
    for (name, bytes) in &site {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, bytes)?;
        compressed += gzipped_size(bytes)?;
    }
    println!("{}: {} files, {compressed} bytes gzipped", folder.display(), site.len());
    ensure!(profile != "dist" || compressed <= MOST_BYTES, "the site may have at most {MOST_BYTES} bytes");
    Ok(())
}

fn build_module(profile: &str) -> Result<Vec<u8>> {
    let toolchain = Toolchain::for_target(TARGET)?;
    let build = ["build", "--locked", "--package", "laststop-web", "--target", TARGET, "--profile", profile];
    let small = format!(r#"--config=profile.{profile}.opt-level="z""#);
    let fast = OPT_LEVELS
        .map(|(name, level)| format!("--config=profile.{profile}.package.laststop-{name}.opt-level={level}"));
    toolchain.cargo()?.args(build).arg(small).args(fast).run()?;
    read(toolchain.target_dir().join(TARGET).join(profile).join("laststop_web.wasm"))
}

fn assemble(module: Vec<u8>) -> Result<Site> {
    let mut site = sources()?;
    fill(&mut site, "index.html", "MODULE_BYTES", &module.len().to_string())?;
    site.insert(MODULE.into(), module);
    // The loader has to be of the very version that is linked into the module.
    site.insert("gl.js".into(), read(crate_dir("miniquad")?.join("js/gl.js"))?);
    site.insert("OFL.txt".into(), read("game/canvas/OFL.txt")?);
    for (name, size, crop) in ICONS {
        site.insert(name.into(), icon::small_png(size, crop)?);
    }
    let cached = site.iter().filter(|(name, _)| *name != WORKER);
    let digests: BTreeMap<_, _> = cached.map(|(name, bytes)| (name, digest(bytes))).collect();
    let digests = serde_json::to_string_pretty(&digests)?;
    fill(&mut site, WORKER, "BUILD_DIGEST", &digest(digests.as_bytes()))?;
    fill(&mut site, WORKER, "{/* FILE_DIGESTS */}", &digests)?;
    Ok(site)
}

fn sources() -> Result<Site> {
    let root = checkout().join("platform-web/site");
    let mut site = Site::new();
    for entry in WalkDir::new(&root) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
            site.insert(name, read(entry.path())?);
        }
    }
    Ok(site)
}

fn fill(site: &mut Site, name: &str, blank: &str, value: &str) -> Result<()> {
    let bytes = site.get_mut(name).with_context(|| format!("the site has no {name}"))?;
    let text = str::from_utf8(bytes)?;
    ensure!(text.contains(blank), "{name} has no {blank} to fill in");
    *bytes = text.replace(blank, value).into_bytes();
    Ok(())
}

/// In the form of Subresource Integrity.
fn digest(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
