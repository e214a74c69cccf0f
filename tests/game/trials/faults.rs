//! The real program, with a real folder to which things happen.

mod damage;
#[cfg(target_os = "linux")]
mod disks;
mod kills;

use std::path::Path;
use std::process::{Command, Stdio};

use ride::{FakePlatform, Notice};
use tempfile::{TempDir, tempdir};

use crate::command::{laststop, succeeds};
use crate::fixtures::files;
use crate::phone::{Phone, person, timer};

/// Wins a very short ride.
fn short_ride(folder: &Path, seed: u64) -> Command {
    let mut command =
        laststop(&format!("simulate --minutes 1 --here-at 12 --bot expert --seed {seed} --data-dir"));
    command.arg(folder).stdout(Stdio::null()).stderr(Stdio::piped());
    command
}

/// With one ride in it.
fn used_folder() -> TempDir {
    let folder = tempdir().unwrap();
    succeeds(&mut short_ride(folder.path(), 0));
    folder
}

/// What the next start would find in a folder, with any run in it banked.
#[derive(Debug, PartialEq)]
struct Progress {
    rides: u64,
    loot: u64,
    notices: Vec<Notice>,
}

impl Progress {
    fn in_folder(folder: &Path) -> Self {
        let mut platform = FakePlatform::default();
        platform.storage.files = files(folder);
        let mut phone = Phone::open(platform, person(1));
        phone.start(timer(1));
        let notices = phone.notices();
        Self { rides: phone.session.profile().totals.rides, loot: phone.session.profile().loot, notices }
    }

    /// Nothing is lost or damaged, and no ride counts twice. One that ended well counts once.
    #[track_caller]
    fn assert_follows(&self, before: &Self, ended_well: bool) {
        let rides = before.rides + u64::from(ended_well)..=before.rides + 1;
        let holds = rides.contains(&self.rides) && self.loot >= before.loot && self.notices.is_empty();
        assert!(holds, "{before:?} became {self:?}");
    }
}
