//! A snapshot and the inputs after it: a run that can be played again, and holds no coordinates.

use serde::{Deserialize, Serialize};
use world::{Controls, Event, Input, Rules, TICKS_A_SECOND, TripStatus, World};

use crate::save::{self, Blob, Unopened};

const TICKS_A_CHECKPOINT: u32 = TICKS_A_SECOND;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    rules: u64,
    snapshot: Blob,
    /// [`Entry`] after entry. The last is a checkpoint, unless the game crashed.
    log: Blob,
}

#[derive(Serialize, Deserialize)]
enum Entry {
    /// Holds for the ticks that follow.
    Trip(TripStatus),
    Tick(Controls),
    Checkpoint {
        state_hash: u64,
    },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Unopened(#[from] Unopened),
    #[error("it was recorded with other rules or content ({recorded:016x}; these are {present:016x})")]
    OtherRules { recorded: u64, present: u64 },
    #[error(
        "it first differs at tick {tick}, {clock} s into the trip: \
         the state is {found:016x}, but {recorded:016x} was recorded"
    )]
    Mismatch { tick: u64, clock: u32, recorded: u64, found: u64 },
}

/// A replay that matched at every checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    pub ticks: u64,
    pub checkpoints: u64,
    pub state_hash: u64,
}

impl Replay {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        Ok(save::open(bytes)?)
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        save::seal(self)
    }

    /// Plays the run again, showing `watch` each tick, and stops at the first checkpoint that differs.
    pub fn play(
        &self,
        rules: &Rules,
        mut watch: impl FnMut(&Input, &World, &[Event]),
    ) -> Result<Playback, ReplayError> {
        if self.rules != rules.hash() {
            return Err(ReplayError::OtherRules { recorded: self.rules, present: rules.hash() });
        }
        let mut world = World::restore(rules, &self.snapshot.0).map_err(damaged)?;
        let (mut log, mut status, mut events) = (&self.log.0[..], None, Vec::new());
        let mut playback = Playback::default();
        while !log.is_empty() {
            let entry;
            (entry, log) = postcard::take_from_bytes(log).map_err(damaged)?;
            match entry {
                Entry::Trip(trip) => status = Some(trip),
                Entry::Tick(controls) => {
                    let input =
                        Input { controls, trip: status.ok_or_else(|| damaged("a tick has no forecast"))? };
                    events.clear();
                    world.tick(rules, &input, &mut events);
                    playback.ticks += 1;
                    watch(&input, &world, &events);
                }
                Entry::Checkpoint { state_hash: recorded } => {
                    let found = world.state_hash();
                    if found != recorded {
                        let clock = status.map_or(0, |trip| trip.clock);
                        return Err(ReplayError::Mismatch { tick: playback.ticks, clock, recorded, found });
                    }
                    playback.checkpoints += 1;
                }
            }
        }
        Ok(Playback { state_hash: world.state_hash(), ..playback })
    }
}

fn damaged(cause: impl ToString) -> ReplayError {
    Unopened::Damaged(cause.to_string()).into()
}

pub struct Recorder {
    replay: Replay,
    status: Option<TripStatus>,
    ticks: u32,
}

impl Recorder {
    pub fn new(rules: &Rules, world: &World) -> Self {
        let replay = Replay { rules: rules.hash(), snapshot: Blob(world.snapshot()), log: Blob::default() };
        Self { replay, status: None, ticks: 0 }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Takes the world, and the input that it is about to be given.
    pub fn record(&mut self, world: &World, input: &Input) {
        if self.ticks > 0 && self.ticks.is_multiple_of(TICKS_A_CHECKPOINT) {
            self.replay.append(&Entry::Checkpoint { state_hash: world.state_hash() });
        }
        if self.status.replace(input.trip) != Some(input.trip) {
            self.replay.append(&Entry::Trip(input.trip));
        }
        self.replay.append(&Entry::Tick(input.controls));
        self.ticks += 1;
    }

    /// The run so far, whose last tick may not have come to an end.
    pub fn unfinished(&self) -> Replay {
        self.replay.clone()
    }

    /// The run so far, which has brought the world to this state.
    pub fn replay(&self, world: &World) -> Replay {
        let mut replay = self.unfinished();
        replay.append(&Entry::Checkpoint { state_hash: world.state_hash() });
        replay
    }
}

impl Replay {
    fn append(&mut self, entry: &Entry) {
        postcard::to_io(entry, &mut self.log.0)
            .expect("an entry is plain integers, and a vector always has room");
    }
}
