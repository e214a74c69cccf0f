use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{TripTime, fix::undo_week_rollover};

/// After fixes have been dated in the past for so many seconds, the receiver's clock was set back.
const SET_BACK_AFTER: f64 = 10.0;

/// Works out when each fix was measured, in trip time, without trusting either clock's date: the
/// fix that took the least time to be delivered is taken to have been fresh.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ReceiverClock {
    last: Option<Reading>,
    /// When fixes began to be dated before the last one, and the latest such date.
    behind: Option<(TripTime, Timestamp)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Reading {
    stamp: Timestamp,
    measured: TripTime,
}

impl ReceiverClock {
    /// `None` for a fix that is no newer than one already seen.
    pub fn measured(&mut self, stamp: Timestamp, now: TripTime) -> Option<TripTime> {
        let last = self.last.unwrap_or(Reading { stamp, measured: now });
        let stamp = undo_week_rollover(stamp, last.stamp);
        let step = last.stamp.duration_until(stamp).as_secs_f64();
        let measured = if step > 0.0 {
            now.min(last.measured + step)
        } else if self.last.is_none() || self.was_set_back(stamp, now) {
            now
        } else {
            return None;
        };
        *self = Self { last: Some(Reading { stamp, measured }), behind: None };
        Some(measured)
    }

    /// A clock that was set back runs on, unlike the date of a cached fix that is sent again.
    fn was_set_back(&mut self, stamp: Timestamp, now: TripTime) -> bool {
        let (since, previous) = self.behind.unwrap_or((now, stamp));
        self.behind = Some((since, stamp));
        stamp > previous && now - since >= SET_BACK_AFTER
    }
}
