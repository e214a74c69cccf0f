//! The Android app as a signed APK, built without Gradle.

mod inspect;
mod library;
mod sdk;

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub use self::sdk::{Sdk, debian_jar};
use super::icon::{self, Crop};
use super::{crate_dir, read};
use crate::process::{Run, command, files_in, work_dir};
use crate::toolchain::tools_dir;

pub const APK: &str = "laststop.apk";
pub const LIBRARY: &str = "lib/arm64-v8a/liblaststop_android.so";
const OLDEST_API: u32 = 24;
const TARGET_API: u32 = 36;
/// The largest page of any Android. The library is mapped straight from the APK.
const PAGE: u64 = 16 << 10;

const KEYSTORE: &str = "LASTSTOP_KEYSTORE";
const PASSWORD: &str = "LASTSTOP_KEYSTORE_PASSWORD";
const TRIAL_PASSWORD: &str = "trial-key";

pub fn package(profile: &str, out: &Path) -> Result<()> {
    let (key, sdk, work) = (Key::find()?, Sdk::find()?, work_dir("android")?);
    let (unaligned, unsigned, signed) =
        (work.join("unaligned.apk"), work.join("unsigned.apk"), work.join(APK));
    let library = library::build(profile)?;
    let resources = link_resources(&sdk, &work)?;
    let dex = read(sdk.dex(&compile_java(&sdk, &work)?, &work)?)?;
    let files = [
        ("classes.dex", CompressionMethod::Deflated, dex),
        ("assets/OFL.txt", CompressionMethod::Deflated, read("game/canvas/OFL.txt")?),
        (LIBRARY, CompressionMethod::Stored, library),
    ];
    assemble(&resources, &files, &unaligned)?;
    // An older zipalign's `-p` knows only 4 KB pages, so every stored file is given a page of its own.
    sdk.tool("zipalign").arg(PAGE.to_string()).args([&unaligned, &unsigned]).run()?;
    key.sign(&sdk, &unsigned, &signed)?;

    let findings = inspect::apk(&sdk, &signed)?;
    fs::copy(&signed, out.join(APK))?;
    let signer = if key.is_trial { "this machine's trial key" } else { "the release key" };
    println!("{}: {findings}, signed with {signer}", out.join(APK).display());
    Ok(())
}

/// Makes an APK of the manifest and the resources, and writes their `R.java`.
fn link_resources(sdk: &Sdk, work: &Path) -> Result<PathBuf> {
    let (pictures, apk) = (work.join("res/mipmap-xxxhdpi"), work.join("resources.apk"));
    fs::create_dir_all(&pictures)?;
    fs::write(pictures.join("icon.png"), icon::png(192, Crop::Rounded)?)?;
    fs::write(pictures.join("picture.png"), icon::png(360, Crop::Full)?)?;
    let resources = [files_in("platform-android/res", "xml"), files_in(pictures, "png")].concat();
    sdk.tool("aapt2").args(["compile", "-o"]).arg(work).args(resources).run()?;

    sdk.tool("aapt2")
        .args(["link", "--manifest", "platform-android/AndroidManifest.xml", "-0", "arsc"])
        .args(["--min-sdk-version", &OLDEST_API.to_string(), "--target-sdk-version", &TARGET_API.to_string()])
        .args(["--version-name", env!("CARGO_PKG_VERSION"), "--version-code", &version_code()?.to_string()])
        .arg("-I")
        .arg(sdk.framework())
        .arg("--java")
        .arg(work.join("java"))
        .arg("-o")
        .arg(&apk)
        .args(files_in(work, "flat"))
        .run()?;
    Ok(apk)
}

/// Appending to aapt2's archive would leave its two sets of headers at odds, so all is written anew.
fn assemble(resources: &Path, files: &[(&str, CompressionMethod, Vec<u8>)], apk: &Path) -> Result<()> {
    let (mut resources, mut archive) =
        (ZipArchive::new(File::open(resources)?)?, ZipWriter::new(File::create(apk)?));
    let options = |method| SimpleFileOptions::default().compression_method(method);
    for index in 0..resources.len() {
        let mut file = resources.by_index(index)?;
        archive.start_file(file.name()?, options(file.compression()))?;
        io::copy(&mut file, &mut archive)?;
    }
    for (name, method, bytes) in files {
        archive.start_file(*name, options(*method))?;
        archive.write_all(bytes)?;
    }
    archive.finish()?;
    Ok(())
}

/// A phone takes an update only if this has not fallen.
fn version_code() -> Result<u32> {
    let parts =
        [env!("CARGO_PKG_VERSION_MAJOR"), env!("CARGO_PKG_VERSION_MINOR"), env!("CARGO_PKG_VERSION_PATCH")];
    parts.iter().try_fold(0, |code, part| Ok(code * 1000 + part.parse::<u32>()?))
}

fn compile_java(sdk: &Sdk, work: &Path) -> Result<PathBuf> {
    let classes = work.join("classes");
    // All that API 23 has for some jobs is deprecated in a newer android.jar.
    let lints = if sdk.is_real() { "-Xlint:all,-options,-deprecation" } else { "-Xlint:all,-options" };
    command("javac")
        .args(["-source", "8", "-target", "8", "-encoding", "UTF-8", "-Werror", lints, "-bootclasspath"])
        .arg(sdk.android_jar())
        .arg("-d")
        .arg(&classes)
        .args(files_in("platform-android/java", "java"))
        .args(files_in(work.join("java"), "java"))
        .arg(crate_dir("miniquad")?.join("java/QuadNative.java"))
        .run()?;
    Ok(classes)
}

struct Key {
    store: PathBuf,
    is_trial: bool,
}

impl Key {
    /// The release key if the environment names one. Otherwise one that is made once for this machine.
    fn find() -> Result<Self> {
        if let Some(store) = env::var_os(KEYSTORE).filter(|store| !store.is_empty()) {
            let store = std::path::absolute(store)?;
            ensure!(store.is_file(), "{KEYSTORE} names {}, which is not a file", store.display());
            ensure!(env::var_os(PASSWORD).is_some(), "{KEYSTORE} needs {PASSWORD}");
            return Ok(Self { store, is_trial: false });
        }
        let store = tools_dir()?.join("trial-key.p12");
        if !store.is_file() {
            fs::create_dir_all(tools_dir()?)?;
            command("keytool")
                .args(["-genkeypair", "-alias", "trial", "-dname", "CN=Trial", "-storepass", TRIAL_PASSWORD])
                .args(["-keyalg", "RSA", "-keysize", "2048", "-validity", "10000", "-keystore"])
                .arg(&store)
                .run()
                .context("a JDK is needed, such as Debian's default-jdk-headless")?;
        }
        Ok(Self { store, is_trial: true })
    }

    fn sign(&self, sdk: &Sdk, unsigned: &Path, signed: &Path) -> Result<()> {
        let mut signer = sdk.apksigner();
        if self.is_trial {
            signer.env(PASSWORD, TRIAL_PASSWORD);
        }
        signer.args(["sign", "--ks-pass", &format!("env:{PASSWORD}"), "--ks"]).arg(&self.store);
        signer.arg("--out").args([signed, unsigned]).run()
    }
}
