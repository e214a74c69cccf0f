//! A Rust that can build for another target.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;

use crate::process::{Run, command, target_dir};

/// The newest Rust for which conda-forge has the standard libraries of the web and both phones.
const CONDA_RUST: &str = "1.93.1";

pub enum Toolchain {
    /// The one that runs this task.
    Own,
    /// conda-forge's, in this folder.
    Conda(PathBuf),
}

impl Toolchain {
    /// The user's own Rust if it has the target. Otherwise conda-forge's, fetched on first use.
    pub fn for_target(target: &str) -> anyhow::Result<Self> {
        let has_target = |root: &Path| root.join("lib/rustlib").join(target).is_dir();
        if has_target(Path::new(command("rustc").args(["--print", "sysroot"]).read()?.trim())) {
            return Ok(Self::Own);
        }
        let root = tools_dir()?.join(format!("rust-{CONDA_RUST}"));
        if !has_target(&root) {
            command("micromamba")
                .arg(if root.join("conda-meta").is_dir() { "install" } else { "create" })
                .args(["--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                .arg(&root)
                .args([format!("rust={CONDA_RUST}"), format!("rust-std-{target}={CONDA_RUST}")])
                .run()
                .with_context(|| format!("run `rustup target add {target}`, or install micromamba"))?;
        }
        Ok(Self::Conda(root))
    }

    pub fn cargo(&self) -> anyhow::Result<Command> {
        let Self::Conda(root) = self else { return Ok(command("cargo")) };
        let (bin, path) = (root.join("bin"), env::var_os("PATH").unwrap_or_default());
        let mut cargo = command(bin.join("cargo"));
        cargo
            .env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?)
            .env("CARGO_TARGET_DIR", self.target_dir())
            // `cargo run` points it at the other compiler's libraries.
            .env_remove("LD_LIBRARY_PATH");
        Ok(cargo)
    }

    pub fn rustc(&self) -> Command {
        let Self::Conda(root) = self else { return command("rustc") };
        let mut rustc = command(root.join("bin/rustc"));
        rustc.env_remove("LD_LIBRARY_PATH");
        rustc
    }

    /// Two compilers in one folder would keep rebuilding each other's build scripts.
    pub fn target_dir(&self) -> PathBuf {
        match self {
            Self::Own => target_dir(),
            Self::Conda(_) => target_dir().join(format!("rust-{CONDA_RUST}")),
        }
    }
}

/// The host's own run of Clippy does not see code that is for another target only.
pub fn clippy(target: &str, packages: &[String]) -> anyhow::Result<()> {
    let mut cargo = Toolchain::for_target(target)?.cargo()?;
    cargo.args(["clippy", "--locked", "--no-deps", "--target", target]);
    cargo
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .args(["--", "-D", "warnings"])
        .run()
}

/// Where fetched tools are kept: outside the checkout, so that they outlast `cargo clean`.
pub fn tools_dir() -> anyhow::Result<PathBuf> {
    let chosen = env::var_os("LASTSTOP_TOOLS").map(PathBuf::from);
    chosen
        .or_else(|| Some(dirs::cache_dir()?.join("laststop")))
        .context("set LASTSTOP_TOOLS to a folder for tools")
}
