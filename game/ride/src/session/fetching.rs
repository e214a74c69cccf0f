//! Requests to services: the player's own, and those that follow a vehicle.

use services::motis::{Call, Departure, Follower, News};
use services::{Lookup, Reply, Request};
use trip::{Goal, Legs};

use super::Session;
use crate::save::Document;
use crate::{Location, Platform, Ride};

/// Gives each request an id of its own.
#[derive(Default)]
pub struct Requests(u32);

impl Requests {
    fn send(&mut self, url: &str, platform: &mut dyn Platform) -> u32 {
        self.0 = self.0.wrapping_add(1);
        platform.fetch(self.0, url);
        self.0
    }
}

impl Session {
    /// Sends a request. Give the lookup every [`Signal::Fetched`](crate::Signal::Fetched).
    pub fn look_up<T>(&mut self, request: Request<T>, platform: &mut dyn Platform) -> Lookup<T> {
        Lookup::new(self.requests.send(request.url(), platform), request)
    }

    /// Starts a ride that follows a departure to one of its calls. If the feed fails, location
    /// takes over where it is allowed already, and the clock elsewhere.
    pub fn start_following(&mut self, departure: &Departure, call: &Call, platform: &mut dyn Platform) {
        let now = platform.wall_time().timestamp();
        let goal = match platform.location() {
            Location::Precise => Goal::Destination(call.place.clone()),
            _ => Goal::Minutes(Legs::single(call.seconds_from(now).div_ceil(60))),
        };
        self.start(goal.into(), platform);
        let follower =
            Follower::new(self.profile().services.transit_server.clone(), departure, call, self.clock);
        if let Some(ride) = &mut self.ride {
            ride.set_follower(follower);
            ride.take_news(call.news(now));
        }
    }

    /// Takes a [`Signal::Fetched`](crate::Signal::Fetched), and tells what it says of the vehicle
    /// that is followed.
    pub fn receive(&mut self, id: u32, reply: &Reply, platform: &dyn Platform) -> Option<News> {
        let ride = self.ride.as_mut()?;
        let news = ride.follower()?.receive(id, reply, platform.clock(), platform.wall_time().timestamp())?;
        ride.take_news(news);
        self.store.touch(Document::Run);
        Some(news)
    }

    pub(super) fn poll_vehicle(&mut self, platform: &mut dyn Platform) {
        let is_allowed = self.profile().services.uses_transit;
        if let Some(follower) = self.ride.as_mut().and_then(Ride::follower).filter(|_| is_allowed) {
            follower.poll(self.clock, |url| self.requests.send(url, platform));
        }
    }
}
