//! The levels that a player keeps, and those that come with the game.

use std::sync::Arc;

use content::{Content, ContentError, Pack};
use serde::{Deserialize, Serialize};
use world::OwnRoom;

use crate::{Difficulty, Level, LevelError, Rating, limits};

/// Levels are kept as their files, so one that this version cannot read is still kept whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    /// The oldest first.
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The level's, so that a list need read no file.
    pub name: String,
    file: String,
    /// Of the level as it is now.
    #[serde(default)]
    pub rating: Option<Rating>,
    #[serde(default)]
    pub for_rides: bool,
}

impl Entry {
    pub fn level(&self) -> Result<Level, LevelError> {
        Level::from_file(self.file.as_bytes())
    }

    pub fn store(&mut self, level: &Level) {
        let file = level.to_file();
        if file != self.file {
            *self = Self { name: level.name().to_owned(), file, rating: None, for_rides: self.for_rides };
        }
    }
}

impl Library {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry_mut(&mut self, index: usize) -> Option<&mut Entry> {
        self.entries.get_mut(index)
    }

    /// Where the level now is: the same one is not kept twice. `None` if the library is full.
    pub fn keep(&mut self, level: &Level) -> Option<usize> {
        let file = level.to_file();
        self.entries.iter().position(|entry| entry.file == file).or_else(|| {
            (self.entries.len() < limits::LEVELS_KEPT).then(|| {
                self.entries.push(Entry {
                    name: level.name().to_owned(),
                    file,
                    rating: None,
                    for_rides: false,
                });
                self.entries.len() - 1
            })
        })
    }

    /// Takes the newest of another device's levels that there is room for. Returns how many are left.
    pub fn absorb(&mut self, Self { entries: mut others }: Self) -> usize {
        others.retain(|other| self.entries.iter().all(|own| own.file != other.file));
        let left = others.len().saturating_sub(limits::LEVELS_KEPT.saturating_sub(self.entries.len()));
        self.entries.extend(others.drain(left..));
        left
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.entries.len() {
            self.entries.remove(index);
        }
    }

    /// The newest of those that are marked for rides, fit for them, and have been won by a bot.
    pub fn ride_rooms(&self, content: &Content) -> Vec<OwnRoom> {
        let room = |entry: &Entry| {
            let Rating { seconds, difficulty } = entry.rating.filter(|_| entry.for_rides)?;
            let level = entry.level().ok().filter(|level| level.unfit_for_rides(content).is_none())?;
            Some(OwnRoom {
                layout: Arc::new(level.ride_layout(content)),
                seconds,
                is_hard: difficulty >= Difficulty::Hard,
            })
        };
        self.entries.iter().rev().filter_map(room).take(limits::RIDE_ROOMS).collect()
    }
}

/// The levels in `levels/`, in the order of their files' names.
pub fn shipped(pack: &Pack) -> impl Iterator<Item = Result<Level, ContentError>> {
    pack.list("levels", "toml").map(|(path, _)| {
        Level::from_file(pack.text(path)?.as_bytes())
            .map_err(|LevelError { line, cause }| ContentError::new(path, cause).on_line(line))
    })
}
