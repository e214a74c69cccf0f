//! What a run leaves for the profile.

use serde::{Deserialize, Serialize};

use crate::{Chronicle, Ending, Nemesis, Tally};

/// It names content by string id, as the profile does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// How the run ended, or would if the player left now.
    pub ending: Ending,
    pub tally: Tally,
    pub rank: Rank,
    pub chronicle: Option<Chronicle>,
    pub hero: String,
    pub boss: String,
    /// What the boss has become by getting away, or the nemesis that has fallen.
    pub nemesis: Option<Nemesis>,
    /// The threat for the next ride to start from, in percent, unless this one's was fixed or raised by heat.
    pub threat: Option<u16>,
}

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    D,
    C,
    B,
    A,
    S,
}

/// The merit a minute that each rank takes.
const RANKS: [(u32, Rank); 4] = [(2800, Rank::S), (1700, Rank::A), (900, Rank::B), (400, Rank::C)];
const MERIT_LOST_TO_A_HIT: u32 = 40;

impl Rank {
    /// By score and hits for each minute played, so that a traffic jam sets no record.
    pub fn of(tally: &Tally) -> Self {
        let merit = tally.score.saturating_sub(tally.hits_taken * MERIT_LOST_TO_A_HIT);
        let a_minute = u64::from(merit) * 60 / u64::from(tally.seconds_played().max(60));
        RANKS.iter().find(|rank| a_minute >= rank.0.into()).map_or(Self::D, |rank| rank.1)
    }
}
