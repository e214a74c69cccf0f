//! Runs the APK's own library and classes on an emulated arm64 processor.
//!
//! There is no Android under them: see `platform-android/emulation/` for what stands in.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::debian::Packages;
use crate::dist::android::{APK, LIBRARY, debian_jar};
use crate::process::{Run, checkout, command, files_in, target_dir, work_dir};
use crate::wasm_check::{CASES, simulate};

const SOURCES: &str = "platform-android/emulation";
const RUNTIME: Packages = Packages {
    suite: "bookworm",
    architecture: "arm64",
    complete: &["openjdk-17-jre-headless"],
    bare: &["libasm-java"],
};
const SYSTEM_LIBRARIES: [&str; 6] = ["c", "m", "dl", "log", "android", "EGL"];
/// Each is a process of its own, and finds the saves of the one before. See `Lives.java`.
const LIVES: [&str; 2] = ["newest", "oldest"];

pub fn run() -> Result<()> {
    let phone = Phone::build()?;
    check_fetch(&phone.work.join("fetch"))?;
    for life in LIVES {
        phone.life().arg(life).run()?;
    }
    compare_replays(&phone)
}

fn check_fetch(classes: &Path) -> Result<()> {
    let sources =
        [&format!("{SOURCES}/fetch/Game.java"), "platform-android/java/laststop/dungeon/Fetch.java"];
    javac(classes.as_os_str(), classes).args(sources).run()?;
    command("java").arg("-cp").arg(classes).arg("laststop.dungeon.Game").run()
}

/// These are the runs that `wasm-check` replays as WebAssembly.
fn compare_replays(phone: &Phone) -> Result<()> {
    let mut replays = phone.life();
    replays.arg("replay");
    let mut hashes = Vec::new();
    for (number, case) in CASES.iter().enumerate() {
        let replay = phone.work.join(format!("{number}.replay"));
        hashes.push(simulate(case, &replay)?);
        replays.arg(replay);
    }
    let found = replays.read()?;
    for ((case, desktop), arm64) in CASES.iter().zip(&hashes).zip(found.lines()) {
        println!("desktop {desktop}, replayed on arm64 {arm64}, {case:?}");
    }
    ensure!(found.lines().eq(&hashes), "a run came out differently on arm64");
    Ok(())
}

struct Phone {
    work: PathBuf,
    runtime: PathBuf,
    class_path: OsString,
}

impl Phone {
    fn build() -> Result<Self> {
        let (work, runtime) = (work_dir("android-check")?, RUNTIME.root()?);
        link_libraries(&work.join("lib"))?;

        let (asm, android, stand_in) =
            (runtime.join("usr/share/java/asm-all.jar"), work.join("android"), work.join("classes"));
        let hollow = checkout().join(SOURCES).join("hollow/Hollow.java");
        javac(asm.as_os_str(), &work).arg(hollow).run()?;
        command("java")
            .arg("-cp")
            .arg(env::join_paths([&asm, &work])?)
            .arg("Hollow")
            .arg(debian_jar()?)
            .arg(&android)
            .run()?;

        let class_path = env::join_paths([&stand_in, &android, &target_dir().join("android/classes")])?;
        javac(&class_path, &stand_in).args(files_in(Path::new(SOURCES).join("phone"), "java")).run()?;
        Ok(Self { work, runtime, class_path })
    }

    fn life(&self) -> Command {
        let mut qemu = command("qemu-aarch64");
        qemu.args(["-cpu", "cortex-a72", "-L"]).arg(&self.runtime);
        qemu.arg("-E").arg(format!("LD_LIBRARY_PATH={}", self.work.join("lib").display()));
        qemu.arg(self.runtime.join("usr/lib/jvm/java-17-openjdk-arm64/bin/java"));
        qemu.args(["-Xint", "-Xcheck:jni", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"])
            .arg(&self.class_path);
        qemu.arg("phone.Lives").current_dir(&self.work);
        qemu
    }
}

/// The game's library out of the APK, and the shim under the name of each of Android's.
fn link_libraries(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let apk =
        File::open(checkout().join("dist").join(APK)).context("run `cargo xtask dist android` first")?;
    let name = Path::new(LIBRARY).file_name().unwrap_or_default();
    io::copy(&mut ZipArchive::new(apk)?.by_name(LIBRARY)?, &mut File::create(folder.join(name))?)?;

    let shim = folder.join("libshim.so");
    command("aarch64-linux-gnu-gcc")
        .args(["-O1", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-o"])
        .arg(&shim)
        .args(files_in(SOURCES, "c"))
        .args(["-Wl,--no-as-needed", "-lm"])
        .run()
        .context("Debian's gcc-aarch64-linux-gnu and libc6-dev-arm64-cross are needed")?;
    for name in SYSTEM_LIBRARIES {
        fs::hard_link(&shim, folder.join(format!("lib{name}.so")))?;
    }
    Ok(())
}

fn javac(class_path: &OsStr, out: &Path) -> Command {
    let mut javac = command("javac");
    javac.args(["--release", "17", "-Werror", "-Xlint:all,-path", "-cp"]).arg(class_path).arg("-d").arg(out);
    javac
}
