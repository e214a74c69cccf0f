//! What the remembered rides say together.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::guide::Guide;
use crate::TripTime;
use crate::memory::Recollection;
use crate::spread::Spread;
use crate::tracker::Sighting;

/// Far from the stop, the formula counts for as much as this many remembered rides.
const FORMULA_WEIGHT: f64 = 0.05;
/// At the stop it has the votes of this many, as one odd ending should not mislead. They fade over
/// so many seconds.
const FORMULA_VOTES: f64 = 1.5;
const FORMULA_FADES: f64 = 60.0;
/// Seconds that are added before times are compared in proportion, so that zero is not special.
const CUSHION: f64 = 10.0;
/// The usual spread of a route counts for as much as this many rides' own.
const USUAL_RIDES: f64 = 2.0;
/// The 90th percentile of a normal distribution, in mean deviations.
const DEVIATIONS: f64 = 1.6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Guides(Vec<Guide>);

impl Guides {
    pub fn new(known: &Recollection) -> Self {
        Self(known.routes.iter().map(|(route, likeness)| Guide::new(route, known.stop, *likeness)).collect())
    }

    pub fn follow(&mut self, here: Sighting, at: Vec2, velocity: Vec2) {
        self.0.iter_mut().for_each(|guide| guide.follow(here, at, velocity));
    }

    pub fn board(&mut self, now: TripTime) {
        self.0.iter_mut().for_each(|guide| guide.board(now));
    }

    pub fn change(&mut self, now: TripTime) {
        self.0.iter_mut().for_each(|guide| guide.change(now));
    }

    /// The time left, and the share that it deserves in the forecast.
    pub fn verdict(&self, by_formula: Option<f64>) -> Option<(Spread, f64)> {
        let total = Some(self.0.iter().map(Guide::weight).sum::<f64>()).filter(|&total| total > 1e-3)?;
        let mut votes: Vec<_> = self.0.iter().map(|guide| (guide.seconds_left(), guide.weight())).collect();
        let by_memory = middle_mean(&mut votes);
        let scatter: f64 = votes.iter().map(|(seconds, weight)| weight * (seconds - by_memory).abs()).sum();
        // Where the remembered way still has a loop to make, the formula knows no better.
        votes.extend(
            by_formula
                .map(|seconds| (seconds, FORMULA_VOTES * (-seconds / FORMULA_FADES).exp()))
                .filter(|_| by_memory < 3.0 * FORMULA_FADES),
        );
        let likely = middle_mean(&mut votes);
        let seconds = (USUAL_RIDES * usual_spread(likely) + DEVIATIONS * scatter) / (USUAL_RIDES + total);
        let factor = (seconds / (likely + CUSHION)).min(1.0).exp();
        let trust = self.0.iter().map(Guide::trust).fold(0.0, f64::max);
        Some((Spread::around(likely, 1.0 / factor, factor), trust * total / (total + FORMULA_WEIGHT)))
    }

    /// Seconds from the last fix to each change, on the likeliest ride that had any.
    pub fn changes(&self) -> impl Iterator<Item = f64> {
        let with_changes =
            self.0.iter().filter(|guide| guide.trust() > 0.5 && guide.changes().next().is_some());
        let best = with_changes.max_by(|a, b| a.weight().total_cmp(&b.weight()));
        best.into_iter().flat_map(|guide| guide.changes().map(|before| guide.seconds_left() - before))
    }
}

/// Lights and halts add up by chance, as a square root; a slow day slows the whole way.
fn usual_spread(seconds: f64) -> f64 {
    2.2 * seconds.sqrt() + 0.04 * seconds
}

/// The geometric mean of the middle half, by weight, of pairs of seconds and weight.
fn middle_mean(votes: &mut [(f64, f64)]) -> f64 {
    votes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let total: f64 = votes.iter().map(|(_, weight)| weight).sum();
    let rank = |weight_below: f64| 2.0 * (weight_below / total).clamp(0.25, 0.75);
    let (mut below, mut sum) = (0.0, 0.0);
    for &(seconds, weight) in &*votes {
        sum += (seconds + CUSHION).ln() * (rank(below + weight) - rank(below));
        below += weight;
    }
    (sum.exp() - CUSHION).max(0.0)
}
