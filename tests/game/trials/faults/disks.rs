//! Disks that are full or read-only.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::{Command, Output};

use tempfile::tempdir;

use super::{Progress, files, short_ride, used_folder};
use crate::command::{is_refused, succeeds, under};
use crate::trials::{is_full, seeds};

/// Copies the folder `$1` to a disk of its own at `$2`, leaves `$3` pages free, plays, and copies it back.
const ON_A_SMALL_DISK: &str = r#"
    saves=$1 disk=$2 free=$3; shift 3
    mount -t tmpfs -o size=1m none "$disk" && cp "$saves"/* "$disk" || exit 99
    cat /dev/zero >"$disk/.filler" 2>/dev/null
    truncate -s "-$((free * $(getconf PAGESIZE)))" "$disk/.filler"
    "$@"; status=$?
    rm "$saves"/* && cp "$disk"/* "$saves" && exit $status"#;

/// Whether the ride was kept. If not, the player has to have been told what was not, and why.
fn was_kept(output: &Output, cause: &str) -> bool {
    let told = String::from_utf8_lossy(&output.stderr);
    let says_all = ["saving failed for", ".json", cause].iter().all(|part| told.contains(part));
    assert!(output.status.success() || says_all, "{output:?}");
    output.status.success()
}

#[test]
fn a_full_disk_keeps_the_old_saves_and_the_player_is_told() {
    let own_mounts = ["unshare", "--map-root-user", "--mount"];
    if !under(&own_mounts, &Command::new("true")).status().is_ok_and(|status| status.success()) {
        assert!(!is_full(), "this system lets no user mount a disk of their own");
        return;
    }
    let (folder, disk, mut failures) = (used_folder(), tempdir().unwrap(), 0);
    let tries = seeds(3, 60);
    for (seed, free) in tries.clone().zip((0..20).cycle()) {
        let (before, free) = (Progress::in_folder(folder.path()), free.to_string());
        let script = [
            "sh",
            "-c",
            ON_A_SMALL_DISK,
            "sh",
            folder.path().to_str().unwrap(),
            disk.path().to_str().unwrap(),
            &free,
        ];
        let output =
            under(&[&own_mounts[..], &script].concat(), &short_ride(disk.path(), seed)).output().unwrap();
        let is_kept = was_kept(&output, "No space left");
        Progress::in_folder(folder.path()).assert_follows(&before, is_kept);
        failures += u32::from(!is_kept);
    }
    assert!(failures > 0, "the disk was never full");
    println!(
        "{} rides on a nearly full disk, of which {failures} were told that they were not kept",
        tries.count()
    );
}

#[test]
fn a_write_that_stops_in_the_middle_of_a_file_damages_nothing() {
    let folder = used_folder();
    for seed in seeds(2, 30) {
        let before = Progress::in_folder(folder.path());
        let quota = format!(r#"trap '' XFSZ; exec prlimit --fsize={} "$@""#, seed % 30 * 200);
        let output = under(&["sh", "-c", &quota, "sh"], &short_ride(folder.path(), seed)).output().unwrap();
        Progress::in_folder(folder.path()).assert_follows(&before, was_kept(&output, "File too large"));
    }
}

#[test]
fn a_read_only_folder_is_left_as_it_is_and_the_player_is_told() {
    let folder = used_folder();
    let (folder, before) = (folder.path(), files(folder.path()));
    // Root writes anywhere, until it gives up the right to.
    let is_root = folder.metadata().unwrap().uid() == 0;
    let as_a_user: &[&str] = if is_root { &["setpriv", "--bounding-set=-dac_override"] } else { &["env"] };
    let mut ride = under(as_a_user, &short_ride(folder, 1));

    fs::set_permissions(folder, Permissions::from_mode(0o500)).unwrap();
    is_refused(&mut ride, "saving failed for profile.json");
    fs::set_permissions(folder.join("lock"), Permissions::from_mode(0o400)).unwrap();
    is_refused(&mut ride, "Permission denied");
    assert!(files(folder) == before);

    for path in [folder, &folder.join("lock")] {
        fs::set_permissions(path, Permissions::from_mode(0o700)).unwrap();
    }
    succeeds(&mut ride);
    assert_eq!(Progress::in_folder(folder).rides, 2);
}
