//! Chooses whether `assets/` is compiled in, or read from the checkout so that an edit needs no rebuild.

use std::env::var;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(live_assets)");
    println!("cargo::rerun-if-env-changed=LASTSTOP_LIVE_ASSETS");
    let stays_here = var("PROFILE").is_ok_and(|profile| profile == "debug") && var("HOST") == var("TARGET");
    if stays_here && var("LASTSTOP_LIVE_ASSETS").is_ok() {
        println!("cargo::rustc-cfg=live_assets");
    } else {
        // `include_dir!` cannot tell Cargo of a new file.
        println!("cargo::rerun-if-changed=../../assets");
    }
}
