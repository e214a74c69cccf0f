//! Content as a map of paths to bytes, wherever it came from.

use std::borrow::Cow;
use std::collections::BTreeMap;

use xxhash_rust::xxh3::Xxh3;

use crate::{ContentError, built_in, did_you_mean};

/// Files by path, with `/` between folders.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Pack {
    pub fn built_in() -> Self {
        let mut pack = Self::default();
        built_in::add_to(&mut pack);
        pack
    }

    /// Adds a file, or replaces the one at that path.
    pub fn insert(&mut self, path: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.files.insert(path.into(), bytes.into());
    }

    pub fn text(&self, path: &str) -> Result<&str, ContentError> {
        let bytes = self.files.get(path).ok_or_else(|| {
            ContentError::new(path, format!("there is no such file{}", did_you_mean(path, self.paths())))
        })?;
        str::from_utf8(bytes).map_err(|_| ContentError::new(path, "the file is not UTF-8 text"))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The path and stem of each `folder/stem.extension`, in path order.
    pub fn list<'a>(
        &'a self,
        folder: &'a str,
        extension: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.files.keys().filter_map(move |path| {
            let name = path.strip_prefix(folder)?.strip_prefix('/')?;
            Some((path.as_str(), name.strip_suffix(extension)?.strip_suffix('.')?))
        })
    }

    /// Changes whenever a file that the rules read does: data and scripts, not models, sounds or texts.
    pub fn rules_hash(&self) -> u64 {
        let is_heard =
            |path: &str| ["sounds/", "music/", "instruments/"].iter().any(|of| path.starts_with(of));
        let mut hasher = Xxh3::new();
        for (path, bytes) in &self.files {
            if (path.ends_with(".toml") || path.ends_with(".rhai")) && !is_heard(path) {
                hasher.update(path.as_bytes());
                hasher.update(bytes);
            }
        }
        hasher.digest()
    }
}
