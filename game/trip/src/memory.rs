use serde::{Deserialize, Serialize};

use crate::{Place, PlaceError, Point};

/// Saved places and earlier rides. It stays on the device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    places: Vec<Place>,
}

impl Memory {
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The saved place of this name, in any case, or else the point that the text describes.
    pub fn resolve(&self, text: &str) -> Result<Place, PlaceError> {
        match self.places.iter().find(|place| same_name(&place.name, text)) {
            Some(saved) => Ok(saved.clone()),
            None => text.parse::<Point>().map(Place::from),
        }
    }

    /// Saves a place, in place of any other of that name.
    pub fn save_place(&mut self, place: Place) {
        self.places.retain(|saved| saved.name != place.name);
        self.places.push(place);
    }
}

fn same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
