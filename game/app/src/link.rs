//! Reads a trip from a link or from shared text.

use trip::{Goal, Memory, PlaceError, PlanError};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Place(#[from] PlaceError),
    #[error(transparent)]
    Minutes(#[from] PlanError),
}

/// Takes the game's own `?minutes=12` or `?to=PLACE`, alone or in a whole address, and any text
/// that holds a place. A bare query with neither, such as a visitor counter's, asks for nothing.
pub fn read(text: &str, memory: &Memory) -> Result<Option<Goal>, LinkError> {
    let text = text.trim();
    let query = text.split_once('?').and_then(|(_, rest)| rest.split('#').next()).unwrap_or_default();
    let values =
        |name| form_urlencoded::parse(query.as_bytes()).filter(move |pair| pair.0 == name).map(|pair| pair.1);
    if let Some(minutes) = values("minutes").next() {
        // In a query, the plus between two legs reads as a space.
        return Ok(Some(Goal::Minutes(minutes.replace(' ', "+").parse()?)));
    }
    // A share sheet may fill in one `to` with a caption and another with a link.
    let named = values("to")
        .map(|to| memory.resolve(&to).or_else(|error| memory.resolve(&to.replace(' ', "+")).or(Err(error))));
    let whole = (!text.starts_with('?')).then(|| memory.resolve(text));
    let place = named.chain(whole).reduce(Result::or).transpose()?;
    Ok(place.map(Goal::Destination))
}

#[cfg(test)]
mod tests {
    use trip::{Place, Point};

    use super::*;

    fn goal(text: &str) -> Result<Option<Goal>, LinkError> {
        let mut memory = Memory::default();
        memory.save_place(Place { name: "Home".into(), point: Point { lat: 1.5, lon: 2.5 } });
        read(text, &memory)
    }

    #[test]
    fn minutes_come_with_their_legs() {
        for text in
            ["?minutes=8+12", "?from=feed&minutes=8%2B12", "https://example.org/game/?minutes=8+12#top"]
        {
            assert_eq!(goal(text), Ok(Some(Goal::Minutes("8+12".parse().unwrap()))), "{text}");
        }
    }

    #[test]
    fn a_place_is_found_however_it_comes() {
        let texts = [
            "?to=1.5,2.5",
            "?to=home",
            "?to=6FH4GG22+22",
            "?to=geo%3A1.5%2C2.5",
            "?to=Meet+me+here&to=geo%3A1.5%2C2.5",
            "https://example.org/game/?to=1.5,2.5",
            "geo:0,0?q=1.5,2.5",
            "Meet me at https://www.openstreetmap.org/?mlat=1.5&mlon=2.5",
        ];
        for text in texts {
            let Ok(Some(Goal::Destination(place))) = goal(text) else { panic!("{text}: {:?}", goal(text)) };
            assert!(place.point.metres_to(Point { lat: 1.5, lon: 2.5 }) < 20.0, "{text}: {place:?}");
        }
    }

    #[test]
    fn a_bad_link_is_refused_with_its_cause_and_a_stray_query_is_not() {
        assert_eq!(goal("?minutes=0"), Err(PlanError::TooShort.into()));
        assert_eq!(goal("?to=95.0,10.0"), Err(PlaceError::Latitude(95.0).into()));
        assert_eq!(goal("see you soon"), Err(PlaceError::NotAPlace.into()));
        assert_eq!(goal("?utm_source=feed"), Ok(None));
    }
}
