use std::collections::VecDeque;

use jiff::Timestamp;

use crate::{Fix, TripTime};

/// Hands out recorded fixes at their own pace, the first at [`TripTime::ZERO`].
#[derive(Clone, Debug)]
pub struct Replay {
    start: Timestamp,
    ahead: VecDeque<Fix>,
}

impl Replay {
    /// The fixes are in order of time.
    pub fn new(fixes: Vec<Fix>) -> Self {
        Self { start: fixes.first().map_or(Timestamp::UNIX_EPOCH, |fix| fix.time), ahead: fixes.into() }
    }

    /// When the recording was made.
    pub fn start(&self) -> Timestamp {
        self.start
    }

    /// When the last fix is due, if it is still ahead.
    pub fn end(&self) -> Option<TripTime> {
        self.ahead.back().map(|fix| self.due(fix))
    }

    /// The next fix that is due by `now`.
    pub fn poll(&mut self, now: TripTime) -> Option<Fix> {
        if self.due(self.ahead.front()?) <= now { self.ahead.pop_front() } else { None }
    }

    fn due(&self, fix: &Fix) -> TripTime {
        TripTime::from_millis(fix.time.as_millisecond() - self.start.as_millisecond())
    }
}
