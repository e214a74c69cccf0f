//! Packages, comparisons and long runs.

fn main() {}
