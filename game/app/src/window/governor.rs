//! Lowers the scene's resolution on a device that cannot keep up, for as long as that helps.

use std::time::Duration;

/// Of the window's own, from the sharpest down.
const SCALES: [f32; 4] = [1.0, 0.7, 0.5, 0.35];
/// Slower than any display or battery saver asks for.
const TOO_SLOW: Duration = Duration::from_millis(38);
/// The median of so many frames is judged, so that a hitch counts for nothing.
const FRAMES: usize = 45;
/// A step down is kept if frames then take no more than this share of what they did.
const WORTHWHILE: f32 = 0.9;

#[derive(Default)]
pub struct Governor {
    step: usize,
    last_frame: Option<Duration>,
    frames: Vec<Duration>,
    /// What a frame took before the last step down.
    before: Option<Duration>,
    /// Pixels turned out not to be what is slow.
    has_given_up: bool,
}

impl Governor {
    pub fn scale(&self) -> f32 {
        SCALES[self.step]
    }

    /// Frames have stopped on purpose, so the wait for the next says nothing.
    pub fn rest(&mut self) {
        self.last_frame = None;
    }

    pub fn frame(&mut self, now: Duration) {
        self.frames.extend(self.last_frame.replace(now).map(|last| now - last));
        if self.frames.len() < FRAMES {
            return;
        }
        let median = *self.frames.select_nth_unstable(FRAMES / 2).1;
        self.frames.clear();
        if self.before.take().is_some_and(|before| median > before.mul_f32(WORTHWHILE)) {
            (self.step, self.has_given_up) = (self.step - 1, true);
        } else if median > TOO_SLOW && !self.has_given_up && self.step + 1 < SCALES.len() {
            (self.step, self.before) = (self.step + 1, Some(median));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The scale on which a device settles, given what its nth frame takes at each scale.
    fn settles(millis: impl Fn(u32, f32) -> f32) -> f32 {
        let (mut governor, mut now) = (Governor::default(), Duration::ZERO);
        for frame in 0..1000 {
            now += Duration::from_secs_f32(millis(frame, governor.scale()) / 1000.0);
            governor.frame(now);
        }
        governor.scale()
    }

    #[test]
    fn a_weak_gpu_is_given_as_many_pixels_as_it_can_fill() {
        assert_eq!(settles(|_, scale| 60.0 * scale * scale), 0.7);
        assert_eq!(settles(|_, scale| 100.0 * scale * scale), 0.5);
        assert_eq!(settles(|_, scale| 900.0 * scale * scale), 0.35);
    }

    #[test]
    fn hitches_a_battery_saver_and_a_slow_processor_cost_no_sharpness() {
        assert_eq!(settles(|frame, scale| if frame % 5 == 0 { 300.0 } else { 16.0 } * scale), 1.0);
        assert_eq!(settles(|_, _| 33.4), 1.0);
        assert_eq!(settles(|_, _| 80.0), 1.0);
    }
}
