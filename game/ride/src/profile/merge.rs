//! Two devices' profiles as one. They may share a past, so counts are not added up: the larger stands.
//! Importing the same file twice then changes nothing.

use content::Content;

use super::{Profile, Records, Settings, Totals};

impl Profile {
    /// Returns how many of the other's logged rides found no room.
    pub(crate) fn absorb(&mut self, other: Self, content: &Content) -> usize {
        // Each field is named, so that a new one cannot be forgotten here.
        let Self {
            loot,
            totals,
            records,
            rivals,
            chronicle,
            locker,
            heat_earned,
            bestiary,
            logbook,
            daily,
            last_trip: _,
            settings,
            keys,
            services: _,
            hints_seen,
            heroes_played,
            threat,
        } = other;
        // Or an older export would pay back what has been bought since.
        self.loot = self.loot.max(loot.saturating_sub(self.locker.worth_beyond(&locker, content)));
        self.locker.absorb(locker);
        self.totals = self.totals.larger(totals);
        self.records = self.records.better(records);
        self.heat_earned = self.heat_earned.max(heat_earned);
        self.rivals.nemesis = match self.rivals.nemesis.take() {
            None if rivals.settled >= self.rivals.settled => rivals.nemesis,
            own => own,
        };
        self.rivals.settled = self.rivals.settled.max(rivals.settled);
        for (kind, kills) in bestiary {
            self.meet(kind, |total| total.max(kills));
        }
        self.chronicle.absorb(chronicle);
        self.daily.absorb(daily);
        self.hints_seen.extend(hints_seen);
        self.heroes_played.extend(heroes_played);
        self.threat = self.threat.or(threat);
        // Location off screen is agreed to on each device.
        if self.settings == Settings::default() {
            self.settings = Settings { follow_off_screen: false, ..settings };
        }
        if self.keys.is_empty() {
            self.keys = keys;
        }
        self.logbook.absorb(logbook)
    }
}

impl Totals {
    fn larger(self, other: Self) -> Self {
        Self {
            rides: self.rides.max(other.rides),
            victories: self.victories.max(other.victories),
            rooms: self.rooms.max(other.rooms),
            kills: self.kills.max(other.kills),
            seconds_played: self.seconds_played.max(other.seconds_played),
        }
    }
}

impl Records {
    fn better(self, other: Self) -> Self {
        Self {
            rank: self.rank.max(other.rank),
            pace: self.pace.max(other.pace),
            streak: self.streak.max(other.streak),
        }
    }
}
