//! Sound output.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use sound::{Clip, Mixer};

/// Clips that may wait for the audio thread. More are dropped, as all are with no device.
const QUEUE: usize = 32;

pub struct Speaker {
    clips: SyncSender<(Clip, f32)>,
    /// Dropping it closes the device.
    _open: mpsc::Sender<()>,
}

impl Speaker {
    /// Opens the device in the background, since a sound server can take a second to answer.
    pub fn open() -> Self {
        let (clips, queue) = mpsc::sync_channel(QUEUE);
        let (open, closed) = mpsc::channel();
        thread::spawn(move || match start(queue) {
            Ok(_device) => closed.iter().for_each(drop),
            Err(error) => {
                eprintln!("laststop: no sound device could be opened ({error}), so the game is silent")
            }
        });
        Self { clips, _open: open }
    }

    pub fn play(&self, clip: &Clip, volume: f32) {
        self.clips.try_send((clip.clone(), volume)).ok();
    }
}

fn start(queue: Receiver<(Clip, f32)>) -> MaResult<Device<f32>> {
    const { assert!(sound::SAMPLE_RATE == 44_100) };
    let mut context = ContextBuilder::new();
    // With no sound card, trying ALSA and JACK only fills the terminal with their complaints.
    if cfg!(target_os = "linux") && !Path::new("/dev/snd").exists() {
        context.preferred_backends([Backend::PulseAudio]);
    }
    let mut mixer = Mixer::default();
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context.build()?)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| {
            queue.try_iter().for_each(|(clip, volume)| mixer.play(clip, volume));
            mixer.fill(out);
        })?;
    device.device_start()?;
    Ok(device)
}
