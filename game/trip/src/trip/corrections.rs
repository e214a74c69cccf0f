use serde::{Deserialize, Serialize};

use super::{LONGEST_WAIT, RoughLength, Trip};
use crate::navigator::Navigator;
use crate::timer::{SHORTEST_REST, Timer};
use crate::{Approach, Legs, Signal, TripTime};

/// The seconds for which "We're stuck" holds the clock.
const STUCK_FOR: f64 = 3.0 * 60.0;
/// "Still riding" leaves at least so many seconds.
const STILL_RIDING_FOR: f64 = 3.0 * 60.0;
const LONGEST: f64 = Legs::MAX_MINUTES as f64 * 60.0;

/// The player's own word on the trip, which always wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Correction {
    /// "I'm here."
    Here,
    /// So many minutes more, or fewer.
    Minutes(i32),
    /// "We're stuck": holds the clock for a few minutes, or until [`Correction::OnBoard`].
    Stuck,
    /// The trip was declared over too soon.
    StillRiding,
    /// The wait is over, or the vehicle moves again.
    OnBoard,
    /// This leg ends now.
    Changing,
    /// The answer to [`Trip::needs_minutes`]: it holds until there is a signal.
    About(u32),
}

impl Trip {
    pub fn correct(&mut self, correction: Correction, now: TripTime) {
        match correction {
            Correction::Here => {
                self.approach = Approach::Arrived;
                self.log.end_as_told(now, &self.tracker);
            }
            Correction::Minutes(minutes) => self.add((f64::from(minutes) * 60.0).min(LONGEST), now),
            Correction::StillRiding => self.add(STILL_RIDING_FOR, now),
            Correction::Stuck => self.hold(now),
            Correction::OnBoard => self.board(now),
            Correction::Changing => self.change(now),
            Correction::About(minutes) if self.is_blind() => {
                self.timer =
                    Some(Timer::new(now, [(f64::from(minutes) * 60.0).clamp(SHORTEST_REST, LONGEST)]));
                self.rough_length = RoughLength::Running;
            }
            Correction::About(_) => {}
        }
    }

    pub(super) fn board(&mut self, now: TripTime) {
        if let Some(timer) = &mut self.timer {
            timer.hold(0.0, now);
        }
        if std::mem::take(&mut self.awaits_boarding) {
            let boarded = now.min(TripTime::ZERO + LONGEST_WAIT);
            self.log.board(boarded);
            if let Some(navigator) = &mut self.navigator {
                navigator.board(boarded);
            }
        }
    }

    /// With no signal to go by, the clock goes on from where the feed had got to: the trip's own
    /// timer knows nothing of the delay so far, and may have run out.
    pub(super) fn withdraw_feed(&mut self, now: TripTime) {
        let Some(live) = self.live.take() else { return };
        if self.navigator.is_some() && self.signal(now) == Some(Signal::Good) {
            return;
        }
        let seconds = f64::from(live.outlook(now).forecast.likely).max(STILL_RIDING_FOR);
        self.timer = Some(Timer::new(now, [seconds]));
        if self.navigator.is_some() {
            self.rough_length = RoughLength::Running;
        }
    }

    fn change(&mut self, now: TripTime) {
        self.board(now);
        self.log.change(now);
        if let Some(timer) = &mut self.timer {
            timer.change(now);
        }
        if let Some(navigator) = &mut self.navigator {
            navigator.change(now);
        }
    }

    /// Only a running timer can stand still; anything else is put off by as much.
    fn hold(&mut self, now: TripTime) {
        let is_riding = self.outlook(now).approach == Approach::Riding;
        match &mut self.timer {
            _ if self.awaits_boarding => {}
            Some(timer) if is_riding && self.live.is_none() => timer.hold(STUCK_FOR, now),
            _ => self.add(STUCK_FOR, now),
        }
    }

    /// Moves the end by so many seconds, in whichever source the forecast comes from.
    fn add(&mut self, seconds: f64, now: TripTime) {
        let was_over = self.outlook(now).approach == Approach::Arrived;
        if seconds > 0.0 && self.approach > Approach::Riding {
            self.approach = Approach::Riding;
            self.log.ride_on();
            self.navigator.iter_mut().for_each(Navigator::ride_on);
        }
        let before = self.estimate(now);
        let likely = f64::from(before.forecast.likely);
        // After a mistaken "I'm here", the trip goes on as it was.
        let wanted =
            if was_over { likely.max(seconds) } else { (likely + seconds).max(likely.min(SHORTEST_REST)) };
        match (&mut self.live, &mut self.timer, &mut self.navigator) {
            _ if wanted == likely => {}
            (Some(live), ..) => live.correct_to(wanted, now),
            (_, Some(timer), _) => timer.add(wanted - likely, now),
            (.., Some(navigator)) if !before.guessing && !was_over => navigator.stretch_to(wanted, now),
            _ => self.timer = Some(Timer::new(now, [wanted])),
        }
        let after = self.estimate(now);
        self.alerts.stop_moved(after.change_in.unwrap_or(after.forecast.early));
    }
}
