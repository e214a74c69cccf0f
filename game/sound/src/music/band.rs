//! Plays the pieces: strikes the notes that fall due, and fades parts and pieces in and out.

use content::{ContentError, Id, Pack};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::notation::Note;
use super::piece::{Instrument, Piece, Repertoire, Tension};
use crate::SAMPLE_RATE;
use crate::mixer::limit;
use crate::synth::Voice;

/// Notes are looked for, and fades move on, every so many samples.
const STRIDE: usize = 256;
/// Further notes are left out, which bounds the cost of a slice.
const MAX_VOICES: usize = 48;
/// Keeps the music under the effects, which tell the player things.
const VOLUME: f32 = 0.11;
/// In seconds. Parts leave slowly, so that the gap between two waves is no hole in the music.
const PART_ENTERS: f32 = 0.5;
const PART_LEAVES: f32 = 4.0;
const BAND_STARTS: f32 = 0.25;
const BAND_STOPS: f32 = 0.7;
/// The share of each new sample that the echo takes in, which dulls every repeat.
const ECHO_BRIGHTNESS: f32 = 0.3;

/// What the game asks of the band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction<'a> {
    pub piece: &'a str,
    pub tension: Tension,
}

pub struct Band {
    repertoire: Repertoire,
    performance: Option<Performance>,
    /// From 0 to 1. At 0 the piece stands still, and later goes on from there.
    presence: f32,
}

struct Performance {
    piece: Id<Piece>,
    /// In samples.
    played: u64,
    /// Of each part, from 0 to 1.
    presences: Vec<f32>,
    voices: Vec<Voice>,
    rng: Pcg32,
    echo: Vec<f32>,
    dulled: f32,
}

impl Band {
    pub fn load(pack: &Pack) -> Result<Self, ContentError> {
        Ok(Self { repertoire: Repertoire::load(pack)?, performance: None, presence: 0.0 })
    }

    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        self.repertoire.pieces.iter().map(|(id, _)| self.repertoire.pieces.name(id))
    }

    /// It has faded out, and plays nothing more until it is given a direction.
    pub fn is_silent(&self) -> bool {
        self.presence == 0.0
    }

    /// Writes the next samples. With no direction the band fades out.
    pub fn play(&mut self, direction: Option<Direction>, out: &mut [f32]) {
        let wanted = direction.and_then(|direction| self.repertoire.choose(direction.piece));
        let tension = direction.map(|direction| direction.tension);
        out.fill(0.0);
        for stride in out.chunks_mut(STRIDE) {
            let playing = self.performance.as_ref().map(|performance| performance.piece);
            if let Some((piece, tension)) =
                wanted.zip(tension).filter(|_| self.is_silent() && wanted != playing)
            {
                self.performance = Some(Performance::new(&self.repertoire, piece, tension));
            }
            let Some(performance) = &mut self.performance else { return };
            let (before, is_wanted) = (self.presence, wanted == Some(performance.piece));
            fade(&mut self.presence, is_wanted, [BAND_STARTS, BAND_STOPS], stride.len());
            if before + self.presence == 0.0 {
                return;
            }
            performance.play(&self.repertoire, tension.filter(|_| is_wanted), stride);
            let slope = (self.presence - before) / stride.len() as f32;
            for (index, sample) in stride.iter_mut().enumerate() {
                let presence = before + slope * index as f32;
                *sample = limit(*sample * VOLUME * presence * presence);
            }
        }
    }
}

impl Performance {
    fn new(repertoire: &Repertoire, id: Id<Piece>, tension: Tension) -> Self {
        let piece = &repertoire.pieces[id];
        Self {
            piece: id,
            played: 0,
            presences: piece.parts.iter().map(|part| f32::from(part.plays_in(tension))).collect(),
            voices: Vec::with_capacity(MAX_VOICES),
            rng: Pcg32::seed_from_u64(0),
            echo: vec![0.0; piece.echo_delay()],
            dulled: 0.0,
        }
    }

    /// With no tension, the parts stay as they are.
    fn play(&mut self, repertoire: &Repertoire, tension: Option<Tension>, out: &mut [f32]) {
        let piece = &repertoire.pieces[self.piece];
        let bar = piece.bar();
        for (index, part) in piece.parts.iter().enumerate() {
            if let Some(tension) = tension {
                fade(
                    &mut self.presences[index],
                    part.plays_in(tension),
                    [PART_ENTERS, PART_LEAVES],
                    out.len(),
                );
            }
            let level = part.level.0 * self.presences[index];
            let Some(instrument) = repertoire.instruments.get(&part.instrument).filter(|_| level > 0.0)
            else {
                continue;
            };
            let round = (part.notes.bars * bar) as u64;
            let now = self.played % round;
            for note in &part.notes.notes {
                let start = (note.start * bar as f32) as u64;
                let wait = (if start < now { start + round - now } else { start - now }) as usize;
                if wait < out.len() {
                    self.strike(instrument, note, bar, wait, level);
                }
            }
        }
        self.voices.retain_mut(|voice| voice.add_to(out, &mut self.rng));
        self.add_echo(out, piece.echo.0);
        self.played += out.len() as u64;
    }

    fn strike(&mut self, instrument: &Instrument, note: &Note, bar: usize, wait: usize, level: f32) {
        let held = if instrument.sustains { (note.length * bar as f32) as usize } else { 0 };
        let voices = instrument.layers.iter().flat_map(|layer| Voice::all_of(layer, note.semitones));
        let room = MAX_VOICES - self.voices.len();
        self.voices.extend(voices.take(room).map(|voice| voice.played(wait, held, level * note.strength)));
    }

    fn add_echo(&mut self, out: &mut [f32], feedback: f32) {
        /// Keeps a dying echo from the tiny numbers that some processors are slow with.
        const FLOOR: f32 = 1e-9;
        let mut head = (self.played % self.echo.len() as u64) as usize;
        for sample in out {
            *sample += self.echo[head] * feedback;
            self.dulled += (*sample + FLOOR - self.dulled) * ECHO_BRIGHTNESS;
            self.echo[head] = self.dulled;
            head = if head + 1 == self.echo.len() { 0 } else { head + 1 };
        }
    }
}

/// Moves towards 1 or 0, at the pace of a whole rise or a whole fall in so many seconds.
fn fade(presence: &mut f32, is_wanted: bool, [rise, fall]: [f32; 2], samples: usize) {
    let seconds = samples as f32 / SAMPLE_RATE as f32;
    *presence = (*presence + if is_wanted { seconds / rise } else { -seconds / fall }).clamp(0.0, 1.0);
}
