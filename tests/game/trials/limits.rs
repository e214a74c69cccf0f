//! Each stated limit, from both sides, with a cap on the real program's memory and processor time.

use std::fmt::Write;
use std::fs;
use std::process::{Command, Stdio};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use jiff::Timestamp;
use tempfile::tempdir;

use super::is_full;
use crate::command::{is_refused, laststop, succeeds, under};

const MB: usize = 1 << 20;
/// For a build that is not optimised, on a slow machine.
const SECONDS: u32 = 240;

/// Runs the command in a folder of these files, in so many MB. With no `refusal`, it has to succeed.
#[track_caller]
fn try_limit(arguments: &str, files: &[(&str, &[u8])], memory: usize, refusal: Option<&str>) {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let caps = [format!("--data={}", memory * MB), format!("--cpu={SECONDS}")];
    let mut command: Command = under(&["prlimit", &caps[0], &caps[1]], &laststop(arguments));
    command.current_dir(&folder).stdout(Stdio::null());
    match refusal {
        Some(cause) => is_refused(&mut command, cause),
        None => drop(succeeds(&mut command)),
    }
    let size: usize = files.iter().map(|file| file.1.len()).sum();
    println!(
        "{arguments:.40}: {:.1} MB, in {memory} MB: {}",
        size as f32 / MB as f32,
        refusal.unwrap_or("taken")
    );
}

/// A track of about so many bytes, with a fix a second. `row` is given its time and latitude.
fn track(bytes: usize, head: &str, row: impl Fn(Timestamp, f64) -> String, foot: &str) -> Vec<u8> {
    let mut text = String::from(head);
    for second in 0.. {
        let time = Timestamp::from_second(1_750_000_000 + second).unwrap();
        text.push_str(&row(time, 40.0 + (second % 100_000) as f64 * 1e-5));
        if text.len() >= bytes {
            break;
        }
    }
    (text.trim_end_matches(',').to_owned() + foot).into_bytes()
}

fn sentences(time: Timestamp, lat: f64) -> String {
    let (clock, date, minutes) = (time.strftime("%H%M%S"), time.strftime("%d%m%y"), lat.fract() * 60.0);
    let mut text = String::new();
    for body in [
        format!("GPGGA,{clock}.00,40{minutes:07.4},N,00330.0000,W,1,08,1.0,600.0,M,50.0,M,,"),
        format!("GPRMC,{clock}.00,A,40{minutes:07.4},N,00330.0000,W,10.0,0.0,{date},,,A"),
    ] {
        writeln!(text, "${body}*{:02X}", body.bytes().fold(0, |sum, byte| sum ^ byte)).unwrap();
    }
    text
}

