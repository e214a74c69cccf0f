//! The game as a web page. The page itself is in `site/`, and `cargo xtask dist web` joins the two.

mod browser;
mod inspector;
mod page;
mod saves;

use std::rc::Rc;

use content::ContentError;
use ride::{Options, Session};
use world::Rules;

use crate::browser::Browser;
use crate::inspector::Inspector;
use crate::page::Call;

/// The page calls this once, when the saves are open. It then drives the frames.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    if let Err(error) = run() {
        fail(&error.to_string());
    }
}

fn run() -> Result<(), ContentError> {
    let mut browser = Browser::new();
    let session = Session::open(Rc::new(Rules::built_in()?), Options::default(), &mut browser);
    let black_box = session.black_box();
    let mut inspector = Inspector::default();
    let launch = app::Launch {
        size: None,
        shots: None,
        inspect: Some(Box::new(move |app| inspector.inspect(app))),
        nap: |_| {},
        failed: fail,
    };
    app::run(Box::new(browser), session, launch)?;
    // Only now, since miniquad sets a hook of its own. The page outlives a panic, and finishes the write.
    black_box.into_iter().for_each(|black_box| black_box.write_on_panic(saves::write));
    Ok(())
}

fn fail(cause: &str) {
    page::call(Call::Fail(cause));
}
