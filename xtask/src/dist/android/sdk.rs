//! Android's build tools: the SDK's if there is one, and otherwise Debian's builds of them.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::OLDEST_API;
use crate::debian::Packages;
use crate::process::{Run, command, files_in};

const TOOLS: Packages = Packages {
    suite: "bookworm",
    architecture: "amd64",
    complete: &["aapt", "zipalign"],
    bare: &["android-framework-res", "apksigner", "libapksig-java"],
};
/// The last suite with an android.jar and a dex compiler.
const JARS: Packages = Packages {
    suite: "bullseye",
    architecture: "amd64",
    complete: &[],
    bare: &["dalvik-exchange", "libandroid-23-java"],
};
const ANDROID_JAR: &str = "usr/share/java/com.android.android-23.jar";

pub enum Sdk {
    Real { build_tools: PathBuf, platform: PathBuf },
    Debian { tools: PathBuf, jars: PathBuf },
}

impl Sdk {
    pub fn find() -> Result<Self> {
        let Some(home) = home() else {
            let advice = "without Debian's apt, set ANDROID_HOME to an Android SDK";
            return Ok(Self::Debian {
                tools: TOOLS.root().context(advice)?,
                jars: JARS.root().context(advice)?,
            });
        };
        let part =
            |name| newest(&home.join(name)).with_context(|| format!("{} has no {name}", home.display()));
        Ok(Self::Real { build_tools: part("build-tools")?, platform: part("platforms")? })
    }

    pub fn is_real(&self) -> bool {
        matches!(self, Self::Real { .. })
    }

    pub fn android_jar(&self) -> PathBuf {
        match self {
            Self::Real { platform, .. } => platform.join("android.jar"),
            Self::Debian { jars, .. } => jars.join(ANDROID_JAR),
        }
    }

    /// Android's own resources, which the manifest's attributes are among.
    pub fn framework(&self) -> PathBuf {
        match self {
            Self::Real { .. } => self.android_jar(),
            Self::Debian { tools, .. } => tools.join("usr/share/android-framework-res/framework-res.apk"),
        }
    }

    /// `aapt2` or `zipalign`.
    pub fn tool(&self, name: &str) -> Command {
        match self {
            Self::Real { build_tools, .. } => command(build_tools.join(name)),
            // Through its own loader, it runs whatever libraries this machine has.
            Self::Debian { tools, .. } => {
                let mut loader = command(tools.join("lib/x86_64-linux-gnu/ld-linux-x86-64.so.2"));
                let libraries = [
                    "lib/x86_64-linux-gnu",
                    "usr/lib/x86_64-linux-gnu",
                    "usr/lib/x86_64-linux-gnu/android",
                    "usr/lib",
                    "usr/lib/p7zip",
                ];
                loader.arg("--library-path").arg(search_path(tools, &libraries));
                loader.arg(tools.join("usr/lib/android-sdk/build-tools/debian").join(name));
                loader
            }
        }
    }

    pub fn apksigner(&self) -> Command {
        let jars = match self {
            Self::Real { build_tools, .. } => search_path(build_tools, &["lib/apksigner.jar"]),
            Self::Debian { tools, .. } => {
                search_path(tools, &["usr/share/java/apksigner.jar", "usr/share/java/apksig.jar"])
            }
        };
        java(&jars, "com.android.apksigner.ApkSignerTool")
    }

    /// Writes `classes.dex` in a folder.
    pub fn dex(&self, classes: &Path, folder: &Path) -> Result<PathBuf> {
        let dex = folder.join("classes.dex");
        match self {
            Self::Real { build_tools, .. } => {
                java(&search_path(build_tools, &["lib/d8.jar"]), "com.android.tools.r8.D8")
                    .args(["--release", "--min-api", &OLDEST_API.to_string(), "--lib"])
                    .arg(self.android_jar())
                    .arg("--output")
                    .arg(folder)
                    .args(files_in(classes, "class"))
                    .run()?
            }
            Self::Debian { jars, .. } => java(
                &search_path(jars, &["usr/share/java/com.android.dx.jar"]),
                "com.android.dx.command.Main",
            )
            .args([
                "--dex",
                &format!("--min-sdk-version={OLDEST_API}"),
                &format!("--output={}", dex.display()),
            ])
            .arg(classes)
            .run()?,
        }
        Ok(dex)
    }
}

/// API 23's android.jar, whether or not there is an SDK.
pub fn debian_jar() -> Result<PathBuf> {
    Ok(JARS.root()?.join(ANDROID_JAR))
}

/// The NDK's linker for the oldest Android, if there is an NDK.
pub fn ndk_linker() -> Result<Option<PathBuf>> {
    let Some(ndk) = folder_in("ANDROID_NDK_HOME").or_else(|| newest(&home()?.join("ndk"))) else {
        return Ok(None);
    };
    let host = newest(&ndk.join("toolchains/llvm/prebuilt"))
        .with_context(|| format!("{} is not an NDK", ndk.display()))?;
    let suffix = if cfg!(windows) { ".cmd" } else { "" };
    Ok(Some(host.join(format!("bin/aarch64-linux-android{OLDEST_API}-clang{suffix}"))))
}

fn home() -> Option<PathBuf> {
    folder_in("ANDROID_HOME")
}

fn folder_in(variable: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(variable)?).ok()
}

/// The entry of a folder with the highest numbers in its name.
fn newest(folder: &Path) -> Option<PathBuf> {
    fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).max_by_key(|path| version(path))
}

fn version(path: &Path) -> Vec<u32> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split(['.', '-']).filter_map(|part| part.parse().ok()).collect()
}

fn search_path(root: &Path, entries: &[&str]) -> OsString {
    env::join_paths(entries.iter().map(|entry| root.join(entry))).unwrap_or_default()
}

fn java(class_path: &OsStr, class: &str) -> Command {
    let mut java = command("java");
    java.arg("-cp").arg(class_path).arg(class);
    java
}
