//! How the forecast and the dungeon moved over a ride, for the result's chart.

use serde::{Deserialize, Serialize};
use trip::Forecast;

const MAX_SAMPLES: usize = 192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    /// Of the trip.
    pub second: u32,
    pub forecast: Forecast,
    /// The present room included.
    pub rooms_behind: u32,
    pub rooms_ahead: u32,
    pub boss_on_stage: bool,
}

/// Samples that cover the whole ride in bounded space: the longer the ride, the further apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    samples: Vec<Sample>,
    /// How often every other sample has been dropped.
    thinnings: u32,
}

impl History {
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The last sample is always the newest, and is overwritten until it is a whole step on.
    pub fn record(&mut self, sample: Sample) {
        if let [.., settled, newest] = &mut self.samples[..]
            && newest.second.saturating_sub(settled.second) >> self.thinnings == 0
        {
            *newest = sample;
            return;
        }
        if self.samples.len() >= MAX_SAMPLES {
            self.samples = self.samples.iter().step_by(2).copied().collect();
            self.thinnings += 1;
        }
        self.samples.push(sample);
    }
}
