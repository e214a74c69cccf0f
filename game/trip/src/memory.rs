use serde::{Deserialize, Serialize};

use crate::Place;

/// Saved places and earlier rides. It stays on the device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    places: Vec<Place>,
}

impl Memory {
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// Saves a place, in place of any other of that name.
    pub fn save_place(&mut self, place: Place) {
        self.places.retain(|saved| saved.name != place.name);
        self.places.push(place);
    }
}
