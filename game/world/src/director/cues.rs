//! When the boss comes, flees and is laid open. All times are seconds.

use super::{Cue, Situation};
use crate::{Act, Approach};

/// How long before the last blow the boss should be met: first, and when it is cornered again.
const DUEL: f32 = 52.0;
const REMATCH: f32 = 34.0;
/// A hero who is this much later than that is sought out.
const LINGERING: f32 = 13.0;
/// The least that is a fight. The last blow waits for it, unless the stop is as near as `AT_THE_STOP`.
const SHORTEST_FIGHT: u32 = 21;
const AT_THE_STOP: u32 = 8;
/// The boss flees when it has been on stage for the first figure and the blow is still the second away.
const FLIGHTS: [(u32, f32); 2] = [(15, 200.0), (75, 105.0)];
/// A second flight would wear thin, so it takes much more.
const LATER_FLIGHTS: [(u32, f32); 1] = [(30, 300.0)];
/// So would a stand-off of any more than this, however near the stop seems.
const LONGEST_VISIT: u32 = 140;
/// Once it has fled, it stays away at least this long unless the stop comes.
const SHORTEST_PURSUIT: u32 = 30;

/// How long before the last blow the boss is next due on stage.
pub(super) fn meeting(act: Act) -> f32 {
    if act == Act::Awaited { DUEL } else { REMATCH }
}

pub(super) fn cue(Situation { scene, trip, .. }: Situation) -> Option<Cue> {
    let (finale, blow) = (&scene.finale, trip.soonest_blow());
    let lately = trip.clock.saturating_sub(finale.since);
    let has_fought = finale.act.is_on_stage() && lately >= SHORTEST_FIGHT;
    match (trip.approach, finale.act) {
        (Approach::Arrived, _) => Some(Cue::LayOpen),
        (Approach::Arriving, _) if has_fought || trip.likely <= AT_THE_STOP => Some(Cue::LayOpen),
        (Approach::Arriving, _) => Some(Cue::Enter),
        (Approach::Riding, Act::Pursuit) if lately < SHORTEST_PURSUIT => None,
        (Approach::Riding, act @ (Act::Awaited | Act::Pursuit)) => {
            (blow <= meeting(act) - LINGERING).then_some(Cue::Enter)
        }
        (Approach::Riding, Act::LaidOpen { .. }) => Some(Cue::Rally),
        (Approach::Riding, _) => {
            let flights: &[_] = if finale.flights == 0 { &FLIGHTS } else { &LATER_FLIGHTS };
            let drags_on = flights.iter().any(|&(on_stage, away)| lately >= on_stage && blow > away);
            (drags_on || lately >= LONGEST_VISIT).then_some(Cue::Flee)
        }
    }
}
