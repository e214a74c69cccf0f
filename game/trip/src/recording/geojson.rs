//! GeoJSON has no times of its own. Lines list them in a property; points have one each.
//!
//! A file is read as a stream. Only one feature's positions and times are held, until both are known.

use std::fmt;
use std::io::Read;

use jiff::Timestamp;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::fixes::{Fixes, push_bounded};
use super::{RecordingError, values};
use crate::Fix;

/// A feature, or a collection of them.
#[derive(Deserialize)]
struct Feature {
    features: Option<Collection>,
    geometry: Option<Geometry>,
    properties: Option<Properties>,
}

#[derive(Deserialize)]
struct Geometry {
    coordinates: Option<Nested<Positions>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Properties {
    coord_times: Option<Nested<Times>>,
    coordinate_properties: Option<OfCoordinates>,
    times: Option<Nested<Times>>,
    time: Option<Nested<Times>>,
    timestamp: Option<Nested<Times>>,
}

#[derive(Deserialize)]
struct OfCoordinates {
    times: Option<Nested<Times>>,
}

pub(super) fn read(text: impl Read) -> Result<Fixes, RecordingError> {
    let root: Feature =
        serde_json::from_reader(text).map_err(|error| RecordingError::at("GeoJSON", error))?;
    let mut fixes = Fixes::default();
    root.add_to(&mut fixes).map_err(|cause| RecordingError::at("GeoJSON", cause))?;
    Ok(fixes)
}

impl Feature {
    fn add_to(self, fixes: &mut Fixes) -> Result<(), String> {
        if let Some(Collection(found)) = self.features {
            return fixes.append(found);
        }
        let (Some(positions), Some(own)) = (self.geometry.and_then(|it| it.coordinates), self.properties)
        else {
            return Ok(());
        };
        let each = own.coordinate_properties.and_then(|each| each.times);
        let mut lists = [own.coord_times, each, own.times, own.time, own.timestamp].into_iter().flatten();
        let Some(times) = lists.find(|times| (times.depth > 0) == (positions.depth > 1)) else {
            return Ok(());
        };
        let (positions, times) = (positions.leaves?.whole, times.leaves?.0);
        if positions.len() != times.len() {
            return Err(format!("it has {} positions but {} times", positions.len(), times.len()));
        }
        let mut timed =
            positions.into_iter().zip(times).filter_map(|(position, time)| Some((position, time?)));
        timed.try_for_each(|([lon, lat], time)| fixes.push(Fix::new(time, values::point(lat, lon)?)))
    }
}

struct Collection(Fixes);

impl<'de> Deserialize<'de> for Collection {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Fixes::default()))
    }
}

impl<'de> Visitor<'de> for Collection {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of features")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut features: A) -> Result<Self, A::Error> {
        let mut number = 0;
        while let Some(feature) = features.next_element::<Feature>()? {
            number += 1;
            feature
                .add_to(&mut self.0)
                .map_err(|cause| de::Error::custom(format!("feature {number}: {cause}")))?;
        }
        Ok(self)
    }
}

/// Takes the plain values out of lists within lists.
trait Leaves: Default {
    /// `None` is a null.
    fn take(&mut self, value: Option<&str>) -> Result<(), String>;

    fn take_number(&mut self, number: f64) -> Result<(), String> {
        self.take(Some(&number.to_string()))
    }

    fn end_list(&mut self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Default)]
struct Times(Vec<Option<Timestamp>>);

impl Leaves for Times {
    fn take(&mut self, value: Option<&str>) -> Result<(), String> {
        push_bounded(&mut self.0, value.map(values::time).transpose()?)
    }
}

#[derive(Default)]
struct Positions {
    whole: Vec<[f64; 2]>,
    /// The longitude and latitude in the list that is being read.
    axes: Vec<f64>,
}

impl Leaves for Positions {
    fn take(&mut self, value: Option<&str>) -> Result<(), String> {
        // A height is of no interest, whatever it is.
        if self.axes.len() < 2 { self.take_number(values::number(value.unwrap_or("null"))?) } else { Ok(()) }
    }

    fn take_number(&mut self, number: f64) -> Result<(), String> {
        self.axes.extend((self.axes.len() < 2).then_some(number));
        Ok(())
    }

    fn end_list(&mut self) -> Result<(), String> {
        match *self.axes.drain(..).as_slice() {
            [] => Ok(()),
            [lon, lat] => push_bounded(&mut self.whole, [lon, lat]),
            _ => Err("a position has no latitude".into()),
        }
    }
}

struct Nested<T> {
    /// How many lists deep it goes.
    depth: usize,
    /// A fault counts only if these turn out to be part of a track.
    leaves: Result<T, String>,
}

impl<'de, T: Leaves> Deserialize<'de> for Nested<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut leaves = Ok(T::default());
        let depth = Walk(&mut leaves).deserialize(deserializer)?;
        Ok(Self { depth, leaves })
    }
}

/// Hands each value to the leaves until they refuse one, and gives the depth.
struct Walk<'a, T>(&'a mut Result<T, String>);

impl<T> Walk<'_, T> {
    fn leaf<E>(self, take: impl FnOnce(&mut T) -> Result<(), String>) -> Result<usize, E> {
        if let Ok(Err(cause)) = self.0.as_mut().map(take) {
            *self.0 = Err(cause);
        }
        Ok(0)
    }
}

impl<'de, T: Leaves> DeserializeSeed<'de> for Walk<'_, T> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, T: Leaves> Visitor<'de> for Walk<'_, T> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("positions or times")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<usize, A::Error> {
        let mut deepest = 0;
        while let Some(depth) = list.next_element_seed(Walk(self.0))? {
            deepest = deepest.max(depth);
        }
        self.leaf(T::end_list).map(|_| deepest + 1)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<usize, A::Error> {
        IgnoredAny.visit_map(map)?;
        self.visit_str("{…}")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<usize, E> {
        self.leaf(|leaves| leaves.take(Some(text)))
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<usize, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_unit<E: de::Error>(self) -> Result<usize, E> {
        self.leaf(|leaves| leaves.take(None))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<usize, E> {
        self.leaf(|leaves| leaves.take_number(number))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<usize, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<usize, E> {
        self.visit_f64(number as f64)
    }
}
