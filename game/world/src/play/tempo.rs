//! How fast world time runs: it eases to a halt when the thumb lifts, and back in when it lands.

use serde::{Deserialize, Serialize};

use crate::TICK;

const SECONDS_TO_HALT: f32 = 0.3;
const SECONDS_TO_RESUME: f32 = 0.3;
const SLOW_MOTION: f32 = 0.4;
/// A hit-stop is not quite a halt, which would read as a lifted thumb.
const HIT_STOP: f32 = 0.04;
/// Any closer together, and hit-stops would feel like a slow phone.
const SECONDS_BETWEEN_STOPS: f32 = 0.6;

/// Its times are real seconds.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Tempo {
    ease: f32,
    running_on: f32,
    slowed: f32,
    /// Left of a hit-stop; below 0, the time since it.
    stopped: f32,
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

    pub fn stop(&mut self, seconds: f32) {
        if self.stopped <= -SECONDS_BETWEEN_STOPS {
            self.stopped = seconds;
        }
    }

    /// World seconds to a real second, for this tick.
    pub fn advance(&mut self, wanted: bool) -> f32 {
        let running = wanted || self.running_on > 0.0;
        let step = if running { TICK / SECONDS_TO_RESUME } else { -TICK / SECONDS_TO_HALT };
        self.ease = (self.ease + step).clamp(0.0, 1.0);
        let tempo = match (self.stopped > TICK / 2.0, self.slowed > 0.0) {
            (true, _) => self.ease * HIT_STOP,
            (false, true) => self.ease * SLOW_MOTION,
            (false, false) => self.ease,
        };
        self.stopped = (self.stopped - TICK).max(-SECONDS_BETWEEN_STOPS);
        self.running_on = (self.running_on - TICK).max(0.0);
        self.slowed = (self.slowed - TICK).max(0.0);
        tempo
    }
}
