use laststop_trip::{PlaceError, Point};

#[test]
fn one_place_is_read_from_every_notation() {
    let valparaiso = Point { lat: -33.0458, lon: -71.6197 };
    for text in [
        "-33.0458,-71.6197",
        "[\u{2212}33,0458; \u{2212}71,6197]",
        "-33,0458 -71,6197",
        "71.6197° w 33.0458° s",
        "S 33° 02.748′ W 071° 37.182′",
        "33°2’44.9”S, 71°37’10.9”W",
        "33 2 44.9 S 71 37 10.9 W",
        "GEO:-33.0458,-71.6197,12;u=9",
        "geo:0,0?q=-33.0458,-71.6197(Plaza Victoria)",
        "At 9:15! (https://www.google.com/maps/place/Plaza/@-33.1,-71.5,15z/data=!3d-33.0458!4d-71.6197).",
        "https://www.google.com/maps/dir/-33.5,-70.6/-33.0458,-71.6197/@-33.2,-71.1,9z",
        "https://maps.apple.com/?sll=1,2&daddr=-33.0458%2C+-71.6197",
        "https://www.openstreetmap.org/directions?route=-33.5%2C-70.6%3B-33.0458%2C-71.6197#map=9/-33.2/-71.1",
        "https://www.openstreetmap.org/#map=17/-33.0458/-71.6197",
        "47RCX93J+M4",
    ] {
        let read: Result<Point, _> = text.parse();
        assert!(read.as_ref().is_ok_and(|point| point.metres_to(valparaiso) < 12.0), "{text}: {read:?}");
    }
}

#[test]
fn what_would_take_a_guess_is_refused_with_the_cause() {
    for (text, cause) in [
        ("33,71", PlaceError::Ambiguous),
        ("151.2, -33.8", PlaceError::Latitude(151.2)),
        ("33.8, 251.2", PlaceError::Longitude(251.2)),
        ("X93J+M4 Valparaíso", PlaceError::ShortPlusCode),
        ("https://goo.gl/maps/abc", PlaceError::ShortLink),
        ("https://example.org/", PlaceError::LinkWithoutPoint),
        ("https://maps.apple.com/?q=Plaza+Victoria", PlaceError::NameOnly("Plaza Victoria".into())),
        ("33 N 71 S", PlaceError::NotAPlace),
        ("33° 75' S 71° 0' W", PlaceError::NotAPlace),
        ("NaN, inf", PlaceError::NotAPlace),
        ("", PlaceError::NotAPlace),
        (&"1".repeat(9000), PlaceError::TooLong),
    ] {
        assert_eq!(text.parse::<Point>(), Err(cause), "{text}");
    }
}
