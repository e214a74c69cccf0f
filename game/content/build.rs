//! `include_dir!` cannot tell Cargo what it read, so an edited asset would not cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=../../assets");
}
