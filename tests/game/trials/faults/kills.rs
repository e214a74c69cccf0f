//! Kills, and copies that get in each other's way.

use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use world::Dice;

use super::{Progress, files, short_ride, used_folder};
use crate::command::succeeds;
use crate::trials::{below, seeds};

const GLANCE: Duration = Duration::from_micros(50);

fn stamp(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// Until the temporary file has changed so many times, or the game has ended.
fn wait_for_writes(game: &mut Child, temporary: &Path, count: usize) {
    for _ in 0..count {
        let before = stamp(temporary);
        while stamp(temporary) == before && game.try_wait().unwrap().is_none() {
            thread::sleep(GLANCE);
        }
    }
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_saved_and_counts_nothing_twice() {
    let folder = used_folder();
    let (folder, temporary) = (folder.path(), folder.path().join("writing.tmp"));
    let began = Instant::now();
    succeeds(&mut short_ride(folder, 0));
    let (lifetime, mut progress) = (began.elapsed(), Progress::in_folder(folder));
    let (wanted, mut kills, mut in_saves) = (seeds(12, 1000), 0, 0);

    for seed in wanted.start.. {
        let (mut dice, litter) = (Dice::new(seed, "kill"), stamp(&temporary));
        let mut game = short_ride(folder, seed).spawn().unwrap();
        // Saves take so small a part of the time that most kills have to lie in wait for one.
        if dice.chance(0.7) {
            wait_for_writes(&mut game, &temporary, 1 + below(&mut dice, 16));
        } else {
            thread::sleep(lifetime.mul_f32(dice.between(0.0, 1.0)));
        }
        game.kill().unwrap();
        let output = game.wait_with_output().unwrap();
        assert!(output.stderr.is_empty(), "seed {seed}: {output:?}");

        let before = std::mem::replace(&mut progress, Progress::in_folder(folder));
        progress.assert_follows(&before, output.status.success());
        kills += u64::from(!output.status.success());
        in_saves += u64::from(stamp(&temporary).is_some_and(|stamp| Some(stamp) != litter));
        if kills == wanted.end - wanted.start {
            break;
        }
    }
    assert!(files(folder).len() < 16, "kills leave litter");
    println!(
        "{kills} kills, {in_saves} of them in the middle of writing a file; {} rides kept",
        progress.rides
    );
}

#[test]
fn of_two_copies_at_once_each_either_keeps_its_ride_or_says_that_it_cannot() {
    let (folder, mut refusals) = (used_folder(), 0);
    let pairs = seeds(3, 100);
    for seed in pairs.clone() {
        let before = Progress::in_folder(folder.path());
        let copies = [0, 1].map(|_| short_ride(folder.path(), seed).spawn().unwrap());
        let outputs = copies.map(|copy| copy.wait_with_output().unwrap());
        let refused: Vec<_> = outputs.iter().filter(|output| !output.status.success()).collect();
        assert!(
            refused.len() < 2
                && refused.iter().all(|it| String::from_utf8_lossy(&it.stderr).contains("another copy"))
        );
        let after = Progress::in_folder(folder.path());
        assert_eq!((after.rides, after.notices), (before.rides + 2 - refused.len() as u64, Vec::new()));
        refusals += refused.len();
    }
    println!("{} pairs of copies, of which {refusals} met", pairs.count());
}
