//! Cuts trip time into ticks, whatever the frame rate.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use trip::TripTime;
use world::TICKS_A_SECOND;

const RATE: u64 = TICKS_A_SECOND as u64;
const NANOS_A_SECOND: u64 = 1_000_000_000;

/// Tick `n` belongs to trip time `n / 30` s, so a tick's time does not depend on its frame.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Metronome {
    elapsed: Duration,
    next_tick: u64,
}

impl Metronome {
    /// Trip time takes all of `time`, but ticks from before the last `catch_up` are skipped.
    pub fn advance(&mut self, time: Duration, catch_up: Duration) {
        self.elapsed = self.elapsed.saturating_add(time);
        self.next_tick = self.next_tick.max(last_tick_by(self.elapsed.saturating_sub(catch_up)));
    }

    /// The time of the next tick, if it is due.
    pub fn take_tick(&mut self) -> Option<TripTime> {
        let tick = self.next_tick;
        (tick <= last_tick_by(self.elapsed)).then(|| {
            self.next_tick += 1;
            time_of(tick)
        })
    }

    /// The time of the last tick taken or skipped.
    pub fn now(&self) -> TripTime {
        time_of(self.next_tick.saturating_sub(1))
    }

    /// How much of a tick has passed since the last was due, from 0 to 1.
    pub fn between(&self) -> f32 {
        (u64::from(self.elapsed.subsec_nanos()) * RATE % NANOS_A_SECOND) as f32 / NANOS_A_SECOND as f32
    }
}

fn last_tick_by(time: Duration) -> u64 {
    time.as_secs() * RATE + u64::from(time.subsec_nanos()) * RATE / NANOS_A_SECOND
}

fn time_of(tick: u64) -> TripTime {
    TripTime::from_millis((tick * 1000 / RATE) as i64)
}
