//! What the player keeps from ride to ride. Saved places are in [`trip::Memory`].

mod daily;
mod logbook;
mod merge;
mod progress;
mod shop;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use trip::Plan;
use world::{Ending, Outcome, Rank, Setup, Tally};

pub use self::daily::{Daily, DailyScores};
pub use self::logbook::{Commute, Logbook, LoggedRide};
pub use self::progress::{Bestiary, News, Summary};
pub use self::shop::{Locker, Ware};

/// A run with less play than this, in seconds, is too short to set a record of pace.
const SHORTEST_FOR_PACE: u32 = 45;

/// A field that a save lacks takes its default, so adding one needs no new version.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub loot: u64,
    pub totals: Totals,
    pub records: Records,
    pub rivals: world::Rivals,
    pub locker: Locker,
    /// The highest heat level that a win has opened.
    pub heat_earned: u8,
    pub bestiary: Bestiary,
    pub logbook: Logbook,
    pub daily: DailyScores,
    pub last_trip: Option<Plan>,
    pub settings: Settings,
    /// The keys that the player has rebound, by the names of the control and the key.
    pub keys: BTreeMap<String, String>,
    pub services: services::Choices,
    pub chronicle: world::Chronicle,
    /// By the names that the screens give them.
    pub hints_seen: BTreeSet<String>,
    /// The heroes who have finished a ride, and so need no lessons.
    pub heroes_played: BTreeSet<String>,
    /// The threat that the last ride found right for the next, in percent.
    pub threat: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub rides: u64,
    pub victories: u64,
    pub rooms: u64,
    pub kills: u64,
    pub seconds_played: u64,
}

/// None of these grows with the length of a ride alone, so a traffic jam sets no record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// Of a victory.
    pub rank: Option<Rank>,
    /// Score a minute played.
    pub pace: u32,
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub camera: Camera,
    pub dash: DashGesture,
    pub sound: bool,
    /// `None` until the player chooses.
    pub music: Option<bool>,
    pub shake: bool,
    pub left_hand: bool,
    /// Below [`world::HEAT_LEVELS`].
    pub heat: u8,
    pub battery_saver: bool,
    /// Location stays on until arrival when the game leaves the screen, where a shell can do that.
    pub follow_off_screen: bool,
    /// `None` is the device's.
    pub language: Option<Language>,
    pub large_text: bool,
    pub reduced_motion: bool,
    /// How much the game helps, from 0.
    pub assist: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    English,
    German,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::German, Self::Spanish];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
        }
    }

    /// The first of these BCP 47 tags that the game speaks, or else English.
    pub fn best_of(tags: &[String]) -> Self {
        let spoken = |tag: &String| {
            Self::ALL.into_iter().find(|language| tag.split(['-', '_']).next() == Some(language.tag()))
        };
        tags.iter().find_map(spoken).unwrap_or(Self::English)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Camera {
    Overhead,
    FirstPerson,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DashGesture {
    Flick,
    DoubleTap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            camera: Camera::Overhead,
            dash: DashGesture::Flick,
            sound: true,
            music: None,
            shake: true,
            left_hand: false,
            heat: Setup::new(0).heat,
            battery_saver: false,
            follow_off_screen: false,
            language: None,
            large_text: false,
            reduced_motion: false,
            assist: 0,
        }
    }
}

impl Profile {
    /// All that the profile brings to a run.
    pub(crate) fn setup(&self, seed: u64) -> Setup {
        let mut setup = Setup::new(seed);
        self.locker.equip(&mut setup);
        setup.heat = self.settings.heat.min(world::HEAT_LEVELS - 1);
        setup.rivals = self.rivals.clone();
        setup.chronicle = Some(self.chronicle.clone());
        setup.assist = self.settings.assist;
        setup.threat = self.threat;
        setup
    }

    /// All that a run leaves in the profile. Each ride is banked once.
    pub(crate) fn bank(&mut self, outcome: &Outcome) {
        let (tally, totals) = (&outcome.tally, &mut self.totals);
        // An imported file can hold any count.
        let add = |total: &mut u64, more: u32| *total = total.saturating_add(more.into());
        add(&mut self.loot, tally.loot());
        self.threat = outcome.threat.or(self.threat);
        self.heroes_played.insert(outcome.hero.clone());
        add(&mut totals.rides, 1);
        add(&mut totals.victories, (outcome.ending == Ending::Victory).into());
        add(&mut totals.rooms, tally.rooms);
        add(&mut totals.kills, tally.kills);
        add(&mut totals.seconds_played, tally.seconds_played());
        self.records = self.records.after(outcome);
        self.rivals.note(outcome);
        if let Some(chronicle) = &outcome.chronicle {
            self.chronicle.clone_from(chronicle);
        }
    }
}

impl Records {
    /// The records once this outcome counts. Each field that differs is a new one.
    pub fn after(self, outcome: &Outcome) -> Self {
        Self {
            rank: self.rank.max((outcome.ending == Ending::Victory).then_some(outcome.rank)),
            pace: self.pace.max(pace(&outcome.tally)),
            streak: self.streak.max(outcome.tally.best_streak),
        }
    }
}

/// Score a minute played.
pub(crate) fn pace(tally: &Tally) -> u32 {
    match tally.seconds_played() {
        seconds @ SHORTEST_FOR_PACE.. => (u64::from(tally.score) * 60 / u64::from(seconds)) as u32,
        _ => 0,
    }
}
