//! `laststop fixes`: a recording as plain CSV, before any filtering.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use crate::feeds;

#[derive(clap::Args)]
pub struct Args {
    /// NMEA, GPX, KML, TCX, GeoJSON or CSV, of up to 128 MB
    file: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let fixes = feeds::read_recording(&args.file)?;
    let cell = |value: Option<f64>| value.map(|value| format!("{value:.2}")).unwrap_or_default();
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "time,lat,lon,accuracy,speed")?;
    for fix in fixes {
        writeln!(out, "{},{},{},{}", fix.time, fix.point, cell(fix.accuracy), cell(fix.speed))?;
    }
    Ok(out.flush()?)
}
