use serde::{Deserialize, Serialize};

use crate::Forecast;
use crate::outlook::whole_seconds;

/// Percentiles of the seconds left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub early: f64,
    pub likely: f64,
    pub late: f64,
}

impl Spread {
    pub fn around(likely: f64, early_factor: f64, late_factor: f64) -> Self {
        Self { early: likely * early_factor.min(1.0), likely, late: likely * late_factor.max(1.0) }
    }

    pub fn forecast(self) -> Forecast {
        let [early, likely, late] = [self.early, self.likely, self.late].map(whole_seconds);
        Forecast { early, likely, late }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { early: self.early * factor, likely: self.likely * factor, late: self.late * factor }
    }

    /// So many seconds on, with no news. The median goes no lower than `floor`.
    pub fn after(self, seconds: f64, floor: f64) -> Self {
        let likely = (self.likely - seconds).max(floor);
        let shrunk = self.scaled(likely / self.likely.max(1.0));
        Self {
            early: shrunk.early.min(likely),
            likely,
            late: shrunk.late.max(self.late - seconds).max(likely),
        }
    }

    /// Moves towards `other` by a share, in proportion rather than in seconds.
    pub fn blend(self, other: Self, share: f64) -> Self {
        let mix = |own: f64, other: f64| (own + 1.0).powf(1.0 - share) * (other + 1.0).powf(share) - 1.0;
        Self {
            early: mix(self.early, other.early),
            likely: mix(self.likely, other.likely),
            late: mix(self.late, other.late),
        }
    }
}
