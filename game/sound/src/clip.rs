//! A finished sound.

use std::io::Cursor;
use std::sync::Arc;

/// The one rate that the phones' mixer plays without resampling.
pub const SAMPLE_RATE: u32 = 44_100;

/// Mono samples at [`SAMPLE_RATE`]. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Clip {
    /// Counts up from 0, so that a platform can keep its own copy of each clip in a table.
    pub id: usize,
    pub samples: Arc<[i16]>,
}

impl Clip {
    /// The clip as a WAV file, for mixers that take only files.
    pub fn to_wav(&self) -> Result<Vec<u8>, hound::Error> {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec)?;
        self.samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
