//! From fixes, timers and memory to a forecast of the time left.
//!
//! A [`Trip`] is made from a [`Plan`], is told of [`Fix`]es and [`Correction`]s, and gives an
//! [`Outlook`]. The crate reads no clock and opens no file: time is always passed in.

pub mod demo;
pub mod recording;

mod alerts;
mod fix;
mod live;
mod log;
mod memory;
mod navigator;
mod outlook;
mod place;
mod plan;
mod point;
mod replay;
mod sampling;
mod spread;
mod time;
mod timer;
mod tracker;
mod trip;

pub use fix::Fix;
pub use memory::{Memory, Ride};
pub use navigator::{Clues, Model, STOP_RADIUS};
pub use outlook::{Approach, Forecast, Outlook};
pub use place::PlaceError;
pub use plan::{Goal, Legs, Place, Plan, PlanError};
pub use point::Point;
pub use replay::Replay;
pub use sampling::Sampling;
pub use time::TripTime;
pub use tracker::Signal;
pub use trip::{Correction, Report, Trip};
