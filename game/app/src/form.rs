//! The trip that is being put together on the start screen.

use jiff::civil::Time;
use trip::{Goal, Legs, Memory, Place, PlaceError, Plan};

use crate::Entry;

pub const MINUTE_CHIPS: [u32; 5] = [5, 10, 15, 20, 30];
/// The key of each name that a place can be given, and its icon.
pub const PLACE_NAMES: [(&str, &str); 4] = [
    ("place-home", "house"),
    ("place-work", "briefcase"),
    ("place-school", "bookcase"),
    ("place-gym", "sneaker"),
];
const USUAL_MINUTES: u32 = 15;
const LONGEST_ENTRY: usize = 24;
const CLOCK_DIGITS: usize = 4;
/// In bytes; enough for any link that `trip` reads.
const LONGEST_PLACE: usize = 8192;

pub struct Form {
    pub plan: Plan,
    pub entry: Entry,
    /// From the keypad: minutes with `+` between legs, or the digits of a time.
    typed: String,
    pub place_text: String,
    /// An index of [`PLACE_NAMES`].
    pub place_name: usize,
}

impl Form {
    /// Offers the last trip again.
    pub fn new(last: Option<&Plan>) -> Self {
        let goal = last.map(|plan| plan.goal.clone()).filter(|goal| match goal {
            Goal::Destination(place) => !place.name.is_empty(),
            Goal::Minutes(_) => true,
            Goal::ArriveBy(_) => false,
        });
        let plan = goal.unwrap_or(Goal::Minutes(Legs::single(USUAL_MINUTES))).into();
        Self { plan, entry: Entry::default(), typed: String::new(), place_text: String::new(), place_name: 0 }
    }

    pub fn is_going_to(&self, place: &Place) -> bool {
        matches!(&self.plan.goal, Goal::Destination(chosen) if chosen == place)
    }

    pub fn switch_entry(&mut self, entry: Entry) {
        self.entry = entry;
        self.typed.clear();
    }

    /// Ignores a letter that has no place there.
    pub fn type_trip(&mut self, letter: char) {
        let fits = match self.entry {
            Entry::Minutes if letter == '+' => self.typed.ends_with(|last: char| last.is_ascii_digit()),
            Entry::Minutes => letter.is_ascii_digit() && self.typed.len() < LONGEST_ENTRY,
            Entry::ArriveBy => letter.is_ascii_digit() && self.typed.len() < CLOCK_DIGITS,
        };
        self.typed.extend(fits.then_some(letter));
    }

    pub fn erase_trip(&mut self) {
        self.typed.pop();
    }

    pub fn set_place(&mut self, text: &str) {
        self.place_text.clear();
        self.type_place(text);
    }

    pub fn type_place(&mut self, text: &str) {
        let room = LONGEST_PLACE.saturating_sub(self.place_text.len());
        self.place_text
            .extend(text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).take(room));
    }

    /// The entry as it is shown: a time gets its colon.
    pub fn shown(&self) -> String {
        match (self.entry, self.typed.len()) {
            (Entry::ArriveBy, digits @ 3..) => {
                format!("{}:{}", &self.typed[..digits - 2], &self.typed[digits - 2..])
            }
            _ => self.typed.clone(),
        }
    }

    /// What the keypad spells, or the key of a text that says what is wanted.
    pub fn typed_goal(&self) -> Result<Goal, &'static str> {
        match self.entry {
            Entry::Minutes if self.typed.is_empty() => Err("other-minutes-help"),
            Entry::Minutes => {
                self.typed.trim_end_matches('+').parse().map(Goal::Minutes).or(Err("other-minutes-limits"))
            }
            Entry::ArriveBy if self.typed.len() < CLOCK_DIGITS - 1 => Err("other-time-help"),
            Entry::ArriveBy => {
                Time::strptime("%H:%M", self.shown()).map(Goal::ArriveBy).or(Err("other-time-limits"))
            }
        }
    }

    pub fn typed_place(&self, memory: &Memory, name: &str) -> Result<Place, PlaceError> {
        Ok(Place { name: name.into(), ..memory.resolve(&self.place_text)? })
    }
}
