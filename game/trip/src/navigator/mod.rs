//! From the tracker's positions to the time left to a destination.

mod arrival;
mod fitted;
mod guide;
mod model;

use serde::{Deserialize, Serialize};

use self::arrival::Arrival;
use self::guide::Guide;
pub use self::model::{Clues, Model};
use crate::memory::Recollection;
use crate::outlook::whole_seconds;
use crate::tracker::{Sighting, Tracker};
use crate::{Approach, Forecast, Outlook, Point, TripTime};

/// The forecast counts down to the moment of coming within so many metres of the stop.
pub const STOP_RADIUS: f64 = 50.0;
/// The forecast while there is nothing at all to go by.
const BLIND_GUESS: Spread = Spread { early: 300.0, likely: 900.0, late: 2400.0 };
/// A countdown with no fixes stops at this share of the time that they have been missing, so that
/// a rough guess alone never ends a ride. Remembered time is good for much longer.
const OVERDUE: f64 = 0.12;
const OVERDUE_ON_KNOWN_ROUTE: f64 = 0.008;
/// The formula counts for as much as this many remembered rides.
const FORMULA_WEIGHT: f64 = 0.05;

/// Percentiles of the seconds left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spread {
    early: f64,
    likely: f64,
    late: f64,
}

impl Spread {
    pub fn around(likely: f64, early_factor: f64, late_factor: f64) -> Self {
        Self { early: likely * early_factor.min(1.0), likely, late: likely * late_factor.max(1.0) }
    }

    pub fn forecast(self) -> Forecast {
        let [early, likely, late] = [self.early, self.likely, self.late].map(whole_seconds);
        Forecast { early, likely, late }
    }

    fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self { early: change(self.early), likely: change(self.likely), late: change(self.late) }
    }

    /// Moves towards `other` by a share, in proportion rather than in seconds.
    fn blend(self, other: Self, share: f64) -> Self {
        let mix = |own: f64, other: f64| (own + 1.0).powf(1.0 - share) * (other + 1.0).powf(share) - 1.0;
        Self {
            early: mix(self.early, other.early),
            likely: mix(self.likely, other.likely),
            late: mix(self.late, other.late),
        }
    }
}

/// The forecast as it stood at the last fix.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Estimate {
    made: TripTime,
    spread: Spread,
    /// The share that remembered rides have in it.
    known: f64,
    /// How fast it counts down until the next fix.
    rate: f64,
    /// Whether it is good enough to lay the boss open by.
    is_firm: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Navigator {
    model: Model,
    /// Where the player gets off: the pin, until the memory knows better.
    stop: Point,
    guides: Vec<Guide>,
    arrival: Arrival,
    has_arrived: bool,
    estimate: Estimate,
    /// The player's corrections, as a factor, so that they fade as the stop comes into view.
    stretch: f64,
    changes_made: usize,
}

impl Navigator {
    pub fn new(model: Model, known: &Recollection) -> Self {
        let guide = |(route, likeness): &(_, f64)| Guide::new(route, known.stop, *likeness);
        let mut navigator = Self {
            model,
            stop: known.stop,
            guides: known.routes.iter().map(guide).collect(),
            arrival: Arrival::default(),
            has_arrived: false,
            estimate: Estimate {
                made: TripTime::ZERO,
                spread: BLIND_GUESS,
                known: 0.0,
                rate: 0.0,
                is_firm: false,
            },
            stretch: 1.0,
            changes_made: 0,
        };
        navigator.rely_on_memory(TripTime::ZERO);
        navigator
    }

    pub fn stop(&self) -> Point {
        self.stop
    }

    pub fn knows_the_way(&self) -> bool {
        self.estimate.known > 0.5
    }

    pub fn clues(&self, tracker: &Tracker) -> Option<Clues> {
        Some(Clues::new(tracker.position()?.point, self.stop, &tracker.motion))
    }

    pub fn follow(&mut self, here: Sighting, tracker: &Tracker) {
        let (at, velocity) = (here.point.offset_from(self.stop), tracker.motion.velocity.unwrap_or_default());
        for guide in &mut self.guides {
            guide.follow(here, at, velocity);
        }
        self.has_arrived |= self.arrival.is_reached(here, self.stop, tracker);
        let formula = self.model.spread(&Clues::new(here.point, self.stop, &tracker.motion));
        let (remembered, known) = self.remembered().unwrap_or((formula, 0.0));
        let spread = formula.blend(remembered, known);
        self.estimate =
            Estimate { made: here.time, spread, known, rate: 1.0, is_firm: !here.is_coarse() || known > 0.5 };
    }

