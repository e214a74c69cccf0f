//! Sound output.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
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
            Err(error) => eprintln!("laststop: there is no sound: {error}"),
        });
        Self { clips, _open: open }
    }

    pub fn play(&self, clip: &Clip, volume: f32) {
        self.clips.try_send((clip.clone(), volume)).ok();
    }
}

fn start(queue: Receiver<(Clip, f32)>) -> MaResult<Device<f32>> {
    const { assert!(sound::SAMPLE_RATE == 44_100) };
    let mut mixer = Mixer::default();
    let mut device =
        DeviceBuilder::playback().f32().playback_channels(1).sample_rate(SampleRate::Sr44100).with_callback(
            move |_, out| {
                queue.try_iter().for_each(|(clip, volume)| mixer.play(clip, volume));
                mixer.fill(out);
            },
        )?;
    device.device_start()?;
    Ok(device)
}
