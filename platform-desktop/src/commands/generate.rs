//! `laststop generate`: a whole dungeon as JSON and as a plan.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use content::{Content, Id, RoomSpec};
use dungeon::Dungeon;

use crate::pack_args::PackArgs;
use crate::plan;

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same dungeon
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rooms on the main line, the terminus included; side rooms come on top
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=2000))]
    rooms: u32,
    /// Make every room of this type, to study it
    #[arg(long, value_name = "TYPE")]
    kind: Option<String>,
    /// The folder for dungeon.json and dungeon.svg; created if missing
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    #[command(flatten)]
    packs: PackArgs,
}

pub fn run(args: Args) -> Result<()> {
    let (rules, _) = args.packs.load()?;
    let content = &rules.content;
    let kind = args.kind.map(|name| room_type(content, &name)).transpose()?;
    let dungeon = Dungeon::generate(content, args.seed, args.rooms, kind);

    fs::create_dir_all(&args.out).with_context(|| format!("cannot create {}", args.out.display()))?;
    let (json, picture) = (args.out.join("dungeon.json"), args.out.join("dungeon.svg"));
    write(&json, &serde_json::to_string_pretty(&dungeon)?)?;
    write(&picture, &plan::draw(content, &dungeon).to_string())?;

    let side_rooms = dungeon.rooms.len() - args.rooms as usize;
    let (json, picture) = (json.display(), picture.display());
    writeln!(
        io::stdout(),
        "Wrote {json} and {picture} (main line: {}, side rooms: {side_rooms})",
        args.rooms
    )?;
    Ok(())
}

fn room_type(content: &Content, name: &str) -> Result<Id<RoomSpec>> {
    content.rooms.id(name).with_context(|| {
        let names: Vec<_> = content.rooms.iter().map(|(id, _)| content.rooms.name(id)).collect();
        match content::did_you_mean(name, names.iter().copied()) {
            hint if hint.is_empty() => {
                format!("there is no room type `{name}`; the types are {}", names.join(", "))
            }
            hint => format!("there is no room type `{name}`{hint}"),
        }
    })
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
