//! Saves, exports and replays. Each is given a checksum that matches, or no change would get past that.
//!
//! The world's snapshot is left out. It is the game's own memory, which only its checksum vouches for.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bots::Skill;
use ride::{FakePlatform, Options, Replay, Session, Transfer};
use serde_json::Value;
use trip::{Goal, Legs};
use xxhash_rust::xxh3::xxh3_64;

use super::{Reader, files, name_and_file, named, rules};

const FIXTURE: &str = "tests/fixtures/2";
/// Soon after the fixture was saved, in seconds since 1970.
const SAVED: u64 = 1_750_001_000;

pub const SAVE: Reader = Reader { name: "save", read: save, seeds: documents };
pub const REPLAY: Reader = Reader { name: "replay", read: replay, seeds: logs };

fn sealed(data: &[u8]) -> Vec<u8> {
    let data = data.trim_ascii();
    [format!(r#"{{"version":1,"checksum":"{:016x}","data":"#, xxh3_64(data)).as_bytes(), data, b"}"].concat()
}

fn documents() -> Vec<Vec<u8>> {
    let document = |(name, bytes): (String, Vec<u8>)| {
        let mut data = serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take();
        if let Some(world) = data.pointer_mut("/snapshot/world") {
            *world = "".into();
        }
        named(&name, data.to_string().as_bytes())
    };
    files(FIXTURE).into_iter().filter(|(name, _)| name.ends_with(".json")).map(document).collect()
}

fn piloted() -> Options {
    Options { seed: Some(1), pilot: Some(Skill::Casual.into()), ..Options::default() }
}

fn ride_on(session: &mut Session, phone: &mut FakePlatform, time: Duration) {
    phone.sleep(time);
    session.begin_frame(phone);
    while session.next_tick(phone).is_some() {}
}

fn save(input: &[u8]) -> bool {
    thread_local!(static FILES: Vec<(String, Vec<u8>)> = files(FIXTURE));
    let ((name, data), mut phone) = (name_and_file(input), FakePlatform::default());
    phone.date += Duration::from_secs(SAVED);
    phone.storage.files.extend(FILES.with(Clone::clone));
    // Loading a pack would take nearly all of the time.
    phone.storage.files.remove("packs.json");
    phone.storage.files.insert(name.into(), sealed(data));

    let mut session = Session::open(rules(), piloted(), &mut phone);
    let is_sound = std::iter::from_fn(|| session.take_notice()).all(|it| !it.to_string().contains("damaged"));
    ride_on(&mut session, &mut phone, Duration::from_secs(2));
    session.take_crash_report();
    if let Ok(transfer) = Transfer::from_bytes(&sealed(data)) {
        session.import_profile(transfer);
    }
    // The next ride is where the profile and the remembered routes are used.
    let memory = session.memory();
    let goals = memory
        .rides()
        .iter()
        .map(trip::Ride::goal)
        .chain(memory.suggestion(&ride::Platform::wall_time(&phone), None));
    for goal in goals.take(2).collect::<Vec<_>>() {
        phone.fixes = Some(trip::Replay::new(trip::demo::fixes()));
        session.start(goal.into(), &mut phone);
        ride_on(&mut session, &mut phone, Duration::from_secs(2));
    }
    session.close(&mut phone);
    is_sound
}

/// The fields of the replay of a run's first moments.
fn recorded(time: Duration) -> Value {
    let (latest, mut phone) = (Rc::new(Cell::new(None)), FakePlatform::default());
    let sink = Rc::clone(&latest);
    let options = Options { record: Some(Box::new(move |replay| sink.set(Some(replay)))), ..piloted() };
    let mut session = Session::open(rules(), options, &mut phone);
    session.start(Goal::Minutes(Legs::single(1)).into(), &mut phone);
    ride_on(&mut session, &mut phone, time);
    session.close(&mut phone);
    serde_json::to_value(latest.take()).unwrap()
}

fn logs() -> Vec<Vec<u8>> {
    let log = |millis| {
        BASE64_STANDARD.decode(recorded(Duration::from_millis(millis))["log"].as_str().unwrap()).unwrap()
    };
    // A checkpoint stops a run that differs. This log has only the last: a tag, and a number whose
    // bytes all have their top bit set but the final one.
    let mut unchecked = log(900);
    unchecked.truncate(unchecked[..unchecked.len() - 1].iter().rposition(|byte| *byte < 0x80).unwrap());
    vec![log(9_000), unchecked.repeat(10), unchecked]
}

fn replay(log: &[u8]) -> bool {
    thread_local!(static START: Value = recorded(Duration::ZERO));
    let mut fields = START.with(Clone::clone);
    fields["log"] = BASE64_STANDARD.encode(log).into();
    let replay = Replay::from_bytes(&sealed(fields.to_string().as_bytes()));
    Replay::from_bytes(log).or(replay).is_ok_and(|replay| replay.play(&rules(), |_, _, _| {}).is_ok())
}
