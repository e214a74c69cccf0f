//! `laststop check`: loads content as the game does, and reports the first fault.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, ensure};
use app::App;
use content::{Content, Pack};
use ride::{Options, Session};
use sound::Cue;
use walkdir::WalkDir;
use world::Rules;

use crate::desktop::Desktop;

const MAX_PACK_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A folder laid out like `assets/`, whose files add to or replace the built-in ones
    pack: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut pack = Pack::built_in();
    if let Some(folder) = &args.pack {
        lay_over(&mut pack, folder).with_context(|| format!("cannot read the pack {}", folder.display()))?;
    }
    let rules = Rc::new(Rules::new(Content::load(pack)?)?);
    // The app reads the rest: models, sounds and texts.
    let mut desktop = Desktop::new(None);
    App::new(Session::open(Rc::clone(&rules), Options::default(), &mut desktop), &desktop)?;
    let content = &rules.content;
    app::check_texts(content)?;
    let counts = [
        ("rooms", content.rooms.len()),
        ("props", content.props.len()),
        ("monsters", content.monsters.len()),
        ("traps", content.traps.len()),
        ("upgrades", content.upgrades.len()),
        ("sounds", Cue::ALL.len()),
    ];
    writeln!(
        io::stdout(),
        "No faults in {}.",
        counts.map(|(what, count)| format!("{count} {what}")).join(", ")
    )?;
    Ok(())
}

fn lay_over(pack: &mut Pack, folder: &Path) -> anyhow::Result<()> {
    ensure!(fs::metadata(folder)?.is_dir(), "it is not a folder");
    let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let (mut files, mut bytes) = (0, 0);
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files += 1;
            bytes += entry.metadata()?.len();
            ensure!(bytes <= MAX_PACK_BYTES, "it is larger than {} MB", MAX_PACK_BYTES >> 20);
            let parts: Vec<_> =
                entry.path().strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
            pack.insert(parts.join("/"), fs::read(entry.path())?);
        }
    }
    ensure!(files > 0, "it holds no files");
    Ok(())
}
