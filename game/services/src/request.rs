use std::time::Duration;

use http::StatusCode;
use serde::de::DeserializeOwned;

/// The most letters that are kept of any name in a reply.
const MAX_NAME: usize = 80;

/// An HTTP response, whatever its status.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
}

impl Response {
    /// A request that is not over by then fails.
    pub const TIMEOUT: Duration = Duration::from_secs(15);
    /// So does one whose body has more bytes than this.
    pub const MAX_BYTES: usize = 1 << 20;
}

/// A response, or the shell's reason why none came.
pub type Reply = Result<Response, String>;

/// Why a request gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The device is offline, or the reply was too slow or too long.
    NoAnswer,
    /// The server asks to be left alone for a while.
    Busy,
    /// With this status.
    Refused(u16),
    /// The reply is not what the service is documented to give.
    Garbled,
}

type Reader<T> = Box<dyn Fn(&[u8]) -> Option<T>>;

/// A URL to GET, and how to read what comes back.
pub struct Request<T> {
    url: String,
    reader: Reader<T>,
}

impl<T> Request<T> {
    pub(crate) fn json<J: DeserializeOwned>(url: String, take: impl Fn(J) -> T + 'static) -> Self {
        Self { url, reader: Box::new(move |body| serde_json::from_slice(body).ok().map(&take)) }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn read(&self, reply: &Reply) -> Result<T, Failure> {
        let response = reply.as_ref().ok().filter(|response| response.body.len() <= Response::MAX_BYTES);
        let Response { status, body } = response.ok_or(Failure::NoAnswer)?;
        match StatusCode::from_u16(*status) {
            Ok(StatusCode::OK) => (self.reader)(body).ok_or(Failure::Garbled),
            Ok(StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) => Err(Failure::Busy),
            _ => Err(Failure::Refused(*status)),
        }
    }
}

/// A request that has been sent under an id, and what has come of it.
pub struct Lookup<T> {
    id: u32,
    request: Request<T>,
    answer: Option<Result<T, Failure>>,
}

impl<T> Lookup<T> {
    pub fn new(id: u32, request: Request<T>) -> Self {
        Self { id, request, answer: None }
    }

    pub fn url(&self) -> &str {
        self.request.url()
    }

    /// Ignores the reply to any other request, such as an earlier search that was slower.
    pub fn receive(&mut self, id: u32, reply: &Reply) {
        if id == self.id {
            self.answer = Some(self.request.read(reply));
        }
    }

    /// `None` while it is awaited.
    pub fn answer(&self) -> Option<Result<&T, Failure>> {
        self.answer.as_ref().map(|answer| answer.as_ref().map_err(|&failure| failure))
    }
}

/// A server's text as one line of bounded length.
pub(crate) fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").chars().take(MAX_NAME).collect()
}

/// Reads what it can of a list, so that one odd entry does not cost the rest.
pub(crate) fn readable<J: DeserializeOwned>(entries: Vec<serde_json::Value>) -> impl Iterator<Item = J> {
    entries.into_iter().filter_map(|entry| serde_json::from_value(entry).ok())
}
