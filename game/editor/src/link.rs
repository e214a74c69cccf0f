//! A level in a link: its file, deflated, in the fragment, which no browser sends to a server.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::{Level, LevelError, limits};

/// Where links lead that an installed game makes: to the site, if the build was told of one.
pub const ADDRESS: &str = match option_env!("LASTSTOP_SITE") {
    Some(site) => site,
    None => "laststop://open",
};
const MARK: &str = "#level=";
const BEST_COMPRESSION: u8 = 9;

/// `address` is that of the game, with no fragment.
pub fn write(level: &Level, address: &str) -> String {
    let packed = compress_to_vec_zlib(level.to_file().as_bytes(), BEST_COMPRESSION);
    // Some messengers leave a final `-` or `_` out of a link. Any other ending is as good.
    let data = BASE64_URL_SAFE_NO_PAD.encode(packed);
    format!("{address}{MARK}{data}{}", if data.ends_with(['-', '_']) { "=0" } else { "" })
}

/// The level in a link, which may stand among other words. `None` if there is no such link.
pub fn read(text: &str) -> Option<Result<Level, LevelError>> {
    let (_, rest) = text.split_once(MARK)?;
    let data = rest.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next()?;
    Some(unpack(data).and_then(|file| Level::from_file(&file)))
}

fn unpack(data: &str) -> Result<Vec<u8>, LevelError> {
    let damaged = || LevelError::new("the link is cut short or damaged; ask for it again, or for the file");
    if data.len() > limits::LINK_LETTERS {
        return Err(LevelError::new(format!("a link is {} letters at most", limits::LINK_LETTERS)));
    }
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
    decompress_to_vec_zlib_with_limit(&packed, limits::FILE_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            LevelError::new(format!("the link holds more than {} MB", limits::FILE_BYTES >> 20))
        }
        _ => damaged(),
    })
}
