//! HTTP requests, each on a thread of its own.

use std::sync::mpsc::Sender;
use std::thread;

use ride::{Response, Signal};
use ureq::Agent;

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
    let mut response = config.user_agent(services::user_agent()).build().new_agent().get(url).call()?;
    let body = response.body_mut().with_config().limit(Response::MAX_BYTES as u64).read_to_vec()?;
    Ok(Response { status: response.status().as_u16(), body })
}
