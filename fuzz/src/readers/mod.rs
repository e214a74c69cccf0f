//! Each reader that the game has of its own, with real files to start from. What a reader lets in is
//! then used as the game would use it, since that is where a missing check shows.

mod levels;
mod packs;
mod stored;
mod trips;

use std::fs;
use std::path::Path;
use std::rc::Rc;

use bots::{Bot, Skill};
use world::{Input, Rules, TICKS_A_SECOND, TripStatus, World};

pub use self::levels::LEVEL;
pub use self::packs::{DATA, MODEL, SCRIPT, SOUND, TEXT, ZIP};
pub use self::stored::{REPLAY, SAVE};
pub use self::trips::{LINK, PLACE, RECORDING};

pub const ALL: [Reader; 12] =
    [PLACE, LINK, RECORDING, LEVEL, ZIP, DATA, SCRIPT, MODEL, TEXT, SOUND, SAVE, REPLAY];

pub struct Reader {
    pub name: &'static str,
    /// Whether the bytes were let in. It must neither panic nor hang, whatever they are.
    pub read: fn(&[u8]) -> bool,
    seeds: fn() -> Vec<Vec<u8>>,
}

impl Reader {
    /// In `fuzz/seeds/NAME`: samples, and inputs that once found a fault.
    pub fn kept_seeds(&self) -> Vec<Vec<u8>> {
        files(&format!("fuzz/seeds/{}", self.name)).into_iter().map(|(_, bytes)| bytes).collect()
    }

    pub fn all_seeds(&self) -> Vec<Vec<u8>> {
        [self.kept_seeds(), (self.seeds)()].concat()
    }
}

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().find(|folder| folder.join("assets").is_dir()).unwrap()
}

/// In a folder of the checkout, by name.
fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(checkout().join(folder)).into_iter().flatten().flatten();
    let read =
        |entry: fs::DirEntry| Some((entry.file_name().into_string().ok()?, fs::read(entry.path()).ok()?));
    let mut files: Vec<_> = entries.filter_map(read).collect();
    files.sort();
    files
}

/// For a reader of several kinds of file, an input is a name, a line break and the file.
fn named(name: &str, bytes: &[u8]) -> Vec<u8> {
    [name.as_bytes(), b"\n", bytes].concat()
}

fn name_and_file(input: &[u8]) -> (&str, &[u8]) {
    let mut parts = input.splitn(2, |&byte| byte == b'\n');
    (
        parts.next().and_then(|name| str::from_utf8(name).ok()).unwrap_or_default(),
        parts.next().unwrap_or_default(),
    )
}

fn rules() -> Rc<Rules> {
    thread_local!(static RULES: Rc<Rules> = Rc::new(Rules::built_in().unwrap()));
    RULES.with(Rc::clone)
}

fn play(mut world: World, rules: &Rules, seconds: u32, trip: u32) {
    let (mut bot, mut events) = (Bot::new(Skill::Casual, 1), Vec::new());
    for tick in 0..seconds * TICKS_A_SECOND {
        let controls = bot.play(rules, world.scene());
        world.tick(
            rules,
            &Input { controls, trip: TripStatus::timer(tick / TICKS_A_SECOND, trip) },
            &mut events,
        );
    }
}
