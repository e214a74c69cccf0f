//! `laststop replay`: plays a recorded run again, and checks that it comes out the same.

use std::path::PathBuf;

use anyhow::Context;
use native::read_file;
use ride::Replay;

use crate::account::Account;
use crate::pack_args::PackArgs;

const MAX_REPLAY_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A file that --record wrote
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
