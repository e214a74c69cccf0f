//! GPX, TCX and KML, whose element names do not clash, so that one pass serves all three.

use std::io::BufRead;

use jiff::Timestamp;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{
    RecordingError,
    fixes::{Fixes, push_bounded},
    values::{self, METRES_PER_HDOP},
};
use crate::{Fix, Point};

/// Of elements within elements.
const MAX_DEPTH: usize = 100;

pub(super) fn read(text: impl BufRead) -> Result<Fixes, RecordingError> {
    let mut reader = Reader::from_reader(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut tracks, mut buffer) = (Tracks::default(), Vec::new());
    loop {
        buffer.clear();
        let step = match reader.read_event_into(&mut buffer) {
            Ok(Event::Eof) if tracks.depth == 0 => return Ok(tracks.fixes),
            Ok(event) => tracks.take(event),
            Err(error) => Err(error.to_string()),
        };
        step.map_err(|cause| RecordingError::at(format!("byte {}", reader.buffer_position()), cause))?;
    }
}

#[derive(Default)]
struct Tracks {
    fixes: Fixes,
    depth: usize,
    /// The text of the innermost element.
    text: String,
    /// The open GPX `trkpt` or TCX `Trackpoint`.
    point: Option<TrackPoint>,
    /// The open KML `Track`.
    track: Option<KmlTrack>,
}

impl Tracks {
    fn take(&mut self, event: Event) -> Result<(), String> {
        match event {
            Event::Start(element) => self.open(&element)?,
            Event::End(element) => self.close(element.local_name().as_ref())?,
            Event::Text(text) => self.text.push_str(&text),
            Event::CData(text) => self.text.push_str(&text),
            Event::GeneralRef(entity) => self.text.extend(entity.resolve_char_ref().ok().flatten()),
            Event::Eof => return Err("the file ends in the middle of an element".into()),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, element: &BytesStart) -> Result<(), String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("elements are nested more than {MAX_DEPTH} deep"));
        }
        self.text.clear();
        match element.local_name().as_ref() {
            "trkpt" => {
                let (lat, lon) = (Some(angle(element, "lat")?), Some(angle(element, "lon")?));
                self.point = Some(TrackPoint { lat, lon, ..TrackPoint::default() });
            }
            "Trackpoint" => self.point = Some(TrackPoint::default()),
            "Track" => self.track = Some(KmlTrack::default()),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), String> {
        self.depth = self.depth.saturating_sub(1);
        match (name, &mut self.point, &mut self.track) {
            ("trkpt" | "Trackpoint", Some(point), _) => {
                point.fix()?.map_or(Ok(()), |fix| self.fixes.push(fix))?;
                self.point = None;
            }
            ("Track", _, Some(track)) => {
                track.fixes()?.try_for_each(|fix| self.fixes.push(fix))?;
                self.track = None;
            }
            (_, Some(point), _) => point.set(name, self.text.trim())?,
            (_, _, Some(track)) => track.add(name, self.text.trim())?,
            _ => {}
        }
        Ok(())
    }
}

fn angle(element: &BytesStart, name: &str) -> Result<f64, String> {
    let attribute = element.try_get_attribute(name).map_err(|error| error.to_string())?;
    values::number(&attribute.ok_or_else(|| format!("a track point has no `{name}`"))?.value)
}

#[derive(Default)]
struct TrackPoint {
    time: Option<Timestamp>,
    lat: Option<f64>,
    lon: Option<f64>,
    accuracy: Option<f64>,
    speed: Option<f64>,
}

impl TrackPoint {
    fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        match name {
            _ if text.is_empty() => {}
            "time" | "Time" => self.time = Some(values::time(text)?),
            "LatitudeDegrees" => self.lat = Some(values::number(text)?),
            "LongitudeDegrees" => self.lon = Some(values::number(text)?),
            "speed" | "Speed" => self.speed = values::measure(text),
            "hAcc" | "accuracy" => self.accuracy = values::measure(text),
            "hdop" => self.accuracy = self.accuracy.or(values::measure(text).map(|n| n * METRES_PER_HDOP)),
            _ => {}
        }
        Ok(())
    }

    fn fix(&self) -> Result<Option<Fix>, String> {
        let (Some(time), Some(lat), Some(lon)) = (self.time, self.lat, self.lon) else { return Ok(None) };
        Ok(Some(Fix { time, point: values::point(lat, lon)?, accuracy: self.accuracy, speed: self.speed }))
    }
}

/// KML lists times and positions apart, and pairs them by order. A position may be left empty.
#[derive(Default)]
struct KmlTrack {
    times: Vec<Timestamp>,
    points: Vec<Option<Point>>,
}

impl KmlTrack {
    fn add(&mut self, name: &str, text: &str) -> Result<(), String> {
        let mut numbers = text.split_whitespace().map(values::number);
        match (name, numbers.next(), numbers.next()) {
            ("when", ..) => push_bounded(&mut self.times, values::time(text)?)?,
            ("coord", Some(lon), Some(lat)) => {
                push_bounded(&mut self.points, Some(values::point(lat?, lon?)?))?
            }
            ("coord", None, _) => push_bounded(&mut self.points, None)?,
            ("coord", ..) => return Err(format!("`{text}` is not a longitude and a latitude")),
            _ => {}
        }
        Ok(())
    }

    fn fixes(&self) -> Result<impl Iterator<Item = Fix>, String> {
        let (times, points) = (self.times.len(), self.points.len());
        if times != points && times > 0 {
            return Err(format!("a track has {points} positions but {times} times"));
        }
        Ok(self.times.iter().zip(&self.points).filter_map(|(&time, &point)| Some(Fix::new(time, point?))))
    }
}
