//! The wrapping of every stored file: JSON with a version and a checksum.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use xxhash_rust::xxh3::xxh3_64;

/// Raised with any change to a stored form. Even a new field is one: an older game would drop it.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: u32,
    checksum: String,
    #[serde(borrow)]
    data: &'a RawValue,
}

/// All that a later version is sure to have.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unopened {
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is damaged, or another kind of file: {0}")]
    Damaged(String),
}

impl From<serde_json::Error> for Unopened {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub fn seal(value: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let data = to_raw_value(value)?;
    serde_json::to_vec(&Envelope { version: VERSION, checksum: checksum(&data), data: &data })
}

pub fn open<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unopened> {
    if serde_json::from_slice::<Versioned>(bytes)?.version > VERSION.into() {
        return Err(Unopened::Newer);
    }
    let envelope: Envelope = serde_json::from_slice(bytes)?;
    if envelope.checksum != checksum(envelope.data) {
        return Err(Unopened::Damaged("the checksum does not match".into()));
    }
    Ok(serde_json::from_str(envelope.data.get())?)
}

fn checksum(data: &RawValue) -> String {
    format!("{:016x}", xxh3_64(data.get().as_bytes()))
}

/// Bytes that are stored as Base64, since a browser keeps only text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blob(pub Vec<u8>);

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}
