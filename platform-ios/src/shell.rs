//! Starts the app. All of it runs on the main thread.
//!
//! miniquad supplies only the GL view. Its own loop mixes fingers up, never hears of a cancelled touch
//! or a pause, and cannot be woken; with a scene in `Info.plist` it is never resumed, and sleeps for good.

mod alarms;
mod device;
mod fetch;
mod files;
mod frames;
mod gamepad;
mod locator;
mod scene;
mod sheets;
mod speaker;
mod view;

use std::path::PathBuf;
use std::sync::LazyLock;

use macroquad::miniquad;
use native::Hub;
use objc2::{ClassType, MainThreadMarker};
use objc2_foundation::{NSNumber, NSURL, NSURLIsExcludedFromBackupKey};

static HUB: LazyLock<Hub<device::Iphone>> = LazyLock::new(|| Hub::new(device::Iphone, saves_folder()));

pub fn run() {
    // UIKit finds the class by its name, which it has only from its first use.
    scene::Scene::class();
    let mut conf = app::conf(None);
    conf.platform.blocking_event_loop = true;
    miniquad::start(conf, frames::open_game);
}

fn main_thread() -> MainThreadMarker {
    MainThreadMarker::new().expect("every callback is asked for on the main thread")
}

/// The saves tell where the player lives and works, so they stay out of every backup.
/// If the folder cannot be made, the game finds that out as it opens the saves, and says so.
fn saves_folder() -> PathBuf {
    let home = PathBuf::from(objc2_foundation::NSHomeDirectory().to_string());
    let folder = home.join("Library/Application Support/laststop");
    if let Some(url) =
        std::fs::create_dir_all(&folder).ok().and_then(|()| NSURL::from_directory_path(&folder))
    {
        // SAFETY: this key takes a Boolean number.
        unsafe {
            url.setResourceValue_forKey_error(Some(&NSNumber::new_bool(true)), NSURLIsExcludedFromBackupKey)
        }
        .ok();
    }
    folder
}
