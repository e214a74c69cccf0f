//! Which paths a pack may have. A file that would be silently left out is an error.

use std::collections::BTreeMap;

use crate::{Pack, did_you_mean};

const LONGEST_NAME: usize = 48;
/// A file of these kinds is content wherever it lies.
const CONTENT: [&str; 3] = ["toml", "rhai", "ftl"];

/// The built-in pack's folders, each with the ending of its files.
pub struct Layout(BTreeMap<String, String>);

impl Layout {
    pub fn of(pack: &Pack) -> Self {
        let paths = pack.paths().filter(|path| !is_litter(path)).map(split);
        Self(paths.map(|(folder, _, ending)| (folder.into(), ending.into())).collect())
    }

    /// The folder around everything that zipping a folder adds, with its slash, or nothing.
    pub fn wrapper<'a>(&self, mut paths: impl Iterator<Item = &'a str> + Clone) -> String {
        if paths.clone().any(|path| self.0.contains_key(split(path).0)) {
            return String::new();
        }
        let wrapper = paths.find_map(|path| {
            let (outer, inner) = path.split_once('/')?;
            (self.0.contains_key(split(inner).0) && outer != "..").then_some(outer)
        });
        wrapper.map(|outer| format!("{outer}/")).unwrap_or_default()
    }

    /// `false` for a file that is plainly no content, such as a README or a picture.
    pub fn admits(&self, path: &str) -> Result<bool, String> {
        let (folder, stem, ending) = split(path);
        let is_plain =
            |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || "_-.".contains(letter);
        if path.starts_with('/') || path.split('/').any(|part| part == "..") {
            return Err("the path leads out of the pack".into());
        }
        match self.0.get(folder) {
            Some(_) if ending == "md" => Ok(false),
            Some(wanted) if wanted != ending => Err(format!("a file in {folder}/ must end in .{wanted}")),
            Some(_) if stem.len() > LONGEST_NAME || !stem.chars().all(is_plain) => {
                Err(format!("a file's name has up to {LONGEST_NAME} of a-z, 0-9, `_`, `-` and `.`"))
            }
            Some(_) => Ok(true),
            None => {
                let hint = did_you_mean(folder, self.0.keys().map(String::as_str));
                if !hint.is_empty() {
                    Err(format!("the game reads no folder `{folder}`{hint}"))
                } else if CONTENT.contains(&ending) {
                    let fitting =
                        self.0.iter().filter(|pair| pair.1 == ending).map(|pair| format!("{}/", pair.0));
                    Err(format!("it belongs in one of {}", fitting.collect::<Vec<_>>().join(", ")))
                } else {
                    Ok(false)
                }
            }
        }
    }
}

/// What editors and file managers leave behind.
pub fn is_litter(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && part != ".." || part == "__MACOSX";
    path.split('/').any(is_hidden)
        || ["~", ".bak", "Thumbs.db", "desktop.ini"].iter().any(|end| path.ends_with(end))
}

/// Folder, stem and ending.
fn split(path: &str) -> (&str, &str, &str) {
    let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
    let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
    (folder, stem, ending)
}