#[test]
fn a_recording_of_100_mb_is_read_in_each_format() {
    let size = if is_full() { 100 * MB } else { MB / 2 };
    // The cap counts the room that a list has reserved, which is up to twice what it uses.
    let read = |name: &str, bytes: Vec<u8>, memory| {
        try_limit(&format!("fixes {name}"), &[(name, &bytes)], memory, None)
    };
    read("a.nmea", track(size, "", sentences, ""), 100);
    let gpx = |time, lat| {
        format!("<trkpt lat='{lat:.6}' lon='-3.500000'><ele>600.0</ele><time>{time}</time></trkpt>\n")
    };
    read("a.gpx", track(size, "<gpx>", gpx, "</gpx>"), 160);
    let kml = |time, lat| format!("<when>{time}</when><gx:coord>-3.500000 {lat:.6} 600</gx:coord>\n");
    read("a.kml", track(size, "<gx:Track>", kml, "</gx:Track>"), 250);
    read(
        "a.csv",
        track(size, "time,lat,lon,accuracy\n", |time, lat| format!("{time},{lat:.7},-3.5000000,8.0\n"), ""),
        300,
    );
    let point = |time, lat| {
        format!(r#"{{"geometry":{{"coordinates":[-3.5,{lat:.6}]}},"properties":{{"time":"{time}"}}}},"#)
    };
    read("points.geojson", track(size, r#"{"features":["#, point, "]}"), 160);
    let half = size / 2;
    let positions =
        track(half, r#"{"geometry":{"coordinates":["#, |_, lat| format!("[-3.5000000,{lat:.7}],"), "]},");
    let count = positions.iter().filter(|&&byte| byte == b'[').count() - 1;
    let times: Vec<_> = (0..count as i64)
        .map(|n| format!("\"{}\"", Timestamp::from_second(1_750_000_000 + n).unwrap()))
        .collect();
    let times = format!(r#""properties":{{"coordTimes":[{}]}}}}"#, times.join(","));
    read("line.geojson", [positions, times.into_bytes()].concat(), 420);
}

#[test]
fn a_recording_that_is_made_to_exhaust_memory_is_refused() {
    let refuse = |head: &str, piece: &str, bytes: usize, memory, cause| {
        let file = format!("{head}{}", piece.repeat(bytes / piece.len()));
        try_limit("fixes bomb", &[("bomb", file.as_bytes())], memory, Some(cause));
    };
    let most = if is_full() { 127 * MB } else { 2 * MB };
    refuse("time,lat,lon\n", ",", most, 50, "a line is longer than 1 MB");
    refuse("", "<a>", most, 50, "nested more than 100 deep");
    refuse(r#"{"geometry":{"coordinates":"#, "[", most, 50, "recursion limit");
    refuse(r#"{"geometry":{"coordinates":["#, "[],", most, 50, "EOF");
    let days = track(
        MB,
        "time,lat,lon\n",
        |time, lat| format!("{},{lat},1\n", time.as_second() * 10 - 15_800_000_000),
        "",
    );
    try_limit("simulate --gps days.csv", &[("days.csv", &days)], 50, Some("48 hours"));
    if is_full() {
        refuse("<gpx>", " ", 129 * MB, 50, "larger than 128 MB");
        refuse("<gpx>", "x", most, 420, "ends in the middle");
        refuse("time,lat,lon\n", "7e8,1,1\n8e8,1,1\n", most, 560, "more than 5 million positions");
        refuse("<Track>", "<coord/>", most, 250, "more than 5 million positions");
    }
}

#[test]
fn the_longest_trip_is_played_and_a_longer_one_refused() {
    let longest = if is_full() { "180+180+180+180+180+180+180+180" } else { "1+1+1+1+1+1+1+1" };
    try_limit(&format!("simulate --minutes {longest} --seed 1 --data-dir saves"), &[], 50, None);
    try_limit("simulate --minutes 1441", &[], 50, Some("at most 1440 minutes"));
    try_limit("simulate --minutes 1+1+1+1+1+1+1+1+1", &[], 50, Some("1 to 8 legs"));
}

#[test]
fn a_stored_file_that_is_too_large_or_too_deep_is_refused() {
    let deep = format!(r#"{{"version":1,"checksum":"","data":{}"#, "[".repeat(MB)).into_bytes();
    let large = is_full().then(|| (vec![b' '; 64 * MB + 1], "larger than 64 MB"));
    for (bytes, cause) in [(deep, "damaged")].into_iter().chain(large) {
        try_limit("replay file", &[("file", &bytes)], 50, Some(cause));
        try_limit("import file --data-dir saves", &[("file", &bytes)], 50, Some(cause));
        let refusal = Some(cause).filter(|&cause| cause != "damaged");
        try_limit("simulate --minutes 1 --data-dir saves", &[("saves/profile.json", &bytes)], 50, refusal);
    }
}

#[test]
fn a_pack_at_its_limits_is_played_and_one_beyond_them_refused() {
    let pack = |files: &[(String, String)], refusal| {
        let files: Vec<_> = files.iter().map(|(path, text)| (path.as_str(), text.as_bytes())).collect();
        try_limit("simulate --minutes 1 --pack .", &files, 400, refusal);
    };
    let one = |path: &str, text: String, refusal| pack(&[(path.into(), text)], refusal);
    let many = |count, text: &dyn Fn(usize) -> String| -> Vec<_> {
        (0..count).map(|n| (format!("models/m{n}.txt"), text(n))).collect()
    };
    one("models/a.txt", "#".repeat(MB + 1), Some("larger than 1 MB"));
    one("scripts/a.rhai", " ".repeat(16 * 1024 + 1), Some("at most 16 KB"));
    one("texts/en/a.ftl", format!("a = {}", "{".repeat(MB / 2)), Some("64 brackets"));
    one("monsters/a.toml", format!("a = {}", "[".repeat(MB / 2)), Some("monsters/a.toml"));
    pack(&many(9, &|_| "#".repeat(MB)), Some("at most 8 MB"));
    pack(&many(2001, &|_| String::new()), Some("at most 2000 files"));
    if is_full() {
        let tower = |n| format!("model m{n}\n{}", format!("use m{} 0 0 0 1 1 1\n", n + 1).repeat(1000));
        let base = ("models/base.txt".into(), "model m7\nball gold 0 0 0 1 1 1".into());
        pack(&[many(7, &tower), vec![base]].concat(), Some("points"));
        pack(&many(2000, &|n| format!("model m{n}\nball gold 0 0 0 1 1 1 n=40,1,0,0")), Some("points"));
        pack(&many(2000, &|n| format!("model m{n}\nball gold 0 0 0 1 1 1\n{}", "#".repeat(4000))), None);
    }
}

#[test]
fn the_fullest_level_is_played_and_one_beyond_its_limits_refused() {
    let level = |side: usize, enemies: usize, treasures: usize| {
        let row = format!("\"{}\",", ".".repeat(side));
        let cells = |count| Vec::from_iter((1..=count).map(|n: usize| [n * 5 % side, n * 5 / side]));
        format!(
            "format = 1\nmap = [{}]\nstart = [{{ at = [[0, 0]] }}]\ntreasure = [{{ at = {:?} }}]\n\
             enemy = [{{ kind = \"slime\", at = {:?} }}]",
            row.repeat(side),
            cells(treasures),
            cells(enemies),
        )
    };
    let check =
        |text: String, refusal| try_limit("check a.toml", &[("a.toml", text.as_bytes())], 200, refusal);
    check(level(129, 1, 1), Some("to 128 each way"));
    check(level(128, 301, 1), Some("300 enemies at most"));
    check(level(128, 1, 3000), Some("3000 things at most"));
    check("#".repeat(MB + 1), Some("1 MB"));
    check(format!("map = [{}]", "[],".repeat(MB / 3 - 3)), Some("a.toml"));
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 2 * MB], 9);
    try_limit(
        &format!("check #level={}", BASE64_URL_SAFE_NO_PAD.encode(bomb)),
        &[],
        50,
        Some("more than 1 MB"),
    );
    if is_full() {
        check(level(128, 300, 2699), None);
    }
}
