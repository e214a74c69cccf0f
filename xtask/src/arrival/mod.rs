//! Fits the arrival forecast to recorded rides, and measures it on commutes that the fit has not seen.

mod finale;
mod fit;
mod report;
mod rides;
mod trial;

use std::path::PathBuf;

use trip::Model;
use world::Rules;

pub use self::rides::{Commute, load};
use self::trial::Trial;
pub use self::trial::ride_daily;

const FOLDS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A folder with `index.csv` (file, mode, dest_lat, dest_lon, commute_id, day_order) and the
    /// recordings that it lists, each cut at its first fix within 50 m of the stop
    trips: PathBuf,
    /// Measure the built-in constants, instead of fitting and cross-validating
    #[arg(long)]
    built_in: bool,
    /// Also print a line for each ride
    #[arg(long)]
    each: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let commutes = load(&args.trips)?;
    let mut trials: Vec<Trial> = Vec::new();
    if args.built_in {
        trials.extend(commutes.iter().flat_map(|commute| ride_daily(commute, &Model::FITTED)));
    } else {
        let lessons: Vec<_> = commutes.iter().map(fit::Lesson::from).collect();
        for fold in 0..FOLDS {
            let is_held_out = |index: usize| index % FOLDS == fold;
            let seen = lessons.iter().enumerate().filter(|(index, _)| !is_held_out(*index));
            let model = fit::model(&seen.map(|(_, lesson)| lesson).collect::<Vec<_>>());
            let unseen = commutes.iter().enumerate().filter(|(index, _)| is_held_out(*index));
            trials.extend(unseen.flat_map(|(_, commute): (_, &Commute)| ride_daily(commute, &model)));
        }
        println!("Fitted to all rides, for game/trip/src/navigator/fitted.rs:");
        println!("{:.3?}\n", fit::model(&lessons.iter().collect::<Vec<_>>()));
    }
    report::print(&Rules::built_in()?, &trials, args.each);
    Ok(())
}
