//! The trip that is being put together on the start screen.

use jiff::civil::Time;
use trip::{Goal, Legs, Memory, Place, Plan};

use crate::Entry;
use crate::draft::Draft;

pub const MINUTE_CHIPS: [u32; 5] = [5, 10, 15, 20, 30];
const USUAL_MINUTES: u32 = 15;
const LONGEST_ENTRY: usize = 24;
const CLOCK_DIGITS: usize = 4;

pub struct Form {
    pub plan: Plan,
    /// The trip that the player usually takes about now.
    likely: Option<Goal>,
    pub entry: Entry,
    /// From the keypad: minutes with `+` between legs, or the digits of a time.
    typed: String,
    pub draft: Draft,
}

impl Default for Form {
    fn default() -> Self {
        let plan = Self::usual_timer().into();
        Self { plan, likely: None, entry: Entry::default(), typed: String::new(), draft: Draft::default() }
    }
}

impl Form {
    pub fn usual_timer() -> Goal {
        Goal::Minutes(Legs::single(USUAL_MINUTES))
    }

    /// Chooses the likely trip, or else the last one if it can be taken again.
    pub fn offer(&mut self, likely: Option<Goal>, last: Option<&Plan>, memory: &Memory) {
        let last = last.map(|plan| plan.goal.clone()).filter(|goal| match goal {
            Goal::Destination(place) => memory.place_at(place.point).is_some(),
            Goal::Minutes(_) => true,
            Goal::ArriveBy(_) => false,
        });
        self.plan = likely.clone().or(last).unwrap_or_else(Self::usual_timer).into();
        self.likely = likely;
        self.reconcile(memory);
    }

    /// Gives each destination the name under which it is now saved.
    pub fn reconcile(&mut self, memory: &Memory) {
        for goal in self.likely.iter_mut().chain([&mut self.plan.goal]) {
            if let Goal::Destination(place) = goal
                && !memory.places().contains(place)
                && let Some(saved) = memory.place_at(place.point)
            {
                *place = memory.places()[saved].clone();
            }
        }
    }

    pub fn pick(&mut self, goal: Goal) {
        self.plan.learn_as.take_if(|_| matches!(goal, Goal::Destination(_)));
        self.plan.goal = goal;
    }

    pub fn is_likely_trip(&self) -> bool {
        self.likely.as_ref() == Some(&self.plan.goal)
    }

    pub fn likely_place(&self) -> Option<&Place> {
        if let Some(Goal::Destination(place)) = &self.likely { Some(place) } else { None }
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
}
