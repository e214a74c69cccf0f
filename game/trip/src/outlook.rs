use serde::{Deserialize, Serialize};

/// The 10th, 50th and 90th percentile of the time until the stop, in whole seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    pub early: u32,
    pub likely: u32,
    pub late: u32,
}

impl Forecast {
    /// A forecast with no doubt in it, as a timer gives.
    pub const fn exactly(seconds: u32) -> Self {
        Self { early: seconds, likely: seconds, late: seconds }
    }
}

/// How near the stop is. It only moves forward, unless the player says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Approach {
    #[default]
    Riding,
    /// The moment to lay the boss open.
    Arriving,
    Arrived,
}

impl Approach {
    pub(crate) fn counting_down(seconds_left: u32, lead: u32) -> Self {
        match seconds_left {
            0 => Self::Arrived,
            left if left <= lead => Self::Arriving,
            _ => Self::Riding,
        }
    }
}

/// All that the game knows of the trip at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    pub forecast: Forecast,
    pub approach: Approach,
    /// How many seconds before the stop [`Approach::Arriving`] is expected.
    pub lead: u32,
    /// Seconds to the end of this leg, if another follows.
    pub change_in: Option<u32>,
    /// How many get-off warnings have been due so far: warn whenever it rises.
    pub alerts: u8,
    /// There is no usable signal, and the clock carries the forecast.
    pub guessing: bool,
}

impl Outlook {
    /// The soonest that the player may have to get off, for a change or for good.
    pub fn next_stop(&self) -> u32 {
        self.change_in.unwrap_or(self.forecast.early)
    }
}

/// Rounds a time left up, so that it reads zero only once it is over.
pub(crate) fn whole_seconds(seconds: f64) -> u32 {
    seconds.ceil() as u32
}
