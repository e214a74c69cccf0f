//! Levels as documents, as files and in play.

mod edits;
mod files;
mod play;
mod problems;
mod rides;

use std::rc::Rc;

use laststop_editor::Level;
use world::Rules;

thread_local! {
    static RULES: Rc<Rules> = Rc::new(Rules::built_in().unwrap());
}

fn rules() -> Rc<Rules> {
    RULES.with(Rc::clone)
}

/// From the rows of a map, with spaces between them, and the rest of a file.
fn level(map: &str, rest: &str) -> Level {
    let rows = Vec::from_iter(map.split_whitespace());
    Level::from_file(format!("format = 1\nmap = {rows:?}\n{rest}").as_bytes()).unwrap()
}
