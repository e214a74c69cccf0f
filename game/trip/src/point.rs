use std::fmt;

use geo::{Destination, Distance, Haversine};
use glam::{DVec2, Vec2};
use serde::{Deserialize, Serialize};

const METRES_PER_DEGREE: f64 = 111_195.0;

/// A position on Earth, in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub lat: f64,
    pub lon: f64,
}

impl Point {
    /// `None` if either angle is out of range or not a number.
    pub fn new(lat: f64, lon: f64) -> Option<Self> {
        (lat.abs() <= 90.0 && lon.abs() <= 180.0).then_some(Self { lat, lon })
    }

    pub fn metres_to(self, other: Self) -> f64 {
        Haversine.distance(self.to_geo(), other.to_geo())
    }

    /// The point so many metres away, on a bearing in degrees clockwise from north.
    pub fn moved(self, metres: f64, bearing: f64) -> Self {
        let (lon, lat) = Haversine.destination(self.to_geo(), bearing, metres).x_y();
        Self { lat, lon }
    }

    /// Metres east and north of `origin`, on a flat map that is true to scale there.
    pub(crate) fn offset_from(self, origin: Self) -> Vec2 {
        let east = (self.lon - origin.lon + 540.0) % 360.0 - 180.0;
        let degrees = DVec2::new(east * origin.lat.to_radians().cos(), self.lat - origin.lat);
        (degrees * METRES_PER_DEGREE).as_vec2()
    }

    fn to_geo(self) -> geo::Point {
        geo::Point::new(self.lon, self.lat)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.7},{:.7}", self.lat, self.lon)
    }
}
