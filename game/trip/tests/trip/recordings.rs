use std::io::{self, Read};

use laststop_trip::Fix;
use laststop_trip::recording::{self, RecordingError};

const FIRST: &str = "2024-02-29T23:59:59Z";
const SECOND: &str = "2024-03-01T00:00:01Z";

fn sentences(bodies: &[&str]) -> String {
    let line = |body: &&str| format!("${body}*{:02X}\r\n", body.bytes().fold(0, |sum, byte| sum ^ byte));
    bodies.iter().map(line).collect()
}

/// The same two fixes, across midnight, in each format.
fn samples() -> Vec<String> {
    let gpx = |lat, time| format!(r#"<trkpt lon="-3.5" lat="{lat}"><time> {time} </time></trkpt>"#);
    let tcx = |lat, time| {
        let position =
            format!("<LatitudeDegrees>{lat}</LatitudeDegrees><LongitudeDegrees>-3.5</LongitudeDegrees>");
        format!("<Trackpoint><Time>{time}</Time><Position>{position}</Position></Trackpoint>")
    };
    let point = |lat, time| {
        format!(r#"{{"geometry":{{"coordinates":[-3.5,{lat}]}},"properties":{{"time":{time}}}}}"#)
    };
    vec![
        sentences(&[
            "GPRMC,235958.00,V,,,,,,,060180,,,N",
            "GNGGA,235959.00,4015.000,N,00330.000,W,1,08,1.0,600.0,M,50.0,M,,",
            "GNGGA,000001.00,4030.000,N,00330.000,W,1,08,1.0,600.0,M,50.0,M,,",
            "GNRMC,000001.00,A,4030.000,N,00330.000,W,10.0,0.0,010324,,,A",
        ]) + "$GPGGA,000002.00,4045.000,N,00330.000,W,1,08,1.0,600.0,M,50.0,M,,*00\n$GPGG",
        format!(r#"<gpx><wpt lat="1" lon="1"><time>{FIRST}</time></wpt>{}{}</gpx>"#, gpx(40.25, FIRST), gpx(40.5, SECOND)),
        format!("<Lap><Track>{}{}</Track></Lap>", tcx(40.25, FIRST), tcx(40.5, SECOND)),
        format!(
            "<kml><gx:Track><when>{FIRST}</when><when>{SECOND}</when>\
             <gx:coord>-3.5 40.25 0</gx:coord><gx:coord>-3.5 40.5 0</gx:coord></gx:Track></kml>"
        ),
        format!(
            r#"{{"geometry":{{"coordinates":[[-3.5,40.25],[-3.5,40.5]]}},"properties":{{"coordTimes":["{FIRST}","{SECOND}"]}}}}"#
        ),
        format!(r#"{{"features":[{},{}]}}"#, point(40.25, 1_709_251_199_i64), point(40.5, 1_709_251_201_000)),
        format!("lon,lat,time\n-3.5,40.5,{SECOND}\n,,{SECOND}\n-3.5,40.25,{FIRST}\n-9,9,{FIRST}\n"),
        "\u{feff}My ride\r\nDate;Time;Latitude;Longitude\r\n29.02.2024;23:59:59;40,25;-3,5\r\n01.03.2024;00:00:01;40,5;-3,5".into(),
        "# Fix,Latitude,Longitude,(UTC)TimeInMs\nFix,40.25,-3.5,1709251199000\nRaw,1,2,3\nFix,40.5,-3.5,1709251201000".into(),
    ]
}

#[test]
fn every_format_gives_the_same_fixes_in_utf_8_and_utf_16() {
    let expected = [format!("{FIRST} 40.2500000,-3.5000000"), format!("{SECOND} 40.5000000,-3.5000000")];
    for text in samples() {
        let units = [0xfeff].into_iter().chain(text.trim_start_matches('\u{feff}').encode_utf16());
        for bytes in [text.clone().into_bytes(), units.flat_map(u16::to_le_bytes).collect()] {
            let fixes = recording::read(&bytes[..]).unwrap_or_else(|error| panic!("{text}: {error}"));
            let read: Vec<_> = fixes.iter().map(|fix| format!("{} {}", fix.time, fix.point)).collect();
            assert_eq!(read, expected, "{text}");
        }
    }
}

#[test]
fn a_file_that_is_cut_anywhere_gives_an_error_or_keeps_a_whole_fix() {
    let is_whole = |fix: &Fix| [40.25, 40.5].contains(&fix.point.lat);
    for text in samples() {
        for cut in 0..text.len() {
            let read = recording::read(&text.as_bytes()[..cut]);
            assert!(read.map_or(true, |fixes| fixes.iter().any(is_whole)), "{cut} bytes of {text}");
        }
    }
}

#[test]
fn a_fault_is_refused_with_its_place_and_cause() {
    for (text, cause) in [
        ("time,lat,lon\n01/02/2024 08:00:00,1,2", "row 2: `01/02/2024` may be 2024-02-01 or 2024-01-02"),
        ("time,lat,lon\n2024-01-02 08:00:00,91,2", "row 2: latitude 91"),
        ("<gpx><trkpt lat='1'/></gpx>", "has no `lon`"),
        ("<gpx><trk>", "ends in the middle"),
        (r#"{"geometry":{"coordinates":[[1,2]]},"properties":{"coordTimes":[]}}"#, "1 positions but 0 times"),
        ("<gpx><trkpt lat='1' lon='2'/></gpx>", "no position with a time"),
        ("a,b\n1,2", "it is not NMEA"),
    ] {
        let error = recording::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_endless_recording_is_refused() {
    assert!(matches!(recording::read(b"<gpx>".chain(io::repeat(b' '))), Err(RecordingError::TooLarge)));
}
