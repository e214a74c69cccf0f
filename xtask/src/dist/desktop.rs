//! The desktop game as an archive: one program, with a launcher and its icon.

use std::env::consts::{EXE_SUFFIX, OS};
use std::fs::File;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::icon::{self, Crop};
use super::read;
use crate::process::{Run, command, target_dir};

const PROGRAM: u32 = 0o755;
const DOCUMENT: u32 = 0o644;

pub fn package(profile: &str, out: &Path) -> Result<()> {
    command("cargo").args(["build", "--locked", "--package", "laststop", "--profile", profile]).run()?;
    let program = format!("laststop{EXE_SUFFIX}");
    let files = [
        (program.as_str(), PROGRAM, read(target_dir().join(profile).join(&program))?),
        ("laststop.desktop", DOCUMENT, read("platform-desktop/laststop.desktop")?),
        ("laststop.png", DOCUMENT, icon::png(256, Crop::Rounded)?),
        ("README.md", DOCUMENT, read("README.md")?),
        ("LICENSE", DOCUMENT, read("LICENSE")?),
        ("OFL.txt", DOCUMENT, read("game/canvas/OFL.txt")?),
    ];

    let path = out.join(format!("laststop-{OS}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    for (name, mode, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_mode(mode);
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, Path::new("laststop").join(name), &bytes[..])?;
    }
    let size = archive.into_inner()?.finish()?.metadata()?.len();
    println!("{}: {size} bytes", path.display());
    Ok(())
}
