//! Keeps location, the tracking notice and the alarms on for exactly as long as they are needed.

use std::time::Duration;

use ride::Watch;
use trip::{Report, Sampling};

use super::schedule::{SLOTS, Schedule};
use super::{Alarm, Sentinel};

/// With no signal an arrival is never seen, so following ends this long after the last warning.
const GIVE_UP: Duration = Duration::from_secs(20 * 60);

/// Change the public fields, then call [`Duty::settle`].
#[derive(Default)]
pub struct Duty {
    pub on_screen: bool,
    /// The game wants fixes.
    pub tracking: bool,
    pub watch: Option<Watch>,
    // What the system was last told.
    listening: Option<Sampling>,
    following: bool,
    /// `None` while it may hold the alarms of an earlier process.
    schedule: Option<Schedule>,
}

impl Duty {
    pub fn report(&mut self, report: Report, now: Duration) {
        if let Some(watch) = self.watch.as_mut().filter(|_| !self.on_screen) {
            watch.lookout.report(report, now);
        }
    }

    pub fn settle(&mut self, system: &impl Sentinel, now: Duration) {
        self.settle_alarms(system, now);
        let following = self.should_follow(now);
        if std::mem::replace(&mut self.following, following) != following {
            system.follow(self.watch.as_ref().filter(|_| following).map(|watch| &*watch.following));
        }
        let sampling = self.watch.as_mut().map(|watch| watch.lookout.sampling(now)).unwrap_or_default();
        let listening = (self.tracking && (self.on_screen || following)).then_some(sampling);
        if std::mem::replace(&mut self.listening, listening) != listening {
            system.listen(listening);
        }
    }

    fn should_follow(&mut self, now: Duration) -> bool {
        let Some(watch) = self.watch.as_mut().filter(|watch| watch.follow && self.tracking) else {
            return false;
        };
        let last_warning = self.schedule.as_ref().and_then(Schedule::last);
        self.on_screen
            || !(watch.lookout.is_over(now) || last_warning.is_some_and(|last| now > last + GIVE_UP))
    }

    fn settle_alarms(&mut self, system: &impl Sentinel, now: Duration) {
        let old = self.schedule.take();
        let watch = self.watch.as_ref().filter(|_| !self.on_screen);
        let new = watch
            .map(|watch| old.clone().unwrap_or_default().revised(&watch.lookout, now))
            .unwrap_or_default();
        for slot in (0..SLOTS).filter(|&slot| old.as_ref().is_none_or(|old| old.slot(slot) != new.slot(slot)))
        {
            system.set_alarm(slot, new.slot(slot).zip(watch).map(|(at, watch)| alarm(at, watch)));
        }
        self.schedule = Some(new);
    }
}

fn alarm(at: Duration, watch: &Watch) -> Alarm<'_> {
    let title = if watch.lookout.is_changing(at) { &watch.change_title } else { &watch.title };
    Alarm { at, title, body: &watch.body }
}

#[cfg(test)]
mod tests;
