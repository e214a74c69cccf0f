//! The game's finale in outline, so that thousands of rides can be judged in a second.

use trip::{Approach, Outlook};

/// The boss enters when the last blow may be so many seconds away.
const MEETING: u32 = 28;
/// It flees when it has been on stage for the first figure and the blow is the second away.
const FLIGHTS: [(usize, u32); 3] = [(15, 150), (75, 70), (125, 30)];
const SHORTEST_PURSUIT: usize = 30;
const SHORTEST_FIGHT: usize = 20;
/// The last blow does not wait for a fight when the stop may be this near.
const AT_THE_STOP: u32 = 8;
const STRIKE: usize = 2;

/// How one ride ended. Times are seconds after the arrival, so that early is negative.
#[derive(Default)]
pub struct Finale {
    pub fall: Option<i64>,
    pub fight: usize,
    pub flights: u32,
    pub over: Option<i64>,
    pub alerts: Vec<i64>,
}

impl Finale {
    /// `outlooks` holds one for each second.
    pub fn play(outlooks: &[Outlook], arrival: usize) -> Self {
        let relative = |second: usize| second as i64 - arrival as i64;
        let mut finale = Self {
            over: outlooks.iter().position(|outlook| outlook.approach == Approach::Arrived).map(relative),
            alerts: (1..outlooks.len())
                .filter(|&t| outlooks[t].alerts > outlooks[t - 1].alerts)
                .map(relative)
                .collect(),
            ..Self::default()
        };
        let (mut entered, mut away_until) = (None, 0);
        for (second, outlook) in outlooks.iter().enumerate() {
            let blow = outlook.forecast.early.saturating_sub(outlook.lead);
            let is_riding = outlook.approach == Approach::Riding;
            if is_riding && entered.is_none() && (blow > MEETING || second < away_until) {
                continue;
            }
            let fought = second - *entered.get_or_insert(second);
            if !is_riding && (fought >= SHORTEST_FIGHT || outlook.forecast.early <= AT_THE_STOP) {
                (finale.fall, finale.fight) = (Some(relative(second + STRIKE)), fought + STRIKE);
                break;
            }
            if is_riding && FLIGHTS.iter().any(|&(on_stage, away)| fought >= on_stage && blow > away) {
                (entered, away_until) = (None, second + SHORTEST_PURSUIT);
                finale.flights += 1;
            }
        }
        finale
    }

    pub fn fell_within(&self, earliest: i64, latest: i64) -> bool {
        self.fall.is_some_and(|fall| (earliest..=latest).contains(&fall))
    }

    /// The boss fell in the last minute, after a real fight.
    pub fn is_on_time(&self) -> bool {
        self.fell_within(-60, 0) && self.fight >= SHORTEST_FIGHT
    }
}
