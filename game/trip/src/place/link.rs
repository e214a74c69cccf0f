//! `geo:` URIs and the links that map sites share. A pin always beats the viewport.

use percent_encoding::percent_decode_str;

use super::{PlaceError, coordinates, on_earth, plus_code};
use crate::Point;

const STARTS: [&str; 5] = ["geo:", "https://", "http://", "www.", "maps."];
const SHORTENERS: [&str; 5] = ["goo.gl/", "g.co/", "maps.apple/", "osm.org/go/", "bit.ly/"];
/// Parameters that hold the chosen place, the most telling first.
const PINS: [&str; 6] = ["destination", "daddr", "coordinate", "q", "query", "to"];
/// Parameters that hold the middle of the map.
const VIEWPORTS: [&str; 2] = ["center", "cp"];

type Found = Option<Result<Point, PlaceError>>;

/// The link in a word, without the punctuation of the sentence around it.
pub(super) fn find(word: &str) -> Option<&str> {
    let lower = word.to_ascii_lowercase();
    let start = STARTS.iter().filter_map(|start| lower.find(start)).min()?;
    Some(word[start..].trim_end_matches(['.', ',', ';', '!', '?', ')', '>', '"', '\'']))
}

pub(super) fn read(link: &str) -> Result<Point, PlaceError> {
    if SHORTENERS.iter().any(|host| link.contains(host)) {
        return Err(PlaceError::ShortLink);
    }
    if let Some(found) = pin(link) {
        return found;
    }
    // A link that names its goal shows the whole way there, or the sender's own surroundings.
    match PINS.iter().find_map(|key| parameter(link, key)) {
        Some(name) => Err(PlaceError::NameOnly(name)),
        None => viewport(link).unwrap_or(Err(PlaceError::LinkWithoutPoint)),
    }
}

fn pin(link: &str) -> Found {
    let marker = || pair(&parameter(link, "mlat")?, &parameter(link, "mlon")?);
    google_pin(link)
        .or_else(marker)
        .or_else(|| PINS.iter().chain(&["ll"]).find_map(|key| point_in(&parameter(link, key)?)))
        .or_else(|| route_end(link))
        .or_else(|| geo_uri(link))
}

/// Google's data holds a place as `!3d<lat>!4d<lon>`, and the end of directions as
/// `!1d<lon>!2d<lat>`. The last is the chosen one.
fn google_pin(link: &str) -> Found {
    let last = |first: &str, second: &str| {
        let (a, rest) = link.rsplit_once(first)?.1.split_once(second)?;
        Some((a, rest.split(['!', '?', '&']).next()?))
    };
    if link.contains("/dir/") {
        let typed_goal =
            || point_in(&decode(link.split("/@").next()?.trim_end_matches('/').rsplit('/').next()?));
        return typed_goal().or_else(|| last("!1d", "!2d").and_then(|(lon, lat)| pair(lat, lon)));
    }
    let typed = |marker: &str| point_in(&decode(link.split_once(marker)?.1.split(['/', '?']).next()?));
    let chosen = last("!3d", "!4d").and_then(|(lat, lon)| pair(lat, lon));
    chosen.or_else(|| ["/place/", "/search/", "plus.codes/"].into_iter().find_map(typed))
}

/// OpenStreetMap's directions: `route=<from>;<to>`.
fn route_end(link: &str) -> Found {
    point_in(parameter(link, "route")?.rsplit(';').next()?)
}

/// `geo:0,0` is a placeholder that goes with a query.
fn geo_uri(link: &str) -> Found {
    let (scheme, rest) = link.split_once(':')?;
    let mut numbers = rest.split([',', ';', '?']).filter(|_| scheme.eq_ignore_ascii_case("geo"));
    pair(numbers.next()?, numbers.next()?).filter(|found| *found != Ok(Point { lat: 0.0, lon: 0.0 }))
}

fn viewport(link: &str) -> Found {
    let google = || {
        let mut parts = link.split_once("/@").filter(|_| !link.contains("/dir/"))?.1.split([',', '/', '?']);
        pair(parts.next()?, parts.next()?)
    };
    let open_street_map = || {
        let map = parameter(link, "map")?;
        let mut parts = map.split('/').skip(1);
        pair(parts.next()?, parts.next()?)
    };
    let named = || VIEWPORTS.iter().find_map(|key| point_in(&parameter(link, key)?.replace('~', ",")));
    google().or_else(open_street_map).or_else(named)
}

fn parameter(link: &str, key: &str) -> Option<String> {
    let mut pairs = link.split(['?', '&', '#']).skip(1).filter_map(|pair| pair.split_once('='));
    pairs.find(|&(name, value)| name == key && !value.is_empty()).map(|(_, value)| decode(value))
}

/// Undoes a link's escapes. A `+` is a space, except in a plus code.
fn decode(value: &str) -> String {
    let spaced = if plus_code::read(value).is_some() { value.into() } else { value.replace('+', " ") };
    percent_decode_str(&spaced).decode_utf8_lossy().into_owned()
}

/// The point in a value such as `52.37,4.90(Centraal)`; `None` if the value is a name.
fn point_in(value: &str) -> Found {
    let bare = value.trim_start_matches("loc:").split('(').next()?;
    let plain = || bare.split_once(',').and_then(|(lat, lon)| pair(lat, lon));
    plus_code::read(bare).or_else(plain).or_else(|| coordinates::read(bare).ok().map(Ok))
}

fn pair(lat: &str, lon: &str) -> Found {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    Some(on_earth(number(lat)?, number(lon)?))
}
