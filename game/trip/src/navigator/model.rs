//! The forecast for a way that has not been ridden before: the time that the distance takes at
//! cruising speed, corrected by a regression that is fitted to real rides.

use serde::{Deserialize, Serialize};

use super::STOP_RADIUS;
use crate::Point;
use crate::spread::Spread;
use crate::tracker::{Motion, Sighting};

/// The regression has seen nothing beyond these, so farther and faster trips only scale.
const FARTHEST: f64 = 30_000.0;
const FASTEST: f64 = 30.0;
/// Metres that are added to any distance, for slowing down.
const LAST_METRES: f64 = 20.0;
/// With so many seconds of cruising left, the weights for near and for far count equally.
const NEAR_SECONDS: f64 = 60.0;
/// With so many seconds of past, half of the doubt about the kind of vehicle is gone.
const SETTLED_SECONDS: f64 = 60.0;

const SIGNS: usize = 9;

/// The fitted constants. `cargo xtask arrival` prints them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// Weights of [`Clues::signs`], giving the logarithm of the median over [`Clues::cruise_seconds`].
    pub likely: [f64; 2 * SIGNS],
    /// Weights of [`Clues::doubts`], giving the logarithm of each percentile over the median.
    pub early: [f64; 3],
    pub late: [f64; 3],
}

/// What the model goes by, at one fix.
#[derive(Clone, Debug, PartialEq)]
pub struct Clues {
    pub cruise_seconds: f64,
    /// Each sign twice: as far as the stop is near, and as far as it is not.
    pub signs: [f64; 2 * SIGNS],
    /// How near the stop is, how far, and how little of the ride has been seen; each from 0 to 1.
    pub doubts: [f64; 3],
}

impl Clues {
    pub(super) fn new(here: Sighting, stop: Point, motion: &Motion) -> Self {
        let metres = (here.point.metres_to(stop).hypot(here.accuracy) - STOP_RADIUS).max(0.0) + LAST_METRES;
        let guess = usual_speed(metres);
        let cruise = motion.sustained.cruise(guess).max(0.5);
        let against_cruise = |speed: f64| (speed / cruise + 0.1).ln();
        let velocity = motion.velocity.unwrap_or_default();
        let closing = f64::from(velocity.dot(stop.offset_from(here.point).normalize_or_zero()));
        let speed = f64::from(velocity.length());
        let signs: [f64; SIGNS] = [
            1.0,
            (metres.min(FARTHEST) / 1000.0).ln(),
            (cruise.min(FASTEST) / 10.0).ln(),
            against_cruise(motion.sustained.headway(guess)),
            against_cruise(motion.recent.cruise(guess)),
            against_cruise(motion.recent.pace(guess)),
            against_cruise(motion.recent.headway(guess)),
            against_cruise(speed),
            (closing - speed) / (speed + 1.0),
        ];
        let cruise_seconds = metres / cruise;
        let near = NEAR_SECONDS / (NEAR_SECONDS + cruise_seconds);
        let unseen = SETTLED_SECONDS / (SETTLED_SECONDS + motion.sustained.seconds());
        Self {
            cruise_seconds,
            signs: std::array::from_fn(|i| signs[i % SIGNS] * if i < SIGNS { near } else { 1.0 - near }),
            doubts: [near, 1.0 - near, unseen],
        }
    }
}

/// People walk a few streets, take a bus across town and a train between towns.
fn usual_speed(metres: f64) -> f64 {
    (metres.sqrt() / 8.0).clamp(1.5, 200.0)
}

impl Model {
    pub(super) fn spread(&self, clues: &Clues) -> Spread {
        let factor = |weights: &[f64], values: &[f64]| {
            weights.iter().zip(values).map(|(w, v)| w * v).sum::<f64>().exp()
        };
        let likely = clues.cruise_seconds * factor(&self.likely, &clues.signs);
        Spread::around(likely, factor(&self.early, &clues.doubts), factor(&self.late, &clues.doubts))
    }
}
