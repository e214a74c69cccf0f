//! Spans of world time, which halts with the thumb.

use serde::{Deserialize, Serialize};

/// Counts world seconds up to a length. The default has already run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub elapsed: f32,
    pub length: f32,
}

impl Timer {
    pub fn new(length: f32) -> Self {
        Self { elapsed: 0.0, length }
    }

    pub fn is_running(&self) -> bool {
        self.elapsed < self.length
    }

    pub fn left(&self) -> f32 {
        self.length - self.elapsed
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_running() { self.elapsed / self.length } else { 1.0 }
    }

    /// Returns whether it has run out.
    pub(crate) fn advance(&mut self, dt: f32) -> bool {
        self.elapsed = (self.elapsed + dt).min(self.length);
        !self.is_running()
    }
}
