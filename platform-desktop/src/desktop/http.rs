//! HTTP requests, each on a thread of its own.

use std::sync::mpsc::Sender;
use std::thread;

use ride::{Response, Signal};
use ureq::Agent;

const USER_AGENT: &str = concat!("laststop/", env!("CARGO_PKG_VERSION"));

/// Returns at once. The answer goes to `signals`.
pub fn fetch(id: u32, url: &str, signals: Sender<Signal>) {
    let url = url.to_owned();
    thread::spawn(move || signals.send(Signal::Fetched(id, get(&url).map_err(|error| error.to_string()))));
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange; its rival takes minutes to build")]
fn get(url: &str) -> Result<Response, ureq::Error> {
    // This fails only when it has been done before.
    _ = rustls::crypto::ring::default_provider().install_default();
    let config = Agent::config_builder().timeout_global(Some(Response::TIMEOUT)).http_status_as_error(false);
    let mut response = config.user_agent(USER_AGENT).build().new_agent().get(url).call()?;
    // ureq refuses a body that is as long as its limit.
    let body = response.body_mut().with_config().limit(Response::MAX_BYTES as u64 + 1).read_to_vec()?;
    Ok(Response { status: response.status().as_u16(), body })
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;
    use std::sync::mpsc;

    use super::*;

    /// Fetches from a server that gives this one answer.
    fn fetched(status: u16, length: usize) -> Result<Response, String> {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let (sender, signals) = mpsc::channel();
        fetch(7, &format!("http://{}/", server.local_addr().unwrap()), sender);
        let (mut stream, _) = server.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        // The client may hang up before the end.
        _ = write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {length}\r\n\r\n{}", "x".repeat(length));
        let Ok(Signal::Fetched(7, result)) = signals.recv() else { panic!("no answer") };
        result
    }

    #[test]
    fn any_status_is_an_answer_but_too_long_a_body_is_not() {
        assert_eq!(fetched(404, 2), Ok(Response { status: 404, body: b"xx".into() }));
        assert_eq!(fetched(200, Response::MAX_BYTES).unwrap().body.len(), Response::MAX_BYTES);
        assert!(fetched(200, Response::MAX_BYTES + 1).unwrap_err().contains("larger"));
    }
}
