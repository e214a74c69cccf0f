//! A client of gpsd's JSON protocol.

use std::io::{self, ErrorKind, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use trip::{Fix, Point, Report};

use super::link::{Link, PATIENCE};

const DEFAULT_PORT: u16 = 2947;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const WATCH: &[u8] = b"?WATCH={\"enable\":true,\"json\":true}\n";
/// gpsd's `mode` for a fix in two dimensions; less is no fix.
const LOWEST_FIX_MODE: u8 = 2;
/// gpsd states no confidence for its errors, but works them out for about 95%.
const ERROR_PER_ACCURACY: f64 = 1.6;

/// The `HOST:PORT` in `gpsd`, `gpsd://HOST` or `gpsd://HOST:PORT`.
pub fn address(source: &str) -> Option<String> {
    let host = if source == "gpsd" { "localhost" } else { source.strip_prefix("gpsd://")? };
    let host = host.trim_end_matches('/');
    let has_port = host.contains(':') && !host.ends_with(']');
    Some(if has_port { host.into() } else { format!("{host}:{DEFAULT_PORT}") })
}

pub fn open(address: String) -> io::Result<Link> {
    Link::keep_up(move || connect(&address), |line| decode(line).map(Report::Fix))
}

fn connect(address: &str) -> io::Result<TcpStream> {
    let mut attempt = Err(ErrorKind::NotFound.into());
    for candidate in address.to_socket_addrs()? {
        attempt = attempt.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT));
    }
    let mut stream = attempt?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(WATCH)?;
    Ok(stream)
}

/// A time, position and velocity report that has a fix's fields.
#[derive(Deserialize)]
struct Tpv<'a> {
    class: &'a str,
    mode: u8,
    time: Option<Timestamp>,
    lat: f64,
    lon: f64,
    speed: Option<f64>,
    eph: Option<f64>,
}

fn decode(line: &str) -> Option<Fix> {
    let tpv: Tpv = serde_json::from_str(line).ok()?;
    (tpv.class == "TPV" && tpv.mode >= LOWEST_FIX_MODE).then_some(Fix {
        time: tpv.time.unwrap_or_else(Timestamp::now),
        point: Point::new(tpv.lat, tpv.lon)?,
        accuracy: tpv.eph.map(|error| error / ERROR_PER_ACCURACY),
        speed: tpv.speed,
    })
}
