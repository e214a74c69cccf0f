//! Somebody else's pack, which is let in only within limits, and laid over the built-in one.

mod layout;
mod text;
mod zip;

use std::collections::BTreeMap;

use self::layout::Layout;
use crate::{ContentError, Pack};

/// The text files of a folder or a zip, by their paths in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AddOn {
    /// What an error calls it.
    pub name: String,
    files: BTreeMap<String, String>,
}

impl AddOn {
    /// Of every kind, with those that are passed over.
    pub const MAX_FILES: usize = 2_000;
    pub const MAX_FILE_BYTES: usize = 1 << 20;
    /// Unpacked.
    pub const MAX_BYTES: usize = 8 << 20;

    /// Takes each file as its path and a handle, with which `read` gives up to [`Self::MAX_FILE_BYTES`] of it.
    pub fn gather<H>(
        name: &str,
        found: impl IntoIterator<Item = (String, H)>,
        read: impl Fn(H) -> Result<Vec<u8>, String>,
    ) -> Result<Self, ContentError> {
        let mut found: Vec<_> = found.into_iter().take(Self::MAX_FILES + 1).collect();
        if found.len() > Self::MAX_FILES {
            return Err(ContentError::new(name, format!("a pack has at most {} files", Self::MAX_FILES)));
        }
        found.retain(|(path, _)| !layout::is_litter(path));
        let layout = Layout::of(&Pack::built_in());
        let wrapper = layout.wrapper(found.iter().map(|(path, _)| path.as_str()));
        let (mut files, mut size) = (BTreeMap::new(), 0);
        for (whole_path, handle) in found {
            let (path, shown) =
                (whole_path.strip_prefix(&wrapper).unwrap_or(&whole_path), format!("{name}/{whole_path}"));
            let refuse = |cause| ContentError::new(&shown, cause);
            if !layout.admits(path).map_err(refuse)? {
                continue;
            }
            let bytes = read(handle).map_err(refuse)?;
            size += bytes.len();
            if size > Self::MAX_BYTES {
                return Err(ContentError::new(
                    name,
                    format!("a pack holds at most {} MB", Self::MAX_BYTES >> 20),
                ));
            }
            if files.insert(path.to_owned(), text::decode(&shown, &bytes)?).is_some() {
                return Err(refuse("the pack has this file twice".into()));
            }
        }
        if files.is_empty() {
            return Err(ContentError::new(name, "it has no content, such as monsters/NAME.toml"));
        }
        Ok(Self { name: name.into(), files })
    }

    /// The built-in pack with these over it, the later over the earlier.
    pub fn over_built_in(add_ons: &[Self]) -> Pack {
        let mut pack = Pack::built_in();
        for (number, add_on) in add_ons.iter().enumerate() {
            for (path, text) in &add_on.files {
                pack.insert(place(number, path), text.clone().into_bytes());
            }
        }
        pack
    }

    /// Names the file of an error as its author knows it.
    pub fn blame(add_ons: &[Self], error: ContentError) -> ContentError {
        let file = add_ons.iter().enumerate().rev().find_map(|(number, add_on)| {
            let path = add_on.files.keys().find(|path| place(number, path) == error.file)?;
            Some(format!("{}/{path}", add_on.name))
        });
        ContentError { file: file.unwrap_or(error.file), ..error }
    }
}

/// A file that is one item replaces the item of its name. One that holds many, of models or texts,
/// replaces nothing, and is read after the game's own.
fn place(number: usize, path: &str) -> String {
    match path.rsplit_once('/') {
        Some((folder, file)) if file.ends_with(".txt") || file.ends_with(".ftl") => {
            format!("{folder}/~{number}~{file}")
        }
        _ => path.into(),
    }
}
