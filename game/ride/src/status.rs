//! The one place where the trip's words become the world's.

use trip::{Approach, Forecast, Outlook};
use world::TripStatus;

/// The outlook as the world takes it, at this second of the trip.
pub fn status(outlook: &Outlook, clock: u32) -> TripStatus {
    let Outlook { forecast: Forecast { early, likely, late }, lead, change_in, .. } = *outlook;
    let approach = match outlook.approach {
        Approach::Riding => world::Approach::Riding,
        Approach::Arriving => world::Approach::Arriving,
        Approach::Arrived => world::Approach::Arrived,
    };
    TripStatus { clock, early, likely, late, lead, approach, change_in }
}
