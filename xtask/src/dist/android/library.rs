//! The game as an arm64 library, linked by the NDK if there is one.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::{PAGE, sdk};
use crate::dist::{read, symbols};
use crate::process::{Run, work_dir};
use crate::toolchain::Toolchain;

const TARGET: &str = "aarch64-linux-android";
const FILE: &str = "liblaststop_android.so";
pub const SYMBOLS: &str = "platform-android/symbols.txt";

pub fn build(profile: &str) -> Result<Vec<u8>> {
    let toolchain = Toolchain::for_target(TARGET)?;
    let mut cargo = toolchain.cargo()?;
    cargo.args([
        "rustc",
        "--locked",
        "--package",
        "laststop-android",
        "--target",
        TARGET,
        "--profile",
        profile,
        "--",
    ]);
    cargo.args(["max", "common"].map(|size| format!("-Clink-args=-z {size}-page-size={PAGE}")));
    if let Some(linker) = sdk::ndk_linker()? {
        cargo.arg(format!("-Clinker={}", linker.display()));
        cargo.arg(format!("-Clink-arg=-Wl,--no-undefined,-soname={FILE}"));
    } else {
        cargo.args(["-Clinker=rust-lld", "-Clinker-flavor=ld.lld", "-Clink-arg=--no-as-needed"]);
        cargo.arg(format!("-Clink-arg=-soname={FILE}"));
        let libraries = symbols::libraries(SYMBOLS)?;
        cargo.args(libraries.iter().map(|library| format!("-Clink-arg=-l:{}", library.name)));
        cargo.arg("-L").arg(stubs(&toolchain, &libraries)?);
    }
    cargo.run()?;
    read(toolchain.target_dir().join(TARGET).join(profile).join(FILE))
}

/// Empty libraries, which only get their names into the game's: Android finds each symbol as it loads.
fn stubs(toolchain: &Toolchain, libraries: &[symbols::Library]) -> Result<PathBuf> {
    let folder = work_dir("android-stubs")?;
    let rustc = || {
        let mut rustc = toolchain.rustc();
        rustc.args(["--target", TARGET, "--edition=2024", "-Dwarnings", "-Cpanic=abort", "-O"]);
        rustc
    };
    let (source, empty) = (folder.join("empty.rs"), folder.join("empty.so"));
    fs::write(&source, "#![no_std] #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }")?;
    rustc()
        .args(["--crate-type=cdylib", "-Clinker=rust-lld", "-Clinker-flavor=ld.lld", "-o"])
        .args([&empty, &source])
        .run()?;
    for library in libraries {
        fs::copy(&empty, folder.join(&library.name))?;
    }
    rustc()
        .args(["platform-android/unwind.rs", "--crate-type=lib", "--emit=obj", "-o"])
        .arg(folder.join("libunwind.a"))
        .run()?;
    Ok(folder)
}
