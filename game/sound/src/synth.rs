//! Turns recipes and notes into samples.

use std::f32::consts::PI;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::SAMPLE_RATE;
use crate::recipe::{Echo, Layer, Recipe, Seconds, Vibrato, Wave};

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
    let transpose = recipe.spread.0 * f32::from(take);
    for mut voice in recipe.layers.iter().flat_map(|layer| Voice::all_of(layer, transpose)) {
        mix.resize(mix.len().max(voice.wait + voice.envelope.len()), 0.0);
        voice.add_to(&mut mix, &mut rng);
    }
    if let Some(echo) = &recipe.echo {
        add_echo(&mut mix, echo);
    }
    let peak = mix.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
    let gain = recipe.volume.0 * f32::from(i16::MAX) / peak;
    mix.iter().map(|sample| (sample * gain) as i16).collect()
}

/// One note of one layer, which can be rendered a slice at a time.
pub struct Voice {
    wave: Wave,
    /// In hertz, at the start and at the end, as is the filter's cut-off.
    pitch: [f32; 2],
    cut_off: Option<[f32; 2]>,
    vibrato: Option<Vibrato>,
    level: f32,
    envelope: Envelope,
    /// Samples until it starts, and since.
    wait: usize,
    age: usize,
    oscillator: Oscillator,
    low_pass: Filter,
}

impl Voice {
    /// One for each of the layer's notes, moved by so many semitones.
    pub fn all_of(layer: &Layer, semitones: f32) -> impl Iterator<Item = Self> {
        layer.notes.iter().enumerate().map(move |(index, note)| Self {
            wave: layer.wave,
            pitch: [layer.pitch, layer.to.unwrap_or(layer.pitch)]
                .map(|pitch| pitch.0 * ratio(note.0 + semitones)),
            cut_off: layer.filter.map(|ends| ends.map(|end| end.0)),
            vibrato: layer.vibrato,
            level: layer.level.0,
            envelope: Envelope::of(layer),
            wait: samples(Seconds(layer.start.0 + layer.step.0 * index as f32)),
            age: 0,
            oscillator: Oscillator::default(),
            low_pass: Filter::default(),
        })
    }

    /// As a note of music: `wait` samples later, and not let go until it is `held` samples old.
    pub fn played(mut self, wait: usize, held: usize, level: f32) -> Self {
        self.wait += wait;
        self.envelope.hold += held.saturating_sub(self.envelope.attack);
        self.level *= level;
        self
    }

    /// Adds its next samples. False once it has died away.
    pub fn add_to(&mut self, out: &mut [f32], rng: &mut Pcg32) -> bool {
        let silent = self.wait.min(out.len());
        self.wait -= silent;
        for sample in out[silent..].iter_mut().take(self.envelope.len() - self.age) {
            if self.age.is_multiple_of(BLOCK) && (self.age == 0 || self.moves()) {
                self.tune();
            }
            let loudness = self.envelope.at(self.age);
            let raw = self.oscillator.next(self.wave, loudness, rng);
            let filtered = if self.cut_off.is_some() { self.low_pass.pass(raw).low } else { raw };
            *sample += filtered * loudness * self.level;
            self.age += 1;
        }
        self.age < self.envelope.len()
    }

    fn moves(&self) -> bool {
        let glides = |[from, to]: [f32; 2]| from != to;
        self.vibrato.is_some() || glides(self.pitch) || self.cut_off.is_some_and(glides)
    }

    fn tune(&mut self) {
        let (seconds, progress) = (self.age as f32 / RATE, self.age as f32 / self.envelope.len() as f32);
        let wobble = self.vibrato.map_or(1.0, |by| ratio(by.depth.0 * sine(by.rate.0 * seconds)));
        self.oscillator.tune(self.wave, glide(self.pitch, progress) * wobble / RATE);
        if let Some(cut_off) = self.cut_off {
            self.low_pass.tune(glide(cut_off, progress) / RATE);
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
fn glide([from, to]: [f32; 2], progress: f32) -> f32 {
    from * libm::powf(to / from, progress)
}

fn ratio(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

fn samples(time: Seconds) -> usize {
    (time.0 * RATE) as usize
}
