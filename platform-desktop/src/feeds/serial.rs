//! A receiver that speaks NMEA on a serial port.

use std::io;

use trip::Report;
use trip::recording::NmeaDecoder;

use super::link::{Link, PATIENCE};

#[cfg(unix)]
pub fn is_device(source: &str) -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata(source).is_ok_and(|file| file.file_type().is_char_device())
}

#[cfg(not(unix))]
pub fn is_device(source: &str) -> bool {
    source.strip_prefix("COM").is_some_and(|number| number.parse::<u8>().is_ok())
}

pub fn open(device: String, baud: u32) -> io::Result<Link> {
    let mut decoder = NmeaDecoder::default();
    Link::keep_up(
        move || Ok(serialport::new(&device, baud).timeout(PATIENCE).open()?),
        move |line| decoder.decode(line).map(Report::Fix),
    )
}
