//! The schema of `assets/sounds/*.toml`. Times are in seconds and pitches in hertz.

use schemars::JsonSchema;
use serde::Deserialize;

const MAX_LAYERS: usize = 8;
const MAX_NOTES: usize = 16;
const MAX_TAKES: u8 = 4;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The loudest sample, as a share of full scale.
    pub volume: Volume,
    /// How many versions are played in turn, so that a frequent sound does not drone.
    #[serde(default = "one_take")]
    pub takes: u8,
    /// Semitones from one take to the next.
    #[serde(default)]
    pub spread: Semitones,
    /// The least time between two playings.
    #[serde(default)]
    pub gap: Seconds,
    pub echo: Option<Echo>,
    #[serde(rename = "layer")]
    pub layers: Vec<Layer>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    pub delay: Seconds,
    /// Each repeat's share of the one before.
    pub feedback: Volume,
}

/// One oscillator under one envelope, struck once for each note.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub wave: Wave,
    pub pitch: Hertz,
    /// The pitch at the end, if it glides.
    pub to: Option<Hertz>,
    /// The cut-off of a low-pass filter, at the start and at the end.
    pub filter: Option<[Hertz; 2]>,
    pub vibrato: Option<Vibrato>,
    /// Offsets from `pitch`, `step` apart in time: a tune, or with no step a chord.
    #[serde(default = "one_note")]
    pub notes: Vec<Semitones>,
    #[serde(default)]
    pub step: Seconds,
    #[serde(default)]
    pub start: Seconds,
    #[serde(default)]
    pub attack: Seconds,
    #[serde(default)]
    pub hold: Seconds,
    pub decay: Seconds,
    /// Relative to the other layers.
    #[serde(default = "full_level")]
    pub level: Level,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// Struck metal: a sine with overtones that die away first.
    Bell,
    /// Hiss in a band around the pitch.
    Noise,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vibrato {
    pub rate: Rate,
    pub depth: Semitones,
}

impl Recipe {
    /// The limits that the field types do not already hold.
    pub fn check(&self) -> Result<(), String> {
        if !(1..=MAX_TAKES).contains(&self.takes) {
            return Err(format!("`takes` must be from 1 to {MAX_TAKES}"));
        }
        check_layers(&self.layers)
    }
}

pub fn check_layers(layers: &[Layer]) -> Result<(), String> {
    if !(1..=MAX_LAYERS).contains(&layers.len()) {
        Err(format!("there must be from 1 to {MAX_LAYERS} layers"))
    } else if layers.iter().any(|layer| !(1..=MAX_NOTES).contains(&layer.notes.len())) {
        Err(format!("`notes` must list from 1 to {MAX_NOTES} notes"))
    } else {
        Ok(())
    }
}

/// A number that is refused outside its range while the file is parsed, so the fault has a line.
macro_rules! bounded {
    ($($name:ident $what:literal $range:expr;)*) => {$(
        #[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
        #[serde(try_from = "f32")]
        pub struct $name(pub f32);

        impl TryFrom<f32> for $name {
            type Error = String;

            fn try_from(value: f32) -> Result<Self, String> {
                let range = $range;
                if range.contains(&value) {
                    Ok(Self(value))
                } else {
                    Err(format!("{} must be from {} to {}", $what, range.start(), range.end()))
                }
            }
        }
    )*};
}

bounded! {
    Hertz "a pitch" 20.0..=12_000.0;
    Rate "a rate" 0.0..=100.0;
    Tempo "a tempo" 40.0..=240.0;
    Seconds "a time" 0.0..=2.0;
    Semitones "an interval" -36.0..=36.0;
    Level "a level" 0.0..=1.0;
    // The phones' mixer adds sounds up with no limiter, so each leaves room for others.
    Volume "a volume" 0.0..=0.6;
}

fn one_take() -> u8 {
    1
}

fn one_note() -> Vec<Semitones> {
    vec![Semitones(0.0)]
}

fn full_level() -> Level {
    Level(1.0)
}
