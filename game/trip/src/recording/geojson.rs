//! GeoJSON has no times of its own. Lines list them in a property; points have one each.

use std::io::Read;

use serde::Deserialize;
use serde_json::Value;

use super::{RecordingError, values};
use crate::Fix;

/// A feature, or a collection of them. Everything else in the file is skipped as it is read.
#[derive(Deserialize)]
struct Feature {
    features: Option<Vec<Feature>>,
    geometry: Option<Geometry>,
    properties: Option<Properties>,
}

#[derive(Deserialize)]
struct Geometry {
    #[serde(default)]
    coordinates: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Properties {
    coord_times: Value,
    coordinate_properties: Value,
    times: Value,
    time: Value,
    timestamp: Value,
}

pub(super) fn read(text: impl Read) -> Result<Vec<Fix>, RecordingError> {
    let mut root: Feature =
        serde_json::from_reader(text).map_err(|error| RecordingError::at("GeoJSON", error))?;
    let mut fixes = Vec::new();
    for (index, feature) in root.features.take().unwrap_or_else(|| vec![root]).iter().enumerate() {
        if let Some((coordinates, times)) = feature.timed_coordinates() {
            pair(coordinates, times, &mut fixes)
                .map_err(|cause| RecordingError::at(format!("feature {}", index + 1), cause))?;
        }
    }
    Ok(fixes)
}

impl Feature {
    fn timed_coordinates(&self) -> Option<(&Value, &Value)> {
        let (coordinates, own) = (&self.geometry.as_ref()?.coordinates, self.properties.as_ref()?);
        let is_line = coordinates[0].is_array();
        [&own.coord_times, &own.coordinate_properties["times"], &own.times, &own.time, &own.timestamp]
            .into_iter()
            .find(|times| !times.is_null() && times.is_array() == is_line)
            .map(|times| (coordinates, times))
    }
}

/// Walks positions and times, which are nested alike, side by side.
fn pair(coordinates: &Value, times: &Value, fixes: &mut Vec<Fix>) -> Result<(), String> {
    match (coordinates, times) {
        (_, Value::Null) => {}
        (Value::Array(positions), Value::Array(times)) => {
            if positions.len() != times.len() {
                return Err(format!("it has {} positions but {} times", positions.len(), times.len()));
            }
            for (position, time) in positions.iter().zip(times) {
                pair(position, time, fixes)?;
            }
        }
        (position, time) => {
            let [lon, lat] = [0, 1].map(|axis| values::number(&text(&position[axis])));
            fixes.push(Fix::new(values::time(&text(time))?, values::point(lat?, lon?)?));
        }
    }
    Ok(())
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
