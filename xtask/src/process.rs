//! Running other programs from the top of the checkout.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, ensure};
use walkdir::{DirEntry, WalkDir};

pub fn checkout() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

pub fn target_dir() -> PathBuf {
    checkout().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(checkout());
    command
}

pub trait Run {
    /// Its standard output, if it succeeds. Its standard error is shown as it comes.
    fn read(&mut self) -> anyhow::Result<String>;

    /// As [`Run::read`], with all of its output shown.
    fn run(&mut self) -> anyhow::Result<()>;
}

impl Run for Command {
    fn read(&mut self) -> anyhow::Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start {}", self.get_program().display()))?;
        ensure!(output.status.success(), "{self:?} ended with {}", output.status);
        Ok(String::from_utf8(output.stdout)?)
    }

    fn run(&mut self) -> anyhow::Result<()> {
        self.stdout(Stdio::inherit()).read().map(drop)
    }
}

/// An empty folder for a task's intermediate files.
pub fn work_dir(name: &str) -> anyhow::Result<PathBuf> {
    let folder = target_dir().join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Every file with this extension under a folder of the checkout, or any other, in order.
pub fn files_in(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(checkout().join(folder)).sort_by_file_name().into_iter().flatten();
    entries.map(DirEntry::into_path).filter(|path| path.extension() == Some(extension.as_ref())).collect()
}
