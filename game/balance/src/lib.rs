//! Studies of how fair the game is. Each has bots play many [`Trial`]s, and sums them up in a
//! [`Study`] with a table, a chart and targets. See `docs/balance.md`.
//!
//! How trials are spread over threads, and how a study is shown, is up to the caller.

mod breakers;
mod heat;
mod heroes;
mod study;
mod timing;
mod trial;
mod upgrades;

use content::Content;
pub use study::{Study, Target};
pub use trial::{Record, Trial};

/// Every study, by name.
pub const STUDIES: [(&str, Method); 7] = [
    ("heroes", heroes::by_skill),
    ("habits", heroes::habits),
    ("killers", heat::killers),
    ("heat", heat::levels),
    ("timing", timing::by_class_and_boss),
    ("upgrades", upgrades::worth),
    ("breakers", breakers::search),
];

pub type Method = fn(&Lab) -> Study;

pub struct Lab<'a> {
    pub content: &'a Content,
    /// Plays trials, and returns their records in the same order.
    pub play: &'a dyn Fn(&[Trial]) -> Vec<Record>,
    /// Runs for each figure.
    pub runs: u64,
    pub seed: u64,
}

impl Lab<'_> {
    /// Plays the trial on each of the lab's seeds.
    fn repeat(&self, trial: &Trial) -> Vec<Record> {
        self.repeat_times(trial, self.runs)
    }

    fn repeat_times(&self, trial: &Trial, runs: u64) -> Vec<Record> {
        let seeded = (0..runs.max(1)).map(|run| trial.clone().seeded(self.seed * 1000 + run));
        (self.play)(&seeded.collect::<Vec<_>>())
    }

    fn heroes(&self) -> Vec<&str> {
        self.content.heroes.iter().map(|(id, _)| self.content.heroes.name(id)).collect()
    }

    fn upgrades(&self) -> Vec<String> {
        self.content.upgrades.iter().map(|(id, _)| self.content.upgrades.name(id).to_owned()).collect()
    }
}