    /// The weighted middle of what the remembered rides say, and how far to believe it.
    fn remembered(&self) -> Option<(Spread, f64)> {
        let total: f64 = self.guides.iter().map(Guide::weight).sum();
        if total < 1e-3 {
            return None;
        }
        let mean =
            |of: &dyn Fn(&Guide) -> f64| self.guides.iter().map(|g| g.weight() * of(g)).sum::<f64>() / total;
        let mut ranked: Vec<(f64, f64)> =
            self.guides.iter().map(|g| (g.seconds_left(), g.weight())).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut below, mut likely) = (0.0, 0.0);
        for (seconds, weight) in ranked {
            let from = below / total;
            below += weight;
            likely += seconds * ((below / total).clamp(0.25, 0.75) - f64::clamp(from, 0.25, 0.75)) * 2.0;
        }
        let scatter = mean(&|guide| (guide.seconds_left() - likely).abs());
        let usual = 2.2 * likely.sqrt() + 0.04 * likely;
        let doubt = (2.0 * usual + total * 1.6 * scatter) / (2.0 + total) / (likely + 10.0);
        let trust = self.guides.iter().map(Guide::trust).fold(0.0, f64::max);
        Some((Spread::around(likely, (-doubt).exp(), doubt.exp()), trust * total / (total + FORMULA_WEIGHT)))
    }

    /// Starts the remembered clock afresh, at a moment that the player marks.
    fn rely_on_memory(&mut self, now: TripTime) {
        for guide in &mut self.guides {
            guide.begin_leg(self.changes_made, now);
        }
        if let Some((spread, known)) = self.remembered().filter(|(_, known)| *known > 0.5) {
            self.estimate = Estimate { made: now, spread, known, rate: 1.0, is_firm: true };
        }
    }

    pub fn board(&mut self, now: TripTime) {
        self.rely_on_memory(now);
    }

    pub fn change(&mut self, now: TripTime) {
        self.changes_made += 1;
        self.rely_on_memory(now);
    }

    /// Makes the forecast read `seconds` now.
    pub fn stretch_to(&mut self, seconds: f64, now: TripTime) {
        self.stretch *= seconds / self.spread(now).likely.max(1.0);
    }

    /// The player says that this is not the stop.
    pub fn ride_on(&mut self) {
        (self.arrival, self.has_arrived) = (Arrival::default(), false);
    }

    pub fn has_arrived(&self) -> bool {
        self.has_arrived
    }

    fn spread(&self, now: TripTime) -> Spread {
        let Estimate { made, spread, known, rate, .. } = self.estimate;
        let age = (now - made).max(0.0) * rate;
        let floor = age * (OVERDUE + known.round() * (OVERDUE_ON_KNOWN_ROUTE - OVERDUE));
        let likely = (spread.likely - age).max(floor);
        let shrunk = likely / spread.likely.max(1.0);
        let early = (spread.early * shrunk).min(likely);
        let late = (spread.late - age).max(spread.late * shrunk).max(likely);
        Spread { early, likely, late }.map(|seconds| seconds * self.stretch)
    }

    pub fn outlook(&self, now: TripTime) -> Outlook {
        let spread = self.spread(now);
        let lead = self.model.lead + self.estimate.known * (self.model.lead_on_known_route - self.model.lead);
        let is_near = self.arrival.has_touched() || (self.estimate.is_firm && spread.likely <= lead);
        Outlook {
            forecast: spread.forecast(),
            approach: if is_near { Approach::Arriving } else { Approach::Riding },
            lead: whole_seconds(lead),
            change_in: self.changes_ahead(now).next(),
            ..Outlook::default()
        }
    }

    /// Seconds to each change that the likeliest remembered ride made from here on.
    pub fn changes_ahead(&self, now: TripTime) -> impl Iterator<Item = u32> {
        let best = self.guides.iter().filter(|guide| guide.changes().next().is_some());
        let best = best.filter(|_| self.knows_the_way()).max_by(|a, b| a.weight().total_cmp(&b.weight()));
        let age = now - self.estimate.made;
        best.into_iter().flat_map(move |guide| {
            let ahead = guide
                .changes()
                .skip(self.changes_made)
                .map(move |before| guide.seconds_left() - age - before);
            ahead.filter(|&seconds| seconds > 0.0).map(whole_seconds)
        })
    }
}
