//! Writes every sound and piece as a WAV file: `cargo run -p laststop-sound --example audition FOLDER`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use content::Pack;
use laststop_sound::{Band, Clip, Cue, Direction, SAMPLE_RATE, Sounds, Tension};

const SECONDS_AT_EACH_TENSION: usize = 16;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name the folder to write to")?);
    fs::create_dir_all(&folder)?;
    let pack = Pack::built_in();
    let sounds = Sounds::load(&pack)?;
    for &cue in Cue::ALL {
        for (take, clip) in sounds.takes(cue).iter().enumerate() {
            fs::write(folder.join(format!("{}-{take}.wav", cue.name())), clip.to_wav()?)?;
        }
    }
    for piece in Band::load(&pack)?.pieces() {
        let mut band = Band::load(&pack)?;
        let mut stretch = vec![0.0; SECONDS_AT_EACH_TENSION * SAMPLE_RATE as usize];
        let mut samples = Vec::new();
        for tension in Tension::ALL {
            band.play(Some(Direction { piece, tension }), &mut stretch);
            samples.extend(stretch.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16));
        }
        fs::write(
            folder.join(format!("music-{piece}.wav")),
            Clip { id: 0, samples: samples.into() }.to_wav()?,
        )?;
    }
    Ok(())
}
