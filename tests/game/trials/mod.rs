//! Faults, bad input and long play. `cargo test` tries a few of each, and `cargo xtask faults`,
//! `limits`, `mutants` and `soak` the full number.

mod faults;
#[cfg(target_os = "linux")]
mod limits;
mod mutants;
mod soak;

use std::ops::Range;
use std::panic::{self, RefUnwindSafe};
use std::sync::Mutex;
use std::{env, thread};

use world::Dice;

fn is_full() -> bool {
    env::var_os("LASTSTOP_FULL_TRIALS").is_some()
}

/// One to each trial. They begin at `LASTSTOP_SEED`, so that a failure can be had again at once.
fn seeds(quick: u64, full: u64) -> Range<u64> {
    let first = env::var("LASTSTOP_SEED").map_or(1, |seed| seed.parse().expect("a seed is a number"));
    first..first + if is_full() { full } else { quick }
}

/// Runs a trial for each seed, on all processors, and goes on past failures so as to name them all.
fn try_all<T: Send>(seeds: Range<u64>, trial: impl Fn(u64) -> T + Sync + RefUnwindSafe) -> Vec<T> {
    let (seeds, results) = (Mutex::new(seeds), Mutex::new((Vec::new(), Vec::new())));
    let next = || seeds.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(seed) = next() {
                    match panic::catch_unwind(|| trial(seed)) {
                        Ok(result) => results.lock().unwrap().0.push(result),
                        Err(_) => {
                            eprintln!("That was LASTSTOP_SEED={seed}.");
                            results.lock().unwrap().1.push(seed);
                        }
                    }
                }
            });
        }
    });
    let (passed, failed) = results.into_inner().unwrap();
    assert!(failed.is_empty(), "{} passed, but not the seeds {failed:?}", passed.len());
    passed
}

fn below(dice: &mut Dice, end: usize) -> usize {
    dice.pick(0..end).unwrap_or(0)
}

fn any<T: Clone>(dice: &mut Dice, items: &[T]) -> T {
    items[below(dice, items.len())].clone()
}
