//! `laststop replay`: plays a recorded run again, and checks that it comes out the same.

use std::path::PathBuf;
use std::{panic, process};

use anyhow::Context;
use native::read_file;
use ride::Replay;

use crate::account::Account;
use crate::pack_args::PackArgs;

const MAX_REPLAY_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A file that --record wrote, or the report of a crash
    file: PathBuf,
    /// Print one JSON object for each event, in place of the account
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    packs: PackArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let failed = || format!("cannot replay {}", args.file.display());
    let bytes = read_file(&args.file, MAX_REPLAY_BYTES).with_context(failed)?;
    let replay = Replay::from_bytes(&bytes).with_context(failed)?;
    let (rules, _) = args.packs.load()?;
    let mut account = Account::new(&rules.content, args.json);
    end_well_at_a_panic(failed());
    let mut told = Ok(());
    let playback = replay.play(&rules, |input, world, events| {
        let (t, scene) = (input.trip.clock.into(), world.scene());
        if told.is_ok() {
            told = account.events(t, scene, events).and_then(|()| match scene.ending {
                Some(ending) => {
                    account.end(t, scene, ending.into(), &world.outcome(&rules), world.state_hash())
                }
                None => Ok(()),
            });
        }
    });
    let playback = playback.with_context(failed)?;
    told?;
    account
        .remark(&format!("All {} checkpoints in {} ticks match.", playback.checkpoints, playback.ticks))?;
    Ok(account.flush()?)
}

/// A report replays its crash, and a snapshot made up to match its checksum can hold any state.
fn end_well_at_a_panic(failed: String) {
    panic::set_hook(Box::new(move |panic| {
        let at = panic.location().map(ToString::to_string).unwrap_or_default();
        let cause = panic.payload_as_str().unwrap_or_default();
        eprintln!("laststop: {failed}: the run in it crashes the game, at {at}: {cause}");
        process::exit(1);
    }));
}
