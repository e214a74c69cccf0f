use serde::{Deserialize, Serialize};

use crate::Outlook;

/// The warning comes when the next stop may be this many seconds away.
const NOTICE: u32 = 45;
/// Once the stop has receded this far, the last warning is stale and another will be given.
const STALE: u32 = 120;

/// Counts the get-off warnings: one before each change and one before the end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alerts {
    given: u8,
    /// The seconds to the stop at the last look, while a warning for that stop stands.
    standing: Option<u32>,
    for_change: bool,
}

impl Alerts {
    pub fn update(&mut self, outlook: &Outlook) -> u8 {
        let next_stop = outlook.change_in.unwrap_or(outlook.forecast.early);
        let changed = self.for_change && self.standing.is_some_and(|last| last <= 1 && next_stop > last);
        if next_stop > STALE || changed {
            self.standing = None;
        }
        if self.standing.is_none() && next_stop <= NOTICE {
            self.given = self.given.saturating_add(1);
            self.for_change = outlook.change_in.is_some();
            self.standing = Some(next_stop);
        }
        self.standing = self.standing.and(Some(next_stop));
        self.given
    }
}
