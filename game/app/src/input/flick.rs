//! Tells a flick from steering and from a jolt.
//!
//! A flick is fast, long, leaves the stick's ring, and stays there or lifts. Steering stays in the
//! ring; a jolt is short, or springs back. Ten units are about a millimetre.

use std::collections::VecDeque;

use macroquad::math::Vec2;

use super::Beat;

const LENGTH: f32 = 130.0;
/// A stroke that ends with the thumb lifting may be shorter.
const LIFTED_LENGTH: f32 = 100.0;
/// No jolt is this long, so there is no need to wait and see.
const SURE_LENGTH: f32 = 200.0;
const WITHIN_SECONDS: f64 = 0.085;
/// Units a second. It matters only when frames are so slow that the window has to widen.
const SLOWEST: f32 = 850.0;
const FROM_STICK: f32 = 115.0;
/// How long a jolt is given to spring back, and how much of the stroke must then be left.
const CONFIRM_SECONDS: f64 = 0.05;
const KEPT_SHARE: f32 = 0.85;
/// The rest of a stroke, and the thumb's way back, are not another flick.
const PAUSE_SECONDS: f64 = 0.25;

#[derive(Clone, Copy)]
struct Suspect {
    from: Vec2,
    length: f32,
    since: f64,
}

#[derive(Default)]
pub struct FlickDetector {
    trail: VecDeque<(f64, Vec2)>,
    suspect: Option<Suspect>,
    last_moved: f64,
    deaf_until: f64,
}

impl FlickDetector {
    pub fn reset(&mut self) {
        self.trail.clear();
        self.suspect = None;
    }

    /// Each of these returns the direction of a flick that is now certain.
    pub fn moved(&mut self, from: Vec2, to: Vec2, stick: Vec2, beat: Beat) -> Option<Vec2> {
        if beat.end < self.deaf_until {
            return None;
        }
        self.last_moved = beat.end;
        let window = WITHIN_SECONDS.max(beat.length * 2.2);
        self.trail.push_back((beat.end - beat.length, from));
        self.trail.retain(|&(time, _)| beat.end - time <= window);
        if self.suspect.is_none() && to.distance(stick) >= FROM_STICK {
            let start = self.stroke_start(to, beat.end, LENGTH);
            self.suspect = start.map(|from| Suspect { from, length: from.distance(to), since: beat.end });
        }
        let suspect = self.suspect?;
        let length = suspect.from.distance(to);
        if length < suspect.length * KEPT_SHARE {
            self.reset();
        }
        (length >= SURE_LENGTH).then(|| self.fire(to - suspect.from, beat.end))
    }

    pub fn held(&mut self, at: Vec2, now: f64) -> Option<Vec2> {
        let suspect = self.suspect.filter(|suspect| now - suspect.since >= CONFIRM_SECONDS)?;
        Some(self.fire(at - suspect.from, now))
    }

    pub fn lifted(&mut self, at: Vec2, stick: Vec2, beat: Beat) -> Option<Vec2> {
        // The thumb may have lifted as early in the frame as its last movement.
        let now = self.last_moved.max(beat.end - beat.length);
        let brisk = self.stroke_start(at, now, LIFTED_LENGTH).filter(|_| at.distance(stick) >= LIFTED_LENGTH);
        let from = self.suspect.map(|suspect| suspect.from).or(brisk)?;
        Some(self.fire(at - from, now))
    }

    fn stroke_start(&self, end: Vec2, now: f64, least: f32) -> Option<Vec2> {
        let is_fast =
            |&&(time, from): &&(f64, Vec2)| from.distance(end) >= least.max(SLOWEST * (now - time) as f32);
        self.trail.iter().find(is_fast).map(|&(_, from)| from)
    }

    fn fire(&mut self, stroke: Vec2, now: f64) -> Vec2 {
        self.reset();
        self.deaf_until = now + PAUSE_SECONDS;
        stroke.normalize_or_zero()
    }
}
