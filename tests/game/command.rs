//! The real `laststop` command.

use std::io::Read;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

/// The command with these arguments, which are split at spaces, and with no display.
pub fn laststop(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_laststop"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY");
    command
}

/// The command as the last arguments of another.
#[cfg(target_os = "linux")]
pub fn under(wrapper: &[&str], command: &Command) -> Command {
    let mut wrapped = Command::new(wrapper[0]);
    wrapped.args(&wrapper[1..]).arg(command.get_program()).args(command.get_args()).env_remove("DISPLAY");
    wrapped
}

pub fn succeeds(command: &mut Command) -> (String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(status.success(), "{command:?}: {stderr}");
    (String::from_utf8(stdout).unwrap(), stderr)
}

pub fn is_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)) && stderr.contains(cause), "{command:?}: {stderr}");
}

pub struct Events(pub Vec<Value>);

impl Events {
    pub fn of(command: &mut Command) -> Self {
        Self(
            succeeds(command.arg("--json"))
                .0
                .lines()
                .map(|line| serde_json::from_str(line).unwrap())
                .collect(),
        )
    }

    pub fn times(&self, event: &str) -> Vec<f64> {
        self.0.iter().filter(|line| line["event"] == event).map(|line| line["t"].as_f64().unwrap()).collect()
    }

    pub fn end(&self) -> &Value {
        assert_eq!(self.times("end").len(), 1);
        self.0.last().filter(|line| line["event"] == "end").expect("the last line is the end")
    }
}

#[test]
fn a_timed_ride_prints_its_events_in_order_and_is_won_on_the_minute() {
    let run = Events::of(&mut laststop("simulate --minutes 4 --bot expert --seed 1"));
    assert!(run.0.is_sorted_by_key(|line| line["t"].as_f64()));
    for (event, field) in [
        ("room", "kind"),
        ("kill", "kind"),
        ("pickup", "t"),
        ("choice", "t"),
        ("plan", "rooms_ahead"),
        ("plan", "strength"),
        ("boss_enters", "kind"),
        ("boss_hit", "health"),
        ("alert", "t"),
        ("end", "score"),
        ("end", "state_hash"),
    ] {
        assert!(run.0.iter().any(|line| line["event"] == event && !line[field].is_null()), "{event} {field}");
    }
    assert_eq!(run.end()["ending"], "victory");
    assert!((230.0..=250.0).contains(&run.times("boss_falls")[0]));
}

#[test]
fn the_seed_decides_the_run() {
    let run = |seed| succeeds(laststop("simulate --minutes 2 --seed").arg(seed)).0;
    assert_eq!(run("7"), run("7"));
    assert_ne!(run("7").lines().last(), run("8").lines().last());
}

#[test]
fn the_bot_looks_away_dawdles_and_says_that_it_is_here() {
    let away = Events::of(&mut laststop("simulate --minutes 3 --seed 1 --away 20-50,100-400"));
    assert!(!away.times("kill").iter().any(|t| (22.0..50.0).contains(t) || *t > 102.0));
    assert_eq!(away.end()["ending"], "held");

    let dawdling = Events::of(&mut laststop("simulate --minutes 5 --seed 1 --dawdle 0-150"));
    assert!(dawdling.times("room")[1] > 150.0);

    let early = Events::of(&mut laststop("simulate --minutes 20 --seed 1 --bot expert --here-at 90"));
    assert_eq!(early.end()["ending"], "victory");
    assert!((90.0..=100.0).contains(&early.times("end")[0]));
}

#[test]
fn with_no_display_it_says_so_and_plays_the_demo() {
    let (account, remark) = succeeds(&mut laststop("--seed 1"));
    assert!(remark.contains("no display"), "{remark}");
    assert!(account.starts_with("The demo commute") && account.contains("Rank"), "{account}");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut command = laststop("simulate --minutes 240 --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("simulate", "name a trip"),
        ("simulate --minutes 0", "at least one minute"),
        ("simulate --minutes 3 --bot wizard", "possible values"),
        ("simulate --minutes 3 --away 50-20", "must end after"),
        ("simulate --minutes 3 --dawdle 20", "such as 20-50"),
        ("simulate --minutes 3 --here-at NaN", "not a number of seconds"),
        ("simulate --minutes 3 --speed 2", "--speed"),
        ("simulate --minutes 3 --record no/such/folder/run", "cannot write"),
        ("--speed 0", "from 0.1 to 100"),
        ("--size 10x10", "such as 390x844"),
        ("--shots pictures", "needs a display"),
        ("replay no-such-file", "cannot replay"),
        ("replay Cargo.toml", "another kind of file"),
        ("check Cargo.lock", "no zip file"),
    ] {
        is_refused(&mut laststop(arguments), cause);
    }
}
