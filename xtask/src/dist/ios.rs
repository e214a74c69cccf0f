//! The iPhone app as an unsigned .ipa: against Xcode's SDK on a Mac, and against stubs elsewhere.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use object::read::macho::MachOFile64;
use object::{Architecture, Endianness, Object};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::icon::{self, Crop};
use super::{read, symbols};
use crate::process::{Run, command, work_dir};
use crate::toolchain::Toolchain;

const TARGET: &str = "aarch64-apple-ios";
const OLDEST_IOS: &str = "15.0";
const PROGRAM: u32 = 0o755;
const DOCUMENT: u32 = 0o644;

pub fn package(profile: &str, out: &Path) -> Result<()> {
    let files = [
        ("laststop", PROGRAM, program(profile)?),
        ("Info.plist", DOCUMENT, info()?.into_bytes()),
        ("Icon60x60@2x.png", DOCUMENT, icon::png(120, Crop::Full)?),
        ("Icon60x60@3x.png", DOCUMENT, icon::png(180, Crop::Full)?),
        ("de.lproj/InfoPlist.strings", DOCUMENT, read("platform-ios/de.lproj/InfoPlist.strings")?),
        ("es.lproj/InfoPlist.strings", DOCUMENT, read("platform-ios/es.lproj/InfoPlist.strings")?),
        ("OFL.txt", DOCUMENT, read("game/canvas/OFL.txt")?),
    ];
    let path = out.join("laststop.ipa");
    let mut archive = ZipWriter::new(File::create(&path)?);
    for (name, mode, bytes) in files {
        let options = SimpleFileOptions::default().unix_permissions(mode);
        archive.start_file(format!("Payload/LastStop.app/{name}"), options)?;
        archive.write_all(&bytes)?;
    }
    println!("{}: {} bytes, unsigned", path.display(), archive.finish()?.metadata()?.len());
    Ok(())
}

fn program(profile: &str) -> Result<Vec<u8>> {
    let toolchain = Toolchain::for_target(TARGET)?;
    let mut cargo = toolchain.cargo()?;
    cargo.args(["rustc", "--locked", "--package", "laststop-ios", "--target", TARGET, "--profile", profile]);
    cargo.env("IPHONEOS_DEPLOYMENT_TARGET", OLDEST_IOS);
    if !has_xcode() {
        cargo.env("SDKROOT", stub_sdk()?).args(["--", "-Clinker=rust-lld", "-Clinker-flavor=ld64.lld"]);
        // Signing adds a load command, for which there has to be room.
        cargo.args(["-Clink-arg=-headerpad", "-Clink-arg=1000", "-Clink-arg=--error-limit=0"]);
    }
    cargo.run()?;
    let program = read(toolchain.target_dir().join(TARGET).join(profile).join("laststop-ios"))?;
    let architecture = MachOFile64::<Endianness>::parse(&program[..])?.architecture();
    ensure!(architecture == Architecture::Aarch64, "the program is for {architecture:?}");
    Ok(program)
}

fn has_xcode() -> bool {
    command("xcrun")
        .args(["--sdk", "iphoneos", "--show-sdk-path"])
        .output()
        .is_ok_and(|found| found.status.success())
}

/// A folder laid out like an SDK, which tells the linker only which library owns each name.
fn stub_sdk() -> Result<PathBuf> {
    let sdk = work_dir("iPhoneOS.sdk")?;
    for library in symbols::libraries("platform-ios/symbols.txt")? {
        let (name, real_name) = library.name.split_once('=').unwrap_or((&library.name, &library.name));
        let (stub, on_phone) = if name.starts_with("lib") {
            (format!("usr/lib/{name}.tbd"), format!("/usr/lib/{real_name}.dylib"))
        } else {
            let path = format!("System/Library/Frameworks/{name}.framework/{name}");
            (format!("{path}.tbd"), format!("/{path}"))
        };
        let (stub, symbols) = (sdk.join(stub), library.symbols.join(", "));
        fs::create_dir_all(stub.parent().unwrap_or(&sdk))?;
        let text = format!(
            "--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-ios ]\ninstall-name: '{on_phone}'\n\
             exports:\n  - targets: [ arm64-ios ]\n    symbols: [ {symbols} ]\n...\n"
        );
        fs::write(stub, text)?;
    }
    Ok(sdk)
}

fn info() -> Result<String> {
    let version = env!("CARGO_PKG_VERSION");
    let added = [
        ("CFBundleShortVersionString", version),
        ("CFBundleVersion", version),
        ("MinimumOSVersion", OLDEST_IOS),
    ]
    .map(|(key, value)| format!("    <key>{key}</key><string>{value}</string>\n"));
    let info = String::from_utf8(read("platform-ios/Info.plist")?)?;
    Ok(info.replacen("<dict>\n", &format!("<dict>\n{}", added.concat()), 1))
}
