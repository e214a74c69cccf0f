//! How fast world time runs: it eases to a halt when the thumb lifts, and back in when it lands.

use serde::{Deserialize, Serialize};

use crate::TICK;

const SECONDS_TO_HALT: f32 = 0.3;
const SECONDS_TO_RESUME: f32 = 0.3;
const SLOW_MOTION: f32 = 0.4;

/// Its times are real seconds.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Tempo {
    ease: f32,
    running_on: f32,
    slowed: f32,
}

impl Tempo {
    /// Runs at full speed for a while, whatever the thumb does.
    pub fn run_on(&mut self, seconds: f32) {
        self.running_on = self.running_on.max(seconds);
        self.ease = 1.0;
    }

    pub fn slow_down(&mut self, seconds: f32) {
        self.slowed = self.slowed.max(seconds);
    }

    /// World seconds to a real second, for this tick.
    pub fn advance(&mut self, wanted: bool) -> f32 {
        let running = wanted || self.running_on > 0.0;
        let step = if running { TICK / SECONDS_TO_RESUME } else { -TICK / SECONDS_TO_HALT };
        self.ease = (self.ease + step).clamp(0.0, 1.0);
        let tempo = if self.slowed > 0.0 { self.ease * SLOW_MOTION } else { self.ease };
        self.running_on = (self.running_on - TICK).max(0.0);
        self.slowed = (self.slowed - TICK).max(0.0);
        tempo
    }
}
