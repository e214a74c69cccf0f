//! What has been asked of the services, and what they have said.

use services::motis::{Call, Departure, Stop};
use services::photon::Hit;
use services::{Lookup, Reply};

use crate::text_box::TextBox;

/// A list that has been asked for, if one has.
pub type Asked<T> = Option<Lookup<Vec<T>>>;

#[derive(Default)]
pub struct Finder {
    pub hits: Asked<Hit>,
    pub stop_text: TextBox,
    pub stops: Asked<Stop>,
    /// Where the player gets on.
    pub stop: Option<Stop>,
    pub departures: Asked<Departure>,
    pub departure: Option<Departure>,
    pub calls: Asked<Call>,
}

impl Finder {
    pub fn receive(&mut self, id: u32, reply: &Reply) {
        self.hits.iter_mut().for_each(|hits| hits.receive(id, reply));
        self.stops.iter_mut().for_each(|stops| stops.receive(id, reply));
        self.departures.iter_mut().for_each(|departures| departures.receive(id, reply));
        self.calls.iter_mut().for_each(|calls| calls.receive(id, reply));
    }
}

pub fn entry<T: Clone>(asked: &Asked<T>, index: usize) -> Option<T> {
    asked.as_ref()?.answer()?.ok()?.get(index).cloned()
}
