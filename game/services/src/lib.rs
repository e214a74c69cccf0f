//! Place search ([`photon`]) and live arrivals ([`motis`]).
//!
//! The crate opens no socket and reads no clock. It makes a [`Request`], a shell fetches its URL,
//! and the request reads the [`Reply`].

pub mod motis;
pub mod photon;

mod choices;
mod query;
mod request;
mod server;

pub use choices::Choices;
pub use query::{Query, Vicinity};
pub use request::{Failure, Lookup, Reply, Request, Response};
pub use server::{Server, ServerError};

/// Names the game to servers. A published build sets `LASTSTOP_CONTACT` to an address at which
/// its publisher can be reached, as Transitous requires.
pub fn user_agent() -> String {
    let name = concat!("LastStopDungeon/", env!("CARGO_PKG_VERSION"));
    match option_env!("LASTSTOP_CONTACT") {
        None | Some("") => name.into(),
        Some(contact) => format!("{name} (+{contact})"),
    }
}
