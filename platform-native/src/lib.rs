//! What the shells with an operating system under them have in common.
//!
//! The desktop takes its [`Disk`] and [`clock`] from here. Android and iOS each implement
//! [`Device`], tell a [`Hub`] what the system tells them, and run a [`Game`].

pub mod clock;
mod disk;
#[cfg(unix)]
mod phone;

pub use disk::{Disk, read_file, read_picked};
#[cfg(unix)]
pub use phone::{Alarm, Device, Game, Hub, Reading, Sentinel, Speaker};
pub use trip::Sampling;

/// The player's languages as BCP 47 tags, the favourite first.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub fn built_in_rules() -> anyhow::Result<world::Rules> {
    Ok(world::Rules::new(content::Content::built_in()?)?)
}
