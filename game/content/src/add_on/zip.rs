//! A pack in a zip. No size that the archive states is believed, and nothing is written anywhere.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::AddOn;
use crate::ContentError;

impl AddOn {
    pub fn is_zip(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    pub fn from_zip(name: &str, bytes: &[u8]) -> Result<Self, ContentError> {
        let broken = |_| ContentError::new(name, "it is no zip file, or is cut short");
        let archive = ZipArchive::from_slice(bytes).map_err(broken)?;
        let entries =
            archive.entries().filter(|entry| !entry.as_ref().is_ok_and(ZipFileHeaderRecord::is_dir));
        let entries: Vec<_> = entries.take(Self::MAX_FILES + 1).collect::<Result<_, _>>().map_err(broken)?;
        // Windows has been known to zip with its own slashes.
        let path = |entry: &ZipFileHeaderRecord| {
            let path = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
            path.trim_start_matches("./").to_owned()
        };
        Self::gather(name, entries.iter().map(|entry| (path(entry), entry)), |entry| unpack(&archive, entry))
    }
}

fn unpack(archive: &ZipSliceArchive<&[u8]>, entry: &ZipFileHeaderRecord) -> Result<Vec<u8>, String> {
    let too_large = || format!("it is larger than {} MB", AddOn::MAX_FILE_BYTES >> 20);
    let damaged = || "it is damaged, or locked with a password".to_owned();
    let data = archive.get_entry(entry.wayfinder()).map_err(|_| damaged())?.data();
    let bytes = match entry.compression_method() {
        _ if data.len() > AddOn::MAX_FILE_BYTES => return Err(too_large()),
        CompressionMethod::STORE => data.to_vec(),
        CompressionMethod::DEFLATE => {
            decompress_to_vec_with_limit(data, AddOn::MAX_FILE_BYTES).map_err(|error| {
                if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() }
            })?
        }
        _ => return Err("it is packed in an unusual way: zip it with Deflate, and no password".into()),
    };
    if rawzip::crc32(&bytes) == entry.crc32() { Ok(bytes) } else { Err(damaged()) }
}
