//! Plays the game's mix through an audio queue, which is filled on the main thread.

use std::ffi::c_void;
use std::ptr::{self, NonNull};
use std::slice;

use objc2_audio_toolbox::{
    AudioQueueAllocateBuffer, AudioQueueBufferRef, AudioQueueEnqueueBuffer, AudioQueueNewOutput,
    AudioQueuePause, AudioQueueRef, AudioQueueStart,
};
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_core_audio_types::{
    AudioStreamBasicDescription, kAudioFormatFlagIsFloat, kAudioFormatFlagIsPacked, kAudioFormatLinearPCM,
};
use objc2_core_foundation::{CFRunLoop, kCFRunLoopCommonModes};

use super::HUB;

/// Together they outlast two slow frames.
const BUFFERS: usize = 4;
const SAMPLES: usize = 768;
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
const FORMAT: AudioStreamBasicDescription = AudioStreamBasicDescription {
    mSampleRate: sound::SAMPLE_RATE as f64,
    mFormatID: kAudioFormatLinearPCM,
    mFormatFlags: kAudioFormatFlagIsFloat | kAudioFormatFlagIsPacked,
    mBytesPerPacket: SAMPLE_BYTES,
    mFramesPerPacket: 1,
    mBytesPerFrame: SAMPLE_BYTES,
    mChannelsPerFrame: 1,
    mBitsPerChannel: 8 * SAMPLE_BYTES,
    mReserved: 0,
};

thread_local! {
    static QUEUE: Option<AudioQueueRef> = open();
}

pub fn start() {
    // SAFETY: the queue is never disposed of.
    if QUEUE.with(|&queue| queue.is_none_or(|queue| unsafe { AudioQueueStart(queue, ptr::null()) } != 0)) {
        HUB.speaker.closed();
    }
}

pub fn stop() {
    // SAFETY: the queue is never disposed of.
    QUEUE.with(|&queue| queue.map(|queue| unsafe { AudioQueuePause(queue) }));
    HUB.speaker.closed();
}

pub fn hears_other_audio() -> bool {
    // SAFETY: it only reads a flag, and leaves the session as it is.
    unsafe { AVAudioSession::sharedInstance().isOtherAudioPlaying() }
}

fn open() -> Option<AudioQueueRef> {
    let (mut queue, mut buffer): (AudioQueueRef, AudioQueueBufferRef) = (ptr::null_mut(), ptr::null_mut());
    // SAFETY: every pointer is to a live local, and neither queue nor buffer is used unless it was made.
    unsafe {
        // Ambient sound mixes with a podcast and obeys the silent switch. The default would stop the podcast.
        AVAudioSession::sharedInstance().setCategory_error(AVAudioSessionCategoryAmbient?).ok()?;
        let (format, main, modes) = (NonNull::from(&FORMAT), CFRunLoop::main(), kCFRunLoopCommonModes);
        let made = AudioQueueNewOutput(
            format,
            Some(refill),
            ptr::null_mut(),
            main.as_deref(),
            modes,
            0,
            (&mut queue).into(),
        );
        (made == 0).then_some(())?;
        for _ in 0..BUFFERS {
            (AudioQueueAllocateBuffer(queue, SAMPLES as u32 * SAMPLE_BYTES, (&mut buffer).into()) == 0)
                .then_some(())?;
            refill(ptr::null_mut(), queue, buffer);
        }
    }
    Some(queue)
}

/// # Safety
/// The buffer is the queue's, has room for [`SAMPLES`], and is not being played.
unsafe extern "C-unwind" fn refill(_: *mut c_void, queue: AudioQueueRef, buffer: AudioQueueBufferRef) {
    // SAFETY: as above.
    unsafe {
        let goes_on =
            HUB.speaker.fill(slice::from_raw_parts_mut((*buffer).mAudioData.as_ptr().cast(), SAMPLES));
        (*buffer).mAudioDataByteSize = SAMPLES as u32 * SAMPLE_BYTES;
        AudioQueueEnqueueBuffer(queue, buffer, 0, ptr::null());
        if !goes_on {
            AudioQueuePause(queue);
        }
    }
}
