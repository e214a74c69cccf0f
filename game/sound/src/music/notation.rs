//! The way that a part's notes are written: `a4 - c5 . | a3+c4+e4`.

use schemars::JsonSchema;
use serde::Deserialize;

const MAX_BARS: usize = 64;
const MAX_STEPS: usize = 32;
const MAX_CHORD: usize = 5;

/// Bars that are played round and round.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Phrase {
    pub bars: usize,
    /// In the order in which they start.
    pub notes: Vec<Note>,
}

/// Times are in bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    /// From the instrument as it is written, which is A4.
    pub semitones: f32,
    pub strength: f32,
}

impl TryFrom<String> for Phrase {
    type Error = String;

    /// A bar's steps share its time evenly, so a bar cannot be too long or too short.
    fn try_from(text: String) -> Result<Self, String> {
        let bars: Vec<&str> = text.split(['|', '\n']).filter(|bar| !bar.trim().is_empty()).collect();
        if !(1..=MAX_BARS).contains(&bars.len()) {
            return Err(format!("there must be from 1 to {MAX_BARS} bars"));
        }
        let mut notes: Vec<Note> = Vec::new();
        let mut first_held = 0;
        for (bar, text) in bars.iter().enumerate() {
            let fault = |cause: String| format!("bar {}: {cause}", bar + 1);
            let steps: Vec<&str> = text.split_whitespace().collect();
            if steps.len() > MAX_STEPS {
                return Err(fault(format!("there may be at most {MAX_STEPS} steps")));
            }
            let length = 1.0 / steps.len() as f32;
            for (index, &step) in steps.iter().enumerate() {
                if step == "-" {
                    notes[first_held..].iter_mut().for_each(|note| note.length += length);
                    continue;
                }
                first_held = notes.len();
                let start = bar as f32 + index as f32 * length;
                for (semitones, strength) in strokes(step).map_err(fault)? {
                    notes.push(Note { start, length, semitones, strength });
                }
            }
        }
        Ok(Self { bars: bars.len(), notes })
    }
}

/// The pitch and the strength of each note that a step strikes.
fn strokes(step: &str) -> Result<Vec<(f32, f32)>, String> {
    const GHOST: f32 = 0.45;
    match step {
        "." => Ok(Vec::new()),
        "x" => Ok(vec![(0.0, 1.0)]),
        "o" => Ok(vec![(0.0, GHOST)]),
        _ if step.split('+').count() > MAX_CHORD => Err(format!("a chord has at most {MAX_CHORD} notes")),
        _ => step
            .split('+')
            .map(|name| match semitones(name) {
                Some(semitones) => Ok((semitones, 1.0)),
                None => Err(format!("`{name}` is not a note such as c4, f#3 or bb5")),
            })
            .collect(),
    }
}

fn semitones(name: &str) -> Option<f32> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let above_c = b"c d ef g a b".iter().position(|&key| key == letter)? as f32;
    let octave = char::from(octave).to_digit(9)? as f32;
    Some(above_c + shift - 9.0 + 12.0 * (octave - 4.0))
}
