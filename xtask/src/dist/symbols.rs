//! The lists of what a phone's own libraries may be asked for.

use anyhow::{Context, Result};

use super::read;

pub struct Library {
    pub name: String,
    pub symbols: Vec<String>,
}

/// A word that ends in a colon names a library, and the words after it are its symbols.
pub fn libraries(list: &str) -> Result<Vec<Library>> {
    let text = String::from_utf8(read(list)?)?;
    let mut libraries = Vec::new();
    for word in text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        match word.strip_suffix(':') {
            Some(name) => libraries.push(Library { name: name.into(), symbols: Vec::new() }),
            None => {
                let library =
                    libraries.last_mut().with_context(|| format!("{list}: {word} is in no library"))?;
                library.symbols.push(word.into());
            }
        }
    }
    Ok(libraries)
}
