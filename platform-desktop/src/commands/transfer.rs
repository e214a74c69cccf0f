//! `laststop export` and `laststop import`: progress from one device to another.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, ensure};
use ride::{Notice, Options, Session, Transfer};
use world::Rules;

use crate::desktop::{Desktop, default_folder, heed};

const MAX_TRANSFER_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Where the saves are [default: where the game keeps them]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    #[command(flatten)]
    common: Args,
    /// With saved places and remembered routes, which hold coordinates
    #[arg(long)]
    places: bool,
}

impl Args {
    fn folder(&self) -> anyhow::Result<PathBuf> {
        self.data_dir.clone().or_else(default_folder).context("name the saves' folder with --data-dir")
    }
}

pub fn export(ExportArgs { common: args, places }: ExportArgs) -> anyhow::Result<()> {
    let folder = args.folder()?;
    ensure!(folder.is_dir(), "there are no saves in {}", folder.display());
    let mut session = open(&mut Desktop::new(Some(folder)))?;
    while let Some(notice) = session.take_notice() {
        // Any other trouble makes the saves the more worth getting out.
        ensure!(!matches!(notice, Notice::Newer(_)), notice);
        eprintln!("laststop: {notice}");
    }
    let bytes = session.export_profile(places)?.bytes;
    let written = fs::File::create_new(&args.file).and_then(|mut file| file.write_all(&bytes));
    written.with_context(|| format!("cannot write {}", args.file.display()))
}

pub fn import(args: Args) -> anyhow::Result<()> {
    let failed = || format!("cannot import {}", args.file.display());
    let bytes = native::read_file(&args.file, MAX_TRANSFER_BYTES).with_context(failed)?;
    let transfer = Transfer::from_bytes(&bytes).with_context(failed)?;
    let mut desktop = Desktop::new(Some(args.folder()?));
    let mut session = open(&mut desktop)?;
    heed(std::iter::from_fn(|| session.take_notice()))?;
    ensure!(!session.has_run_to_lose(), "a run is under way or held: finish or bank it in the game first");

    let left = session.import_profile(transfer);
    heed(session.close(&mut desktop))?;
    if left > 0 {
        eprintln!("laststop: {left} of the file's older rides or levels found no room");
    }
    let profile = session.profile();
    Ok(writeln!(io::stdout(), "Imported. Rides: {}. Loot: {}.", profile.totals.rides, profile.loot)?)
}

fn open(desktop: &mut Desktop) -> anyhow::Result<Session> {
    Ok(Session::open(Rc::new(Rules::built_in()?), Options::default(), desktop))
}
