//! What the station keeps of a ride.

use content::{Content, Id, MonsterSpec};
use trip::Correction;
use world::{Event, Rules};

use super::Ride;
use crate::profile::pace;
use crate::{Commute, Daily, LoggedRide, Summary};

impl Ride {
    pub fn daily(&self) -> Option<Daily> {
        self.state.daily
    }

    pub fn heat(&self) -> u8 {
        self.state.heat
    }

    /// The daily dungeon is as long for everybody, though anybody may have to get off.
    pub fn takes(&self, correction: Correction) -> bool {
        self.state.daily.is_none() || correction == Correction::Here
    }

    pub(crate) fn into_daily(mut self, daily: Daily) -> Self {
        self.state.daily = Some(daily);
        self
    }

    /// How long it has lasted, to the nearest minute but at least one.
    pub fn minutes(&self) -> u32 {
        (self.history().last().map_or(0, |sample| sample.second + 30) / 60).max(1)
    }

    pub fn summary(&self, rules: &Rules) -> Summary {
        let (mut outcome, state) = (self.outcome(rules), &self.state);
        // The daily is everybody's, so it neither makes a nemesis nor settles with one.
        outcome.nemesis.take_if(|_| state.daily.is_some());
        let entry = state.origin.clone().map(|(started, plan)| LoggedRide {
            started,
            commute: if state.daily.is_some() { Commute::Daily } else { Commute::of(&plan, self.minutes()) },
            minutes: self.minutes(),
            hero: outcome.hero.clone(),
            ending: outcome.ending,
            rank: outcome.rank,
            score: outcome.tally.score,
            pace: pace(&outcome.tally),
        });
        // A finale that was finished later has had more time than everybody else's.
        let daily = state.daily.filter(|_| !self.is_encore());
        Summary { outcome, heat: state.heat, daily, met: state.met.clone(), entry }
    }

    /// Adds the last tick to the ride's own bestiary.
    pub(super) fn note_monsters(&mut self, content: &Content) {
        let (scene, met) = (self.world.scene(), &mut self.state.met);
        let mut note = |kind: Id<MonsterSpec>, kills: u32| match content.monsters.name(kind) {
            _ if content.monsters[kind].extra => {}
            name if kills == 0 && met.contains_key(name) => {}
            name => *met.entry(name.into()).or_default() += kills,
        };
        scene.monsters.iter().for_each(|monster| note(monster.kind, 0));
        for event in &self.events {
            match *event {
                Event::Kill { kind, .. } => note(kind, 1),
                Event::BossFalls { .. } => note(scene.finale.boss, 1),
                _ => {}
            }
        }
    }
}
