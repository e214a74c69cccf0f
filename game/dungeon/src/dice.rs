//! Random draws that come out the same whatever the width of `usize`.

use content::Span;
use rand::{Rng, RngExt};

pub(crate) trait Dice: Rng {
    /// From 0 to `count - 1`; 0 if `count` is.
    fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(count)) >> 32) as u32
    }

    fn between(&mut self, min: i32, max: i32) -> i32 {
        min + self.below((max - min + 1).max(0) as u32) as i32
    }

    fn roll(&mut self, span: Span) -> i32 {
        self.between(span.min, span.max)
    }

    /// From 0 up to 1.
    fn share(&mut self) -> f32 {
        self.random()
    }

    fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count() as u32) as usize)
    }
}

impl<R: Rng> Dice for R {}
