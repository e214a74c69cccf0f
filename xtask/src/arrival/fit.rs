//! Quantile regression of the time left on the forecast's clues.

use trip::{Clues, Memory, Model, Point, TripTime};

use super::rides::Commute;
use super::trial;

/// Seconds between samples. Those in between would only repeat their neighbours.
const SPACING: f64 = 8.0;
/// The finale rests on the last minutes, so a sample so many seconds from the stop counts for half.
const HALF_WEIGHT_AT: f64 = 120.0;
/// The share of pins that are taken to miss the stop.
const CARELESS_SHARE: f64 = 0.3;
/// Pulls the weights towards zero, against fitting the quirks of a few rides.
const RIDGE: f64 = 0.0001;
const ROUNDS: usize = 20;

struct Sample {
    clues: Clues,
    /// The logarithm of the true time left over the time at cruising speed.
    target: f64,
    weight: f64,
}

/// What one commute has to teach. Each of its rides is taken as a first ride.
pub struct Lesson(Vec<Sample>);

impl From<&Commute> for Lesson {
    fn from(commute: &Commute) -> Self {
        let careless = commute.careless_pins().map(|pin| (pin, CARELESS_SHARE / 4.0));
        let pins = careless.into_iter().chain([(commute.stop, 1.0 - CARELESS_SHARE)]);
        Self(pins.flat_map(|(pin, share)| samples(commute, pin, share)).collect())
    }
}

fn samples(commute: &Commute, pin: Point, share: f64) -> Vec<Sample> {
    // Repeats of one commute say less than as many different rides.
    let share = share / (commute.rides.len() as f64).sqrt();
    let mut samples = Vec::new();
    for ride in &commute.rides {
        let mut last = TripTime::ZERO;
        trial::follow(ride, pin, &Model::FITTED, &mut Memory::default(), |trip, now| {
            let left = ride.arrival as f64 - now.seconds();
            let is_due = left > 0.0 && now - last >= SPACING;
            if let Some((_, clues)) =
                is_due.then(|| trip.clues()).flatten().filter(|(seen, _)| now - *seen < 1.0)
            {
                let weight = share * (now - last).min(4.0 * SPACING) / (HALF_WEIGHT_AT + left);
                samples.push(Sample { target: (left / clues.cruise_seconds).ln(), clues, weight });
                last = now;
            }
        });
    }
    samples
}

pub fn model(lessons: &[&Lesson]) -> Model {
    let samples = || lessons.iter().flat_map(|lesson| &lesson.0);
    let likely = quantile(0.5, &samples().map(|s| (s.clues.signs, s.target, s.weight)).collect::<Vec<_>>());
    let residual = |s: &Sample| (s.clues.doubts, s.target - dot(&likely, &s.clues.signs), s.weight);
    let residuals: Vec<_> = samples().map(residual).collect();
    Model { likely, early: quantile(0.1, &residuals), late: quantile(0.9, &residuals) }
}

/// Minimises the pinball loss over rows of inputs, target and weight, by least squares that are
/// weighted anew each round.
fn quantile<const N: usize>(level: f64, rows: &[([f64; N], f64, f64)]) -> [f64; N] {
    const SMOOTHING: f64 = 0.03;
    let total: f64 = rows.iter().map(|(.., weight)| weight).sum();
    let mut weights = [0.0; N];
    for _ in 0..ROUNDS {
        let (mut gram, mut moment) = ([[0.0; N]; N], [0.0; N]);
        for (inputs, target, weight) in rows {
            let miss = target - dot(&weights, inputs);
            let side = if miss > 0.0 { level } else { 1.0 - level };
            let pull = weight / total * side / miss.abs().max(SMOOTHING);
            for (i, row) in gram.iter_mut().enumerate() {
                moment[i] += pull * inputs[i] * target;
                row.iter_mut().zip(inputs).for_each(|(cell, input)| *cell += pull * inputs[i] * input);
            }
        }
        weights = solve(&gram, &moment, weights);
    }
    weights
}

/// Gauss-Seidel on the normal equations, with the ridge added.
fn solve<const N: usize>(gram: &[[f64; N]; N], moment: &[f64; N], mut weights: [f64; N]) -> [f64; N] {
    const SWEEPS: usize = 200;
    let ridge = RIDGE * N as f64;
    for i in (0..N).cycle().take(SWEEPS * N) {
        weights[i] += (moment[i] - dot(&gram[i], &weights) - ridge * weights[i]) / (gram[i][i] + ridge);
    }
    weights
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
