//! `laststop eta`: the forecast at each second of a recording.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context;
use jiff::tz::TimeZone;
use plotters::prelude::*;
use trip::{Fix, Forecast, Goal, Memory, Place, Replay, Trip, TripTime};

use crate::desktop::read_memory;
use crate::feeds;

/// The plot takes the first fix so many metres from the destination for the true arrival.
const AT_THE_STOP: f64 = 50.0;
/// Without `--json`, one row is printed for so many seconds.
const ROW_SECONDS: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A recording: NMEA, GPX, KML, TCX, GeoJSON or CSV
    file: PathBuf,
    /// A saved place, coordinates, a map link or a plus code [default: the last fix]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    to: Option<String>,
    /// Use the places and rides remembered here; nothing is written
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print one JSON object for each second
    #[arg(long)]
    json: bool,
    /// Draw the forecast against the truth, as SVG, instead of printing a table
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "eta.svg")]
    plot: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let memory = read_memory(args.data_dir.as_deref())?;
    let fixes = feeds::read_ride(&args.file)?;
    let (first, last) = (fixes[0], fixes[fixes.len() - 1]);
    let place = args.to.map_or(Ok(last.point.into()), |text| feeds::resolve(&text, &memory))?;
    let arrival = fixes.iter().find(|fix| fix.point.metres_to(place.point) <= AT_THE_STOP).unwrap_or(&last);
    let truth = first.time.duration_until(arrival.time).as_secs_f64();
    let forecasts = forecasts(fixes, place, &memory);

    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(path) = &args.plot {
        fs::write(path, plot(&forecasts, truth)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    match (args.json, &args.plot) {
        (true, _) => print_json(&mut out, &forecasts)?,
        (false, Some(path)) => writeln!(out, "Wrote {}.", path.display())?,
        (false, None) => print_table(&mut out, &forecasts)?,
    }
    Ok(out.flush()?)
}

fn forecasts(fixes: Vec<Fix>, place: Place, memory: &Memory) -> Vec<Forecast> {
    let mut replay = Replay::new(fixes);
    let start = replay.start().to_zoned_datetime(TimeZone::system());
    let mut trip = Trip::new(Goal::Destination(place).into(), &start, memory);
    let last_second = replay.end().map_or(0, |end| end.seconds() as u32);
    let at = |second| {
        let now = TripTime::from_seconds(f64::from(second));
        while let Some(fix) = replay.poll(now) {
            trip.fix(fix, now);
        }
        trip.outlook(now).forecast
    };
    (0..=last_second).map(at).collect()
}

fn print_json(out: &mut impl Write, forecasts: &[Forecast]) -> io::Result<()> {
    forecasts.iter().enumerate().try_for_each(|(t, Forecast { early, likely, late })| {
        writeln!(out, r#"{{"t":{t},"early":{early},"likely":{likely},"late":{late}}}"#)
    })
}

fn print_table(out: &mut impl Write, forecasts: &[Forecast]) -> io::Result<()> {
    writeln!(out, "{:>7} {:>7} {:>7} {:>7}", "time", "early", "likely", "late")?;
    for (t, forecast) in (0..).zip(forecasts).step_by(ROW_SECONDS) {
        let cells = [t, forecast.early, forecast.likely, forecast.late];
        writeln!(
            out,
            "{}",
            cells.map(|seconds| format!("{:>4}:{:02}", seconds / 60, seconds % 60)).join(" ")
        )?;
    }
    Ok(())
}

fn plot(forecasts: &[Forecast], truth: f64) -> anyhow::Result<String> {
    let curve = |pick: fn(&Forecast) -> u32| {
        let point = move |(t, forecast)| (t as f64 / 60.0, f64::from(pick(forecast)) / 60.0);
        forecasts.iter().enumerate().map(point)
    };
    let (minutes, truth) = (forecasts.len() as f64 / 60.0, truth / 60.0);
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (900, 540)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .margin(16)
            .set_left_and_bottom_label_area_size(48)
            .build_cartesian_2d(0.0..minutes, 0.0..1.5 * minutes)?;
        chart.configure_mesh().max_light_lines(0).x_desc("minutes ridden").y_desc("minutes left").draw()?;
        let band: Vec<_> = curve(|f| f.early).chain(curve(|f| f.late).rev()).collect();
        let key = |style: ShapeStyle| move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style);
        let (pale, bold, true_line) = (BLUE.mix(0.15), BLUE.stroke_width(2), BLACK.stroke_width(2));
        chart
            .draw_series([Polygon::new(band, pale)])?
            .label("early to late")
            .legend(key(pale.stroke_width(9)));
        chart.draw_series(LineSeries::new(curve(|f| f.likely), bold))?.label("likely").legend(key(bold));
        let countdown = LineSeries::new([(0.0, truth), (truth, 0.0)], true_line);
        chart.draw_series(countdown)?.label("truth").legend(key(true_line));
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperRight)
            .background_style(WHITE)
            .draw()?;
        area.present()?;
    }
    Ok(svg)
}
