//! Faults in content, told so that an author can find them.

use std::fmt::Display;
use std::ops::RangeInclusive;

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

/// What a spec's check found: the cause, and a word on the line at fault.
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
    require(false, field, &format!("be from {} to {}", limits.start(), limits.end()))
}
