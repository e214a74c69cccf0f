//! The fixes of a recording as they are found, and at last in order.

use jiff::SignedDuration;

use super::{MAX_FIXES, RecordingError};
use crate::Fix;
use crate::fix::undo_week_rollover;

#[derive(Default)]
pub(super) struct Fixes(Vec<Fix>);

impl Fixes {
    /// Receivers tell of each fix in several sentences, which become one here and not only at the end.
    pub fn push(&mut self, fix: Fix) -> Result<(), String> {
        let is_twin = self.0.last_mut().is_some_and(|last| absorb(last, &fix));
        if is_twin { Ok(()) } else { push_bounded(&mut self.0, fix) }
    }

    pub fn append(&mut self, more: Self) -> Result<(), String> {
        if self.0.is_empty() {
            *self = more;
            return Ok(());
        }
        more.0.into_iter().try_for_each(|fix| self.push(fix))
    }

    pub fn shift(&mut self, by: SignedDuration) {
        self.0.iter_mut().for_each(|fix| fix.time = fix.time.checked_add(by).unwrap_or(fix.time));
    }

    pub fn in_order(self) -> Result<Vec<Fix>, RecordingError> {
        let mut fixes = self.0;
        let latest = fixes.iter().map(|fix| fix.time).max().ok_or(RecordingError::NoFixes)?;
        for fix in &mut fixes {
            fix.time = undo_week_rollover(fix.time, latest);
        }
        // Sorting takes half as much memory again, even where there is nothing to sort.
        if !fixes.is_sorted_by_key(|fix| fix.time) {
            fixes.sort_by_key(|fix| fix.time);
        }
        fixes.dedup_by(|twin, first| absorb(first, twin));
        Ok(fixes)
    }
}

/// Fills a fix in from another of the same time. False if it is of another.
fn absorb(first: &mut Fix, twin: &Fix) -> bool {
    let same_time = twin.time == first.time;
    if same_time {
        first.accuracy = first.accuracy.or(twin.accuracy);
        first.speed = first.speed.or(twin.speed);
    }
    same_time
}

/// For any list that has an item to each fix.
pub(super) fn push_bounded<T>(list: &mut Vec<T>, item: T) -> Result<(), String> {
    if list.len() >= MAX_FIXES {
        return Err(format!("it holds more than {} million positions", MAX_FIXES / 1_000_000));
    }
    list.push(item);
    Ok(())
}
