use serde::{Deserialize, Serialize};

use super::Sighting;

/// Metres a second that any road or rail vehicle may reach between two fixes.
const ORDINARY_TOP_SPEED: f64 = 40.0;
/// Faster vehicles are believed up to this multiple of their known speed.
const SPEED_MARGIN: f64 = 1.5;
/// Nothing that carries passengers is faster.
const AIRLINER_SPEED: f64 = 330.0;
/// Metres a second squared, with room to spare.
const TOP_ACCELERATION: f64 = 3.0;
/// How fast knowledge of the position decays, in metres a second. A vague fix is worth having
/// only once the last one has become as vague.
const DECAY: f64 = 8.0;
/// Rejected fixes that agree with one another for so many seconds are right after all.
const RIVAL_WINS_AFTER: f64 = 40.0;
const RIVAL_FIXES: u32 = 3;
/// No vehicle goes from this speed to a dead halt between two fixes.
const TOO_FAST_TO_HALT: f64 = 5.0;
/// A position that repeats to the last digit for so many seconds comes from a cache.
const FROZEN_AFTER: f64 = 120.0;

pub(super) enum Verdict {
    Rejected,
    /// It follows on from the last trusted fix.
    Trusted,
    /// It is trusted, and the fixes before it are not to be measured against.
    FreshStart,
}

/// Decides which fixes to believe. A rejected fix is never the reference for the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Filter {
    trusted: Option<Chain>,
    /// Rejected fixes that agree with one another.
    rival: Option<Chain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Chain {
    first: Sighting,
    last: Sighting,
    /// The first of the fixes at exactly the last position.
    unchanged: Sighting,
    fixes: u32,
}

impl Chain {
    fn new(first: Sighting) -> Self {
        Self { first, last: first, unchanged: first, fixes: 1 }
    }

    fn with(self, last: Sighting) -> Self {
        let unchanged = if last.point == self.last.point { self.unchanged } else { last };
        Self { last, unchanged, fixes: self.fixes.saturating_add(1), ..self }
    }

    /// From its first fix to its last, for when nothing better is known.
    fn speed(&self) -> Option<f64> {
        let speed = self.first.point.metres_to(self.last.point) / (self.last.time - self.first.time);
        (speed > ORDINARY_TOP_SPEED / SPEED_MARGIN && speed <= AIRLINER_SPEED).then_some(speed)
    }

    fn reaches(&self, next: Sighting, speed: f64) -> bool {
        let slack = 2.0 * (self.last.accuracy + next.accuracy);
        self.last.point.metres_to(next.point) <= speed * (next.time - self.last.time) + slack
    }
}

impl Filter {
    /// The latest trusted fix, once a second one has borne out the first.
    pub fn position(&self) -> Option<Sighting> {
        self.trusted.filter(|chain| chain.fixes > 1).map(|chain| chain.last)
    }

    /// The first fix, while it is the only one.
    pub fn glimpse(&self) -> Option<Sighting> {
        self.trusted.filter(|chain| chain.fixes == 1).map(|chain| chain.last)
    }

    /// `speed` is the traveller's latest, if known.
    pub fn judge(&mut self, next: Sighting, speed: Option<f64>) -> Verdict {
        let Some(trusted) = self.trusted else { return self.restart(Chain::new(next)) };
        let gap = next.time - trusted.last.time;
        let is_frozen = next.point == trusted.last.point
            && (speed > Some(TOO_FAST_TO_HALT) || next.time - trusted.unchanged.time > FROZEN_AFTER);
        if gap <= 0.0 || is_frozen || next.accuracy > 2.0 * trusted.last.accuracy + DECAY * gap {
            return Verdict::Rejected;
        }
        let reachable = speed.or(trusted.speed()).map_or(ORDINARY_TOP_SPEED, |speed| {
            ORDINARY_TOP_SPEED.max(SPEED_MARGIN * speed).min(SPEED_MARGIN * speed + TOP_ACCELERATION * gap)
        });
        if trusted.reaches(next, reachable) {
            *self = Self { trusted: Some(trusted.with(next)), rival: None };
            return Verdict::Trusted;
        }
        let rival = self.rival.filter(|rival| rival.reaches(next, AIRLINER_SPEED));
        let rival = *self.rival.insert(rival.map_or(Chain::new(next), |rival| rival.with(next)));
        let has_lasted = rival.fixes >= RIVAL_FIXES && next.time - rival.first.time >= RIVAL_WINS_AFTER;
        if has_lasted || rival.fixes > trusted.fixes { self.restart(rival) } else { Verdict::Rejected }
    }

    fn restart(&mut self, chain: Chain) -> Verdict {
        *self = Self { trusted: Some(chain), rival: None };
        Verdict::FreshStart
    }
}
