//! The game on Android: the Rust half of what is in `java/`.
//!
//! Android calls in on its main thread. The game runs on a thread that miniquad starts, once in a
//! process, and activities come and go around it.
#![cfg(target_os = "android")]

mod device;
mod game_thread;
mod java;
mod mailbox;
