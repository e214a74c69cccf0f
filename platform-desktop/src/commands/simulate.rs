//! `laststop simulate`: one run by a bot, with no window.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use bots::Skill;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use ride::{Options, Session};
use trip::{Goal, Plan};

use crate::account::Account;
use crate::desktop::{Clock, Desktop, heed};
use crate::feeds::TripArgs;
use crate::run_args::RunArgs;

/// In trip time, which here passes thousands of times faster than a disk can follow.
const SAVE_EVERY: Duration = Duration::from_secs(10 * 60);

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each event, in place of the account
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    trip: TripArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    simulate(&args.trip, None, &args.run, args.json)
}

/// Plays the trip that the options name, or else `otherwise`.
pub fn simulate(trip: &TripArgs, otherwise: Option<Plan>, run: &RunArgs, json: bool) -> anyhow::Result<()> {
    let (rules, packs) = run.packs.load()?;
    let (options, recording) = run.options(&rules.content, run.bot.or(Some(Skill::Casual)))?;
    let mut desktop = Desktop::new(run.data_dir.clone());
    let mut session =
        Session::open(rules, Options { save_every: SAVE_EVERY, packs, ..options }, &mut desktop);
    let rules = Rc::clone(session.rules());
    heed(std::iter::from_fn(|| session.take_notice()))?;

    let opened = trip.open(session.memory())?;
    let plan =
        opened.plan.or(otherwise).context("name a trip: --minutes N, --arrive-by HH:MM or --gps SOURCE")?;
    recording.check()?;
    if !opened.feed.is_live() {
        let start = ZonedDateTime::new(opened.date.unwrap_or_else(Timestamp::now), TimeZone::system());
        desktop.clock = Clock::Simulated { start, elapsed: Duration::ZERO };
    }
    desktop.feed = opened.feed;
    session.start(plan, &mut desktop);

    play(&mut session, &mut desktop, &mut Account::new(&rules.content, json))?;
    session.dismiss();
    let notices = session.close(&mut desktop);
    recording.finish()?;
    heed(notices)
}

/// Plays to the end, and then follows the trip to its real stop.
fn play(session: &mut Session, desktop: &mut Desktop, account: &mut Account) -> anyhow::Result<()> {
    if let Some(ride) = session.ride() {
        account.remark(&format!("{}, seed {}.\n", describe(ride.plan()), ride.seed()))?;
    }
    let rules = Rc::clone(session.rules());
    let mut has_ended = false;
    while session.ride().is_some_and(|ride| !has_ended || ride.is_following()) {
        desktop.clock.step();
        session.begin_frame(desktop);
        while let Some(tick) = session.next_tick(desktop) {
            if has_ended {
                continue;
            }
            let t = tick.time.seconds();
            if tick.alert {
                account.alert(t, tick.scene)?;
            }
            account.events(t, tick.scene, tick.events)?;
            if let Some(ending) = tick.ride.ending() {
                account.end(t, tick.scene, ending, &tick.ride.outcome(&rules), tick.ride.state_hash())?;
                has_ended = true;
            }
        }
        if matches!(desktop.clock, Clock::Real { .. }) {
            account.flush()?;
        }
    }
    Ok(account.flush()?)
}

fn describe(plan: &Plan) -> String {
    match &plan.goal {
        Goal::Minutes(legs) => format!("A {legs}-minute ride"),
        Goal::ArriveBy(time) => format!("A ride until {}", time.strftime("%H:%M")),
        Goal::Destination(_) if *plan == trip::demo::plan() => "The demo commute".into(),
        Goal::Destination(place) if place.name.is_empty() => format!("A ride to {}", place.point),
        Goal::Destination(place) => format!("A ride to {}", place.name),
    }
}
