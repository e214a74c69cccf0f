//! Seeded chance. Sparks and other cosmetics never draw from here.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::heading;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    pub const SIDES: i32 = 10;

    /// Each `purpose` has a stream of its own, so that one's draws never shift another's.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let stream = xxh3_64_with_seed(purpose.as_bytes(), seed);
        Self(Pcg32::new(stream.rotate_left(32) ^ seed, stream))
    }

    /// From 1 to 10.
    pub fn roll(&mut self) -> i32 {
        self.0.random_range(1..=Self::SIDES)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    pub fn direction(&mut self) -> Vec2 {
        heading(self.between(0.0, TAU))
    }

    pub fn pick<T>(&mut self, mut items: impl ExactSizeIterator<Item = T>) -> Option<T> {
        // Drawn as a u32, since a usize is another width on wasm.
        let index = self.0.random_range(0..items.len().max(1) as u32);
        items.nth(index as usize)
    }

    /// Takes one out, by weight. `None` when nothing that has any is left.
    pub fn draw<T>(&mut self, items: &mut Vec<(T, f32)>) -> Option<T> {
        items.retain(|item| item.1 > 0.0);
        let mut left = self.between(0.0, items.iter().map(|item| item.1).sum());
        let index = items.iter().position(|item| {
            left -= item.1;
            left < 0.0
        });
        Some(items.swap_remove(index.or(items.len().checked_sub(1))?).0)
    }

    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    pub fn rng(&mut self) -> &mut Pcg32 {
        &mut self.0
    }
}
