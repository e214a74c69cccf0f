use serde::{Deserialize, Serialize};

use crate::{Approach, Outlook, TripTime};

/// The warning comes when the next stop may be this many seconds away.
const NOTICE: u32 = 45;
/// If the stop has not come so many seconds after a warning, that warning is stale.
const STALE: f64 = 100.0;
/// The most warnings for one stop, unless the player moves it.
const PER_STOP: u8 = 3;

/// Counts the get-off warnings, before each change and before the end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alerts {
    given: u8,
    /// The next stop, told by how many changes lie ahead.
    stop: usize,
    given_for_stop: u8,
    last: Option<TripTime>,
}

impl Alerts {
    pub fn update(&mut self, outlook: &Outlook, changes_ahead: usize, now: TripTime) -> u8 {
        if changes_ahead < self.stop {
            (self.given_for_stop, self.last) = (0, None);
        }
        self.stop = changes_ahead;
        let next_stop = outlook.change_in.unwrap_or(outlook.forecast.early.midpoint(outlook.forecast.likely));
        let is_due = match self.last {
            None => next_stop <= NOTICE || outlook.approach > Approach::Riding,
            Some(last) => next_stop <= NOTICE && now - last > STALE && outlook.approach != Approach::Arrived,
        };
        if is_due && self.given_for_stop < PER_STOP {
            self.given = self.given.saturating_add(1);
            self.given_for_stop += 1;
            self.last = Some(now);
        }
        self.given
    }

    /// Whether a change that was just warned of is now behind.
    pub fn has_passed_change(&self, changes_ahead: usize, now: TripTime) -> bool {
        changes_ahead < self.stop && self.last.is_some_and(|last| now - last < STALE)
    }

    /// The player has moved the stop to so many seconds from now.
    pub fn stop_moved(&mut self, seconds: u32) {
        if seconds > NOTICE {
            (self.given_for_stop, self.last) = (0, None);
        }
    }
}
