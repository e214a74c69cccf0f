//! A level as a TOML file that a person can read and write. `docs/levels.md` describes it.

mod read;

use std::collections::BTreeMap;

use glam::IVec2;

use crate::{ATTRIBUTES, Dial, Ground, Level, Sort, Thing};

pub const EXTENSION: &str = "level.toml";
/// Raised when the form changes in a way that an older game would misread.
const FORMAT: i32 = 1;
const SIGNS: [(char, Ground); 3 + Ground::AREAS as usize] = [
    ('.', Ground::Floor),
    ('#', Ground::Wall),
    ('+', Ground::Door),
    ('a', Ground::Area(0)),
    ('b', Ground::Area(1)),
    ('c', Ground::Area(2)),
    ('d', Ground::Area(3)),
];

/// Why a file or a link is no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct LevelError {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl LevelError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string() }
    }
}

/// JSON's strings are TOML's too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

impl Level {
    pub fn to_file(&self) -> String {
        let (name, look) = (quoted(self.name()), quoted(&self.look));
        let mut text = format!("format = {FORMAT}\nname = {name}\nlook = {look}\nmap = [\n");
        let sign = |ground| SIGNS.iter().find(|pair| pair.1 == ground).map_or('.', |pair| pair.0);
        for y in 0..self.size().y {
            text.push_str("  \"");
            text.extend(self.row(y).iter().map(|cell| sign(cell.ground)));
            text.push_str("\",\n");
        }
        text.push_str("]\n");
        let mut groups: BTreeMap<&Thing, Vec<IVec2>> = BTreeMap::new();
        self.things().for_each(|(tile, thing)| groups.entry(thing).or_default().push(tile));
        for sort in Sort::ALL {
            let lines =
                groups.iter().filter(|group| group.0.sort == sort).map(|(thing, tiles)| line(thing, tiles));
            let lines: String = lines.collect();
            if !lines.is_empty() {
                text.push_str(&format!("{} = [\n{lines}]\n", sort.name()));
            }
        }
        text
    }

    /// The level's name, in letters that any system takes.
    pub fn file_name(&self) -> String {
        let words =
            self.name().split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
        format!("{}.{EXTENSION}", if stem.is_empty() { "my" } else { &stem })
    }
}

/// One kind of thing with one set of values, and every cell that has it.
fn line(thing: &Thing, tiles: &[IVec2]) -> String {
    let kind = thing.sort.has_kinds().then(|| format!("kind = {}", quoted(&thing.kind)));
    let values = thing.sort.dials().iter().filter_map(|&dial| {
        let value = thing.own(dial)?;
        Some(match dial {
            Dial::Attribute => format!("attribute = \"{}\"", ATTRIBUTES[value as usize].1.name()),
            _ => format!("{} = {value}", dial.name()),
        })
    });
    let places: Vec<_> = tiles.iter().map(|tile| format!("[{}, {}]", tile.x, tile.y)).collect();
    let fields: Vec<_> =
        kind.into_iter().chain(values).chain([format!("at = [{}]", places.join(", "))]).collect();
    format!("  {{ {} }},\n", fields.join(", "))
}
