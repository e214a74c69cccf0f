//! The schemas of `assets/music/*.toml` and `assets/instruments/*.toml`.

use content::{Catalog, ContentError, Id, Pack};
use schemars::JsonSchema;
use serde::Deserialize;

use super::notation::Phrase;
use crate::SAMPLE_RATE;
use crate::recipe::{Layer, Level, Tempo, Volume, check_layers};

pub const PIECES: &str = "music";
pub const INSTRUMENTS: &str = "instruments";
const MAX_PARTS: usize = 16;
const MAX_BEATS: u8 = 12;

/// How much is at stake. Each step up brings more parts in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tension {
    #[default]
    Calm,
    Fight,
    Danger,
    Climax,
}

impl Tension {
    pub const ALL: [Self; 4] = [Self::Calm, Self::Fight, Self::Danger, Self::Climax];
}

/// An effect's layers, written as the note A4 or as a drum.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    /// It sounds for as long as a note is held, where others die away.
    #[serde(default)]
    pub sustains: bool,
    #[serde(rename = "layer")]
    pub layers: Vec<Layer>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    tempo: Tempo,
    /// To a bar.
    beats: u8,
    /// Each repeat's share of the one before.
    pub echo: Volume,
    #[serde(rename = "part")]
    pub parts: Vec<Part>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub instrument: String,
    pub level: Level,
    #[serde(default)]
    from: Tension,
    until: Option<Tension>,
    pub notes: Phrase,
}

impl Piece {
    /// In samples.
    pub fn bar(&self) -> usize {
        (f32::from(self.beats) * 60.0 / self.tempo.0 * SAMPLE_RATE as f32) as usize
    }

    /// In samples: three quarters of a beat, or two thirds of one in a piece that lilts in twos.
    pub fn echo_delay(&self) -> usize {
        let beat = self.bar() / usize::from(self.beats);
        if self.beats == 2 { beat * 2 / 3 } else { beat * 3 / 4 }
    }

    fn check(&self, instruments: &Catalog<Instrument>) -> Result<(), String> {
        if !(1..=MAX_BEATS).contains(&self.beats) {
            Err(format!("`beats` must be from 1 to {MAX_BEATS}"))
        } else if !(1..=MAX_PARTS).contains(&self.parts.len()) {
            Err(format!("there must be from 1 to {MAX_PARTS} parts"))
        } else if let Some(part) = self.parts.iter().find(|part| instruments.id(&part.instrument).is_none()) {
            Err(format!("there is no `{}` in {INSTRUMENTS}/", part.instrument))
        } else {
            Ok(())
        }
    }
}

impl Part {
    pub fn plays_in(&self, tension: Tension) -> bool {
        (self.from..=self.until.unwrap_or(Tension::Climax)).contains(&tension)
    }
}

pub struct Repertoire {
    pub pieces: Catalog<Piece>,
    pub instruments: Catalog<Instrument>,
}

impl Repertoire {
    pub fn load(pack: &Pack) -> Result<Self, ContentError> {
        let pieces = Catalog::<Piece>::load(pack, PIECES)?;
        let instruments = Catalog::<Instrument>::load(pack, INSTRUMENTS)?;
        let fault = |folder, name, cause: String| ContentError::new(&format!("{folder}/{name}.toml"), cause);
        for (id, instrument) in instruments.iter() {
            check_layers(&instrument.layers)
                .map_err(|cause| fault(INSTRUMENTS, instruments.name(id), cause))?;
        }
        for (id, piece) in pieces.iter() {
            piece.check(&instruments).map_err(|cause| fault(PIECES, pieces.name(id), cause))?;
        }
        Ok(Self { pieces, instruments })
    }

    /// A pack's biome may bring no music, and then borrows the last piece by name.
    pub fn choose(&self, name: &str) -> Option<Id<Piece>> {
        self.pieces.id(name).or_else(|| self.pieces.iter().last().map(|(id, _)| id))
    }
}
