//! The mix, and when the device has to be open for it.

use std::sync::Mutex;

use sound::{Mixer, SAMPLE_RATE};

use super::lock;

/// An open device costs battery, and opening one delays the sound.
const SILENT_SAMPLES_TO_CLOSE: usize = 5 * SAMPLE_RATE as usize;

#[derive(Default)]
pub struct Speaker(Mutex<State>);

#[derive(Default)]
struct State {
    mixer: Mixer,
    /// Zero while the device is closed.
    samples_to_close: usize,
}

impl Speaker {
    /// Gives the mixer something to play. `true` if the device has to be started.
    pub(super) fn feed(&self, give: impl FnOnce(&mut Mixer)) -> bool {
        let mut state = lock(&self.0);
        give(&mut state.mixer);
        std::mem::replace(&mut state.samples_to_close, SILENT_SAMPLES_TO_CLOSE) == 0
    }

    pub(super) fn queued_music(&self) -> usize {
        lock(&self.0).mixer.queued()
    }

    /// Writes the next mono samples. After `false`, the device is to close.
    pub fn fill(&self, out: &mut [f32]) -> bool {
        let mut state = lock(&self.0);
        state.mixer.fill(out);
        if out.iter().all(|&sample| sample == 0.0) {
            state.samples_to_close = state.samples_to_close.saturating_sub(out.len());
        }
        state.samples_to_close > 0
    }

    /// The device has been closed, or would not open. The next clip asks for it again.
    pub fn closed(&self) {
        *lock(&self.0) = State::default();
    }
}

#[cfg(test)]
mod tests {
    use sound::Clip;

    use super::*;

    #[test]
    fn the_device_opens_for_a_clip_and_closes_after_a_silence() {
        let (speaker, clip) = (Speaker::default(), Clip { id: 0, samples: [9000; 100].into() });
        let mut second = vec![0.0; SAMPLE_RATE as usize];
        assert!(speaker.feed(|mixer| mixer.play(clip.clone(), 1.0)));
        assert!(!speaker.feed(|mixer| mixer.play(clip.clone(), 1.0)));
        assert!(speaker.fill(&mut second) && second[0] > 0.0);
        assert_eq!((0..60).position(|_| !speaker.fill(&mut second)), Some(4));
        assert!(speaker.feed(|mixer| mixer.queue(&[0.25; 100])));
        assert!(speaker.fill(&mut second[..60]) && second[59] == 0.25 && speaker.queued_music() == 40);
    }
}
