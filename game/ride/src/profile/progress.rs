//! What a ride adds to the station, and what of that is news.

use std::collections::BTreeMap;

use content::{BiomeSpec, Content, Id, MonsterSpec};
use world::{Ending, HEAT_LEVELS, Nemesis, Outcome};

use super::{Commute, Daily, LoggedRide, Profile, Ware};

/// A win with less play than this, in seconds, earns no heat level: "I'm here" can bring one at once.
const SHORTEST_FOR_HEAT: u32 = 120;
/// Packs come and go, and so the bestiary needs a bound.
const MAX_KINDS: usize = 512;

/// Each kind of monster that has been met, by id, with how many were beaten.
pub type Bestiary = BTreeMap<String, u32>;

/// An outcome, with what only the ride knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub outcome: Outcome,
    pub heat: u8,
    pub daily: Option<Daily>,
    pub met: Bestiary,
    /// The demo, for one, is no ride to log.
    pub entry: Option<LoggedRide>,
}

/// Something for the result to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    HeatEarned(u8),
    /// With the score that was beaten.
    DailyBest(u32),
    CommuteBest(Commute),
    /// A boss has got away.
    Wanted(Nemesis),
    Met(Vec<Id<MonsterSpec>>),
    /// With how much more loot it takes, if any.
    NextWare(Ware, u32),
    NextBiome(Id<BiomeSpec>),
}

impl Profile {
    /// The highest level that may be chosen.
    pub fn top_heat(&self) -> u8 {
        self.heat_earned.max(self.settings.heat).min(HEAT_LEVELS - 1)
    }

    /// Where the next ride sets out.
    pub(crate) fn next_biome(&self, content: &Content) -> Id<BiomeSpec> {
        content.biome_on_tour(self.totals.rides)
    }

    pub(crate) fn enter(&mut self, summary: &Summary) {
        let Summary { outcome, heat, daily, met, entry } = summary;
        self.bank(outcome);
        if outcome.ending == Ending::Victory && outcome.tally.seconds_played() >= SHORTEST_FOR_HEAT {
            self.heat_earned = self.heat_earned.max(heat.saturating_add(1));
        }
        for (kind, &kills) in met {
            self.meet(kind.clone(), |total| total.saturating_add(kills));
        }
        daily.iter().for_each(|&daily| self.daily.enter(daily, outcome.tally.score));
        entry.iter().for_each(|entry| self.logbook.add(entry.clone()));
    }

    pub(super) fn meet(&mut self, kind: String, kills: impl FnOnce(u32) -> u32) {
        if self.bestiary.len() < MAX_KINDS || self.bestiary.contains_key(&kind) {
            let total = self.bestiary.entry(kind).or_default();
            *total = kills(*total);
        }
    }

    /// What entering a ride is going to change, with the best news first.
    pub fn news(&self, summary: &Summary, content: &Content) -> Vec<News> {
        let mut after = self.clone();
        after.enter(summary);
        let heat = (after.top_heat() > self.top_heat()).then(|| News::HeatEarned(after.top_heat()));
        let best = match (summary.daily, &summary.entry) {
            (Some(daily), _) => self
                .daily
                .best_of(daily)
                .filter(|&old| summary.outcome.tally.score > old)
                .map(News::DailyBest),
            (None, Some(entry)) => (self.logbook.best_on(&entry.commute))
                .filter(|old| entry.pace > old.pace)
                .map(|_| News::CommuteBest(entry.commute.clone())),
            (None, None) => None,
        };
        let new = summary.met.keys().filter(|kind| !self.bestiary.contains_key(*kind));
        let met: Vec<_> = new.filter_map(|kind| content.monsters.id(kind)).collect();
        let met = (!met.is_empty()).then_some(News::Met(met));
        let ware = after.next_ware(content).map(|ware| News::NextWare(ware, after.short_of(ware, content)));
        let wanted = after
            .rivals
            .nemesis
            .clone()
            .filter(|_| summary.outcome.ending == Ending::Escaped && summary.outcome.nemesis.is_some());
        let biome =
            (summary.outcome.ending != Ending::Held).then(|| News::NextBiome(after.next_biome(content)));
        // Only a win earns heat, so there are never more than five.
        [heat, wanted.map(News::Wanted), best, met, ware, biome].into_iter().flatten().collect()
    }
}
