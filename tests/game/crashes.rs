//! What a panic leaves in a real folder, and what becomes of that.

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::Duration;

use app::{App, Command, Input, Page, Phase, Pointer, Sheet, Vec2};
use bots::Skill;
use native::Disk;
use ride::{FakePlatform, File, Notice, Replay, Session};
use tempfile::tempdir;

use crate::command::{laststop, succeeds};
use crate::phone::{FRAME, Phone, bot, bus_ride, person, rules};

/// A device on which the game crashed 100 s into a bus ride, with a message that names a place.
pub fn crashed(folder: &Path) -> (FakePlatform, u64) {
    let mut phone = Phone::new(bot(Skill::Expert, 1));
    phone.follow(bus_ride());
    phone.play(100);
    phone.session.save_now(&mut phone.platform);

    let usual_hook = panic::take_hook();
    Disk::new(folder.into()).keep_crashes(&phone.session);
    panic::catch_unwind(AssertUnwindSafe(|| panic!("lost near {:?}", phone.ride().plan()))).unwrap_err();
    panic::set_hook(usual_hook);

    phone.platform.storage.files.insert("crash.json".into(), fs::read(folder.join("crash.json")).unwrap());
    (phone.platform.clone(), phone.ride().state_hash())
}

fn accept_the_offer(mut platform: FakePlatform) -> FakePlatform {
    let mut session = Session::open(rules(), person(1), &mut platform);
    session.dismiss();
    session.bank_held();
    let mut app = App::new(session, &platform).unwrap();
    let mut frame = |app: &mut App, inputs: &[Input]| {
        platform.sleep(Duration::from_secs(1));
        app.frame(&mut platform, Vec2::new(1080.0, 2340.0), inputs);
    };
    (0..3).for_each(|_| frame(&mut app, &[]));
    assert_eq!(app.page(), Page::Sheet(Sheet::Crash));
    let button = app.controls().iter().find(|control| control.0 == Command::ExportReport).unwrap().1;
    let at = button.center() * app.canvas().0.view().scale;
    frame(&mut app, &[Phase::Down, Phase::Up].map(|phase| Input::Pointer(Pointer::Mouse, phase, at)));
    assert_eq!(app.page(), Page::Start);
    platform
}

#[test]
fn after_a_crash_the_run_goes_on_and_its_last_moments_are_offered_once_with_no_place_in_them() {
    let folder = tempdir().unwrap();
    let (platform, state_hash) = crashed(folder.path());

    let mut phone = Phone::open(platform, person(1));
    assert_eq!(phone.notices(), [Notice::Crashed]);
    assert!(phone.ride().scene().tally.score > 0 && phone.ride().ending().is_none());
    phone.frame(FRAME);
    let mut phone = phone.reopen(FRAME, person(1));
    assert_eq!(phone.notices(), []);

    let mut platform = accept_the_offer(phone.platform);
    let File { name, bytes } = platform.exported.pop().unwrap();
    let text = str::from_utf8(&bytes).unwrap();
    assert!(text.contains("tests/game/crashes.rs:") && !text.contains("-33.") && !text.contains("-70."));
    let playback = Replay::from_bytes(&bytes).unwrap().play(&rules(), |_, _, _| {}).unwrap();
    assert!(playback.state_hash == state_hash && (450..=900).contains(&playback.ticks));
    fs::write(folder.path().join(&name), bytes).unwrap();
    succeeds(laststop("replay").arg(folder.path().join(name)));
    assert!(Phone::open(platform, person(1)).session.take_crash_report().is_none());
}
