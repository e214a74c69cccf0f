//! Finds out whether a window can open. miniquad panics if it cannot.

#[cfg(target_os = "linux")]
pub fn check_display() -> anyhow::Result<()> {
    use std::ffi::{c_char, c_void};
    use std::{env, mem, ptr};

    use anyhow::{Context, ensure};
    use libloading::Library;

    let name = env::var("DISPLAY").ok().filter(|name| !name.is_empty()).context("DISPLAY is not set")?;
    let load = |library: &str| {
        // SAFETY: these are the system's libraries, which the window is about to load anyway.
        unsafe { Library::new(library) }.ok().with_context(|| format!("{library} is not installed"))
    };
    let x11 = load("libX11.so.6")?;
    let others = ["libXi.so.6", "libxkbcommon.so.0", "libGL.so.1"]
        .map(load)
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?;
    // SAFETY: this is the signature of `XOpenDisplay`, which takes null to mean `DISPLAY`.
    let connection = unsafe {
        x11.get::<unsafe extern "C" fn(*const c_char) -> *mut c_void>(b"XOpenDisplay\0")?(ptr::null())
    };
    ensure!(!connection.is_null(), "the display {name} does not answer");
    // The connection stays open, because a server resets when its only client leaves.
    mem::forget((x11, others));
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub fn check_display() -> anyhow::Result<()> {
    Ok(())
}
