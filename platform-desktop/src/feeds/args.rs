use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use jiff::{Timestamp, civil};
use trip::{Goal, Legs, Memory, Plan, Replay, demo};

use super::{Feed, arrival, gpsd, read_ride, resolve, serial};

/// The trip's length until an arrival feed with nothing else to go on sends its first line.
const MINUTES_BEFORE_FIRST_LINE: u32 = 15;

/// The options that say what the trip is.
#[derive(clap::Args)]
#[command(next_help_heading = "Trip")]
pub struct TripArgs {
    /// Ride for so many minutes; 8+12 is two legs with a change
    #[arg(long, value_name = "N", group = "goal", allow_hyphen_values = true)]
    minutes: Option<Legs>,
    /// Ride until the local clock shows this
    #[arg(long, value_name = "HH:MM", group = "goal", value_parser = clock_time)]
    arrive_by: Option<civil::Time>,
    /// Ride to a saved place, coordinates, a map link or a plus code
    #[arg(long, value_name = "PLACE", group = "goal", requires = "gps", allow_hyphen_values = true)]
    to: Option<String>,
    /// Where fixes come from: a recording, gpsd[://HOST:PORT], a serial device, or demo
    #[arg(long, value_name = "SOURCE")]
    gps: Option<String>,
    /// The speed of a serial receiver
    #[arg(long, value_name = "RATE", default_value_t = 9600)]
    baud: u32,
    /// Take {"seconds_left": N} lines from a file, a pipe, or - for standard input
    #[arg(long, value_name = "FILE")]
    eta_feed: Option<PathBuf>,
    /// Remember the route of this timed ride, and save where it ends under NAME
    #[arg(long, value_name = "NAME", requires = "gps", conflicts_with = "to")]
    learn: Option<String>,
}

/// A trip that is ready to start.
pub struct Opened {
    /// `None` if the options name no trip.
    pub plan: Option<Plan>,
    pub feed: Feed,
    /// When the recording was made, if there is one.
    pub date: Option<Timestamp>,
}

impl TripArgs {
    /// Reads the recording, or connects to the receiver.
    pub fn open(&self, memory: &Memory) -> anyhow::Result<Opened> {
        let stated = self.stated_goal(memory)?;
        let mut feed = Feed::default();
        let recorded =
            self.gps.as_deref().map(|source| self.open_gps(source, &mut feed)).transpose()?.flatten();
        if let Some(path) = &self.eta_feed {
            arrival::open(path, &mut feed)
                .with_context(|| format!("cannot read the arrival feed {}", path.display()))?;
        }
        let fed = self.eta_feed.as_ref().map(|_| Goal::Minutes(Legs::single(MINUTES_BEFORE_FIRST_LINE)));
        let goal = stated.or(recorded).or(fed);
        ensure!(goal.is_some() || self.gps.is_none(), "a live receiver needs a destination: add --to PLACE");
        Ok(Opened {
            plan: goal.map(|goal| Plan { learn_as: self.learn.clone(), ..goal.into() }),
            date: feed.replay.as_ref().map(Replay::start),
            feed,
        })
    }

    fn stated_goal(&self, memory: &Memory) -> anyhow::Result<Option<Goal>> {
        let place = self.to.as_deref().map(|text| resolve(text, memory)).transpose()?;
        let timed = self.minutes.clone().map(Goal::Minutes).or(self.arrive_by.map(Goal::ArriveBy));
        Ok(timed.or(place.map(Goal::Destination)))
    }

    /// Adds the source to the feed. Gives the goal that it implies, if it is not live.
    fn open_gps(&self, source: &str, feed: &mut Feed) -> anyhow::Result<Option<Goal>> {
        if source == "demo" {
            feed.replay = Some(Replay::new(demo::fixes()));
            return Ok(Some(demo::plan().goal));
        }
        if let Some(address) = gpsd::address(source) {
            feed.listen(
                gpsd::open(address.clone()).with_context(|| format!("cannot reach gpsd at {address}"))?,
            );
            return Ok(None);
        }
        if serial::is_device(source) {
            let link = serial::open(source.into(), self.baud);
            feed.listen(link.with_context(|| format!("cannot open the receiver {source}"))?);
            return Ok(None);
        }
        let fixes = read_ride(Path::new(source))?;
        let end = fixes.last().map(|fix| Goal::Destination(fix.point.into()));
        feed.replay = Some(Replay::new(fixes));
        Ok(end)
    }
}

fn clock_time(text: &str) -> Result<civil::Time, &'static str> {
    civil::Time::strptime("%H:%M", text).map_err(|_| "write a time on the 24-hour clock, such as 08:45")
}
