use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Sighting;

/// Speed is measured over at least so many seconds, so that a receiver's wander is not taken for it.
const SHORTEST_STEP: f64 = 4.0;
/// Vague fixes need longer steps: this is the error in speed that is put up with, in metres a second.
const SPEED_ERROR: f64 = 4.0;
/// The seconds over which the past fades from the two averages.
const RECENT: f64 = 60.0;
const SUSTAINED: f64 = 400.0;
/// A step at less than this share of the last one's speed is slowing down.
const SLOWING: f64 = 0.8;
/// How many steps the usual interval is averaged over.
const STEPS_IN_INTERVAL: f64 = 5.0;
/// No fix counts as vaguer than this, in metres, or speed would never be measured.
const VAGUEST: f64 = 200.0;

/// How the traveller has been moving, in constant space.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Motion {
    step_start: Option<Sighting>,
    /// Metres a second east and north over the last step, and the speed in the step before.
    pub velocity: Option<Vec2>,
    previous_speed: f64,
    /// The usual seconds from one step to the next.
    pub interval: f64,
    pub recent: Average,
    pub sustained: Average,
}

impl Motion {
    pub fn speed(&self) -> Option<f64> {
        self.velocity.map(|velocity| velocity.length().into())
    }

    pub fn is_slowing(&self) -> bool {
        self.speed().is_some_and(|speed| speed < SLOWING * self.previous_speed)
    }

    /// Measures on from here, as the way to this fix is unknown.
    pub(super) fn restart(&mut self, at: Sighting) {
        self.step_start = Some(at);
        self.velocity = None;
    }

    pub(super) fn add(&mut self, next: Sighting) {
        let start = *self.step_start.get_or_insert(next);
        let seconds = next.time - start.time;
        if seconds < SHORTEST_STEP.max(start.accuracy.max(next.accuracy).min(VAGUEST) / SPEED_ERROR) {
            return;
        }
        let velocity = next.point.offset_from(start.point) / seconds as f32;
        self.previous_speed = self.speed().unwrap_or_default();
        self.velocity = Some(velocity);
        self.step_start = Some(next);
        self.interval += (seconds.min(RECENT) - self.interval) / STEPS_IN_INTERVAL;
        self.recent.add(velocity, seconds, RECENT);
        self.sustained.add(velocity, seconds, SUSTAINED);
    }
}

/// Sums over time, in which the past fades.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Average {
    seconds: f64,
    metres: f64,
    speed_by_metres: f64,
    displacement: Vec2,
}

impl Average {
    /// Until there is a past, the averages lean on a guess that counts for so many seconds.
    const GUESS_SECONDS: f64 = 10.0;

    fn add(&mut self, velocity: Vec2, seconds: f64, span: f64) {
        let kept = (-seconds / span).exp();
        let (weight, speed) = (span * (1.0 - kept), f64::from(velocity.length()));
        self.seconds = kept * self.seconds + weight;
        self.metres = kept * self.metres + weight * speed;
        self.speed_by_metres = kept * self.speed_by_metres + weight * speed * speed;
        self.displacement = kept as f32 * self.displacement + weight as f32 * velocity;
    }

    /// How much of the past there is to go by, in seconds.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The speed along the way, halts included.
    pub fn pace(&self, guess: f64) -> f64 {
        self.per_second(self.metres, guess)
    }

    /// The speed as the crow flies, which detours lower.
    pub fn headway(&self, guess: f64) -> f64 {
        self.per_second(self.displacement.length().into(), guess)
    }

    /// The speed at which most of the ground was covered. Halts leave it alone, so it tells the
    /// kind of vehicle.
    pub fn cruise(&self, guess: f64) -> f64 {
        (self.speed_by_metres + guess * Self::GUESS_SECONDS) / (self.metres + Self::GUESS_SECONDS)
    }

    fn per_second(&self, metres: f64, guess: f64) -> f64 {
        let lean = Self::GUESS_SECONDS / (1.0 + self.seconds / Self::GUESS_SECONDS).sqrt();
        (metres + guess * lean) / (self.seconds + lean)
    }
}
