//! `laststop place`: the coordinates in typed or pasted text.

use std::io::{self, Write};

use anyhow::Context;
use trip::Point;

#[derive(clap::Args)]
pub struct Args {
    /// Coordinates, a geo: URI, a map link or a plus code
    #[arg(required = true, allow_hyphen_values = true)]
    text: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let point: Point = args.text.join(" ").parse().context("cannot read the place")?;
    Ok(writeln!(io::stdout(), "{point}")?)
}
