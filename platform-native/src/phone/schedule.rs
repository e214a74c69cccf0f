//! When the warnings of one absence are due, as the forecast moves.

use std::time::Duration;

use ride::Lookout;

/// The most warnings that the system holds at once, each in a slot of its own.
pub const SLOTS: usize = 12;
/// Warnings closer together than this are taken to be of the same stop.
const QUIET: Duration = Duration::from_secs(90);
/// A warning that moves by less is left where it is.
const SLACK: Duration = Duration::from_secs(3);
/// How finely, and how far, the end of a stop's last minute is looked for.
const STEP: Duration = Duration::from_secs(10);
const STEPS: u32 = 60;

/// Each slot's time. One that has passed is never touched, since its warning may be on its way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schedule(Vec<Duration>);

impl Schedule {
    pub fn slot(&self, slot: usize) -> Option<Duration> {
        self.0.get(slot).copied()
    }

    pub fn last(&self) -> Option<Duration> {
        self.0.last().copied()
    }

    pub fn revised(&self, lookout: &Lookout, now: Duration) -> Self {
        let mut times: Vec<_> = self.0.iter().copied().filter(|&time| time <= now).collect();
        let was_expected = times.len() < self.0.len();
        for time in warnings(lookout.clone(), now) {
            let is_standing = time == now && !was_expected;
            let repeats = times.last().is_some_and(|&last| is_standing || time < last + QUIET);
            if !repeats && times.len() < SLOTS {
                let kept = self.slot(times.len()).filter(|old| old.abs_diff(time) < SLACK);
                times.push(kept.unwrap_or(time));
            }
        }
        Self(times)
    }
}

/// One for each change of line and one for the end, if no more news comes.
fn warnings(mut lookout: Lookout, now: Duration) -> impl Iterator<Item = Duration> {
    let first = lookout.warning_at(now);
    let next = move |&warned: &Duration| {
        lookout.is_changing(warned).then_some(())?;
        let mut clocks = (1..=STEPS).map(|step| warned + STEP * step);
        clocks.find_map(|clock| lookout.warning_at(clock).filter(|&time| time > clock))
    };
    std::iter::successors(first, next).take(SLOTS)
}
