use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Context;
use jiff::SignedDuration;
use serde::Deserialize;
use trip::{Fix, Point};

/// After a recording ends, the vehicle rolls on to the stop for so many seconds, and stays.
const ROLLING: f64 = 20.0;
const STAYING: i64 = 240;
/// How far a carelessly dropped pin is from the stop, in metres.
const PIN_ERROR: f64 = 100.0;

/// Rides to one stop, in the order in which they were made.
pub struct Commute {
    pub stop: Point,
    pub rides: Vec<Ride>,
}

pub struct Ride {
    pub name: String,
    pub is_subway: bool,
    /// They go on past the arrival, so that their end gives nothing away.
    pub fixes: Vec<Fix>,
    /// The second of the first fix within 50 m of the stop.
    pub arrival: usize,
}

impl Commute {
    /// Pins that miss the stop, one to each side.
    pub fn careless_pins(&self) -> [Point; 4] {
        [45.0, 135.0, 225.0, 315.0].map(|bearing| self.stop.moved(PIN_ERROR, bearing))
    }
}

#[derive(Deserialize)]
struct Row {
    file: PathBuf,
    mode: String,
    dest_lat: f64,
    dest_lon: f64,
    commute_id: Option<String>,
    day_order: Option<u32>,
}

pub fn load(folder: &Path) -> anyhow::Result<Vec<Commute>> {
    let index = folder.join("index.csv");
    let rows = csv::Reader::from_path(&index).and_then(|mut table| table.deserialize().collect());
    let mut rows: Vec<Row> = rows.with_context(|| format!("cannot read {}", index.display()))?;
    rows.sort_by_key(|row| row.day_order);
    let mut commutes = BTreeMap::new();
    for row in rows {
        let (stop, path) = (Point { lat: row.dest_lat, lon: row.dest_lon }, folder.join(&row.file));
        let read = || trip::recording::read(File::open(&path)?);
        let mut fixes = read().with_context(|| format!("cannot read {}", path.display()))?;
        let last = fixes[fixes.len() - 1];
        let arrival = fixes[0].time.duration_until(last.time).as_secs() as usize;
        fixes.extend(roll_on(last, stop));
        let name = row.file.display().to_string();
        let commute = commutes.entry(row.commute_id.unwrap_or_else(|| name.clone()));
        let ride = Ride { name, is_subway: row.mode == "subway", fixes, arrival };
        commute.or_insert(Commute { stop, rides: Vec::new() }).rides.push(ride);
    }
    Ok(commutes.into_values().collect())
}

fn roll_on(last: Fix, stop: Point) -> impl Iterator<Item = Fix> {
    (2..STAYING).step_by(2).map(move |second| {
        let between = |from: f64, to: f64| from + (to - from) * (second as f64 / ROLLING).min(1.0);
        let point = Point { lat: between(last.point.lat, stop.lat), lon: between(last.point.lon, stop.lon) };
        Fix::new(last.time + SignedDuration::from_secs(second), point.moved(2.0, second as f64 * 70.0))
    })
}
