//! What the game asks of iOS.

use native::{Alarm, Device, Sampling, Sentinel};
use objc2::MainThreadOnly;
use objc2_audio_toolbox::{AudioServicesPlaySystemSound, kSystemSoundID_Vibrate};
use objc2_foundation::{NSDictionary, NSString, NSURL};
use objc2_ui_kit::{
    UIApplication, UIApplicationOpenSettingsURLString, UIImpactFeedbackGenerator, UIImpactFeedbackStyle,
    UIPasteboard,
};
use ride::{Buzz, File, Prompt, Signal};

use super::{HUB, alarms, fetch, files, frames, locator, main_thread, sheets, speaker};

pub struct Iphone;

impl Sentinel for Iphone {
    fn listen(&self, sampling: Option<Sampling>) {
        locator::listen(sampling);
    }

    fn follow(&self, notice: Option<&str>) {
        locator::follow(notice.is_some());
    }

    fn set_alarm(&self, slot: usize, alarm: Option<Alarm>) {
        alarms::set(slot, alarm);
    }
}

impl Device for Iphone {
    fn wake(&self) {
        frames::wake();
    }

    fn ask_to_locate(&self) {
        locator::ask();
    }

    fn ask_to_notify(&self) {
        alarms::ask();
    }

    fn open_settings(&self) {
        // SAFETY: the address is UIKit's own constant, and there are no options to get wrong.
        unsafe {
            let Some(url) = NSURL::URLWithString(UIApplicationOpenSettingsURLString) else { return };
            let app = UIApplication::sharedApplication(main_thread());
            app.openURL_options_completionHandler(&url, &NSDictionary::new(), None);
        }
    }

    fn keep_awake(&self, on: bool) {
        UIApplication::sharedApplication(main_thread()).setIdleTimerDisabled(on);
    }

    fn vibrates(&self) -> bool {
        true
    }

    fn vibrate(&self, buzz: Buzz) {
        match buzz {
            Buzz::Light => tap(UIImpactFeedbackStyle::Light),
            Buzz::Heavy => tap(UIImpactFeedbackStyle::Heavy),
            // SAFETY: it takes a plain number. A haptic tap is not felt through a coat.
            Buzz::Alert => unsafe { AudioServicesPlaySystemSound(kSystemSoundID_Vibrate) },
        }
    }

    fn start_sound(&self) {
        speaker::start();
    }

    fn hears_other_audio(&self) -> Option<bool> {
        Some(speaker::hears_other_audio())
    }

    fn ask_text(&self, prompt: &Prompt) {
        sheets::ask_text(prompt);
    }

    fn share(&self, text: &str) {
        sheets::share(&NSString::from_str(text));
    }

    fn pick_file(&self) {
        files::pick();
    }

    fn export(&self, file: &File) {
        files::export(file);
    }

    fn copy(&self, text: &str) {
        // SAFETY: only the main thread uses the pasteboard.
        unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(text))) };
    }

    /// iOS may stop to ask the player, which must not happen in the middle of a frame.
    fn paste(&self) {
        let read = block2::RcBlock::new(|| {
            // SAFETY: only the main thread uses the pasteboard.
            let text = unsafe { UIPasteboard::generalPasteboard().string() };
            HUB.signal(Signal::Pasted(text.map(|text| text.to_string()).unwrap_or_default()));
        });
        // SAFETY: the block holds nothing, and is run on this same thread.
        unsafe { objc2_foundation::NSOperationQueue::mainQueue().addOperationWithBlock(&read) };
    }

    fn fetch(&self, id: u32, url: &str) {
        fetch::start(id, url);
    }
}

#[expect(deprecated, reason = "what replaces it needs iOS 17.5")]
fn tap(style: UIImpactFeedbackStyle) {
    UIImpactFeedbackGenerator::initWithStyle(UIImpactFeedbackGenerator::alloc(main_thread()), style)
        .impactOccurred();
}
