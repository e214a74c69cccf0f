//! `laststop schemas`: a JSON Schema for each folder of a pack.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use content::Content;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write them to; created if missing
    #[arg(long, value_name = "DIR", default_value = "schemas")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let mut schemas = Content::built_in()?.schemas();
    schemas.extend(sound::schemas());
    fs::create_dir_all(&args.out).with_context(|| format!("cannot create {}", args.out.display()))?;
    for (folder, schema) in &schemas {
        let path = args.out.join(format!("{folder}.json"));
        let text = serde_json::to_string_pretty(schema)? + "\n";
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(writeln!(io::stdout(), "Wrote {} schemas to {}", schemas.len(), args.out.display())?)
}
