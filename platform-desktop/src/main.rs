//! The `laststop` command.

fn main() {}
