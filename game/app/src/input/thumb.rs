//! The stick that appears wherever the thumb lands.

use macroquad::math::Vec2;
use ride::DashGesture;

use super::Beat;
use super::flick::FlickDetector;

/// A resting thumb trembles this far.
const DEAD_ZONE: f32 = 15.0;
const FULL_PUSH: f32 = 56.0;
/// The stick trails a thumb that leaves its ring, too slowly for a jolt to move it much.
const TRAIL_SECONDS: f32 = 0.25;
const LEASH: f32 = 220.0;
/// Contact that a bump broke for less than this is the same touch.
const BOUNCE_SECONDS: f64 = 0.07;
const TAP_SECONDS: f64 = 0.25;
const BETWEEN_TAPS_SECONDS: f64 = 0.3;
const SAME_SPOT: f32 = 90.0;
/// A double tap dashes the way that the hero was last pushed, if it was this recent.
const HEADING_SECONDS: f64 = 0.9;

#[derive(Clone, Copy)]
struct Touch {
    stick: Vec2,
    at: Vec2,
    began: f64,
}

impl Touch {
    fn was_tap(&self, ended: f64) -> bool {
        ended - self.began <= TAP_SECONDS && self.at.distance(self.stick) < FULL_PUSH
    }

    fn keep_within(&mut self, reach: f32, share: f32) {
        let offset = self.at - self.stick;
        self.stick += (offset - offset.clamp_length_max(reach)) * share;
    }
}

#[derive(Default)]
pub struct Thumb {
    touch: Option<Touch>,
    /// The touch before, and when it ended.
    last: Option<(Touch, f64)>,
    heading: (Vec2, f64),
    flicks: FlickDetector,
    flick: Option<Vec2>,
    double_tap: Option<Vec2>,
}

impl Thumb {
    pub const RING: f32 = 88.0;

    pub fn land(&mut self, at: Vec2, now: f64) {
        let mut touch = Touch { stick: at, at, began: now };
        if let Some((last, ended)) = self.last.take().filter(|(last, _)| last.at.distance(at) < SAME_SPOT) {
            if last.was_tap(ended) && now - ended <= BETWEEN_TAPS_SECONDS {
                let (heading, when) = self.heading;
                self.double_tap = Some(if now - when <= HEADING_SECONDS { heading } else { Vec2::ZERO });
            } else if now - ended <= BOUNCE_SECONDS {
                touch = Touch { at, ..last };
            }
        }
        self.flicks.reset();
        self.touch = Some(touch);
    }

    pub fn drag(&mut self, to: Vec2, beat: Beat) {
        if let Some(touch) = &mut self.touch {
            self.flick = self.flicks.moved(touch.at, to, touch.stick, beat).or(self.flick);
            touch.at = to;
            touch.keep_within(LEASH, 1.0);
        }
    }

    pub fn lift(&mut self, at: Vec2, beat: Beat) {
        if self.touch.is_some_and(|touch| touch.at != at) {
            self.drag(at, beat);
        }
        if let Some(touch) = self.touch.take() {
            self.flick = self.flicks.lifted(touch.at, touch.stick, beat).or(self.flick);
            self.last = Some((touch, beat.end));
        }
    }

    /// Ends a frame that took `seconds`, and gives the direction of a dash that was asked for.
    pub fn settle(&mut self, gesture: DashGesture, now: f64, seconds: f32) -> Option<Vec2> {
        if let Some(touch) = &mut self.touch {
            self.flick = self.flicks.held(touch.at, now).or(self.flick);
            touch.keep_within(Self::RING, 1.0 - (-seconds / TRAIL_SECONDS).exp());
        }
        if let Some(heading) = self.push().and_then(Vec2::try_normalize) {
            self.heading = (heading, now);
        }
        let (flick, double_tap) = (self.flick.take(), self.double_tap.take());
        match gesture {
            DashGesture::Flick => flick,
            DashGesture::DoubleTap => double_tap,
        }
    }

    /// At most 1 long; zero at rest, and `None` when lifted.
    pub fn push(&self) -> Option<Vec2> {
        let offset = self.touch.map(|touch| touch.at - touch.stick)?;
        let strength = (offset.length() - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE);
        Some(offset.normalize_or_zero() * strength.clamp(0.0, 1.0))
    }

    /// Where to draw the stick's base and its knob.
    pub fn stick(&self) -> Option<(Vec2, Vec2)> {
        self.touch
            .map(|touch| (touch.stick, touch.stick + (touch.at - touch.stick).clamp_length_max(FULL_PUSH)))
    }
}

#[cfg(test)]
mod tests;
