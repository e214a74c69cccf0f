//! Reads a place from what people type, paste or share.

mod coordinates;
mod link;
mod plus_code;

use std::str::FromStr;

use crate::Point;

/// The longest text that is read, in bytes.
const MAX_BYTES: usize = 8 << 10;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlaceError {
    #[error("it holds no coordinates, map link or plus code; write, for example, 51.5308, -0.1238")]
    NotAPlace,
    #[error("it is longer than {MAX_BYTES} bytes")]
    TooLong,
    #[error("a short link holds no coordinates; open it, and copy the full address or the coordinates")]
    ShortLink,
    #[error("the link holds no coordinates; drop a pin on the map and share that")]
    LinkWithoutPoint,
    #[error("the link only names a place, `{0}`; search for it, or share a dropped pin")]
    NameOnly(String),
    #[error("a short plus code needs its town; use the full code, with eight characters before the +")]
    ShortPlusCode,
    #[error("it may be one number with a decimal comma, or two; put a space between latitude and longitude")]
    Ambiguous,
    #[error("latitude {0} is beyond 90°; latitude comes first")]
    Latitude(f64),
    #[error("longitude {0} is beyond 180°")]
    Longitude(f64),
}

/// Coordinates in most notations, a `geo:` URI, a map link or a full plus code. A link or a code
/// may stand among other text.
impl FromStr for Point {
    type Err = PlaceError;

    fn from_str(text: &str) -> Result<Self, PlaceError> {
        if text.len() > MAX_BYTES {
            return Err(PlaceError::TooLong);
        }
        let words = || text.split_whitespace();
        let links = words().filter_map(link::find).map(link::read);
        let codes = words().filter_map(plus_code::read);
        links
            .chain(codes)
            .reduce(|first, next| first.or_else(|error| next.or(Err(error))))
            .unwrap_or_else(|| coordinates::read(text))
    }
}

fn on_earth(lat: f64, lon: f64) -> Result<Point, PlaceError> {
    Point::new(lat, lon).ok_or(if lat.abs() > 90.0 {
        PlaceError::Latitude(lat)
    } else {
        PlaceError::Longitude(lon)
    })
}
