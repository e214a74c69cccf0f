//! Checks a finished APK for what would stop a phone from installing or loading it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::read::elf::{ElfFile64, ProgramHeader};
use object::{Architecture, Endianness, Object, ObjectSymbol, elf};
use zip::{CompressionMethod, ZipArchive};

use super::library::SYMBOLS;
use super::{LIBRARY, OLDEST_API, PAGE, Sdk, TARGET_API, sdk};
use crate::dist::symbols;
use crate::process::Run;

const MAX_BYTES: u64 = 8_000_000;

/// Says what was found, if all is well.
pub fn apk(sdk: &Sdk, path: &Path) -> Result<String> {
    let size = fs::metadata(path)?.len();
    ensure!(size <= MAX_BYTES, "the APK has {size} bytes, and may have {MAX_BYTES}");
    sdk.apksigner().args(["verify", "-Werr"]).arg(path).run()?;
    sdk.tool("zipalign").args(["-c", "4"]).arg(path).run()?;
    let badging = sdk.tool("aapt2").args(["dump", "badging"]).arg(path).read()?;
    for fact in [
        // It is `sdkVersion` or `minSdkVersion`, by the age of aapt2.
        &format!("dkVersion:'{OLDEST_API}'"),
        &format!("targetSdkVersion:'{TARGET_API}'"),
        "launchable-activity",
        "application-icon",
    ] {
        ensure!(badging.contains(fact), "the manifest lacks {fact}:\n{badging}");
    }

    let mut archive = ZipArchive::new(File::open(path)?)?;
    mappable(&mut archive, "resources.arsc", 4)?;
    let library = mappable(&mut archive, LIBRARY, PAGE)?;
    let library = ElfFile64::parse(&library[..])?;
    check_pages(&library)?;
    let imports = check_imports(&library)?;
    Ok(format!("{size} bytes, aligned to 16 KB, {imports} imports that API {OLDEST_API} has"))
}

/// A file that Android maps straight from the APK.
fn mappable(archive: &mut ZipArchive<File>, name: &str, alignment: u64) -> Result<Vec<u8>> {
    let mut file = archive.by_name(name)?;
    ensure!(file.compression() == CompressionMethod::Stored, "{name} is compressed");
    let start = file.data_start().with_context(|| format!("{name} has no data"))?;
    ensure!(start.is_multiple_of(alignment), "{name} starts at {start}, which is no multiple of {alignment}");
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn check_pages(library: &ElfFile64<Endianness>) -> Result<()> {
    ensure!(library.architecture() == Architecture::Aarch64, "the library is not for arm64");
    let order = library.endian();
    for segment in library.elf_program_headers() {
        let boundary = match segment.p_type(order) {
            elf::PT_LOAD => segment.p_align(order),
            elf::PT_GNU_RELRO => segment.p_vaddr(order) + segment.p_memsz(order),
            _ => continue,
        };
        ensure!(boundary.is_multiple_of(PAGE), "the library does not fit 16 KB pages: {segment:?}");
    }
    Ok(())
}

/// A weak import may be missing: Rust looks before it calls one.
fn check_imports(library: &ElfFile64<Endianness>) -> Result<usize> {
    let known: Vec<_> =
        symbols::libraries(SYMBOLS)?.into_iter().flat_map(|library| library.symbols).collect();
    let imports = library.dynamic_symbols().filter(|symbol| symbol.is_undefined() && !symbol.is_weak());
    let imports = imports.map(|symbol| symbol.name()).collect::<Result<Vec<_>, _>>()?;
    // The NDK has the true lists, and has held the library to them as it linked.
    if sdk::ndk_linker()?.is_some() {
        return Ok(imports.len());
    }
    let unknown: Vec<_> = imports.iter().filter(|&name| !known.iter().any(|known| known == name)).collect();
    ensure!(
        unknown.is_empty(),
        "the library imports {unknown:?}: if API {OLDEST_API} has them, add them to {SYMBOLS}"
    );
    Ok(imports.len())
}
