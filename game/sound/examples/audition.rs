//! Writes every sound as a WAV file: `cargo run -p laststop-sound --example audition FOLDER`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use content::Pack;
use laststop_sound::{Cue, Sounds};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name the folder to write to")?);
    fs::create_dir_all(&folder)?;
    let sounds = Sounds::load(&Pack::built_in())?;
    for &cue in Cue::ALL {
        for (take, clip) in sounds.takes(cue).iter().enumerate() {
            fs::write(folder.join(format!("{}-{take}.wav", cue.name())), clip.to_wav()?)?;
        }
    }
    Ok(())
}
