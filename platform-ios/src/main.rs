//! The game on an iPhone.

#[cfg(target_os = "ios")]
mod shell;

#[cfg(target_os = "ios")]
fn main() {
    shell::run();
}

#[cfg(not(target_os = "ios"))]
fn main() -> std::process::ExitCode {
    eprintln!("This is the iPhone's program: build it with `cargo xtask dist ios`.");
    std::process::ExitCode::FAILURE
}
