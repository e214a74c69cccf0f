//! What the main thread tells the game's thread, and how each waits for the other.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use macroquad::miniquad::TouchPhase;

pub static MAILBOX: Mailbox = Mailbox {
    state: Mutex::new(State { events: Vec::new(), has_surface: None, laps_owed: 0 }),
    changed: Condvar::new(),
};

/// miniquad reads its own messages just before a lap begins, so the first may miss the newest.
const LAPS_TO_CATCH_UP: u8 = 2;

pub enum Event {
    Shown(bool),
    Touch {
        phase: TouchPhase,
        id: u64,
        x: f32,
        y: f32,
    },
    /// The platform has something for the game to poll.
    News,
    Describe(mpsc::Sender<String>),
}

pub struct Mailbox {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    events: Vec<Event>,
    /// `None` until the first, with which the game's thread starts.
    has_surface: Option<bool>,
    /// How many more times miniquad's loop has to begin, whether or not there is anything to draw.
    laps_owed: u8,
}

/// What the game's thread has to go by, besides its events.
pub struct Orders {
    pub has_surface: bool,
    pub owes_a_lap: bool,
}

impl Mailbox {
    pub fn post(&self, event: Event) {
        self.lock().events.push(event);
        self.changed.notify_all();
    }

    pub fn set_surface(&self, present: bool) {
        let mut state = self.lock();
        (state.has_surface, state.laps_owed) = (Some(present), LAPS_TO_CATCH_UP);
        self.changed.notify_all();
    }

    /// Returns once the game has dealt with all that it and miniquad have been told.
    pub fn wait_for_game(&self) {
        let mut state = self.lock();
        if state.has_surface.is_some() {
            state.laps_owed = LAPS_TO_CATCH_UP;
            self.changed.notify_all();
            drop(self.changed.wait_while(state, |state| state.laps_owed > 0));
        }
    }

    pub fn begin_lap(&self) {
        let mut state = self.lock();
        state.laps_owed = state.laps_owed.saturating_sub(1);
        self.changed.notify_all();
    }

    /// Takes the events, sleeping until there is one, a lap is owed, or `patience` runs out.
    pub fn collect(&self, events: &mut Vec<Event>, patience: Option<Duration>) -> Orders {
        let is_quiet = |state: &mut State| state.events.is_empty() && state.laps_owed == 0;
        let woken = self.changed.wait_timeout_while(self.lock(), patience.unwrap_or(Duration::MAX), is_quiet);
        let (mut state, _) = woken.unwrap_or_else(PoisonError::into_inner);
        events.append(&mut state.events);
        Orders { has_surface: state.has_surface == Some(true), owes_a_lap: state.laps_owed > 0 }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
