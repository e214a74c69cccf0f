//! The place that is being added.

use std::rc::Rc;

use services::Query;
use trip::{Memory, Place, PlaceError, Point};

use crate::Texts;
use crate::text_box::TextBox;

/// The key of each name that one tap gives a place, and its icon.
pub const PLACE_NAMES: [(&str, &str); 4] = [
    ("place-home", "house"),
    ("place-work", "briefcase"),
    ("place-school", "bookcase"),
    ("place-gym", "sneaker"),
];
/// In letters.
pub const LONGEST_NAME: usize = 40;

#[derive(Default)]
pub struct Draft {
    pub text: TextBox,
    /// A search's hit, which stands for as long as the text is its name.
    found: Option<Place>,
    /// The player's own choice.
    pub name: Option<Rc<str>>,
}

/// What the draft's text amounts to.
#[derive(Debug, PartialEq)]
pub enum Reading {
    Blank,
    Found(Point),
    /// Something to search for.
    Name(String),
    Refused(PlaceError),
}

impl Draft {
    pub fn take_hit(&mut self, place: Place) {
        self.text.set(&place.name);
        self.found = Some(place);
    }

    fn hit(&self) -> Option<&Place> {
        self.found.as_ref().filter(|place| place.name.trim() == self.text.text())
    }

    pub fn read(&self) -> Reading {
        let text = self.text.text();
        let is_name = || text.contains(char::is_alphabetic) && Query::new(text, None).is_some();
        match self.hit().map_or_else(|| text.parse(), |hit| Ok(hit.point)) {
            _ if text.is_empty() => Reading::Blank,
            Ok(point) => Reading::Found(point),
            Err(PlaceError::NotAPlace) if is_name() => Reading::Name(text.into()),
            Err(PlaceError::NameOnly(name)) if Query::new(&name, None).is_some() => Reading::Name(name),
            Err(error) => Reading::Refused(error),
        }
    }

    /// Unless the player has chosen one, a name that no saved place has.
    pub fn name(&self, memory: &Memory, texts: &Texts) -> Rc<str> {
        let found =
            self.hit().map(|hit| hit.name.chars().take(LONGEST_NAME).collect::<String>().trim().into());
        let usual = PLACE_NAMES.iter().map(|(key, _)| texts.get(key));
        let numbered = (1..).map(|number| texts.count("place-numbered", number));
        let is_free = |name: &Rc<str>| memory.place_named(name).is_none();
        self.name
            .clone()
            .or_else(|| found.into_iter().chain(usual).chain(numbered).find(is_free))
            .unwrap_or_default()
    }
}
