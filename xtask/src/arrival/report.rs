use trip::Outlook;
use world::Rules;

use super::finale::Finale;
use super::trial::{Method, Trial};

/// The forecast's error is measured so many seconds before the arrival.
const HORIZONS: [usize; 3] = [60, 120, 300];

/// One ride, as played on one method's forecasts.
struct Run<'a> {
    trial: &'a Trial<'a>,
    outlooks: &'a [Outlook],
    finale: Finale,
    off_pin: Vec<Finale>,
}

impl<'a> Run<'a> {
    fn play(rules: &Rules, trial: &'a Trial, method: &'a Method) -> Self {
        let play = |outlooks: &Vec<Outlook>| Finale::play(rules, outlooks, trial.ride.arrival);
        let off_pin = method.off_pin.iter().map(play).collect();
        Self { trial, outlooks: &method.outlooks, finale: play(&method.outlooks), off_pin }
    }
}

type Group = fn(&Trial) -> bool;

pub fn print(rules: &Rules, trials: &[Trial], each: bool) {
    let ours: Vec<_> = trials.iter().map(|trial| Run::play(rules, trial, &trial.ours)).collect();
    let published: Vec<_> = trials.iter().map(|trial| Run::play(rules, trial, &trial.published)).collect();
    ours.iter().filter(|_| each).for_each(print_ride);
    let title =
        |name: &str, group: Group| format!("{name} ({})", trials.iter().filter(|trial| group(trial)).count());
    let row = |name: &str, group: Group, measure: &dyn Fn(&[&Run]) -> String| {
        let [ours, published] = [&ours, &published].map(|runs| measure(&those(runs, group)));
        println!("| {name} | {ours} | {published} |");
    };
    let (first, repeat): (Group, Group) =
        (|trial| !trial.is_repeat && !trial.ride.is_subway, |trial| trial.is_repeat);
    let (subway, all): (Group, Group) = (|trial| !trial.is_repeat && trial.ride.is_subway, |_| true);

    println!("| | Ours | Published |\n|---|---|---|");
    for (name, group) in [("First rides", first), ("Repeat rides", repeat)] {
        row(&format!("{}: on time", title(name, group)), group, &|runs| share(runs, Finale::is_on_time));
        row("… with the pin 100 m off", group, &|runs| {
            percent(runs.iter().flat_map(|run| &run.off_pin).map(Finale::is_on_time))
        });
        row("… median error 60, 120 and 300 s out", group, &|runs| {
            HORIZONS.map(|horizon| median_error(runs, horizon).to_string()).join(", ") + " s"
        });
    }
    for (name, group) in [("First subway rides", subway), ("All", all)] {
        let name = format!("{}: won from 2 min before to 30 s after", title(name, group));
        row(&name, group, &|runs| share(runs, |finale| finale.fell_within(-120.0, 30.0)));
    }
    row("… boss dead over 2 min early", all, &|runs| {
        share(runs, |finale| finale.fall.is_some_and(|t| t < -120.0))
    });
    print_ours_alone(&those(&ours, all));
}

fn those<'a>(runs: &'a [Run], group: Group) -> Vec<&'a Run<'a>> {
    runs.iter().filter(|run| group(run.trial)).collect()
}

/// The published method has no warnings, no percentiles and no sense of having arrived.
fn print_ours_alone(runs: &[&Run]) {
    for (name, figure) in [
        (
            "warned 10 s to 2 min ahead",
            share(runs, |f| f.alerts.iter().any(|t| (-120.0..=-10.0).contains(t))),
        ),
        ("known to be over by 60 s after", share(runs, |f| f.over.is_some_and(|over| over <= 60.0))),
        ("taken to be over more than 30 s before", share(runs, |f| f.over.is_some_and(|over| over < -30.0))),
        ("arrival between `early` and `late`", coverage(runs)),
    ] {
        println!("| … {name} | {figure} | |");
    }
}

fn print_ride(Run { trial, finale, .. }: &Run) {
    let Finale { fall, fight, flights, over, alerts } = finale;
    let verdict = if finale.is_on_time() { "ok  " } else { "MISS" };
    let kind = if trial.is_repeat { "repeat" } else { "first" };
    let name = &trial.ride.name;
    println!(
        "{verdict} {kind} {name}: fall {fall:.0?}, fight {fight:.0} s, flights {flights}, over {over:.0?}, alerts {alerts:.0?}"
    );
}

fn share(runs: &[&Run], holds: impl Fn(&Finale) -> bool) -> String {
    percent(runs.iter().map(|run| holds(&run.finale)))
}

fn percent(flags: impl Iterator<Item = bool>) -> String {
    let (held, count) = flags.fold((0.0, 0.0), |(held, count), flag| (held + f64::from(flag), count + 1.0));
    format!("{:.0}%", 100.0 * held / count)
}

fn median_error(runs: &[&Run], horizon: usize) -> u32 {
    let error =
        |run: &&Run| run.outlooks[run.trial.ride.arrival - horizon].forecast.likely.abs_diff(horizon as u32);
    let mut errors: Vec<u32> =
        runs.iter().filter(|run| run.trial.ride.arrival > horizon + 60).map(error).collect();
    errors.sort_unstable();
    errors.get(errors.len() / 2).copied().unwrap_or_default()
}

/// At each tenth of each ride.
fn coverage(runs: &[&Run]) -> String {
    percent(runs.iter().flat_map(|run| {
        (1..10).map(|tenth| {
            let (arrival, second) = (run.trial.ride.arrival, run.trial.ride.arrival * tenth / 10);
            let forecast = run.outlooks[second].forecast;
            (forecast.early..=forecast.late).contains(&((arrival - second) as u32))
        })
    }))
}
