//! Faults in content, told so that an author can find them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;

/// A fault in a content file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct ContentError {
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl ContentError {
    pub fn new(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into() }
    }

    pub fn on_line(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    /// On the line of `source` that holds this byte.
    pub fn at(self, source: &str, offset: usize) -> Self {
        self.on_line(Some(source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1))
    }

    /// On the first line of `source` that has these words, outside comments and other words.
    pub fn near(self, source: &str, words: &str) -> Self {
        let joins = |letter: char| letter.is_alphanumeric() || letter == '_';
        let has_them = |line: &str| {
            let mut places =
                line.match_indices(words).map(|(at, _)| (&line[..at], &line[at + words.len()..]));
            places.any(|(before, after)| {
                let runs_on = words.ends_with(joins) && after.starts_with(joins);
                !before.contains('#') && !before.ends_with(joins) && !runs_on
            })
        };
        self.on_line(source.lines().position(has_them).map(|index| index + 1))
    }
}

/// The end of a sentence about an unknown name, which is empty unless a known one is close to it.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_TYPO: usize = 64;
    let name: String = name.to_lowercase().chars().take(LONGEST_TYPO).collect();
    let distances = known.into_iter().map(|other| (strsim::osa_distance(&name, other), other));
    let nearest = distances.min().filter(|(distance, _)| *distance <= name.chars().count().div_ceil(3));
    nearest.map(|(_, other)| format!("; did you mean `{other}`?")).unwrap_or_default()
}

/// Reads a TOML file of content.
pub(crate) fn from_toml<T: DeserializeOwned>(path: &str, source: &str) -> Result<T, ContentError> {
    toml::from_str(source).map_err(|error| explain(&error, path, source))
}

fn explain(error: &toml::de::Error, path: &str, source: &str) -> ContentError {
    let (message, start) = (error.message(), error.span().map_or(0, |span| span.start));
    // Serde says "unknown field `a`, expected one of `b`, `c`".
    let mut names = message.split('`').skip(1).step_by(2);
    let Some(unknown) = names.next().filter(|_| message.starts_with("unknown")) else {
        return ContentError::new(path, message).at(source, start);
    };
    let cause = match did_you_mean(unknown, names) {
        hint if hint.is_empty() => message.into(),
        hint => format!("{}{hint}", message.split(", expected").next().unwrap_or(message)),
    };
    // For some tables the span is the whole of them.
    let within = source.get(start..).and_then(|rest| rest.find(unknown)).unwrap_or(0);
    ContentError::new(path, cause).at(source, start + within)
}

/// What a spec's check found: the cause, and words on the line at fault.
pub(crate) struct Fault {
    pub near: String,
    pub cause: String,
}

/// Fails with "`field` must `rule`" unless the rule holds.
pub(crate) fn require(holds: bool, field: &str, rule: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault { near: field.into(), cause: format!("`{field}` must {rule}") }) }
}

/// Fails unless the number is within its limits, which NaN never is.
pub(crate) fn require_within<T: PartialOrd + Display>(
    value: T,
    limits: RangeInclusive<T>,
    field: &str,
) -> Result<(), Fault> {
    if limits.contains(&value) {
        return Ok(());
    }
    let cause = format!("`{field}` must be from {} to {}", limits.start(), limits.end());
    Err(Fault { near: format!("{field} = {value}"), cause })
}
