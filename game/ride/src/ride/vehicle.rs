//! The vehicle that a ride follows, if the player has chosen one.

use services::motis::{Follower, News};

use super::Ride;

impl Ride {
    pub(crate) fn set_follower(&mut self, follower: Follower) {
        self.journey.log.follower = Some(follower);
    }

    /// While there is a vehicle to ask after.
    pub(crate) fn follower(&mut self) -> Option<&mut Follower> {
        let is_under_way = self.is_following() && !self.journey.has_arrived();
        self.journey.log.follower.as_mut().filter(|_| is_under_way)
    }

    /// For the next tick, whose time may be well on from this one's.
    pub(crate) fn take_news(&mut self, news: News) {
        self.journey.pending = Some(news.into());
        self.journey.log.follower.take_if(|_| news == News::Cancelled);
    }
}
