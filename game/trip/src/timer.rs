use serde::{Deserialize, Serialize};

use crate::{Approach, Forecast, Outlook, TripTime, outlook::whole_seconds};

/// A timer lays the boss open this many seconds before its end.
const LEAD: u32 = 3;
/// Taking minutes off leaves at least this many seconds, for a warning and a short fight.
pub(crate) const SHORTEST_REST: f64 = 30.0;
/// "Changing" up to so many seconds after a leg ran out means that the leg ran late.
const LATEST_CHANGE: f64 = 300.0;

/// A countdown over one or more legs, which can be held and moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timer {
    /// When each leg but the last ends, in order.
    changes: Vec<TripTime>,
    end: TripTime,
    /// The countdown stands still until then. The times above already allow for it.
    held_until: TripTime,
}

impl Timer {
    pub fn new(start: TripTime, leg_seconds: impl IntoIterator<Item = f64>) -> Self {
        let mut end = start;
        let mut changes = Vec::new();
        for seconds in leg_seconds {
            end = end + seconds;
            changes.push(end);
        }
        changes.pop();
        Self { changes, end, held_until: start }
    }

    pub fn outlook(&self, now: TripTime) -> Outlook {
        let until = |time: TripTime| whole_seconds(time - now.max(self.held_until));
        let left = until(self.end);
        Outlook {
            forecast: Forecast::exactly(left),
            approach: Approach::counting_down(left, LEAD),
            lead: LEAD,
            change_in: self.changes.iter().map(|&change| until(change)).find(|&left| left > 0),
            ..Outlook::default()
        }
    }

    pub fn changes_ahead(&self, now: TripTime) -> usize {
        self.changes.iter().filter(|&&change| change > now.max(self.held_until)).count()
    }

    pub fn is_held(&self, now: TripTime) -> bool {
        now < self.held_until
    }

    /// Stops the countdown for so many seconds from now; zero lets it run again.
    pub fn hold(&mut self, seconds: f64, now: TripTime) {
        let resumes = now + seconds;
        self.shift(resumes - now.max(self.held_until), now);
        self.held_until = resumes;
    }

    /// Lengthens or shortens the current leg, and takes from later legs what this one cannot give.
    pub fn add(&mut self, seconds: f64, now: TripTime) {
        let from = now.max(self.held_until);
        self.end = self.end.max(from);
        let spare = (self.end - from - SHORTEST_REST).max(0.0);
        self.shift(seconds.max(-spare), now);
    }

    /// The change that is most nearly due happens now. Later legs keep their length.
    pub fn change(&mut self, now: TripTime) {
        self.hold(0.0, now);
        let recent = self.changes.iter().copied().filter(|&change| now - change < LATEST_CHANGE);
        if let Some(due) = recent.min_by_key(|change| change.millis().abs_diff(now.millis())) {
            self.changes.retain(|&change| change >= due);
            self.shift(now - due, due - 1.0);
        }
    }

    /// Moves the end, and every change after `from`.
    fn shift(&mut self, seconds: f64, from: TripTime) {
        for time in self.changes.iter_mut().filter(|change| **change > from).chain([&mut self.end]) {
            *time = *time + seconds;
        }
    }
}
