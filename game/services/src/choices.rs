use serde::{Deserialize, Serialize};

use crate::{Server, motis, photon};

/// Whom the player asks, and what they have agreed to send.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub search_server: Server,
    pub transit_server: Server,
    /// A search may carry the player's [`Vicinity`](crate::Vicinity).
    pub sends_vicinity: bool,
    /// The transit server may be asked at all.
    pub uses_transit: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            search_server: Server::trusted(photon::PUBLIC_SERVER),
            transit_server: Server::trusted(motis::PUBLIC_SERVER),
            sends_vicinity: false,
            uses_transit: false,
        }
    }
}
