use super::finale::Finale;
use super::trial::{Method, Trial};

/// The forecast's error is measured so many seconds before the arrival.
const HORIZONS: [usize; 3] = [60, 120, 300];

pub fn print(trials: &[Trial], each: bool) {
    if each {
        trials.iter().for_each(print_ride);
    }
    let group = |keep: fn(&Trial) -> bool| trials.iter().filter(|trial| keep(trial)).collect::<Vec<_>>();
    println!("{:<58} {:>14} {:>14}", "", "ours", "published");
    for (name, some) in [
        ("First rides", group(|trial| !trial.is_repeat && !trial.ride.is_subway)),
        ("Repeat rides", group(|trial| trial.is_repeat)),
    ] {
        row(&format!("{name} ({}): on time", some.len()), &some, |runs| share(runs, Finale::is_on_time));
        row("  with the pin 100 m off", &some, |runs| {
            percent(runs.iter().flat_map(|(method, _)| &method.off_pin).map(Finale::is_on_time))
        });
        row("  median error 60, 120 and 300 s out", &some, |runs| {
            HORIZONS.map(|horizon| median_error(runs, horizon).to_string()).join(", ")
        });
    }
    let is_won = |finale: &Finale| finale.fell_within(-120, 30);
    let subway = group(|trial| !trial.is_repeat && trial.ride.is_subway);
    row(&format!("First subway rides ({}): won by 30 s after", subway.len()), &subway, |runs| {
        share(runs, is_won)
    });
    let all = group(|_| true);
    row(&format!("All ({}): won by 30 s after", all.len()), &all, |runs| share(runs, is_won));
    row("  boss dead over 2 min early", &all, |runs| {
        share(runs, |finale| finale.fell_within(i64::MIN, -121))
    });
    row("  boss flees twice or more", &all, |runs| share(runs, |finale| finale.flights > 1));
    let ours = runs(&all, |trial| &trial.ours);
    for (name, figure) in [
        ("warned 10 s to 2 min ahead", share(&ours, |f| f.alerts.iter().any(|t| (-120..=-10).contains(t)))),
        ("known to be over by 60 s after", share(&ours, |f| f.over.is_some_and(|over| over <= 60))),
        ("taken to be over more than 30 s before", share(&ours, |f| f.over.is_some_and(|over| over < -30))),
        ("arrival between early and late", coverage(&ours)),
    ] {
        println!("  {name:<56} {figure:>14}");
    }
}

/// A method's results, each with its ride's second of arrival.
type Runs<'a> = [(&'a Method, usize)];

fn runs<'a>(trials: &[&'a Trial], pick: for<'t> fn(&'t Trial) -> &'t Method) -> Vec<(&'a Method, usize)> {
    trials.iter().map(|trial| (pick(trial), trial.ride.arrival)).collect()
}

fn row(name: &str, trials: &[&Trial], measure: impl Fn(&Runs) -> String) {
    let (ours, published) = (runs(trials, |trial| &trial.ours), runs(trials, |trial| &trial.published));
    println!("{name:<58} {:>14} {:>14}", measure(&ours), measure(&published));
}

fn print_ride(Trial { ride, is_repeat, ours: Method { finale, off_pin, .. }, .. }: &Trial) {
    let off_pin: Vec<_> = off_pin.iter().map(|finale| finale.fall.unwrap_or(i64::MAX)).collect();
    println!(
        "{} {} {}: fall {:?} after {} s of fight, {} flights, over {:?}, alerts {:?}; pin off {off_pin:?}",
        if finale.is_on_time() { "ok  " } else { "MISS" },
        if *is_repeat { "repeat" } else { "first" },
        ride.name,
        finale.fall,
        finale.fight,
        finale.flights,
        finale.over,
        finale.alerts,
    );
}

fn share(runs: &Runs, holds: impl Fn(&Finale) -> bool) -> String {
    percent(runs.iter().map(|(method, _)| holds(&method.finale)))
}

fn percent(flags: impl Iterator<Item = bool>) -> String {
    let (held, count) = flags.fold((0.0, 0.0), |(held, count), flag| (held + f64::from(flag), count + 1.0));
    format!("{:.1}%", 100.0 * held / count)
}

fn median_error(runs: &Runs, horizon: usize) -> u32 {
    let error = |(method, arrival): &(&Method, usize)| {
        method.outlooks[arrival - horizon].forecast.likely.abs_diff(horizon as u32)
    };
    let mut errors: Vec<u32> =
        runs.iter().filter(|(_, arrival)| *arrival > horizon + 60).map(error).collect();
    errors.sort_unstable();
    errors.get(errors.len() / 2).copied().unwrap_or_default()
}

/// At each tenth of each ride.
fn coverage(runs: &Runs) -> String {
    percent(runs.iter().flat_map(|&(method, arrival)| {
        (1..10).map(move |tenth| {
            let second = arrival * tenth / 10;
            let forecast = method.outlooks[second].forecast;
            (forecast.early..=forecast.late).contains(&((arrival - second) as u32))
        })
    }))
}
