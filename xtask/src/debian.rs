//! Debian's packages of any suite or architecture, unpacked among the tools.
//!
//! apt checks their signatures, but keeps its state apart: nothing is installed, and root is not needed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::process::{Run, command, files_in};
use crate::toolchain::tools_dir;

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

#[derive(Debug)]
pub struct Packages {
    pub suite: &'static str,
    pub architecture: &'static str,
    /// These come with all that they depend on.
    pub complete: &'static [&'static str],
    /// These come alone.
    pub bare: &'static [&'static str],
}

impl Packages {
    /// The root of their files, which are fetched on first use.
    pub fn root(&self) -> Result<PathBuf> {
        let digest = format!("{:.8x}", Sha256::digest(format!("{self:?}")));
        let root = tools_dir()?.join(format!("{}-{}-{digest}", self.suite, self.architecture));
        if !root.is_dir() {
            eprintln!(
                "Fetching {} from Debian {}",
                [self.complete, self.bare].concat().join(", "),
                self.suite
            );
            let state = root.with_extension(std::process::id().to_string());
            let unpacked = self.unpack(&state).and_then(|files| Ok(fs::rename(files, &root)?));
            fs::remove_dir_all(&state).ok();
            unpacked.with_context(|| format!("cannot fetch packages of Debian {}", self.suite))?;
        }
        Ok(root)
    }

    fn unpack(&self, state: &Path) -> Result<PathBuf> {
        let (archives, files) = (state.join("archives"), state.join("files"));
        fs::create_dir_all(archives.join("partial"))?;
        fs::create_dir_all(state.join("lists/partial"))?;
        fs::write(state.join("status"), "")?;
        fs::write(
            state.join("sources.list"),
            format!("deb [signed-by={KEYRING}] {} {} main\n", mirror()?, self.suite),
        )?;

        self.apt(state).args(["update", "--error-on=any"]).run()?;
        self.apt(state)
            .args(["install", "--download-only", "--no-install-recommends"])
            .args(self.complete)
            .run()?;
        self.apt(state).arg("download").args(self.bare).current_dir(&archives).run()?;
        for package in files_in(&archives, "deb") {
            command("dpkg-deb").arg("--extract").args([&package, &files]).run()?;
        }
        Ok(files)
    }

    fn apt(&self, state: &Path) -> Command {
        let state = state.display();
        let options = [
            format!("Dir::Etc::SourceList={state}/sources.list"),
            "Dir::Etc::SourceParts=-".into(),
            format!("Dir::State={state}"),
            format!("Dir::State::Status={state}/status"),
            format!("Dir::Cache={state}"),
            format!("APT::Architecture={}", self.architecture),
            format!("APT::Architectures={}", self.architecture),
            "APT::Sandbox::User=root".into(),
            "Acquire::Retries=3".into(),
        ];
        let mut apt = command("apt-get");
        apt.arg("-qq").args(options.iter().flat_map(|option| ["-o", option]));
        apt
    }
}

/// The one that this machine uses, unless another is named.
fn mirror() -> Result<String> {
    if let Ok(mirror) = env::var("LASTSTOP_DEBIAN_MIRROR") {
        return Ok(mirror);
    }
    let sources = ["indextargets", "--no-release-info", "--format", "$(REPO_URI)"];
    let mirrors = command("apt-get").args(sources).read()?;
    let mirror = mirrors.lines().find(|mirror| mirror.ends_with("/debian/"));
    mirror.map(String::from).context("apt knows no mirror of Debian: name one in LASTSTOP_DEBIAN_MIRROR")
}
