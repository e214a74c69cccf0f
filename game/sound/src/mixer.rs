//! Adds up the clips that are playing, and the music.

use std::collections::VecDeque;

use crate::Clip;

const MAX_VOICES: usize = 24;
/// Sums below this level pass unchanged; above it they bend towards full scale.
const KNEE: f32 = 0.7;

/// A mono mixer whose [`Mixer::fill`] never allocates, for use on an audio thread.
pub struct Mixer {
    voices: Vec<Voice>,
    music: VecDeque<f32>,
}

struct Voice {
    clip: Clip,
    gain: f32,
    played: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { voices: Vec::with_capacity(MAX_VOICES), music: VecDeque::new() }
    }
}

impl Mixer {
    /// Starts a clip, at a volume from 0 to 1. When full, the voice nearest its end gives way.
    pub fn play(&mut self, clip: Clip, volume: f32) {
        let voice = Voice { clip, gain: volume.clamp(0.0, 1.0) / f32::from(i16::MAX), played: 0 };
        if self.voices.len() < MAX_VOICES {
            self.voices.push(voice);
        } else if let Some(faintest) = self.voices.iter_mut().min_by_key(|voice| voice.rest().len()) {
            *faintest = voice;
        }
    }

    /// Adds to the end of the music.
    pub fn queue(&mut self, music: &[f32]) {
        self.music.extend(music);
    }

    /// How many samples of music have yet to be played.
    pub fn queued(&self) -> usize {
        self.music.len()
    }

    /// Writes the next samples, each within -1 to 1.
    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill_with(|| self.music.pop_front().unwrap_or(0.0));
        self.voices.retain_mut(|voice| {
            for (out, &sample) in out.iter_mut().zip(voice.rest()) {
                *out += f32::from(sample) * voice.gain;
            }
            voice.played += out.len().min(voice.rest().len());
            !voice.rest().is_empty()
        });
        out.iter_mut().for_each(|sample| *sample = limit(*sample));
    }
}

impl Voice {
    fn rest(&self) -> &[i16] {
        &self.clip.samples[self.played..]
    }
}

pub(crate) fn limit(sample: f32) -> f32 {
    let over = (sample.abs() - KNEE) / (1.0 - KNEE);
    if over > 0.0 { (KNEE + (1.0 - KNEE) * over / (1.0 + over)).copysign(sample) } else { sample }
}
