//! The daily dungeon: one run for everybody on a date, whatever they have unlocked.

use content::Content;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use world::Setup;
use xxhash_rust::xxh3::xxh3_64;

use crate::Platform;

/// The dungeon of a date, by the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily(pub Date);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyScores {
    /// The last one played, with its best score.
    latest: Option<(Daily, u32)>,
    pub best_ever: u32,
    pub days_played: u32,
}

impl Daily {
    pub const MINUTES: u32 = 5;

    pub fn today(platform: &dyn Platform) -> Self {
        Self(platform.wall_time().date())
    }

    /// Heroes and biomes take turns, so it is also a way to try a hero before buying them.
    pub fn setup(self, content: &Content) -> Setup {
        let day = self.0.duration_since(Date::MIN).as_hours() as u64 / 24;
        let hero = content.heroes.iter().nth((day % content.heroes.len() as u64) as usize);
        Setup {
            hero: hero.map(|(id, _)| content.heroes.name(id).into()).unwrap_or_default(),
            biome: content.biomes.name(content.biome_on_tour(day)).into(),
            fixed_threat: true,
            ..Setup::new(xxh3_64(&day.to_le_bytes()))
        }
    }
}

impl DailyScores {
    pub fn best_of(&self, daily: Daily) -> Option<u32> {
        self.latest.filter(|latest| latest.0 == daily).map(|latest| latest.1)
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.latest =
            self.latest.into_iter().chain(other.latest).max_by_key(|(daily, score)| (daily.0, *score));
        self.best_ever = self.best_ever.max(other.best_ever);
        self.days_played = self.days_played.max(other.days_played);
    }

    pub(super) fn enter(&mut self, daily: Daily, score: u32) {
        let best = self.best_of(daily);
        self.days_played = self.days_played.saturating_add(best.is_none().into());
        self.latest = Some((daily, score.max(best.unwrap_or(0))));
        self.best_ever = self.best_ever.max(score);
    }
}
