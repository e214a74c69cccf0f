//! A level's file.

use editor::{Level, link};

use super::{Reader, files, play, rules};

pub const LEVEL: Reader = Reader { name: "level", read: level, seeds: shipped };

pub fn shipped() -> Vec<Vec<u8>> {
    files("assets/levels").into_iter().map(|(_, bytes)| bytes).collect()
}

fn level(bytes: &[u8]) -> bool {
    let Ok(level) = Level::from_file(bytes) else { return false };
    assert_eq!(
        link::read(&link::write(&level, "")),
        Some(Ok(level.clone())),
        "it does not survive being shared"
    );
    let rules = rules();
    level.unfit_for_rides(&rules.content);
    if !level.problems(&rules.content).iter().any(|problem| problem.flaw.bars_play()) {
        play(level.world(&rules, 1), &rules, 5, 600);
    }
    true
}
