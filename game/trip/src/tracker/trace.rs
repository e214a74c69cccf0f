use serde::{Deserialize, Serialize};

use super::Sighting;

/// Seconds between the points that are noted.
const SPACING: f64 = 4.0;
/// A trace is thinned to this many points whenever it reaches twice as many.
const KEPT: usize = 160;

/// The way so far, in bounded space however long the trip.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trace(Vec<Sighting>);

impl Trace {
    pub fn points(&self) -> &[Sighting] {
        &self.0
    }

    pub(super) fn add(&mut self, next: Sighting) {
        if self.0.last().is_none_or(|last| next.time - last.time >= SPACING) {
            self.0.push(next);
        }
        if self.0.len() >= 2 * KEPT {
            thin(&mut self.0);
        }
    }
}

/// Drops the points that their neighbours foretell best, in place and in time, so that corners
/// and halts both survive.
pub(crate) fn thin(points: &mut Vec<Sighting>) {
    let mut worth: Vec<f32> = points.windows(3).map(worth_of_middle).collect();
    while points.len() > KEPT {
        let least = (0..worth.len()).min_by(|&a, &b| worth[a].total_cmp(&worth[b])).unwrap_or_default();
        points.remove(least + 1);
        worth.remove(least);
        for neighbour in least.saturating_sub(1)..worth.len().min(least + 1) {
            worth[neighbour] = worth_of_middle(&points[neighbour..]);
        }
    }
}

/// The seconds of travel by which the middle of three points departs from the line between the others.
fn worth_of_middle(points: &[Sighting]) -> f32 {
    let (before, middle, after) = (points[0], points[1], points[2]);
    let (chord, seconds) =
        (after.point.offset_from(before.point), (after.time - before.time).max(1.0) as f32);
    let foretold = chord * (middle.time - before.time) as f32 / seconds;
    foretold.distance(middle.point.offset_from(before.point)) / (chord.length() / seconds + 2.0).sqrt()
}
