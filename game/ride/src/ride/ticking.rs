//! How a ride moves through time.

use std::time::Duration;

use trip::{Correction, Report, TripTime};
use world::{Action, Controls, Input, Rules};

use super::{Ending, Ride, Tick};
use crate::Sample;

/// How long a trip is followed after its run has ended, at most, in seconds.
const LONGEST_FOLLOW: f64 = 20.0 * 60.0;

impl Ride {
    pub(crate) fn advance(&mut self, time: Duration, catch_up: Duration) {
        self.state.metronome.advance(time, catch_up);
    }

    /// Passes time in which the game was not running. If the trip ended in it, so does the run.
    pub(crate) fn skip(&mut self, gap: Duration) {
        let before = self.now();
        self.state.metronome.advance(gap, Duration::ZERO);
        self.stick = None;
        if self.is_following() && self.journey.is_past(self.now()) {
            self.journey.stop(before);
            self.act(Action::Leave);
        }
    }

    /// Runs the next tick, if one is due.
    pub(crate) fn tick(&mut self, rules: &Rules, poll: impl FnMut(TripTime) -> Option<Report>) -> Option<()> {
        let now = self.state.metronome.take_tick()?;
        self.events.clear();
        if self.autopilot.as_mut().is_some_and(|autopilot| autopilot.presses_here(now)) {
            self.correct(Correction::Here);
        }
        self.alert = self.is_following() && self.journey.follow(now, poll) && !self.has_no_stop();
        if self.ending().is_none() {
            let controls = self.controls(rules, now);
            self.step(rules, controls);
        }
        if self.has_nothing_to_follow(now) {
            self.journey.stop(now);
        }
        Some(())
    }

    pub(crate) fn last_tick(&self) -> Tick<'_> {
        Tick { time: self.now(), scene: self.scene(), events: &self.events, alert: self.alert, ride: self }
    }

    fn controls(&mut self, rules: &Rules, now: TripTime) -> Controls {
        let mut controls = match &mut self.autopilot {
            Some(autopilot) => autopilot.controls(rules, self.world.scene(), now),
            None => Controls { stick: self.stick, action: None },
        };
        if self.stick.is_some() && !self.is_piloted() {
            self.journey.hear(now);
        }
        self.journey.trip.set_playing(controls.stick.is_some(), now);
        let give_up = self.gives_up(now).then_some(Action::Leave);
        controls.action = self.actions.pop_front().or(give_up).or(controls.action);
        controls
    }

    /// A person in a long tunnel is still owed their warning. A bot's recording has just run out.
    fn gives_up(&self, now: TripTime) -> bool {
        self.journey.has_gone_silent(now) && (self.is_piloted() || self.journey.is_overdue(now))
    }

    pub(super) fn step(&mut self, rules: &Rules, controls: Controls) {
        let input = Input { controls, trip: crate::status(&self.outlook(), self.clock()) };
        self.black_box.record(rules, &self.world, &input);
        if let Some(recorder) = &mut self.recorder {
            recorder.record(&self.world, &input);
        }
        self.world.tick(rules, &input, &mut self.events);
        self.note_monsters(&rules.content);
        if !self.is_encore() {
            self.state.history.record(self.sample());
        }
        if let Some(ending) = self.scene().ending {
            self.end(ending);
        }
    }

    fn end(&mut self, ending: world::Ending) {
        let now = self.now();
        let ending = match ending {
            world::Ending::Held if self.is_following() && self.gives_up(now) => Ending::Silence,
            _ => ending.into(),
        };
        self.state.ended = Some((now, ending));
        self.actions.clear();
        // A player who gives a run up is done with its trip too.
        if self.has_no_stop() || (self.is_held() && !self.journey.has_arrived()) {
            self.journey.stop(now);
        }
    }

    fn has_nothing_to_follow(&self, now: TripTime) -> bool {
        self.state.ended.is_some_and(|(ended, _)| {
            let is_over = self.journey.has_arrived() && !self.journey.trip.wants_fixes(now);
            is_over || now - ended > LONGEST_FOLLOW
        })
    }

    /// Whole seconds since the run began.
    pub(super) fn clock(&self) -> u32 {
        self.state.encore_from.unwrap_or(0).saturating_add(self.now().seconds() as u32)
    }

    fn sample(&self) -> Sample {
        let scene = self.scene();
        Sample {
            second: self.clock(),
            forecast: self.outlook().forecast,
            rooms_behind: scene.tally.rooms,
            rooms_ahead: scene.line.rooms_ahead,
            boss_on_stage: scene.finale.act.is_on_stage(),
        }
    }
}
