//! Long play: by bots, and by a thumb that touches anything.

mod rides;
mod touches;

use ride::Ride;
use trip::Approach;

/// A run is over this many seconds after it knows that it has arrived.
const LINGERING: f64 = 10.0;

/// Checks, frame after frame, that a run ends and that its hero is somewhere.
#[derive(Default)]
struct Referee {
    arrived: Option<f64>,
}

impl Referee {
    fn watch(&mut self, ride: &Ride) {
        let now = ride.now().seconds();
        let is_overtime = ride.ending().is_none() && ride.outlook().approach == Approach::Arrived;
        self.arrived = self.arrived.or(Some(now)).filter(|&since| is_overtime && since <= now);
        let act = ride.scene().finale.act;
        assert!(self.arrived.is_none_or(|since| now - since <= LINGERING), "no end by {now} s, in {act:?}");
        assert!(ride.scene().hero.body.at.is_finite());
    }
}
