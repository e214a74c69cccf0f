//! Search for a stop or a place by name, on a [Photon](https://github.com/komoot/photon) server.

use serde::Deserialize;
use trip::{Place, Point};

use crate::request::{one_line, readable};
use crate::{Query, Request, Server};

pub const PUBLIC_SERVER: &str = "https://photon.komoot.io";
/// Where the terms of the data are.
pub const CREDIT: &str = "https://www.openstreetmap.org/copyright";
const MAX_HITS: usize = 8;

/// A place that was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub place: Place,
    /// OpenStreetMap's word for it, such as "bus stop".
    pub kind: String,
    /// Its street and town, to tell it from others of its name.
    pub whereabouts: String,
}

/// The best hits first.
pub fn search(server: &Server, query: &Query) -> Request<Vec<Hit>> {
    let limit = MAX_HITS.to_string();
    let near = query.near.map(|near| near.degrees());
    let bias = near.iter().flat_map(|[lat, lon]| [("lat", lat.as_str()), ("lon", lon)]);
    let url = server.url("", [("q", query.text.as_str()), ("limit", &limit)].into_iter().chain(bias));
    Request::json(url, |found: Collection| readable(found.features).filter_map(hit).take(MAX_HITS).collect())
}

#[derive(Deserialize)]
struct Collection {
    features: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
struct Feature {
    geometry: Geometry,
    properties: Properties,
}

#[derive(Deserialize)]
struct Geometry {
    coordinates: Vec<f64>,
}

#[derive(Deserialize)]
struct Properties {
    name: Option<String>,
    osm_value: Option<String>,
    street: Option<String>,
    housenumber: Option<String>,
    district: Option<String>,
    city: Option<String>,
    state: Option<String>,
    country: Option<String>,
}

fn hit(Feature { geometry, properties: about }: Feature) -> Option<Hit> {
    let [lon, lat, ..] = geometry.coordinates[..] else { return None };
    let address = about.street.map(|street| format!("{street} {}", about.housenumber.unwrap_or_default()));
    let region = about.city.or(about.state);
    // A house has no name, so its address stands in.
    let (name, nearby) = match about.name {
        Some(name) => (name, address.or(about.district)),
        None => (address?, about.district),
    };
    let parts = [nearby, region, about.country].into_iter().flatten().map(|part| one_line(&part));
    let parts: Vec<String> = parts.filter(|part| *part != name).collect();
    // OpenStreetMap tags a building of no particular kind `yes`.
    let kind = about.osm_value.filter(|kind| kind != "yes").unwrap_or_default();
    Some(Hit {
        place: Place {
            name: Some(one_line(&name)).filter(|name| !name.is_empty())?,
            point: Point::new(lat, lon)?,
        },
        kind: one_line(&kind.replace('_', " ")),
        whereabouts: parts.join(", "),
    })
}
