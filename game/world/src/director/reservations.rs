//! Which rooms the steps of open quests are set in.

use super::cues::meeting;
use crate::{Act, Line, Station, TripStatus};

/// The time for quests: until the boss is met, if the stop comes as early as it may.
pub fn seconds_for_quests(trip: TripStatus, act: Act) -> f32 {
    if act.is_ahead() { trip.early.saturating_sub(trip.lead) as f32 - meeting(act) } else { 0.0 }
}

/// A room's number for each of so many steps, in order, none before `first` unless time is short.
///
/// Each step has a fighting room to itself if there are enough. As the ride shrinks, steps move into
/// calm rooms, then share rooms, and at last all come into the room that the hero is in.
pub fn reserve(steps: usize, first: u32, here: Station, line: &Line) -> Vec<u32> {
    let last = here.id + line.rooms_ahead;
    let is_calm =
        |id: &u32| line.stations.iter().chain([&here]).any(|room| room.id == *id && room.role.is_calm());
    let free = first.max(here.id)..=last;
    let lively: Vec<u32> = free.clone().filter(|id| !is_calm(id)).take(steps).collect();
    match free.clone().count() {
        _ if lively.len() == steps => lively,
        rooms if rooms >= steps => free.take(steps).collect(),
        _ => (0..steps as u32).map(|step| here.id + step * (line.rooms_ahead + 1) / steps as u32).collect(),
    }
}
