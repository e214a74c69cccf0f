//! The boundary with the page. The other side of it is `site/js/bridge.js`.
//!
//! What happens in every frame has an import of its own. The rest crosses as JSON: a [`Call`] out,
//! and [`News`] in.

use ride::{Abilities, Gamepad, Insets, Location, Prompt};
use serde::{Deserialize, Serialize};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// In milliseconds.
    pub safe fn page_clock() -> f64;
    /// Milliseconds since 1970.
    pub safe fn page_date() -> f64;
    /// Seconds east of Greenwich.
    pub safe fn page_utc_offset() -> i32;
    pub safe fn page_play(clip: usize, volume: f32);
    /// In samples; negative while the page may make no sound.
    pub safe fn page_queued_music() -> isize;
    pub safe fn page_is_inspected() -> bool;

    fn page_call(json: *const u8, length: usize);
    fn page_load_clip(clip: usize, samples: *const i16, length: usize, rate: u32);
    fn page_queue_music(samples: *const f32, length: usize);
    fn page_stage_file(name: *const u8, name_length: usize, bytes: *const u8, length: usize);

    // These three put bytes aside and give their length, which is negative if there are none.
    safe fn page_next_news() -> isize;
    safe fn page_address() -> isize;
    fn page_read_file(name: *const u8, length: usize) -> isize;
    /// Copies the bytes that were last put aside.
    fn page_take(into: *mut u8, length: usize);
}

#[derive(Serialize)]
#[serde(tag = "name", content = "argument", rename_all = "camelCase")]
pub enum Call<'a> {
    /// Writes the files that were staged, and answers with [`News::Written`].
    Write,
    TrackLocation(bool),
    /// Milliseconds for which the receiver may rest after a position.
    PaceLocation(u32),
    Vibrate(&'a [u16]),
    KeepAwake(bool),
    AskText(&'a Prompt),
    Share(&'a str),
    Copy(&'a str),
    Paste,
    /// Of at most so many bytes.
    PickFile(usize),
    /// The body is in Base64.
    Export {
        name: String,
        kind: &'a str,
        body: String,
    },
    #[serde(rename_all = "camelCase")]
    Fetch {
        id: u32,
        url: &'a str,
        timeout: u128,
        max_bytes: usize,
    },
    CatchBack(bool),
    Install,
    /// The game cannot start, for this reason.
    Fail(&'a str),
    Inspect(serde_json::Value),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum News {
    Abilities(Abilities),
    Insets(Insets),
    Location(Location),
    Position(Position),
    /// The saves cannot be opened, for this reason.
    Unreadable(String),
    /// With the reason, if the write failed.
    Written(Option<String>),
    /// In place of that, if the write found the site's data cleared.
    Erased(()),
    Opened(String),
    Typed(Option<String>),
    Pasted(String),
    Back(()),
    Languages(Vec<String>),
    Gamepad(Option<Gamepad>),
    /// The body is in Base64.
    Picked {
        name: String,
        body: String,
    },
    PickFailed(String),
    /// The body is in Base64.
    Fetched {
        id: u32,
        status: u16,
        body: String,
    },
    FetchFailed {
        id: u32,
        cause: String,
    },
}

/// As the Geolocation API gives it.
#[derive(Deserialize)]
pub struct Position {
    /// Milliseconds since 1970.
    pub timestamp: f64,
    pub latitude: f64,
    pub longitude: f64,
    /// The radius in metres that holds the true position 19 times in 20.
    pub accuracy: Option<f64>,
    pub speed: Option<f64>,
}

pub fn call(call: Call) {
    if let Ok(json) = serde_json::to_vec(&call) {
        // SAFETY: the page only reads the slice, and only during the call.
        unsafe { page_call(json.as_ptr(), json.len()) }
    }
}

/// What has happened since the last look, oldest first. News that cannot be read is passed over.
pub fn news() -> impl Iterator<Item = News> {
    std::iter::from_fn(|| take(page_next_news())).filter_map(|json| serde_json::from_slice(&json).ok())
}

/// With no query and no fragment.
pub fn address() -> Option<String> {
    String::from_utf8(take(page_address())?).ok()
}

pub fn load_clip(clip: &sound::Clip) {
    // SAFETY: the page only reads the slice, and only during the call.
    unsafe { page_load_clip(clip.id, clip.samples.as_ptr(), clip.samples.len(), sound::SAMPLE_RATE) }
}

pub fn queue_music(samples: &[f32]) {
    // SAFETY: the page only reads the slice, and only during the call.
    unsafe { page_queue_music(samples.as_ptr(), samples.len()) }
}

pub fn stage_file(file: &ride::File) {
    // SAFETY: the page only reads the slices, and only during the call.
    unsafe { page_stage_file(file.name.as_ptr(), file.name.len(), file.bytes.as_ptr(), file.bytes.len()) }
}

pub fn read_file(name: &str) -> Option<Vec<u8>> {
    // SAFETY: the page only reads the slice, and only during the call.
    take(unsafe { page_read_file(name.as_ptr(), name.len()) })
}

fn take(length: isize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length.try_into().ok()?];
    // SAFETY: the page writes no more than the length that it is given.
    unsafe { page_take(bytes.as_mut_ptr(), bytes.len()) };
    Some(bytes)
}
