//! Places, links and recordings.

use trip::{Goal, Memory, Place, Point, Report, Trip, TripTime, recording};

use super::{Reader, files, levels};

/// Of a recording, that are followed.
const FIXES: usize = 60;

pub const PLACE: Reader = Reader { name: "place", read: place, seeds: lines };
pub const LINK: Reader = Reader { name: "link", read: link, seeds: links };
pub const RECORDING: Reader = Reader { name: "recording", read: recording, seeds: Vec::new };

fn lines() -> Vec<Vec<u8>> {
    let (_, text) = files("fuzz/seeds").into_iter().find(|(name, _)| name == "lines.txt").unwrap();
    text.split(|&byte| byte == b'\n').map(Vec::from).collect()
}

fn links() -> Vec<Vec<u8>> {
    let link = |file: Vec<u8>| editor::link::write(&editor::Level::from_file(&file).unwrap(), "").into();
    levels::shipped().into_iter().map(link).chain(lines()).collect()
}

fn is_on_earth(point: Point) -> bool {
    Point::new(point.lat, point.lon).is_some()
}

fn place(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).parse().inspect(|&point| assert!(is_on_earth(point))).is_ok()
}

fn link(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let goal = app::read_link(&text, &Memory::default()).ok().flatten();
    if let Some(Goal::Destination(place)) = &goal {
        assert!(is_on_earth(place.point));
    }
    goal.is_some() || editor::link::read(&text).is_some_and(|level| level.is_ok())
}

fn recording(bytes: &[u8]) -> bool {
    let Ok(mut fixes) = recording::read(bytes) else { return false };
    assert!(fixes.is_sorted_by(|a, b| a.time < b.time) && fixes.iter().all(|fix| is_on_earth(fix.point)));
    fixes.truncate(FIXES);
    let plan = Goal::Destination(Place::from(fixes[fixes.len() - 1].point)).into();
    let start = ride::Platform::wall_time(&ride::FakePlatform::default());
    let (mut trip, mut memory) = (Trip::new(plan, &start, &Memory::default()), Memory::default());
    let mut now = TripTime::ZERO;
    for fix in fixes {
        now = now + 1.0;
        trip.report(Report::Fix(fix), now);
        let forecast = trip.outlook(now).forecast;
        assert!(forecast.early <= forecast.likely && forecast.likely <= forecast.late);
    }
    trip.finish(now, &mut memory);
    true
}
