//! The game without pictures as a WebAssembly module. `run.mjs` gives it a job, and it answers
//! with the hash of the state that the run ends in, or with what went wrong.

use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use bots::Skill;
use ride::{FakePlatform, Options, Replay, Ride, Session};
use serde::Deserialize;
use trip::{Goal, Plan};
use world::Rules;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Job {
    Replay(String),
    Bot { bot: String, seed: u64, minutes: Option<String> },
}

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn read_job(into: *mut u8);
    fn answer(text: *const u8, length: usize);
}

#[unsafe(no_mangle)]
extern "C" fn run(job_length: usize) {
    let mut job = vec![0; job_length];
    // SAFETY: the host writes as many bytes as it has just said.
    unsafe { read_job(job.as_mut_ptr()) };
    let text = work(&job).map_or_else(|error| error.to_string(), |hash| format!("{hash:016x}"));
    // SAFETY: the host only reads the text, and only during the call.
    unsafe { answer(text.as_ptr(), text.len()) };
}

fn work(job: &[u8]) -> Result<u64, Box<dyn Error>> {
    let rules = Rules::built_in()?;
    match serde_json::from_slice(job)? {
        Job::Replay(text) => Ok(Replay::from_bytes(text.as_bytes())?.play(&rules, |_, _, _| {})?.state_hash),
        Job::Bot { bot, seed, minutes } => {
            let plan = match minutes {
                Some(legs) => Goal::Minutes(legs.parse()?).into(),
                None => trip::demo::plan(),
            };
            Ok(play(rules, bot.parse()?, seed, plan).ok_or("the run vanished")?)
        }
    }
}

/// With saving on, so that its code is linked and run as well.
fn play(rules: Rules, skill: Skill, seed: u64, plan: Plan) -> Option<u64> {
    let mut platform = FakePlatform::default();
    let options = Options { seed: Some(seed), pilot: Some(skill.into()), ..Options::default() };
    let mut session = Session::open(Rc::new(rules), options, &mut platform);
    session.start(plan, &mut platform);
    while session.ride()?.ending().is_none() {
        platform.sleep(Duration::from_millis(16));
        session.begin_frame(&mut platform);
        while session.next_tick(&mut platform).is_some() {}
    }
    session.ride().map(Ride::state_hash)
}
