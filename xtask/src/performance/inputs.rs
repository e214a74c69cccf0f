//! Made-up recordings, route memory and a pack, for the commands to be timed on.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use ride::{FakePlatform, Options, Session};
use trip::demo::Track;
use trip::{Fix, Goal, Point, Trip, TripTime};
use walkdir::WalkDir;
use world::Rules;

use crate::process::checkout;

const START: Timestamp = Timestamp::constant(1_740_988_800, 0);
/// Calls of a bus that take 35 minutes, and 12 hours.
const COMMUTE: u32 = 28;
const LONG_RIDE: u32 = 580;
const HUGE_BYTES: usize = 100_000_000;
const RIDES: usize = 2000;
const PACK_COPIES: usize = 300;

pub fn write(folder: &Path) -> Result<()> {
    for (name, calls) in [("commute.csv", COMMUTE), ("long.csv", LONG_RIDE)] {
        let rows = by_bus(calls)
            .into_iter()
            .map(|fix| format!("{},{:.6},{:.6}\n", fix.time, fix.point.lat, fix.point.lon));
        fs::write(folder.join(name), format!("time,lat,lon\n{}", rows.collect::<String>()))?;
    }
    write_huge(&folder.join("huge.gpx"))?;
    write_pack(&folder.join("pack"))
}

fn by_bus(calls: u32) -> Vec<Fix> {
    let home = Track::new(Point { lat: 48.2, lon: 16.37 }, START);
    let bearing = |call: u32| f64::from(60 + call * 37 % 60);
    (0..calls)
        .fold(home, |track, call| track.wait(20).ride(500.0, bearing(call), 12.0))
        .wait(120)
        .into_fixes()
}

fn write_huge(path: &Path) -> Result<()> {
    let (mut file, mut written) = (BufWriter::new(File::create(path)?), 0);
    writeln!(file, "<gpx><trk><trkseg>")?;
    for (second, Fix { point, .. }) in (0..).zip(by_bus(LONG_RIDE).into_iter().cycle()) {
        let time = Timestamp::from_second(START.as_second() + second)?;
        let line = format!(
            "<trkpt lat=\"{:.6}\" lon=\"{:.6}\"><ele>171.4</ele><time>{time}</time><hdop>1.1</hdop></trkpt>\n",
            point.lat, point.lon
        );
        file.write_all(line.as_bytes())?;
        written += line.len();
        if written >= HUGE_BYTES {
            break;
        }
    }
    writeln!(file, "</trkseg></trk></gpx>")?;
    Ok(file.flush()?)
}

/// The example pack, many times over under other names.
fn write_pack(folder: &Path) -> Result<()> {
    let example = checkout().join("docs/example-pack");
    for entry in WalkDir::new(&example).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let (name, text) =
            (entry.path().strip_prefix(&example)?.to_string_lossy(), fs::read_to_string(entry.path())?);
        for copy in 0..PACK_COPIES {
            let renamed = |text: &str| {
                ["pigeon", "bird_table", "crust", "dove", "sheen"]
                    .iter()
                    .fold(text.to_owned(), |text, word| text.replace(word, &format!("{word}{copy}")))
            };
            let path = folder.join(renamed(&name));
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, renamed(&text))?;
        }
    }
    Ok(())
}

/// Fills a data folder as years of the same commute would.
pub fn ride_daily(folder: &Path) -> Result<()> {
    let mut phone = FakePlatform::default();
    let mut session = Session::open(Rc::new(Rules::built_in()?), Options::default(), &mut phone);
    let (fixes, start) = (by_bus(COMMUTE), START.to_zoned_datetime(TimeZone::UTC));
    let stop = fixes[fixes.len() - 1].point;
    for _ in 0..RIDES {
        let mut trip = Trip::new(Goal::Destination(stop.into()).into(), &start, session.memory());
        for (second, &fix) in fixes.iter().enumerate().step_by(10) {
            trip.fix(fix, TripTime::from_seconds(second as f64));
        }
        trip.finish(TripTime::from_seconds(fixes.len() as f64), session.memory_mut());
    }
    session.close(&mut phone);
    fs::create_dir_all(folder)?;
    Ok(phone.storage.files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?)
}
