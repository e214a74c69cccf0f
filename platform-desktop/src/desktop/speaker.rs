//! Sound output.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use sound::Mixer;

pub struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    /// Dropping it closes the device.
    _open: mpsc::Sender<()>,
}

impl Speaker {
    /// Opens the device in the background, since a sound server can take a second to answer.
    pub fn open() -> Self {
        let mixer = Arc::default();
        let played = Arc::clone(&mixer);
        let (open, closed) = mpsc::channel();
        thread::spawn(move || match start(played) {
            Ok(_device) => closed.iter().for_each(drop),
            Err(error) => {
                eprintln!("laststop: no sound device could be opened ({error}), so the game is silent")
            }
        });
        Self { mixer, _open: open }
    }

    /// With no device it fills up, and so asks for no more music.
    pub fn mixer(&self) -> MutexGuard<'_, Mixer> {
        lock(&self.mixer)
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

fn start(mixer: Arc<Mutex<Mixer>>) -> MaResult<Device<f32>> {
    const { assert!(sound::SAMPLE_RATE == 44_100) };
    let mut context = ContextBuilder::new();
    // With no sound card, trying ALSA and JACK only fills the terminal with their complaints.
    if cfg!(target_os = "linux") && !Path::new("/dev/snd").exists() {
        context.preferred_backends([Backend::PulseAudio]);
    }
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context.build()?)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| lock(&mixer).fill(out))?;
    device.device_start()?;
    Ok(device)
}
