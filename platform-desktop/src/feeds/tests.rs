//! Live feeds against real sockets, terminals, pipes and files.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use serialport::{SerialPort, TTYPort};
use trip::{Memory, Report, TripTime};

use super::{Feed, TripArgs};

/// Only a broken test waits this long.
const GIVE_UP: Duration = Duration::from_secs(60);

#[derive(Parser)]
struct Options {
    #[command(flatten)]
    trip: TripArgs,
}

fn open(options: &str) -> anyhow::Result<Feed> {
    let options = Options::try_parse_from(["laststop"].into_iter().chain(options.split(' ')))?;
    Ok(options.trip.open(&Memory::default())?.feed)
}

fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < GIVE_UP, "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}

fn next(feed: &mut Feed) -> Report {
    eventually(|| feed.poll(TripTime::ZERO))
}

fn is_fix_at(report: Option<Report>, lat: u32) -> bool {
    matches!(report, Some(Report::Fix(fix)) if (fix.point.lat - f64::from(lat)).abs() < 1e-6)
}

/// What a receiver at this latitude says in one second.
fn nmea(lat: u32, second: u32) -> String {
    let fix = format!("12{:02}{:02}.00,A,{lat}00.000,N,00830.000,E", second / 60, second % 60);
    let body = format!("GPRMC,{fix},10.0,90.0,030325,,,A");
    format!("${body}*{:02X}\r\n", body.bytes().fold(0, |sum, byte| sum ^ byte))
}

#[test]
fn a_gpsd_client_skips_what_is_no_fix_reconnects_and_lets_go() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut feed = open(&format!("--to 1.5,2.5 --gps gpsd://{}", server.local_addr().unwrap())).unwrap();
    let serve = |lat: u32| {
        let (mut client, mut request) = (server.accept().unwrap().0, String::new());
        BufReader::new(&client).read_line(&mut request).unwrap();
        assert!(request.starts_with("?WATCH="), "{request}");
        let no_fix = r#"{"class":"TPV","mode":1,"lat":1,"lon":1}"#;
        let fix = format!(r#"{{"class":"TPV","mode":3,"time":"2025-03-03T12:00:00Z","lat":{lat},"lon":8}}"#);
        writeln!(client, "{{\"class\":\"SKY\",\"sat{}\n{no_fix}\n{fix}", "x".repeat(40_000)).unwrap();
        client
    };
    drop(serve(47));
    assert!(is_fix_at(Some(next(&mut feed)), 47));
    let mut client = serve(48);
    assert!(is_fix_at(Some(next(&mut feed)), 48));

    drop(feed);
    client.set_read_timeout(Some(GIVE_UP)).unwrap();
    assert_eq!(client.read(&mut [0]).unwrap(), 0, "the connection is closed");
}

/// Stops gpsfake by a signal that lets it stop its daemon too.
struct Gpsfake(Child);

impl Drop for Gpsfake {
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
        self.0.wait().ok();
    }
}

#[test]
#[ignore = "needs gpsd and gpsfake"]
fn the_real_gpsd_is_read_lost_and_regained() {
    let folder = tempfile::tempdir().unwrap();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let start = |lat: u32| {
        let log = folder.path().join(format!("{lat}.nmea"));
        fs::write(&log, (0..600).map(|second| nmea(lat, second)).collect::<String>()).unwrap();
        let mut command = Command::new("gpsfake");
        command.args(["-q", "-c", "0.05", "-P", &port.to_string()]).arg(log).stdout(Stdio::null());
        Gpsfake(command.spawn().expect("gpsfake is installed"))
    };
    let daemon = start(47);
    let mut feed = eventually(|| open(&format!("--to 1.5,2.5 --gps gpsd://127.0.0.1:{port}")).ok());
    assert!(is_fix_at(Some(next(&mut feed)), 47));
    drop(daemon);
    let _daemon = start(48);
    eventually(|| is_fix_at(feed.poll(TripTime::ZERO), 48).then_some(()));
}

#[test]
fn a_serial_receiver_is_read_unplugged_and_plugged_in_again() {
    let folder = tempfile::tempdir().unwrap();
    let device = folder.path().join("gps");
    let plug_in = || {
        let (receiver, port) = TTYPort::pair().unwrap();
        symlink(port.name().unwrap(), &device).unwrap();
        receiver
    };
    let hear = |receiver: &mut TTYPort, feed: &mut Feed, lat| {
        eventually(|| {
            // A receiver talks whether or not anyone listens.
            receiver.write_all(&[b"\xff\xfenoise\r\n", nmea(lat, 0).as_bytes()].concat()).ok();
            is_fix_at(feed.poll(TripTime::ZERO), lat).then_some(())
        });
    };
    let mut receiver = plug_in();
    let mut feed = open(&format!("--to 1.5,2.5 --gps {}", device.display())).unwrap();
    hear(&mut receiver, &mut feed, 47);
    fs::remove_file(&device).unwrap();
    drop(receiver);
    hear(&mut plug_in(), &mut feed, 48);
}

#[test]
fn an_arrival_file_is_followed_by_its_last_line() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "{\"seconds_left\": 900}\n{\"seconds_left\": 600}\n").unwrap();
    let mut feed = open(&format!("--eta-feed {}", file.path().display())).unwrap();
    assert_eq!(feed.poll(TripTime::ZERO), Some(Report::SecondsLeft(600)));
    fs::write(&file, "{\"seconds_left\": 59.6}").unwrap();
    assert_eq!(next(&mut feed), Report::SecondsLeft(60));
}

#[test]
fn an_arrival_pipe_outlives_its_writers_and_their_bad_lines() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("eta");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut feed = open(&format!("--eta-feed {}", pipe.display())).unwrap();
    for seconds in [300, 200] {
        fs::write(&pipe, format!("soon\n{{\"seconds_left\": -5}}\n{{\"seconds_left\": {seconds}}}\n"))
            .unwrap();
        assert_eq!(next(&mut feed), Report::SecondsLeft(seconds));
    }
}
