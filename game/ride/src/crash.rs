//! What a crash leaves behind: where in the code it was, and the last moments of play.

use std::env::consts::{ARCH, OS};
use std::panic::{self, PanicHookInfo};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use world::{Input, Rules, TICKS_A_SECOND, World};

use crate::File;
use crate::replay::{Recorder, Replay};
use crate::save::{Document, seal};

/// A report holds from one to two of these.
const TICKS_A_REEL: u32 = 15 * TICKS_A_SECOND;
const REPORT_NAME: &str = "laststop-crash.json";
/// Of the path of a source file. What comes before may name the player's home folder.
const PATH_PARTS: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Crash {
    /// The game has not started since.
    pub is_new: bool,
    report: Report,
}

/// A replay with some more fields, so that `laststop replay` plays it as it is.
#[derive(Serialize, Deserialize)]
struct Report {
    game: String,
    cause: String,
    #[serde(flatten)]
    replay: Option<Replay>,
}

impl Crash {
    pub fn report(&self) -> Option<File> {
        Some(File { name: REPORT_NAME.into(), bytes: seal(&self.report).ok()? })
    }
}

/// The last moments of the run, where a panic can reach them.
#[derive(Clone, Default)]
pub struct BlackBox(Arc<Mutex<Vec<Recorder>>>);

impl BlackBox {
    /// Has any panic hand `write` the files that the next start looks for. A package aborts straight
    /// after, so `write` must not leave them to another thread.
    pub fn write_on_panic(self, write: impl Fn(&[File]) + Send + Sync + 'static) {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            earlier(panic);
            let report = Report {
                game: format!("{} {OS} {ARCH}", env!("CARGO_PKG_VERSION")),
                cause: cause(panic),
                replay: self.0.try_lock().ok().and_then(|reels| reels.first().map(Recorder::unfinished)),
            };
            if let Ok(bytes) = seal(&Crash { is_new: true, report }) {
                write(&Document::Crash.files(&bytes));
            }
        }));
    }

    pub(crate) fn clear(&self) {
        self.with_reels(Vec::clear);
    }

    /// Takes an input before the world does, so that a tick that panics is in the replay.
    pub(crate) fn record(&self, rules: &Rules, world: &World, input: &Input) {
        self.with_reels(|reels| {
            if reels.last().is_none_or(|newest| newest.ticks() >= TICKS_A_REEL) {
                reels.retain(|reel| reel.ticks() <= TICKS_A_REEL);
                reels.push(Recorder::new(rules, world));
            }
            reels.iter_mut().for_each(|reel| reel.record(world, input));
        });
    }

    fn with_reels(&self, change: impl FnOnce(&mut Vec<Recorder>)) {
        if let Ok(mut reels) = self.0.lock() {
            change(&mut reels);
        }
    }
}

/// A message that was put together from values could hold a place, so only a fixed one is kept.
fn cause(panic: &PanicHookInfo) -> String {
    let at = panic.location().map(ToString::to_string).unwrap_or_default();
    let parts: Vec<&str> = at.split(['/', '\\']).collect();
    let at = parts[parts.len().saturating_sub(PATH_PARTS)..].join("/");
    match panic.payload().downcast_ref::<&'static str>() {
        Some(message) => format!("{at}: {message}"),
        None => at,
    }
}
