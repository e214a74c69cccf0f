//! Turns a recipe into samples.

use std::f32::consts::PI;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::SAMPLE_RATE;
use crate::recipe::{Echo, Layer, Recipe, Seconds, Wave};

const RATE: f32 = SAMPLE_RATE as f32;
/// A faster rise or fall than this is heard as a click.
const SHORTEST_RAMP: Seconds = Seconds(0.002);
/// Pitch and filter move in steps of this many samples, which spares a power and a tangent in each.
const BLOCK: usize = 16;
/// Cycles per sample above which a filter would be unstable.
const HIGHEST: f32 = 0.4;
const ECHO_REPEATS: usize = 3;
/// The modes of a free metal bar, as multiples of the lowest.
const BELL_OVERTONES: [f32; 2] = [2.756, 5.404];

pub fn render(recipe: &Recipe, take: u8) -> Vec<i16> {
    let mut rng = Pcg32::seed_from_u64(take.into());
    let mut mix = Vec::new();
    for layer in &recipe.layers {
        for (index, note) in layer.notes.iter().enumerate() {
            let start = samples(Seconds(layer.start.0 + layer.step.0 * index as f32));
            let envelope = Envelope::of(layer);
            mix.resize(mix.len().max(start + envelope.len()), 0.0);
            let transpose = ratio(note.0 + recipe.spread.0 * f32::from(take));
            add_note(&mut mix[start..start + envelope.len()], layer, &envelope, transpose, &mut rng);
        }
    }
    if let Some(echo) = &recipe.echo {
        add_echo(&mut mix, echo);
    }
    let peak = mix.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
    let gain = recipe.volume.0 * f32::from(i16::MAX) / peak;
    mix.iter().map(|sample| (sample * gain) as i16).collect()
}

fn add_note(out: &mut [f32], layer: &Layer, envelope: &Envelope, transpose: f32, rng: &mut Pcg32) {
    let mut oscillator = Oscillator::default();
    let mut low_pass = Filter::default();
    for (block, chunk) in out.chunks_mut(BLOCK).enumerate() {
        let first = block * BLOCK;
        let progress = first as f32 / envelope.len() as f32;
        let wobble =
            layer.vibrato.map_or(1.0, |by| ratio(by.depth.0 * sine(by.rate.0 * first as f32 / RATE)));
        let pitch = layer.to.map_or(layer.pitch.0, |to| glide(layer.pitch.0, to.0, progress));
        oscillator.tune(layer.wave, pitch * transpose * wobble / RATE);
        if let Some([from, to]) = layer.filter {
            low_pass.tune(glide(from.0, to.0, progress) / RATE);
        }
        for (offset, sample) in chunk.iter_mut().enumerate() {
            let loudness = envelope.at(first + offset);
            let raw = oscillator.next(layer.wave, loudness, rng);
            let filtered = if layer.filter.is_some() { low_pass.pass(raw).low } else { raw };
            *sample += filtered * loudness * layer.level.0;
        }
    }
}

/// Whole copies rather than a feedback loop, so that the tail ends in silence and is not cut off.
fn add_echo(mix: &mut Vec<f32>, echo: &Echo) {
    let (dry, delay) = (mix.clone(), samples(echo.delay));
    mix.resize(dry.len() + ECHO_REPEATS * delay, 0.0);
    let mut level = 1.0;
    for repeat in 1..=ECHO_REPEATS {
        level *= echo.feedback.0;
        for (out, sample) in mix[repeat * delay..].iter_mut().zip(&dry) {
            *out += sample * level;
        }
    }
}

/// Lengths in samples. It starts and ends at exactly zero.
struct Envelope {
    attack: usize,
    hold: usize,
    decay: usize,
}

impl Envelope {
    fn of(layer: &Layer) -> Self {
        let ramp = |time| samples(time).max(samples(SHORTEST_RAMP));
        Self { attack: ramp(layer.attack), hold: samples(layer.hold), decay: ramp(layer.decay) }
    }

    fn len(&self) -> usize {
        self.attack + self.hold + self.decay
    }

    fn at(&self, sample: usize) -> f32 {
        let risen = (sample as f32 / self.attack as f32).min(1.0);
        let left = ((self.len() - 1 - sample) as f32 / self.decay as f32).min(1.0);
        risen * risen * (3.0 - 2.0 * risen) * left * left * left
    }
}

#[derive(Default)]
struct Oscillator {
    /// In cycles, from 0 to 1.
    phase: f32,
    overtones: [f32; 2],
    /// Cycles per sample.
    step: f32,
    band: Filter,
    noise_gain: f32,
}

impl Oscillator {
    fn tune(&mut self, wave: Wave, step: f32) {
        self.step = step.min(HIGHEST);
        if let Wave::Noise = wave {
            self.band.tune(self.step);
            // A low band is narrow and passes little, so this evens out the loudness.
            self.noise_gain = 0.5 / self.step.sqrt();
        }
    }

    fn next(&mut self, wave: Wave, loudness: f32, rng: &mut Pcg32) -> f32 {
        self.phase = wrap(self.phase + self.step);
        match wave {
            Wave::Sine => sine(self.phase),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Square => self.saw(self.phase) - self.saw(wrap(self.phase + 0.5)),
            Wave::Saw => self.saw(self.phase),
            Wave::Bell => self.bell(loudness),
            Wave::Noise => self.band.pass(2.0 * rng.random::<f32>() - 1.0).band * self.noise_gain,
        }
    }

    /// A saw whose jump is rounded over two samples (PolyBLEP), so that it does not alias.
    fn saw(&self, phase: f32) -> f32 {
        let after = (1.0 - phase / self.step).max(0.0);
        let before = (1.0 - (1.0 - phase) / self.step).max(0.0);
        2.0 * phase - 1.0 + after * after - before * before
    }

    fn bell(&mut self, loudness: f32) -> f32 {
        let (mut sum, mut level) = (sine(self.phase), 1.0);
        for (phase, multiple) in self.overtones.iter_mut().zip(BELL_OVERTONES) {
            level *= 0.4 * loudness;
            if self.step * multiple < HIGHEST {
                *phase = wrap(*phase + self.step * multiple);
                sum += level * sine(*phase);
            }
        }
        sum
    }
}

/// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
#[derive(Default)]
struct Filter {
    warp: f32,
    scale: f32,
    state: [f32; 2],
}

struct Filtered {
    low: f32,
    band: f32,
}

impl Filter {
    const DAMPING: f32 = 1.0;

    fn tune(&mut self, cycles_per_sample: f32) {
        self.warp = libm::tanf(PI * cycles_per_sample.min(HIGHEST));
        self.scale = 1.0 / (1.0 + self.warp * (self.warp + Self::DAMPING));
    }

    fn pass(&mut self, input: f32) -> Filtered {
        let band = self.scale * (self.state[0] + self.warp * (input - self.state[1]));
        let low = self.state[1] + self.warp * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        Filtered { low, band }
    }
}

/// The sine of a phase in cycles, to 0.1%, from two parabolas.
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * wrap(phase);
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// The fraction of a positive number. `fract` is a library call on some targets.
fn wrap(phase: f32) -> f32 {
    phase - phase as i32 as f32
}

/// Equal steps of pitch in equal times.
fn glide(from: f32, to: f32, progress: f32) -> f32 {
    from * libm::powf(to / from, progress)
}

fn ratio(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

fn samples(time: Seconds) -> usize {
    (time.0 * RATE) as usize
}
